/* Stand-ins for the functions of Microsoft's C library. They go before the student's text, each under a name of
   ours. A macro that follows gives one its usual name, if the program uses that name and does not define it.
   Only stdio.h is included, since other headers would take names such as index from the student. */
#pragma GCC system_header
#include <stdio.h>
#ifdef _WIN32 /* These declare the usual names, so they must come before the macros. */
#include <stdlib.h>
#include <string.h>
#endif
#ifdef __cplusplus /* These would take our macros away again. */
#include <cstdio>
#ifdef _WIN32
#include <cstdlib>
#endif
#endif

#define MAZEJUDGE_HABIT static __inline__ __attribute__((__unused__))
typedef int errno_t;

/* Visual Studio ends a program that would overfill a buffer. */
MAZEJUDGE_HABIT void mazejudge_habit_need(int fits, const char *function) {
    if (fits) return;
    fprintf(stderr, "The buffer given to %s is too small.\n", function);
    fflush(stderr);
    __builtin_abort();
}

MAZEJUDGE_HABIT size_t mazejudge_habit_strnlen_s(const char *text, size_t most) {
    size_t length = 0;
    while (text && length < most && text[length]) length++;
    return length;
}

/* A count of (size_t)-1, which is _TRUNCATE, takes as much as fits. */
MAZEJUDGE_HABIT int mazejudge_habit_put(char *to, size_t room, const char *from, size_t count, const char *function) {
    size_t length = mazejudge_habit_strnlen_s(from, count == (size_t)-1 ? room - 1 : count);
    mazejudge_habit_need(length < room, function);
    __builtin_memmove(to, from, length);
    to[length] = 0;
    return count == (size_t)-1 && from[length] ? 80 : 0; /* STRUNCATE */
}

MAZEJUDGE_HABIT int mazejudge_habit_add(char *to, size_t room, const char *from, size_t count, const char *function) {
    size_t used = mazejudge_habit_strnlen_s(to, room);
    mazejudge_habit_need(used < room, function);
    return mazejudge_habit_put(to + used, room - used, from, count, function);
}

MAZEJUDGE_HABIT int mazejudge_habit_strcpy_s(char *to, size_t room, const char *from) {
    return mazejudge_habit_put(to, room, from, __builtin_strlen(from), "strcpy_s");
}

MAZEJUDGE_HABIT int mazejudge_habit_strncpy_s(char *to, size_t room, const char *from, size_t count) {
    return mazejudge_habit_put(to, room, from, count, "strncpy_s");
}

MAZEJUDGE_HABIT int mazejudge_habit_strcat_s(char *to, size_t room, const char *from) {
    return mazejudge_habit_add(to, room, from, __builtin_strlen(from), "strcat_s");
}

MAZEJUDGE_HABIT int mazejudge_habit_strncat_s(char *to, size_t room, const char *from, size_t count) {
    return mazejudge_habit_add(to, room, from, count, "strncat_s");
}

MAZEJUDGE_HABIT int mazejudge_habit_memcpy_s(void *to, size_t room, const void *from, size_t count) {
    mazejudge_habit_need(count <= room, "memcpy_s");
    __builtin_memmove(to, from, count);
    return 0;
}

MAZEJUDGE_HABIT int mazejudge_habit_memmove_s(void *to, size_t room, const void *from, size_t count) {
    mazejudge_habit_need(count <= room, "memmove_s");
    __builtin_memmove(to, from, count);
    return 0;
}

MAZEJUDGE_HABIT char *mazejudge_habit_strtok_s(char *text, const char *separators, char **rest) {
    char *word = text ? text : *rest;
    word += __builtin_strspn(word, separators);
    *rest = word + __builtin_strcspn(word, separators);
    if (**rest) *(*rest)++ = 0;
    return *word ? word : (char *)0;
}

MAZEJUDGE_HABIT char *mazejudge_habit_strrev(char *text) {
    size_t length = __builtin_strlen(text), i;
    for (i = 0; i < length / 2; i++) {
        char kept = text[i];
        text[i] = text[length - 1 - i];
        text[length - 1 - i] = kept;
    }
    return text;
}

MAZEJUDGE_HABIT char mazejudge_habit_lower(char letter) { return letter >= 'A' && letter <= 'Z' ? letter + 32 : letter; }

MAZEJUDGE_HABIT char *mazejudge_habit_strlwr(char *text) {
    char *at;
    for (at = text; *at; at++) *at = mazejudge_habit_lower(*at);
    return text;
}

MAZEJUDGE_HABIT char *mazejudge_habit_strupr(char *text) {
    char *at;
    for (at = text; *at; at++) *at -= *at >= 'a' && *at <= 'z' ? 32 : 0;
    return text;
}

MAZEJUDGE_HABIT int mazejudge_habit_stricmp(const char *a, const char *b) {
    while (*a && mazejudge_habit_lower(*a) == mazejudge_habit_lower(*b)) a++, b++;
    return (unsigned char)mazejudge_habit_lower(*a) - (unsigned char)mazejudge_habit_lower(*b);
}

MAZEJUDGE_HABIT char *mazejudge_habit_itoa(int number, char *to, int base) {
    int has_sign = number < 0 && base == 10;
    unsigned rest = has_sign ? 0u - (unsigned)number : (unsigned)number;
    char *end = to;
    do *end++ = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % base]; while (rest /= base);
    if (has_sign) *end++ = '-';
    *end = 0;
    return mazejudge_habit_strrev(to);
}

MAZEJUDGE_HABIT int mazejudge_habit_itoa_s(int number, char *to, size_t room, int base) {
    char digits[34];
    return mazejudge_habit_put(to, room, mazejudge_habit_itoa(number, digits, base), sizeof digits, "_itoa_s");
}

MAZEJUDGE_HABIT int mazejudge_habit_vsprintf_s(char *to, size_t room, const char *format, __builtin_va_list values) {
    int length = vsnprintf(to, room, format, values);
    mazejudge_habit_need(length >= 0 && (size_t)length < room, "sprintf_s");
    return length;
}

MAZEJUDGE_HABIT int mazejudge_habit_sprintf_s(char *to, size_t room, const char *format, ...) {
    __builtin_va_list values;
    int length;
    __builtin_va_start(values, format);
    length = mazejudge_habit_vsprintf_s(to, room, format, values);
    __builtin_va_end(values);
    return length;
}

/* It writes at most count characters, and returns -1 if there were more. */
MAZEJUDGE_HABIT int mazejudge_habit_snprintf_s(char *to, size_t room, size_t count, const char *format, ...) {
    __builtin_va_list values;
    size_t most = count < room ? count + 1 : room;
    int length;
    __builtin_va_start(values, format);
    length = vsnprintf(to, most, format, values);
    __builtin_va_end(values);
    if (length >= 0 && (size_t)length < most) return length;
    mazejudge_habit_need(count < room || count == (size_t)-1, "_snprintf_s");
    to[most - 1] = 0;
    return -1;
}

MAZEJUDGE_HABIT char *mazejudge_habit_gets_s(char *to, size_t room) {
    size_t length = 0;
    int next;
    while ((next = getchar()) != EOF && next != '\n') {
        mazejudge_habit_need(length + 1 < room, "gets_s");
        to[length++] = (char)next;
    }
    if (next == EOF && length == 0) return (char *)0;
    to[length] = 0;
    return to;
}

MAZEJUDGE_HABIT char *mazejudge_habit_gets(char *to) { return mazejudge_habit_gets_s(to, (size_t)-1); }

MAZEJUDGE_HABIT int mazejudge_habit_fopen_s(FILE **file, const char *name, const char *mode) {
    *file = fopen(name, mode);
    return *file ? 0 : 2; /* ENOENT */
}

MAZEJUDGE_HABIT int mazejudge_habit_freopen_s(FILE **file, const char *name, const char *mode, FILE *old) {
    *file = freopen(name, mode, old);
    return *file ? 0 : 2;
}

MAZEJUDGE_HABIT size_t mazejudge_habit_fread_s(void *to, size_t room, size_t size, size_t count, FILE *file) {
    return fread(to, size, size && count > room / size ? room / size : count, file);
}

/* On Windows, system("pause") would print into the answer. */
MAZEJUDGE_HABIT int mazejudge_habit_system(const char *command) { return command ? -1 : 0; }

/* On Windows, fflush(stdin) would throw the rest of the maze away. */
MAZEJUDGE_HABIT int mazejudge_habit_fflush(FILE *file) { return file == stdin ? 0 : fflush(file); }

#ifdef __cplusplus
namespace std { using ::mazejudge_habit_system; using ::mazejudge_habit_fflush; using ::mazejudge_habit_gets; }

/* In C++, an array's size may be left out. */
template <size_t room> int mazejudge_habit_strcpy_s(char (&to)[room], const char *from) {
    return mazejudge_habit_strcpy_s(to, room, from);
}
template <size_t room> int mazejudge_habit_strncpy_s(char (&to)[room], const char *from, size_t count) {
    return mazejudge_habit_strncpy_s(to, room, from, count);
}
template <size_t room> int mazejudge_habit_strcat_s(char (&to)[room], const char *from) {
    return mazejudge_habit_strcat_s(to, room, from);
}
template <size_t room> int mazejudge_habit_strncat_s(char (&to)[room], const char *from, size_t count) {
    return mazejudge_habit_strncat_s(to, room, from, count);
}
template <size_t room> int mazejudge_habit_itoa_s(int number, char (&to)[room], int base) {
    return mazejudge_habit_itoa_s(number, to, room, base);
}
template <size_t room> char *mazejudge_habit_gets_s(char (&to)[room]) { return mazejudge_habit_gets_s(to, room); }
template <size_t room> int mazejudge_habit_sprintf_s(char (&to)[room], const char *format, ...) {
    __builtin_va_list values;
    __builtin_va_start(values, format);
    int length = mazejudge_habit_vsprintf_s(to, room, format, values);
    __builtin_va_end(values);
    return length;
}
#endif
