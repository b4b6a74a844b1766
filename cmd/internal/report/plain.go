// Package report shows results as text, JSON and HTML, and draws mazes.
package report

import (
	"encoding/json"
	"fmt"
	"io"
	"runtime"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// JSON writes a value as indented JSON.
func JSON[T any](w io.Writer, value T) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// Plain escapes whatever in a user's text could steer a terminal. Line ends and tabs stay.
func Plain(text string) string {
	var plain strings.Builder
	for _, r := range strings.ReplaceAll(text, "\r\n", "\n") {
		if r == '\n' || r == '\t' || unicode.IsGraphic(r) {
			plain.WriteRune(r)
		} else {
			plain.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	return plain.String()
}

// Line is Plain for text that must stay on one line.
func Line(text string) string { return strings.NewReplacer("\n", `\n`, "\t", " ").Replace(Plain(text)) }

// Command joins arguments so that a shell reads them back as they are.
func Command(args ...string) string {
	quoted := make([]string, len(args))
	for i, arg := range args {
		safe := "_-./:=,+"
		if runtime.GOOS == "windows" {
			safe += `\`
		}
		risky := strings.ContainsFunc(arg, func(r rune) bool {
			return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(safe, r)
		})
		switch {
		case !risky && arg != "":
			quoted[i] = arg
		case runtime.GOOS == "windows": // PowerShell
			quoted[i] = "'" + strings.ReplaceAll(arg, "'", "''") + "'"
		default:
			quoted[i] = "'" + strings.ReplaceAll(arg, "'", `'\''`) + "'"
		}
	}
	return Line(strings.Join(quoted, " "))
}

const screenWidth = 80

// Wrap breaks a paragraph into indented lines that fit a screen.
func Wrap(text, indent string) string {
	var wrapped strings.Builder
	column := 0
	for word := range strings.FieldsSeq(Plain(text)) {
		length := Width(word)
		switch {
		case column == 0:
		case column+1+length < screenWidth:
			wrapped.WriteByte(' ')
			column++
		default:
			wrapped.WriteByte('\n')
			column = 0
		}
		if column == 0 {
			wrapped.WriteString(indent)
			column = len(indent)
		}
		wrapped.WriteString(word)
		column += length
	}
	return wrapped.String() + "\n"
}

// excerpt returns the first lines of a program's or a compiler's text, indented, escaped and cut.
func excerpt(text, indent string, most int) string {
	lines := strings.Split(strings.TrimRight(Plain(text), "\n"), "\n")
	var shown strings.Builder
	for i, line := range lines {
		if i == most && len(lines) > most+1 {
			fmt.Fprintf(&shown, "%s… and more\n", indent)
			break
		}
		shown.WriteString(strings.TrimRight(indent+cut(line, 2*screenWidth), " ") + "\n")
	}
	return shown.String()
}

func cut(line string, most int) string {
	if runes := []rune(line); len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return line
}

// sentence gives a message its capital and its full stop.
func sentence(message string) string {
	if message == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(message)
	return string(unicode.ToUpper(first)) + strings.TrimSuffix(message[size:], ".") + "."
}

// Points writes a score without needless digits.
func Points(points float64) string { return strconv.FormatFloat(points, 'f', -1, 64) }

// Count writes "1 case" or "2 cases".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

func duration(ms float64) string {
	if ms < 1000 {
		return fmt.Sprintf("%.0f ms", max(ms, 1))
	}
	return fmt.Sprintf("%.3g s", ms/1000)
}

func memory(kib int64) string { return fmt.Sprintf("%d MiB", (kib+1023)/1024) }

// Width returns how many columns of a terminal a line takes.
func Width(line string) (columns int) {
	for _, r := range line {
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			columns++
		}
		columns++
	}
	return columns
}
