package report

import (
	"runtime"
	"strings"
	"unicode"
)

// Command joins arguments so that a shell reads them back as they are.
func Command(args ...string) string {
	quote := quotedForUnix
	if runtime.GOOS == "windows" {
		quote = quotedForWindows
	}
	quoted := make([]string, len(args))
	for i, arg := range args {
		quoted[i] = quote(arg)
	}
	return Line(strings.Join(quoted, " "))
}

func isSafe(arg, marks string) bool {
	isRisky := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(marks, r)
	}
	return arg != "" && !strings.ContainsFunc(arg, isRisky)
}

func quotedForUnix(arg string) string {
	if isSafe(arg, "_-./:=,+") {
		return arg
	}
	return "'" + strings.ReplaceAll(arg, "'", `'\''`) + "'"
}

var forPowerShell = strings.NewReplacer("'", "''", "‘", "‘‘", "’", "’’", "‚", "‚‚", "‛", "‛‛")

// quotedForWindows uses double quotes, which both cmd.exe and PowerShell read. No quotes
// serve both for a name with $ or %, and so that gets PowerShell's, in which nothing is special.
func quotedForWindows(arg string) string {
	switch {
	case isSafe(arg, `_-./:=+\~`):
		return arg
	case strings.ContainsAny(arg, "$`%\"“”„"):
		return "'" + forPowerShell.Replace(arg) + "'"
	}
	return `"` + strings.TrimRight(arg, `\`) + `"` // a backslash would take the closing quote as text
}
