package toolchain

import (
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// This file makes the compilers of C and C++ take the same programs, whatever their maker and their age.

var versionNumber = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:\) |version |javac )(\d{1,3})\.(\d{1,3})?|javac (\d{1,3})`)
})

// major returns the first number of the tool's version, or 0 if that is not known. Java 8 calls itself 1.8.
func (t *Tool) major() int {
	match := versionNumber().FindStringSubmatch(t.Version)
	if match == nil {
		return 0
	}
	number, _ := strconv.Atoi(match[1] + match[3]) // a few digits
	return number
}

// isClang is true of the gcc of macOS too.
func (t *Tool) isClang() bool { return strings.Contains(t.Version, "clang") }

func (t *Tool) isGCCBefore(version int) bool {
	return !t.isClang() && t.major() > 0 && t.major() < version
}

// IsCPlusPlus reports whether the language is built as C++.
func (l *Language) IsCPlusPlus() bool {
	return slices.ContainsFunc(l.Build, func(step []string) bool { return slices.Contains(step, "c++") })
}

// Newer compilers refuse these, where GCC 12 only warns.
var (
	laxInC = []string{
		"implicit-function-declaration", "implicit-int", "int-conversion", "incompatible-pointer-types", "return-mismatch",
	}
	laxInGCCsC           = []string{"declaration-missing-parameter-type"}
	laxInClangsC         = []string{"incompatible-function-pointer-types", "return-type"}
	laxInClangsCPlusPlus = []string{"c++11-narrowing", "register", "reserved-user-defined-literal"}
)

// commonFlags come before the language's own, so that a teacher's flags can undo them, and need not repeat them.
func (p *Plan) commonFlags() []string {
	if !p.Language.TakesGCCFlags() {
		return nil
	}
	flags := []string{"-DONLINE_JUDGE"}
	if runtime.GOARCH != "amd64" {
		flags = append(flags, "-fsigned-char")
	}
	if p.Tool.isClang() {
		flags = append(flags, "-Wno-unknown-warning-option")
	}
	if p.Tool.isClang() && !p.Language.IsCPlusPlus() { // or it refuses a variable of such a name, even with no header
		flags = append(flags, "-fno-builtin-index", "-fno-builtin-exit", "-fno-builtin-y0", "-fno-builtin-y1")
	}
	for _, diagnostic := range p.onlyWarnings() {
		flags = append(flags, "-Wno-error="+diagnostic)
	}
	return flags
}

// onlyWarnings is careful with GCC, which refuses the name of a diagnostic that it does not have.
func (p *Plan) onlyWarnings() []string {
	switch {
	case p.Tool.isClang() && p.Language.IsCPlusPlus():
		return laxInClangsCPlusPlus
	case p.Tool.isClang():
		return slices.Concat(laxInC, laxInClangsC)
	case p.Tool.major() >= 14 && !p.Language.IsCPlusPlus():
		return slices.Concat(laxInC, laxInGCCsC)
	}
	return nil
}

// nearestStandard replaces the flag of a standard that an old GCC does not know. Dev-C++ comes with GCC 4.9.
func (t *Tool) nearestStandard(flag string) string {
	switch {
	case flag == "-std=gnu17" && t.isGCCBefore(8):
		return "-std=gnu11"
	case flag == "-std=gnu++17" && t.isGCCBefore(5):
		return "-std=gnu++1y"
	}
	return flag
}
