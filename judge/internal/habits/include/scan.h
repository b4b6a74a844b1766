/* Stand-ins for scanf_s, fscanf_s and sscanf_s. These take a size after the buffer of each %s, %c and %[,
   so the format is given to the system's scanf one conversion at a time. */
#pragma GCC system_header

/* The input is a file, or else a string. */
struct mazejudge_habit_input { FILE *file; const char *text; };

struct mazejudge_habit_conversion {
    int is_skipped;
    unsigned width;
    char type;
    const char *modifiers, *from_type, *end;
};

/* format points just after a percent sign. */
MAZEJUDGE_HABIT struct mazejudge_habit_conversion mazejudge_habit_parse(const char *format) {
    struct mazejudge_habit_conversion found;
    found.is_skipped = *format == '*';
    format += found.is_skipped;
    for (found.width = 0; *format >= '0' && *format <= '9'; format++) found.width = 10 * found.width + (*format - '0');
    found.modifiers = format;
    format += __builtin_strspn(format, "hljztLI346");
    found.from_type = format;
    found.type = *format;
    if (found.type == '[') {
        format += format[1] == '^' ? 2 : 1;
        format += *format == ']';
        format += __builtin_strcspn(format, "]");
    }
    found.end = format + (*format != 0);
    return found;
}

/* This reads with a format that ends in %n. It returns how many characters that took, -1 if they did not match,
   or -2 at the end of the input. */
MAZEJUDGE_HABIT int mazejudge_habit_take(struct mazejudge_habit_input *input, const char *format, void *into) {
    int taken = -1, result;
    void *first = into ? into : &taken;
    if (input->file) result = fscanf(input->file, format, first, &taken);
    else result = sscanf(input->text, format, first, &taken);
    if (taken < 0) return result == EOF ? -2 : -1;
    if (!input->file) input->text += taken;
    return taken;
}

MAZEJUDGE_HABIT int mazejudge_habit_convert(
    struct mazejudge_habit_input *input, const struct mazejudge_habit_conversion *it, unsigned width, void *into) {
    char format[320];
    int length;
    if (into && it->from_type == it->modifiers && !width) { /* the commonest, quickly */
        if (it->type == 'c') return mazejudge_habit_take(input, "%c%n", into);
        if (it->type == 'd') return mazejudge_habit_take(input, "%d%n", into);
    }
    length = sprintf(format, into ? "%%" : "%%*");
    if (width) length += sprintf(format + length, "%u", width);
    if (*it->modifiers != 'I') length += sprintf(format + length, "%.*s", (int)(it->from_type - it->modifiers) & 3, it->modifiers);
    else if (it->modifiers[1] == '6') length += sprintf(format + length, "ll");
    sprintf(format + length, "%.*s%%n", (int)(it->end - it->from_type) & 255, it->from_type);
    return mazejudge_habit_take(input, format, into);
}

/* As in Visual Studio, a word that does not fit leaves the buffer empty, and counts as not read. */
MAZEJUDGE_HABIT int mazejudge_habit_fill(
    struct mazejudge_habit_input *input, const struct mazejudge_habit_conversion *it, char *into, unsigned room) {
    int taken, next;
    if (it->type == 'c') return room < (it->width ? it->width : 1) ? -1 : mazejudge_habit_convert(input, it, it->width, into);
    if (it->width && it->width < room) return mazejudge_habit_convert(input, it, it->width, into);
    if (room == 0) return -1;
    taken = room == 1 ? -1 : mazejudge_habit_convert(input, it, (room - 1) & 0x7fffffff, into);
    if (taken >= 0 && __builtin_strlen(into) == room - 1) {
        char after[2] = {0, 0};
        struct mazejudge_habit_input rest = {(FILE *)0, after};
        next = input->file ? ungetc(getc(input->file), input->file) : *input->text;
        after[0] = next == EOF ? 0 : (char)next;
        if (mazejudge_habit_convert(&rest, it, 0, (void *)0) > 0) taken = -1;
    }
    if (taken == -1) into[0] = 0;
    return taken;
}

MAZEJUDGE_HABIT int mazejudge_habit_scan(FILE *file, const char *text, const char *format, __builtin_va_list values) {
    struct mazejudge_habit_input input = {file, text};
    int assigned = 0, total = 0;
#ifndef _WIN32 /* The vfscanf of an old MinGW crashes. */
    if (!__builtin_strpbrk(format, "sc[I")) return file ? vfscanf(file, format, values) : vsscanf(text, format, values);
#endif
    while (*format) {
        int taken;
        if (format[0] != '%' || format[1] == '%') {
            char literal[] = {'%', format[0], '%', 'n', 0};
            int length = format[0] == '%' ? 2 : 1;
            taken = mazejudge_habit_take(&input, literal + 2 - length, (void *)0);
            if (taken < 0 && __builtin_strchr(" \t\r\n", format[0])) taken = 0;
            format += length;
        } else {
            struct mazejudge_habit_conversion it = mazejudge_habit_parse(format + 1);
            void *into = it.is_skipped ? (void *)0 : __builtin_va_arg(values, void *);
            int has_size = into && (it.type == 's' || it.type == 'c' || it.type == '[');
            format = it.end;
            if (it.type == 'n') {
                if (into) *(int *)into = total;
                continue;
            }
            if (has_size) taken = mazejudge_habit_fill(&input, &it, (char *)into, __builtin_va_arg(values, unsigned));
            else taken = mazejudge_habit_convert(&input, &it, it.width, into);
            assigned += into && taken >= 0;
        }
        if (taken < 0) return taken == -2 && assigned == 0 ? EOF : assigned;
        total += taken;
    }
    return assigned;
}

MAZEJUDGE_HABIT int mazejudge_habit_scan_from(FILE *file, const char *text, const char *format, ...) {
    __builtin_va_list values;
    int assigned;
    __builtin_va_start(values, format);
    assigned = mazejudge_habit_scan(file, text, format, values);
    __builtin_va_end(values);
    return assigned;
}

/* The last argument stands for a size that was forgotten, so that such a program acts alike on every machine. */
#define mazejudge_habit_scanf_s(...) mazejudge_habit_scan_from(stdin, "", __VA_ARGS__, ~0u)
#define mazejudge_habit_fscanf_s(file, ...) mazejudge_habit_scan_from(file, "", __VA_ARGS__, ~0u)
#define mazejudge_habit_sscanf_s(text, ...) mazejudge_habit_scan_from((FILE *)0, text, __VA_ARGS__, ~0u)
