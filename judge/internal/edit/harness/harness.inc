/* The harness of C and C++. It goes before the student's text, so it includes no header.
   MAZEJUDGE_EDIT holds: the most steps, the most rounds of one loop, the edit, and each site that it changes.
   At the end, standard error gets: "mazejudge:", the steps, the site of a loop that spun or -1,
   the step at which that loop was entered, and a digit for each four sites that says which were reached. */
#define MAZEJUDGE_QUOTE(text) #text
#define MAZEJUDGE_NAME(prefix, name) __asm__(MAZEJUDGE_QUOTE(prefix) name)
#define MAZEJUDGE_LIBC(name) MAZEJUDGE_NAME(__USER_LABEL_PREFIX__, name)
char *mazejudge_getenv(const char *) MAZEJUDGE_LIBC("getenv");
long mazejudge_strtol(const char *, char **, int) MAZEJUDGE_LIBC("strtol");
long mazejudge_write(int, const void *, __SIZE_TYPE__) MAZEJUDGE_LIBC("write");
void mazejudge_exit(int) MAZEJUDGE_LIBC("_exit");
void *mazejudge_signal(int, void (*)(int)) MAZEJUDGE_LIBC("signal");

long mazejudge_edit;
static long mazejudge_steps, mazejudge_most_steps, mazejudge_most_rounds, mazejudge_spun = -1;
static struct { long rounds, entered; char is_loop, is_changed; } mazejudge_sites[MAZEJUDGE_SITES + 4];

static char *mazejudge_digits(char *end, long number) {
    *--end = ' ';
    if (number < 0) {
        *--end = '1';
        *--end = '-';
        return end;
    }
    do *--end = (char)('0' + number % 10); while (number /= 10);
    return end;
}

__attribute__((destructor)) static void mazejudge_report(void) {
    static char text[MAZEJUDGE_SITES / 4 + 128];
    char *from = text + 96, *to = from;
    int site, bit;
    from = mazejudge_digits(from, mazejudge_spun < 0 ? 0 : mazejudge_sites[mazejudge_spun].entered);
    from = mazejudge_digits(mazejudge_digits(from, mazejudge_spun), mazejudge_steps);
    for (site = 0; site < MAZEJUDGE_SITES; site += 4) {
        int digit = 0;
        for (bit = 0; bit < 4; bit++)
            digit |= (mazejudge_sites[site + bit].rounds > 0 || mazejudge_sites[site + bit].entered > 0) << bit;
        *to++ = "0123456789abcdef"[digit];
    }
    *to++ = '\n';
    mazejudge_write(2, "\nmazejudge: ", 12);
    mazejudge_write(2, from, to - from);
}

static void mazejudge_stop(int signal) {
    (void)signal;
    mazejudge_report();
    mazejudge_exit(70);
}

__attribute__((constructor(101))) static void mazejudge_begin(void) {
    char *rest = mazejudge_getenv("MAZEJUDGE_EDIT");
    mazejudge_most_steps = mazejudge_strtol(rest, &rest, 10);
    mazejudge_most_rounds = mazejudge_strtol(rest, &rest, 10);
    mazejudge_edit = mazejudge_strtol(rest, &rest, 10);
    while (*rest) mazejudge_sites[mazejudge_strtol(rest, &rest, 10)].is_changed = 1;
    mazejudge_signal(6, mazejudge_stop);  /* SIGABRT */
    mazejudge_signal(8, mazejudge_stop);  /* SIGFPE */
    mazejudge_signal(11, mazejudge_stop); /* SIGSEGV */
}

__attribute__((noinline)) int mazejudge_at(int site) {
    if (++mazejudge_sites[site].rounds > mazejudge_most_rounds && mazejudge_sites[site].is_loop) mazejudge_spun = site;
    if (++mazejudge_steps > mazejudge_most_steps || mazejudge_spun >= 0) mazejudge_stop(0);
    return mazejudge_sites[site].is_changed;
}

__attribute__((noinline)) int mazejudge_enter(int site) {
    mazejudge_sites[site].is_loop = 1;
    mazejudge_sites[site].rounds = 0;
    mazejudge_sites[site].entered = mazejudge_steps + 1;
    return 0;
}
