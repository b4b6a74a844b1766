package toolchain

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/mazejudge/judge/internal/sandbox"
	"example.com/mazejudge/judge/internal/source"
	"example.com/mazejudge/judge/message"
)

func TestEachCluesGroupsAreItsMessagesArguments(t *testing.T) {
	argument := regexp.MustCompile(`\{(\w+)\}`)
	templates := message.English()
	for _, c := range slices.Concat(cures, causes, otherDialects) {
		wanted, given := map[string]bool{}, map[string]bool{}
		for _, match := range argument.FindAllStringSubmatch(templates[c.meaning.ID()], -1) {
			wanted[match[1]] = true
		}
		for _, name := range regexp.MustCompile(c.pattern).SubexpNames()[1:] {
			given[name] = true
		}
		if !maps.Equal(given, wanted) {
			t.Errorf("%s gives %v, and %s wants %v", c.pattern, given, c.meaning.ID(), wanted)
		}
	}
}

func planOf(t *testing.T, id, name string) *Plan {
	t.Helper()
	l := language(t, id)
	program, err := source.Find([]source.File{{Name: name, Data: []byte("x")}}, Languages{l}.Kinds(), source.Choice{})
	if err != nil {
		t.Fatal(err)
	}
	return &Plan{Language: l, Source: program, Tool: &Tool{Path: "/bin/cc"}}
}

func TestCrashesAreReadFromWhatARuntimeSays(t *testing.T) {
	const traceback = "  File \"a.py\", line 9, in <module>\n  File \"a.py\", line 4, in f\n"
	for _, c := range []struct{ id, name, signal, stderr, want string }{
		{"python", "a.py", "", traceback + "IndexError: far\n", "uncaught exception IndexError: far &{a.py 4}"},
		{"python", "a.py", "", traceback + "RecursionError\n", "stack overflow: the recursion goes too deep &{a.py 4}"},
		{"rust", "a.rs", "", "panicked at a.rs:7:5:\nno way", "panic: no way &{a.rs 7}"},
		{"rust", "a.rs", "", "panicked at 'no way', a.rs:7:5", "panic: no way &{a.rs 7}"},
		{"c", "a.c", "SIGFPE", "", "division by zero <nil>"},
		{"c", "a.c", "SIGABRT", "Assertion failed: (n > 0), function main, file a.c, line 7.\n",
			"the assertion n > 0 failed &{a.c 7}"},
		{"c", "a.c", "SIGABRT", "Assertion failed: n > 0, file a.c, line 7\n", "the assertion n > 0 failed &{a.c 7}"},
		{"c", "a.c", "", "Assertion failed!\n\nProgram: x\nFile: a.c, Line 7\n\nExpression: n > 0\n",
			"the assertion n > 0 failed &{a.c 7}"},
		{"c", "a.c", "SIGUSR1", "", "killed by the signal SIGUSR1 <nil>"},
		{"c", "a.c", "", "a.c:3: {status}", "the program exited with status 2 <nil>"},
	} {
		crash := planOf(t, c.id, c.name).readCrash(&sandbox.Result{Signal: c.signal, ExitCode: 2}, c.stderr)
		got := fmt.Sprint(crash.Cause, crash.Place)
		if got != c.want || crash.StackOverflow != strings.HasPrefix(c.want, "stack") {
			t.Errorf("%q: got %s, want %s", c.stderr, got, c.want)
		}
	}
}

func TestAFailedBuildGetsOneCure(t *testing.T) {
	const onApple = "Undefined symbols for architecture arm64:\n  "
	plan := planOf(t, "cpp", "a.cpp")
	for log, want := range map[string]string{
		"a.cpp:1: fatal error: Windows.h: No such file":    "Windows.h exists only on Windows",
		"a.cpp:1: fatal error: 'mine.h' file not found":    "mine.h is not among the submitted files",
		"undefined reference to `Maze::solve()'":           "Maze::solve is declared but never defined",
		"a.c:(.data+0x0): multiple definition of `rows'":   "rows is defined in two files",
		onApple + `"_main", referenced`:                    "The program has no main",
		onApple + `"_bfs", referenced`:                     "bfs is declared but never",
		onApple + `"Q::pop()", referenced`:                 "Q::pop is declared but never",
		"duplicate symbol '_rows' in:":                     "rows is defined in two files",
		"crt0_c.c:18: undefined reference to `WinMain@16'": "The program has no main",
		"g++.exe: error: CreateProcess: No such file":      "Mend the first error",
		"a.cpp:1:5: error: 'wscanf_s' was not declared":    "wscanf_s exists only in Visual Studio",
		"error: expected ';'":                              "Mend the first error",
	} {
		if got := cure(plan, &sandbox.Result{ExitCode: 1}, log).String(); !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %s", log, got)
		}
	}
}

func TestAStudentsFileNameIsNeverAPlaceholder(t *testing.T) {
	plan := planOf(t, "python", "{tool}.py")
	got := plan.expand([]string{"{tool}", "{program}/{main}", "plan9:x", "msvc:y"}, nil, "/built")
	if want := []string{"/bin/cc", "/built/src/{tool}.py", "plan9:x"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestOnlyHeadersBeforeAnyCodeArePrecompiled(t *testing.T) {
	got := leadingHeaders([]byte("#include <queue>\n\n# include<iostream>\n#define N 9\n#include <map>\n"))
	if !slices.Equal(got, []string{"iostream", "queue"}) {
		t.Error(got)
	}
}

func TestEachCompilerGetsTheFlagsThatItKnows(t *testing.T) {
	for _, c := range []struct{ id, version, has, lacks string }{
		{"c", "gcc.exe (tdm64-1) 4.9.2", "-std=gnu11", "-Wno-error=return-mismatch"},
		{"cpp", "g++.exe (tdm64-1) 4.9.2", "-std=gnu++1y", "-std=gnu++17"},
		{"cpp", "g++.exe (Rev5, Built by MSYS2 project) 5.3.0", "-std=gnu++17", "-std=gnu++1y"},
		{"c", "gcc (Ubuntu 13.3.0-6ubuntu2~24.04) 13.3.0", "-std=gnu17", "-Wno-error=return-mismatch"},
		{"c", "gcc (GCC) 14.2.1 20240910 (Red Hat 14.2.1-3)", "-Wno-error=return-mismatch", "-std=gnu11"},
		{"cpp", "g++ (GCC) 15.1.0", "-DONLINE_JUDGE", "-Wno-error=implicit-int"},
		{"c", "Apple clang version 17.0.0 (clang-1700.0.13.5)", "-Wno-error=implicit-int", "-std=gnu11"},
		{"c", "a compiler of no known make", "-std=gnu17", "-Wno-error=implicit-int"},
	} {
		plan := planOf(t, c.id, "a."+c.id)
		plan.Tool.Version = c.version
		flags := plan.flags()
		if !slices.Contains(flags, c.has) || slices.Contains(flags, c.lacks) {
			t.Errorf("%s gets %q", c.version, flags)
		}
	}
}
