package source

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A Legacy says how far a file depends on an encoding that nobody named.
type Legacy int

// The degrees of dependence, least first.
const (
	Unicode      Legacy = iota // or legacy only in comments
	LegacyBytes                // in strings, which the program prints as they are
	LegacyBroken               // in strings or names that the compiler cannot take
)

// A unit is one file of a program, made ready for its compiler.
type unit struct {
	name   string
	text   []byte
	legacy Legacy
	plain  []byte // the text without comments
	code   []byte // the text without comments and strings
}

// signatures are the beginnings of files that get handed in by mistake.
var signatures = [][2]string{
	{"PK\x03\x04", "a Word document or a zip archive"}, {"\xd0\xcf\x11\xe0", "a Word document"}, {"{\\rtf", "a rich-text document"},
	{"%PDF", "a PDF document"}, {"\x7fELF", "an executable"}, {"MZ\x90", "an executable"}, {"MZx", "an executable"},
	{"\xcf\xfa\xed\xfe", "an executable"}, {"\xca\xfe\xba\xbe", "a compiled program"}, {"Rar!", "a RAR archive"},
	{"7z\xbc\xaf", "a 7-Zip archive"}, {"\x1f\x8b", "a gzip archive"}, {"\x89PNG", "a picture"}, {"\xff\xd8\xff", "a picture"},
}

// unmark returns a file's bytes without a byte-order mark, UTF-16 decoded, or says what the file is instead of source.
func unmark(file File) ([]byte, error) {
	for _, signature := range signatures {
		if bytes.HasPrefix(file.Data, []byte(signature[0])) {
			return nil, fmt.Errorf("%s is %s, not source code; hand in the text file that you wrote", file.Name, signature[1])
		}
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file.Data)
	switch {
	case err != nil || bytes.IndexByte(text, 0) >= 0:
		return nil, fmt.Errorf("%s is not a text file, so it is not source code; save it as UTF-8 text", file.Name)
	case len(bytes.TrimSpace(text)) == 0:
		return nil, fmt.Errorf("%s is empty, not a program; was it saved?", file.Name)
	}
	return text, nil
}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// newUnit changes how a file is spelt, and never what it does.
func newUnit(name string, text []byte, d dialect, named encoding.Encoding) *unit {
	u := &unit{name: name, text: []byte(lineEnds.Replace(string(text)))}
	if d.declares != nil {
		if at := d.declares().FindSubmatchIndex(u.text); at != nil {
			label := strings.NewReplacer("cp936", "gbk", "cp932", "shift_jis", "cp950", "big5", "latin-1", "latin1").Replace(strings.ToLower(string(u.text[at[4]:at[5]])))
			if declared, err := htmlindex.Get(label); err == nil && declared != unicode.UTF8 {
				named = declared
			}
			u.text = slices.Concat(u.text[:at[4]], []byte("utf-8"), u.text[at[5]:])
		}
	}
	if named != nil && !utf8.Valid(u.text) {
		u.text, _ = named.NewDecoder().Bytes(u.text) // decoders replace what they cannot read
	}
	if !utf8.Valid(u.text) {
		u.mendLegacy(d)
	}
	classes := d.classify(u.text, u.legacy == LegacyBytes)
	u.plain = without(u.text, classes, func(c class) bool { return c == inComment })
	u.code = without(u.text, classes, func(c class) bool { return c != inCode })
	return u
}

// mendLegacy blanks the characters of an unknown encoding where they do not matter, and notes where they do.
func (u *unit) mendLegacy(d dialect) {
	classes := d.classify(u.text, true)
	var mended []byte
	for i := 0; i < len(u.text); i++ {
		if u.text[i] < utf8.RuneSelf {
			mended = append(mended, u.text[i])
			continue
		}
		character := u.text[i : i+1]
		if isLeadByte(u.text, i) {
			character = u.text[i : i+2]
		}
		switch {
		case classes[i] == inComment:
			mended = append(mended, '?')
		case classes[i] == inString && d.takesBytes && character[len(character)-1] != '\\':
			mended, u.legacy = append(mended, character...), max(u.legacy, LegacyBytes)
		default:
			mended, u.legacy = utf8.AppendRune(mended, utf8.RuneError), LegacyBroken
		}
		i += len(character) - 1
	}
	u.text = mended
}
