// Package report makes text and pages from an attempt alone, and keeps users' text harmless in them.
package report

import (
	"encoding/json"
	"io"
	"strconv"
	"strings"
	"unicode"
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
	var previous rune
	for _, r := range strings.ReplaceAll(text, "\r\n", "\n") {
		// Persian and Indic names are spelt with joiners.
		joins := unicode.Is(unicode.Join_Control, r) && previous > unicode.MaxASCII
		previous = r
		if r == '\n' || r == '\t' || unicode.IsGraphic(r) || joins {
			plain.WriteRune(r)
		} else {
			plain.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	return plain.String()
}

var onOneLine = strings.NewReplacer("\n", `\n`, "\t", " ")

// Line is Plain for text that must stay on one line.
func Line(text string) string { return onOneLine.Replace(Plain(text)) }
