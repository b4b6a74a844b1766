package main

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"testing"

	"example.com/mazejudge/judge"
)

// These programs must get one verdict with every toolchain, on every system. .ci/wine and .ci/toolchains run them too.

// A sample is a whole program, and what it gets on oneMaze.
type sample struct {
	name, text string
	verdict    judge.Verdict
	says       string
}

const printsAnswer = `puts("0 0 0 1");`

// checking returns a right program, if each condition holds after some statements.
func checking(name, top, statements string, conditions ...string) sample {
	for _, condition := range conditions {
		statements += fmt.Sprintf("\nif (!(%s)) puts(%q);", condition, condition)
	}
	return sample{name: name, text: program(name, top, statements), verdict: judge.Accepted}
}

func right(name, text string) sample { return sample{name: name, text: text, verdict: judge.Accepted} }

var standardSamples = []sample{
	right("old.c", "twice(n) { return 2 * n; }\nint none(void) { return; }\nvoid take(int (*rows)[3]) {}\n"+
		"main() { int m[2][2], *p = 0, n = p; take(m); none(); "+printsAnswer+" return 0; }"),
	checking("narrow.cpp", "struct P { int r; };", "register long n = 1; P p = {n};", "p.r == 1"),
	checking("signed.c", "", "char c = -1;", "c < 0"),
	right("all.cpp", "#include <bits/stdc++.h>\nint main() { std::queue<int> q; "+printsAnswer+" }"),
	checking("judge.c", "", "#ifndef ONLINE_JUDGE\nfreopen(\"mine.txt\", \"w\", stdout);\n#endif",
		`getenv("ONLINE_JUDGE")`),
	checking("judge.cpp", "#ifndef ONLINE_JUDGE\n#error\n#endif", ""),
	right("judge.py", program(".py", "import os", "assert os.environ['ONLINE_JUDGE']")),
	right("judge.js", program(".js", "", "if (!process.env.ONLINE_JUDGE) throw 1;")),
	right("judge.java", program(".java", "", `if (!Boolean.getBoolean("ONLINE_JUDGE")) return;`)),
	right("judge.go", program(".go", `import "os"`, `if os.Getenv("ONLINE_JUDGE") == "" { return }`)),
	right("judge.rs", program(".rs", "", `assert!(cfg!(ONLINE_JUDGE) && option_env!("ONLINE_JUDGE").is_some());`)),
	right("judge.php", program(".php", "", `if (!get_cfg_var('ONLINE_JUDGE') || !getenv('ONLINE_JUDGE')) exit;`)),
	right("pause.py", program(".py", "import os", "os.system('pause')")),
	right("stdin.js", program(".js", "", `if (!/3 4/.test(require('fs').readFileSync('/dev/stdin'))) throw 1;`)),

	// These have the names of habits, and need no stand-in.
	checking("own_getch.c", "int getch(void) { return 7; }\nint kbhit(int n) { return n; }", "", "getch() == kbhit(7)"),
	checking("own_macro.cpp", "#define scanf_s scanf", `char c, d; scanf_s("%c %c", &c, &d);`, "d == '2'"),
	checking("own_member.cpp", "struct S { int kbhit; void Sleep(int); };\nvoid S::Sleep(int) {}", "S s; s.Sleep(1);"),
	checking("own_type.cpp", "#ifndef _WIN32\ntypedef long long __int64;\n#endif", "", "sizeof(__int64) == 8"),
	checking("portable.cpp", "#ifdef _WIN32\n#include <windows.h>\n#include <cstdlib>\n#endif",
		"#ifdef _WIN32\nSleep(1); system(\"cls\");\n#endif\n// scanf_s", `sizeof "#include <conio.h>" > 0`),
	checking("trailing.cpp", "auto strnlen_s(int n) -> int { return n; }", "", "strnlen_s(1)"),
	checking("variable.cpp", "enum { OK, OVERFLOW };", "std::vector<int> strrev(5); int stricmp(1);", "stricmp"),
	checking("flush.c", "", `int n; scanf("%d", &n); fflush(stdin);`, `scanf("%d", &n) == 1 && n == 2`),
	// A stand-in would change what these mean, or conflict with them.
	checking("infinite.c", "#ifdef _MSC_VER\n#define WAIT Sleep(1)\n#endif\n#if !defined INFINITE || defined _WIN32\n"+
		"#undef INFINITE\n#define INFINITE 1000\n#endif", "", "INFINITE == 1000"),
	checking("conflict.c",
		"#ifdef _MSC_VER\n#define READ scanf_s\n#elif defined __linux__\ntypedef long errno_t;\n#endif", ""),
}

// habitSamples are accepted with a note, and refused where a problem says so.
var habitSamples = []sample{
	checking("scan.c", "", `int r, c; char a, word[4], set[9];
		int n = scanf_s("%d %d %c%s", &r, &c, &a, 1, word, (unsigned)sizeof word);`,
		"n == 4 && r == 1 && c == 2 && a == '3' && !strcmp(word, \"4\")",
		`scanf_s("%s", word, 4) == EOF`,
		`sscanf_s("abc de", "%s %s", word, sizeof word, set, 9) == 2 && !strcmp(word, "abc") && !strcmp(set, "de")`,
		`sscanf_s("abcd", "%s", word, 4) == 0 && !word[0]`,
		`sscanf_s("abcd", "%2s%*c%n", word, 4, &r) == 1 && !strcmp(word, "ab") && r == 3`,
		`sscanf_s("(5%,S.]#)", "(%1d%%,%[]S.]%c", &r, set, 9, &a, 1) == 3 && r == 5 && !strcmp(set, "S.]") && a == '#'`,
		`sscanf_s("x", "%d%c", &r, &a, 1) == 0`,
		`sscanf_s("q", "%c", &a) == 1 && a == 'q'`),
	checking("text.cpp", "#include <cstring>", `char a[8], b[20], *rest; FILE *f; __int64 big = 0;
		strcpy_s(a, "ab"); strcat_s(a, sizeof a, "c"); sprintf_s(b, "%s,%d", a, 5); _itoa_s(-12, a, 10);`,
		`!strcmp(b, "abc,5") && !strcmp(a, "-12") && _countof(a) == 8`,
		`!strcmp(strtok_s(b, ",", &rest), "abc") && !strcmp(strtok_s(0, ",", &rest), "5") && !strtok_s(0, ",", &rest)`,
		`strncpy_s(a, "0123456789", _TRUNCATE) == STRUNCATE && !strcmp(strrev(a), "6543210")`,
		`!strcmp(gets_s(b), "1 2") && !strcmp(gets(b), "3 4") && !gets_s(b, 20)`,
		`sscanf_s("5000000000", "%I64d", &big) == 1 && big == 5000000000`,
		`fopen_s(&f, "none", "r") && !f`),
	checking("keys.c", "#include <conio.h>", `while (!kbhit()) {} while (_kbhit()) _getch();`,
		`getch() && getchar() == '1'`),
	right("implicit.c", "#include <stdio.h>\nint index;\nint main() { scanf_s(\"%d\", &index); Sleep(9000); "+
		printsAnswer+" getch(); }"),
	checking("console.cpp", "#include <iostream>\n#include <Windows.h>\n#include <io.h>\n#define OK 1\n#define TRUE 1",
		`HANDLE out = GetStdHandle(STD_OUTPUT_HANDLE); COORD at = {1, 2}; CONSOLE_CURSOR_INFO cursor;
		SetConsoleOutputCP(CP_UTF8); SetConsoleCursorPosition(out, at); GetConsoleCursorInfo(out, &cursor);
		SetConsoleTextAttribute(out, FOREGROUND_RED); DWORD began = GetTickCount(); Sleep(60000);`,
		"GetTickCount() - began < 50000"),
	right("pause.cpp", "#include <cstdio>\n#include <cstdlib>\nint main() { system(\"CLS\"); "+printsAnswer+
		` fflush(stdout); std::system("pause"); }`),
	checking("wide.cpp", "using ll = __int64;\n#include <process.h>\n#include <cstring>", `ll n = -1; char s[30];
		scanf("%I64d", &n); sprintf(s, "%%I64d %3I64d", 5000000000 * n); if (n < 0) exit(1);`,
		`!strcmp(s, "%I64d 5000000000")`),
	right("long.cpp", "#include <cstdio>\n#define int long long\nvoid main() { "+printsAnswer+" }"),
	checking("textbook.c", "#include <math.h>\n#include <conio.h>\nint kbhit(int n) { return n; }",
		`char a[] = "aB", b[4]; if (!kbhit(1)) exit(OVERFLOW); _sleep(9000);`,
		`!_stricmp(a, "Ab") && !strcmp(strupr(a), "AB") && !strcmp(strlwr(a), "ab") && __max(1, 2) == 2`,
		`_snprintf_s(b, 4, _TRUNCATE, "%d", 12345) == -1 && !strcmp(b, "123")`),
	right("void.c", "#include <stdio.h>\nvoid main() { "+printsAnswer+" }"),
	right("void.cpp", "#include <cstdio>\nint again;\nvoid main(int n, const char *v[]) { if (!again++) main(n, v); else "+
		printsAnswer+" } // no line end"),
	right("project.cpp", "#include \"StdAfx.h\"\nint _tmain(int argc, _TCHAR* argv[]) { _tprintf(_T(\"0 0 0 1\")); }"),
	right("pch.cpp", "#include \"pch.h\"\n#include <iostream>\nint main() { std::cout << \"0 0 0 1\"; }"),
}

func wrong(name, top, body string, verdict judge.Verdict, says string) sample {
	return sample{name: name, text: program(name, top, body), verdict: verdict, says: says}
}

var wrongSamples = []sample{
	wrong("typo.cpp", "#include <conio.h>", `int n; scanf_s("%d", &n) oops;`, "CE", "Mend the first error"),
	wrong("small.c", "", `char a[2]; strcpy_s(a, 2, "long");`, "RE", "does not fit into the array that strcpy_s"),
	wrong("assert.cpp", "#include <cassert>", "assert(stdin == stdout);", "RE", "ssertion "),
	wrong("abort.c", "", "abort();", "RE", "the program aborted"),
	wrong("deep.cpp", "int f(int n) { volatile char a[99]; for (auto &c : a) c = n; return f(n + 1) + a[0]; }",
		`printf("%d", f(0));`, "MLE", "stack overflow"),
	wrong("index.py", "", "[][3]", "RE", "list index out of range, at index.py line 5"),
	wrong("null.js", "", "null.x;", "RE", ", at null.js line 5"),
	wrong("syntax.js", "", "let let", "CE", "syntax.js:5"),
	{name: "nomain.cpp", text: "int f() { return 1; }", verdict: "CE", says: "The program has no main function"},
	{name: "void.cpp", text: "void main() { oops; }", verdict: "CE", says: "void.cpp:1:15: error"},
}

// judgeSamples takes those that are chosen by their names. With no choice it takes all, on this machine's toolchains.
func judgeSamples(t *testing.T, open func(*testing.T) *desk, isChosen func(name string) bool) {
	for kind, samples := range map[string][]sample{
		"standard": standardSamples, "habit": habitSamples, "wrong": wrongSamples,
	} {
		for _, s := range samples {
			if isChosen != nil && !isChosen(s.name) {
				continue
			}
			t.Run(kind+"/"+s.name, func(t *testing.T) {
				t.Parallel()
				if isChosen == nil {
					need(t, s.name)
				}
				open(t).judgeSample(s, kind)
			})
		}
	}
}

func (d *desk) judgeSample(s sample, kind string) {
	report := d.once(d.write(s.name, s.text))
	d.wants(report, s.verdict, s.says)
	isNoted := strings.Contains(strings.Join(report.Notes, " "), "not standard")
	if kind != "wrong" && isNoted != (kind == "habit") {
		d.Errorf("the notes are %q", report.Notes)
	}
	if strings.Contains(report.CompileLog, "mazejudge_") {
		d.Errorf("the compiler's text has a name of ours: %s", report.CompileLog)
	}
	isC := slices.Contains([]string{".c", ".cpp"}, path.Ext(s.name))
	if kind == "wrong" || !isC {
		return
	}
	d.refuseHabits()
	if kind == "habit" {
		d.wants(d.once(s.name), judge.CompileError, "This problem takes only standard C")
	} else {
		d.wants(d.once(s.name), judge.Accepted, "")
	}
}

func (d *desk) refuseHabits() {
	settings := changed(d.T, d.read("small/problem.toml"), "format_version = 1", "format_version = 2")
	d.write("small/problem.toml", settings+"\n[build]\nwindows_habits = false\n")
}

func TestEveryDialectGetsItsVerdict(t *testing.T) {
	t.Parallel()
	judgeSamples(t, newDesk, nil)
}
