/* A stand-in for the harmless parts of windows.h. Calls for the console do nothing, and Sleep does not wait. */
#ifndef MAZEJUDGE_WINDOWS_H
#define MAZEJUDGE_WINDOWS_H
#pragma GCC system_header

#ifdef _WIN32 /* The compiler's own headers may need the real one. */
#include_next <windows.h>
#else

/* The real one includes these. Here they also declare two names that Windows leaves to the student. */
#pragma push_macro("index")
#pragma push_macro("random")
#ifndef __cplusplus
#define index mazejudge_habit_index
#define random mazejudge_habit_random
#endif
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#pragma pop_macro("index")
#pragma pop_macro("random")

typedef int BOOL, INT, LONG;
typedef unsigned DWORD, UINT, ULONG;
typedef short SHORT;
typedef unsigned short WORD, USHORT;
typedef unsigned char BYTE, UCHAR, boolean, byte;
typedef char CHAR, TCHAR, *LPSTR;
typedef const char *LPCSTR, *LPCTSTR;
typedef long long LONGLONG;
typedef unsigned long long ULONGLONG;
typedef void *HANDLE, *HWND, *LPVOID;
typedef struct tagPOINT { LONG x, y; } POINT;
typedef struct _COORD { SHORT X, Y; } COORD;
typedef struct { SHORT Left, Top, Right, Bottom; } SMALL_RECT;
typedef struct { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;
typedef struct { COORD dwSize, dwCursorPosition; WORD wAttributes; SMALL_RECT srWindow; COORD dwMaximumWindowSize; }
    CONSOLE_SCREEN_BUFFER_INFO;
typedef struct { WORD wYear, wMonth, wDayOfWeek, wDay, wHour, wMinute, wSecond, wMilliseconds; } SYSTEMTIME;
typedef union { LONGLONG QuadPart; } LARGE_INTEGER;

#ifndef TRUE
#define TRUE 1
#endif
#ifndef FALSE
#define FALSE 0
#endif
#define VOID void
#define WINAPI
#define TEXT(text) text
#define MAX_PATH 260
#define INFINITE 0xffffffffu
#define CP_ACP 0
#define CP_UTF8 65001
#define STD_INPUT_HANDLE ((DWORD)-10)
#define STD_OUTPUT_HANDLE ((DWORD)-11)
#define STD_ERROR_HANDLE ((DWORD)-12)
#define INVALID_HANDLE_VALUE ((HANDLE)-1)
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 4
#define FOREGROUND_BLUE 0x01
#define FOREGROUND_GREEN 0x02
#define FOREGROUND_RED 0x04
#define FOREGROUND_INTENSITY 0x08
#define BACKGROUND_BLUE 0x10
#define BACKGROUND_GREEN 0x20
#define BACKGROUND_RED 0x40
#define BACKGROUND_INTENSITY 0x80
#define ZeroMemory(to, size) memset(to, 0, size)
#define CopyMemory(to, from, size) memcpy(to, from, size)

#if !defined __cplusplus && !defined NOMINMAX
#ifndef min
#define min(a, b) (((a) < (b)) ? (a) : (b))
#endif
#ifndef max
#define max(a, b) (((a) > (b)) ? (a) : (b))
#endif
#endif

/* It takes any arguments, and so has the student's evaluated. */
static __inline__ BOOL mazejudge_habit_nothing(int result, ...) { return result; }
static __inline__ BOOL mazejudge_habit_cleared(void *to, size_t size) { return memset(to, 0, size) != 0; }
static __inline__ HANDLE GetStdHandle(DWORD which) { return (HANDLE)(size_t)which; }
static __inline__ HWND GetConsoleWindow(void) { return (HWND)0; }
static __inline__ BOOL SetConsoleCursorPosition(HANDLE console, COORD place) { return TRUE; }
#define SetConsoleTextAttribute(...) mazejudge_habit_nothing(TRUE, __VA_ARGS__)
#define SetConsoleCursorInfo(...) mazejudge_habit_nothing(TRUE, __VA_ARGS__)
#define SetConsoleOutputCP(...) mazejudge_habit_nothing(TRUE, __VA_ARGS__)
#define SetConsoleCP(...) mazejudge_habit_nothing(TRUE, __VA_ARGS__)
#define SetConsoleMode(...) mazejudge_habit_nothing(TRUE, __VA_ARGS__)
#define SetConsoleTitle(...) mazejudge_habit_nothing(TRUE, __VA_ARGS__)
#define SetConsoleTitleA SetConsoleTitle
#define SetConsoleTitleW SetConsoleTitle
#define GetConsoleMode(console, to) ((void)(console), mazejudge_habit_cleared(to, sizeof *(to)))
#define GetLocalTime(to) ((void)mazejudge_habit_cleared(to, sizeof(SYSTEMTIME)))
#define GetSystemTime GetLocalTime
#define GetConsoleCursorInfo GetConsoleMode
#define GetConsoleScreenBufferInfo GetConsoleMode

/* The clock is that of time.h, in microseconds. That header would take the names time and clock. */
#define MAZEJUDGE_HABIT_QUOTE(text) #text
#define MAZEJUDGE_HABIT_LABEL(prefix, name) __asm__(MAZEJUDGE_HABIT_QUOTE(prefix) name)
long mazejudge_habit_clock(void) MAZEJUDGE_HABIT_LABEL(__USER_LABEL_PREFIX__, "clock");
static __inline__ DWORD GetTickCount(void) { return (DWORD)(mazejudge_habit_clock() / 1000); }
static __inline__ ULONGLONG GetTickCount64(void) { return GetTickCount(); }
static __inline__ BOOL QueryPerformanceFrequency(LARGE_INTEGER *to) { return (to->QuadPart = 1000000) > 0; }
static __inline__ BOOL QueryPerformanceCounter(LARGE_INTEGER *to) { return (to->QuadPart = mazejudge_habit_clock()) >= 0; }
#endif

static __inline__ void mazejudge_habit_Sleep(DWORD milliseconds) {}
static __inline__ BOOL mazejudge_habit_Beep(DWORD hertz, DWORD milliseconds) { return TRUE; }
#define Sleep mazejudge_habit_Sleep
#define Beep mazejudge_habit_Beep
#endif
