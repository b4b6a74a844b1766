/* A stand-in for the console of Windows. Nobody is at the keyboard, so each wait for a key gets Enter. */
#ifndef MAZEJUDGE_CONIO_H
#define MAZEJUDGE_CONIO_H
#pragma GCC system_header

static __attribute__((__unused__)) long mazejudge_habit_polls;

/* A key comes only for a program that does nothing but ask for one. */
static __inline__ int mazejudge_habit_kbhit(void) { return ++mazejudge_habit_polls > 10000000; }

static __inline__ int mazejudge_habit_getch(void) {
    mazejudge_habit_polls = 0;
    return '\r';
}

#define getch mazejudge_habit_getch
#define _getch mazejudge_habit_getch
#define getche mazejudge_habit_getch
#define _getche mazejudge_habit_getch
#define kbhit mazejudge_habit_kbhit
#define _kbhit mazejudge_habit_kbhit
#endif
