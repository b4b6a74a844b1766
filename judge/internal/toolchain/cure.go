package toolchain

import (
	"fmt"
	"regexp"

	"example.com/mazejudge/judge/internal/sandbox"
	"example.com/mazejudge/judge/internal/source"
)

// A remedy is one sentence for a compiler's text that matches a pattern. "$1" is the pattern's first group.
type remedy struct {
	syntax           source.Syntax
	pattern, wording string
}

// notFound matches how GCC and Clang say that a header is missing.
func notFound(header string) string {
	return `(?i)error: '?(` + header + `)(?:: No such file|' file not found|: Permission denied)`
}

const (
	python2  = "This is Python 2, and the judge runs Python 3: write print(x), input() and range()."
	tooLarge = "The compiler's output is too large: give a huge array its values when the program runs, not where it is declared."
)

var remedies = []remedy{
	{"", `File size limit exceeded|SIGXFSZ|No space left on device`, tooLarge},
	{source.C, notFound(`conio\.h`), "conio.h exists only on Windows: remove it, and the getch() that waits for a key."},
	{source.C, notFound(`windows\.h|tchar\.h|io\.h|direct\.h`), "$1 exists only on Windows: remove it, and calls such as Sleep(); the standard library is enough."},
	{source.C, notFound(`stdafx\.h|pch\.h`), "$1 belongs to a Visual Studio project: remove that line, and include the standard headers that you use."},
	{source.C, notFound(`bits/stdc\+\+\.h`), "bits/stdc++.h comes only with GCC: include the standard headers that you use, such as <iostream> and <queue>."},
	{source.C, notFound(`iostream\.h`), "iostream.h is from before standard C++: include <iostream>, and add using namespace std;"},
	{source.C, notFound(`iostream|queue|vector|cstdio`), "$1 is a C++ header, but the file's name says C: rename the file to end in .cpp."},
	{source.C, notFound(`[^:'\n]+`), "$1 is not among the submitted files: if it is yours, submit the folder or a zip that holds it too."},
	{source.C, `\b(scanf|printf|sscanf|fscanf|strcpy|gets|fopen|freopen)_s\b`, "${1}_s exists only in Visual Studio: use $1."},
	{source.C, `(?:\b([jy][01n])\W+ redeclared as different kind|redefinition of '([jy][01n])' as different kind)`,
		"The maths header already has a function named $1$2: rename your variable, for example to start_y."},
	{source.C, `main\W+ must return\W+int`, "In C++, main must return int: write int main()."},
	{source.C, `undefined (?:reference to|symbol:?) \W*_?main\b`, "The program has no main function: add int main(), or submit the file that has it too."},
	{source.C, `undefined (?:reference to|symbol:?) \W*([\w:]+)`, "$1 is declared but never defined: if it is in another file, submit the folder or a zip."},
	{source.C, `stray \W+\d{3}\W+ in program|extended character .* is not valid|character <U\+FF`, "The code has a character that is not ASCII, such as a full-width ； or ，: retype it."},
	{"python", `Missing parentheses in call to '(?:print|exec)'|multiple exception types must be parenthesized`, python2},
	{"python", `TabError|IndentationError`, "The indentation is uneven: indent with spaces only, the same number at each level."},
	{"go", `could not import (\S+)`, "$1 is not in Go's standard library: keep the whole program in package main."},
	{"rust", "unresolved import `(\\w+)`|can't find crate for `(\\w+)`", "$1$2 is not in Rust's standard library, and no crates are available."},
}

// cure says in one sentence what to do about a failed build.
func cure(plan *Plan, result *sandbox.Result, log string) string {
	switch result.Broke {
	case "":
	case sandbox.CPULimit, sandbox.IdleLimit:
		return fmt.Sprintf("The compiler ran out of time (%g s): look for endless templates, macros or constant expressions.", plan.Language.BuildSeconds)
	case sandbox.DiskLimit, sandbox.OutputLimit:
		return tooLarge
	default:
		return "The compiler ran out of memory: look for endless templates, macros or includes."
	}
	if plan.Source.Legacy == source.LegacyBroken {
		return "" // the judge names the encoding as the cause
	}
	if sentence := firstRemedy(remedies, plan.Language.Syntax, log); sentence != "" {
		return sentence
	}
	return "Mend the first error below; the later ones often follow from it."
}

func firstRemedy(remedies []remedy, syntax source.Syntax, text string) string {
	for _, r := range remedies {
		if r.syntax != syntax && r.syntax != "" {
			continue
		}
		pattern := regexp.MustCompile(r.pattern)
		if match := pattern.FindStringSubmatchIndex(text); match != nil {
			return string(pattern.ExpandString(nil, r.wording, text, match))
		}
	}
	return ""
}
