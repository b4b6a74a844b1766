/* The formats of __int64, such as %I64d, for a C library that knows them as %lld. */
MAZEJUDGE_HABIT const char *mazejudge_habit_with_ll(const char *format) {
    static char respelt[1024];
    char *to = respelt;
    if (__builtin_strlen(format) >= sizeof respelt) return format;
    while (*format) {
        size_t length = *format == '%' ? 1 + __builtin_strspn(format + 1, "-+ #*.0123456789") : 0;
        __builtin_memcpy(to, format, length);
        to += length;
        format += length;
        if (length && !__builtin_strncmp(format, "I64", 3)) {
            *to++ = 'l';
            *to++ = 'l';
            format += 3;
        }
        if (*format) *to++ = *format++;
    }
    *to = 0;
    return respelt;
}

#undef printf
#undef scanf
#undef fprintf
#undef fscanf
#undef sprintf
#undef sscanf
#define printf(format, ...) printf(mazejudge_habit_with_ll(format), ##__VA_ARGS__)
#define scanf(format, ...) scanf(mazejudge_habit_with_ll(format), ##__VA_ARGS__)
#define fprintf(file, format, ...) fprintf(file, mazejudge_habit_with_ll(format), ##__VA_ARGS__)
#define fscanf(file, format, ...) fscanf(file, mazejudge_habit_with_ll(format), ##__VA_ARGS__)
#define sprintf(text, format, ...) sprintf(text, mazejudge_habit_with_ll(format), ##__VA_ARGS__)
#define sscanf(text, format, ...) sscanf(text, mazejudge_habit_with_ll(format), ##__VA_ARGS__)
