package habits

import "example.com/mazejudge/judge/message"

// This file lists the habits, each with what stands in for it, and its cure where a problem refuses it.

// The cures of habits, and of what is like them but has no stand-in.
var (
	RemoveConio = message.Define("cure.conio",
		"{header} exists only on Windows: remove it, and the getch() that waits for a key.")
	WindowsHeader = message.Define("cure.windows-header",
		"{header} exists only on Windows: remove it, and calls such as Sleep(); the standard library is enough.")
	ProjectHeader = message.Define("cure.project-header",
		"{header} belongs to a Visual Studio project: remove that line, and include the standard headers that you use.")
	SecureFunction = message.Define("cure.secure-function", "{name}_s exists only in Visual Studio: use {name}.")
	VoidMain       = message.Define("cure.void-main", "main must return int: write int main(), and end it with return 0.")

	windowsName = message.Define("cure.windows-name", "{name} is not in the standard library: do without it.")
	useInstead  = message.Define("cure.use-instead", "{name} is not in the standard: use {instead}.")
	renameMain  = message.Define("cure.tmain", "_tmain exists only on Windows: write int main().")
	removeCall  = message.Define("cure.console-command", "{call} works only on Windows: remove it.")
)

// A header stands in for one that only Windows has.
type header struct {
	file string // in include/; none if an empty one will do
	cure func(spelling string) message.Message
	// isOnWindows says that MinGW has the real one, which its own headers may need.
	isOnWindows bool
}

func ofConsole(spelling string) message.Message { return RemoveConio.Text("header", spelling) }
func ofWindows(spelling string) message.Message { return WindowsHeader.Text("header", spelling) }
func ofProject(spelling string) message.Message { return ProjectHeader.Text("header", spelling) }

// headers are by their names in lower case, since Windows takes any.
var headers = map[string]header{
	"conio.h":     {file: "conio.h", cure: ofConsole},
	"windows.h":   {file: "windows.h", cure: ofWindows},
	"tchar.h":     {file: "tchar.h", cure: ofWindows},
	"stdafx.h":    {file: "stdafx.h", cure: ofProject},
	"pch.h":       {file: "stdafx.h", cure: ofProject},
	"framework.h": {cure: ofProject},
	"targetver.h": {cure: ofProject},
	"sdkddkver.h": {cure: ofProject, isOnWindows: true},
	"crtdbg.h":    {cure: ofWindows, isOnWindows: true},
	"direct.h":    {cure: ofWindows, isOnWindows: true},
	"dos.h":       {cure: ofWindows, isOnWindows: true},
	"io.h":        {cure: ofWindows, isOnWindows: true},
	"process.h":   {file: "process.h", cure: ofWindows, isOnWindows: true},
}

// A name is a function, a macro or a type that Windows' compilers have.
type name struct {
	// A name comes with a header, or else has a macro's text. With neither, that is ours of the same name in crt.h.
	header, macro string
	kind          kind
	// only is the one system that needs the stand-in, or "unix" for all but Windows. It is empty if all do.
	only string
	// instead is what standard C has for it, if that is not the name without its _s.
	instead string
}

// A kind says how a name is used.
type kind int8

const (
	aFunction kind = iota
	aType
	aValue
)

func (n name) isNeededOn(system string) bool {
	return n.only == "" || (n.only == "windows") == (system == "windows")
}

// prefix begins the names of our own in a program.
const prefix = "mazejudge_habit_"

var names = map[string]name{
	"scanf_s": {}, "fscanf_s": {}, "sscanf_s": {}, "gets_s": {}, "gets": {}, "sprintf_s": {}, "vsprintf_s": {},
	"fopen_s": {}, "freopen_s": {}, "fread_s": {}, "memcpy_s": {}, "memmove_s": {},
	"strcpy_s": {}, "strncpy_s": {}, "strcat_s": {}, "strncat_s": {}, "strtok_s": {}, "strnlen_s": {},
	"strrev": {}, "itoa": {instead: "snprintf"}, "strupr": {}, "strlwr": {}, "stricmp": {},

	"printf_s":    {macro: " printf"},
	"fprintf_s":   {macro: " fprintf"},
	"_snprintf":   {macro: " snprintf", instead: "snprintf"},
	"_snprintf_s": {macro: " " + prefix + "snprintf_s", instead: "snprintf"},
	"_strrev":     {macro: " " + prefix + "strrev"},
	"_strupr":     {macro: " " + prefix + "strupr"},
	"_strlwr":     {macro: " " + prefix + "strlwr"},
	"_stricmp":    {macro: " " + prefix + "stricmp"},
	"_itoa":       {macro: " " + prefix + "itoa", instead: "snprintf"},
	"_itoa_s":     {macro: " " + prefix + "itoa_s", instead: "snprintf"},
	"_strdup":     {macro: " __builtin_strdup"},
	"_sleep":      {macro: "(time) ((void)(time))"},
	"localtime_s": {macro: "(to, time) (*(to) = *localtime(time), 0)"},
	"_countof":    {macro: "(array) (sizeof(array) / sizeof((array)[0]))"},
	"__max":       {macro: "(a, b) ((a) > (b) ? (a) : (b))"},
	"__min":       {macro: "(a, b) ((a) < (b) ? (a) : (b))"},
	"_TRUNCATE":   {macro: " ((size_t)-1)", kind: aType},
	"STRUNCATE":   {macro: " 80", kind: aType},
	"__int64":     {macro: " long long", kind: aType, only: "unix", instead: "long long"},
	// Textbooks end with exit(OVERFLOW), and take that name from the math.h of Windows.
	"OVERFLOW": {macro: " 3", kind: aValue, only: "unix"},

	// Elsewhere, these do no harm as they are.
	"system": {macro: "(command) " + prefix + "system(command)", only: "windows"},
	"fflush": {macro: "(file) " + prefix + "fflush(file)", only: "windows"},

	"getch": {header: "conio.h"}, "_getch": {header: "conio.h"},
	"kbhit": {header: "conio.h"}, "_kbhit": {header: "conio.h"},
	"Sleep":  {header: "windows.h"},
	"_tmain": {header: "tchar.h"},
}

// consoleCommands are what programs give to system() for the sake of their window.
var consoleCommands = []string{"pause", "cls", "color", "title", "mode", "chcp"}
