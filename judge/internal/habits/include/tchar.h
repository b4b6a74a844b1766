/* A stand-in for Microsoft's generic text, with narrow characters. */
#pragma GCC system_header
#ifdef _WIN32
#include_next <tchar.h>
#elif !defined MAZEJUDGE_TCHAR_H
#define MAZEJUDGE_TCHAR_H
typedef char TCHAR, _TCHAR;
#define _tmain main
#define _T(text) text
#define _TEXT(text) text
#define _tprintf printf
#define _tscanf scanf
#define _tcslen strlen
#define _tcscmp strcmp
#define _tcscpy strcpy
#define _tfopen fopen
#define _ttoi atoi
#endif
