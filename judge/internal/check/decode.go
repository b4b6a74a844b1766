package check

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
)

// Decode makes a program's output readable. What is not UTF-8 is taken to be in the other encoding
// that the problem names, and is left as it is if the problem names none, or several.
func (g *Grammar) Decode(output string) string {
	if utf8.ValidString(withoutLastCharacter(output)) || g.legacy == nil {
		return output
	}
	decoded, _ := g.legacy.NewDecoder().String(output) // decoders replace what they cannot read
	return decoded
}

// withoutLastCharacter drops what may be a character that was cut in two.
func withoutLastCharacter(text string) string {
	for size := 1; size < utf8.UTFMax && size <= len(text); size++ {
		last := text[len(text)-size:]
		if utf8.RuneStart(last[0]) && !utf8.FullRuneInString(last) {
			return strings.TrimSuffix(text, last)
		}
	}
	return text
}

// noteLegacyEncoding finds the one encoding that Decode may use.
func (g *Grammar) noteLegacyEncoding() {
	others := 0
	for _, label := range g.format.Output.Encodings {
		named, _ := htmlindex.Get(label) // the format is valid
		name, _ := htmlindex.Name(named)
		if name != "utf-8" {
			g.legacy = named
			others++
		}
	}
	if others > 1 {
		g.legacy = nil
	}
}
