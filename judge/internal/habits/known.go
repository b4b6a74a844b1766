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
	isType        bool
}

// prefix begins the names of our own in a program.
const prefix = "mazejudge_habit_"

var names = map[string]name{
	"scanf_s": {}, "fscanf_s": {}, "sscanf_s": {}, "gets_s": {}, "gets": {}, "sprintf_s": {}, "vsprintf_s": {},
	"fopen_s": {}, "freopen_s": {}, "fread_s": {}, "memcpy_s": {}, "memmove_s": {},
	"strcpy_s": {}, "strncpy_s": {}, "strcat_s": {}, "strncat_s": {}, "strtok_s": {}, "strnlen_s": {},
	"strrev": {}, "itoa": {}, "system": {macro: "(command) " + prefix + "system(command)"},

	"printf_s":  {macro: " printf"},
	"fprintf_s": {macro: " fprintf"},
	"_strrev":   {macro: " " + prefix + "strrev"},
	"_itoa":     {macro: " " + prefix + "itoa"},
	"_itoa_s":   {macro: " " + prefix + "itoa_s"},
	"_strdup":   {macro: " __builtin_strdup"},
	"_countof":  {macro: "(array) (sizeof(array) / sizeof((array)[0]))"},
	"_TRUNCATE": {macro: " ((size_t)-1)", isType: true},
	"STRUNCATE": {macro: " 80", isType: true},
	"__int64":   {macro: " long long", isType: true},

	"getch": {header: "conio.h"}, "_getch": {header: "conio.h"},
	"kbhit": {header: "conio.h"}, "_kbhit": {header: "conio.h"},
	"Sleep":  {header: "windows.h"},
	"_tmain": {header: "tchar.h"},
}

// consoleCommands are what programs give to system() for the sake of their window.
var consoleCommands = []string{"pause", "cls", "color", "title", "mode", "chcp"}
