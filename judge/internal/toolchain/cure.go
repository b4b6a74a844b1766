package toolchain

import (
	"fmt"
	"runtime"
	"strings"

	"example.com/mazejudge/judge/internal/habits"
	"example.com/mazejudge/judge/internal/sandbox"
	"example.com/mazejudge/judge/internal/source"
	"example.com/mazejudge/judge/message"
)

var (
	mendFirstError = message.Define("cure.first-error",
		"Mend the first error below; the later ones often follow from it.")
	compilerOutOfTime = message.Define("cure.out-of-time",
		"The compiler ran out of time ({seconds} s): look for endless templates, macros or constant expressions.")
	compilerOutOfMemory = message.Define("cure.out-of-memory",
		"The compiler ran out of memory: look for endless templates, macros or includes.")
	outputTooLarge = message.Define("cure.too-large",
		"The compiler's output is too large: "+
			"give a huge array its values when the program runs, not where it is declared.")
	notInStandIn = message.Define("cure.not-in-stand-in",
		"The compiler does not know {name}. If that is from windows.h, do without it: "+
			"the judge has only a small part of that header.")
	oldCompiler = message.Define("cure.old-compiler",
		"The compiler here is GCC {version}, which lacks most of C++17, such as auto [r, c].")
	gccHeader = message.Define("cure.gcc-header",
		"{header} comes only with GCC: include the standard headers that you use, such as <iostream> and <queue>.")
	oldHeader = message.Define("cure.old-header",
		"{header} is from before standard C++: include <iostream>, and add using namespace std;")
	cppHeaderInC = message.Define("cure.cpp-header-in-c",
		"{header} is a C++ header, but the file's name says C: rename the file to end in .cpp.")
	headerNotSubmitted = message.Define("cure.header-not-submitted",
		"{header} is not among the submitted files: if it is yours, submit the folder or a zip that holds it too.")
	mathsName = message.Define("cure.maths-name",
		"The maths header already has a function named {name}: rename your variable, for example to start_y.")
	noMain = message.Define("cure.no-main",
		"The program has no main function: add int main(), or submit the file that has it too.")
	neverDefined = message.Define("cure.never-defined",
		"{name} is declared but never defined: if it is in another file, submit the folder or a zip.")
	definedTwice = message.Define("cure.defined-twice",
		"{name} is defined in two files: keep one definition, or make each of them static.")
	strayCharacter = message.Define("cure.stray-character",
		"The code has a character that is not ASCII, such as a full-width ； or ，: retype it.")
	python2 = message.Define("cure.python-2",
		"This is Python 2, and the judge runs Python 3: write print(x), input() and range().")
	unevenIndentation = message.Define("cure.indentation",
		"The indentation is uneven: indent with spaces only, the same number at each level.")
	goPackageAbsent = message.Define("cure.go-package",
		"{name} is not in Go's standard library: keep the whole program in package main.")
	crateAbsent = message.Define("cure.crate",
		"{name} is not in Rust's standard library, and no crates are available.")
)

// notFound matches how GCC and Clang say that a header is missing.
func notFound(header string) string {
	return `(?i)(?:\A|\d: (?:fatal )?)error: '?(?<header>` + header + `)` +
		`(?:: No such file|' file not found|: Permission denied)`
}

// undefined matches how the linkers of GNU, LLVM and Apple begin to say that a name has no definition.
const undefined = `(?:undefined (?:reference to|symbol:?) \W*|Undefined symbols for architecture \w+:\s+"_?)`

// undeclared matches how a compiler or a linker says that it does not know a name.
func undeclared(name string) string {
	return `error: \W` + name + `\W (?:was not declared|undeclared|does not name a type)|` +
		`error: (?:use of undeclared identifier|unknown type name) \W` + name + `\W|` + undefined + name + `\b`
}

var cures = []clue{
	{"", `File size limit exceeded|SIGXFSZ|No space left on device`, outputTooLarge},
	{source.C, notFound(`conio\.h`), habits.RemoveConio},
	{source.C, notFound(`(?:windows|tchar|io|direct|mmsystem|graphics|easyx)\.h`), habits.WindowsHeader},
	{source.C, notFound(`stdafx\.h|pch\.h`), habits.ProjectHeader},
	{source.C, notFound(`bits/stdc\+\+\.h`), gccHeader},
	{source.C, notFound(`iostream\.h`), oldHeader},
	{source.C, notFound(`iostream|queue|vector|cstdio`), cppHeaderInC},
	{source.C, notFound(`[^:'\n]+`), headerNotSubmitted},
	{source.C, undeclared(`_?(?<name>[a-z]*(?:scanf|printf|str\w+|mem\w+|gets|open|time))_s`), habits.SecureFunction},
	{source.C, `\b(?<name>[jy][01n])\W+ redeclared as different kind`, mathsName},
	{source.C, `redefinition of '(?<name>[jy][01n])' as different kind`, mathsName},
	{source.C, `main\W+ must return\W+int`, habits.VoidMain},
	{source.C, undefined + `_?(?:main|WinMain)\b`, noMain},
	{source.C, undefined + `(?<name>[\w:]+)`, neverDefined},
	{source.C, `(?:multiple definition of|duplicate symbol:?) (?:'_|\W*)(?<name>[\w:]+)`, definedTwice},
	{source.C, `stray \W+\d{3}\W+ in program|extended character .* is not valid|character <U\+FF`, strayCharacter},
	{source.Python, `Missing parentheses in call to '(?:print|exec)'`, python2},
	{source.Python, `multiple exception types must be parenthesized`, python2},
	{source.Python, `TabError|IndentationError`, unevenIndentation},
	{"go", `could not import (?<name>\S+)`, goPackageAbsent},
	{"rust", "(?:unresolved import|can't find crate for) `(?<name>\\w+)`", crateAbsent},
}

var beyondWindowsHeader = []clue{{source.C, undeclared(`(?<name>[A-Z]\w{2,})`), notInStandIn}}

// cure says in one sentence what to do about a failed build. It says nothing where the source's encoding is the cause.
func cure(plan *Plan, result *sandbox.Result, log string) message.Message {
	switch result.Broke {
	case "":
	case sandbox.CPULimit, sandbox.IdleLimit:
		return compilerOutOfTime.Text("seconds", fmt.Sprint(plan.Language.BuildSeconds))
	case sandbox.DiskLimit, sandbox.OutputLimit:
		return outputTooLarge
	default:
		return compilerOutOfMemory
	}
	if plan.Source.Legacy == source.LegacyBroken {
		return message.Message{}
	}
	if plan.Source.Driven == nil {
		return plan.usualCure(log)
	}
	found := plan.misfitIn(plan.firstFault(log)).cure
	if found.IsZero() {
		found = plan.usualCure(log)
	}
	return message.Join(append([]message.Message{found}, plan.Source.Driven.Replaced()...)...)
}

func (p *Plan) usualCure(log string) message.Message {
	known := firstMeaning(cures, p.Language.Syntax, log)
	isVague := known.IsZero() || known.ID() == neverDefined.ID()
	beyond := p.beyondStandIn(log)
	if isVague && !beyond.IsZero() {
		return beyond
	}
	if known.IsZero() && p.Language.IsCPlusPlus() && p.Tool.isGCCBefore(7) {
		return message.Join(mendFirstError, oldCompiler.Int("version", p.Tool.major()))
	}
	if known.IsZero() {
		return mendFirstError
	}
	return known
}

// beyondStandIn speaks of an unknown name that may be from the real windows.h, or says nothing.
func (p *Plan) beyondStandIn(log string) message.Message {
	isOfOtherHeader := strings.Contains(log, "is defined in header") || strings.Contains(log, "INT_MAX")
	if !p.habits.HasWindowsHeader() || runtime.GOOS == "windows" || isOfOtherHeader {
		return message.Message{}
	}
	return firstMeaning(beyondWindowsHeader, source.C, log)
}
