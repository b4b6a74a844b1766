package remote

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"example.com/mazejudge/judge/message"
)

// CodeVariable is the environment variable that holds an access code.
const CodeVariable = "MAZEJUDGE_CODE"

// MaxCodeBytes is far more than a code takes, however it is spaced.
const MaxCodeBytes = 256

var (
	emptyCode = message.Define("remote.empty-code", "no access code was given")
	longCode  = message.Define("remote.long-code",
		"that is too long for an access code, which looks like ABCDE-FGHJK-MNPQR-STVWX")
	oddCode = message.Define("remote.odd-code",
		"an access code has no {character:quoted} in it; it looks like ABCDE-FGHJK-MNPQR-STVWX")
)

// A Code is an access code, in capitals and digits alone.
type Code string

// ParseCode forgives what a word processor or a Chinese keyboard does to a code. No error shows the code.
func ParseCode(text string) (Code, error) {
	if len(text) > MaxCodeBytes {
		return "", longCode.Err(message.BadInput)
	}
	var code strings.Builder
	for _, r := range width.Fold.String(strings.Trim(text, pastedWith)) {
		switch {
		case unicode.In(r, unicode.White_Space, unicode.Dash, unicode.Cf):
		case r <= unicode.MaxASCII && unicode.In(r, unicode.Letter, unicode.Digit):
			code.WriteRune(unicode.ToUpper(r))
		default:
			return "", oddCode.Text("character", string(r)).Err(message.BadInput)
		}
	}
	if code.Len() == 0 {
		return "", emptyCode.Err(message.BadInput)
	}
	return Code(code.String()), nil
}
