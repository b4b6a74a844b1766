package source

import (
	"bytes"
	"unicode/utf8"
)

// A class says what a byte of source is part of.
type class byte

const (
	inCode class = iota
	inComment
	inString
)

// classify says of each byte whether it is code, comment or string. In a legacy
// file the second byte of a character may look like a backslash, and is passed over.
func (d dialect) classify(text []byte, legacy bool) []class {
	classes := make([]class, len(text))
	for i := 0; i < len(text); {
		size, spanClass := d.span(text[i:], legacy)
		end := min(i+size, len(text))
		for ; i < end; i++ {
			classes[i] = spanClass
		}
	}
	return classes
}

var characterLiteral = lazily(`\A'(?:\\.[^'\n]{0,9}|[^'\\\n]{1,4})'`)

// span measures the comment, the string or the byte of code that text begins with.
func (d dialect) span(text []byte, legacy bool) (int, class) {
	for _, opener := range d.lineComments {
		if bytes.HasPrefix(text, []byte(opener)) {
			return through(text, len(opener), "\n"), inComment
		}
	}
	if d.blockComment && bytes.HasPrefix(text, []byte("/*")) {
		return through(text, len("/*"), "*/"), inComment
	}
	if d.characters && text[0] == '\'' {
		const longestLiteral = 16
		literal := characterLiteral().Find(text[:min(len(text), longestLiteral)])
		if literal != nil {
			return len(literal), inString
		}
	}
	for _, quote := range d.quotes {
		if bytes.HasPrefix(text, []byte(quote)) {
			return d.stringSize(text, quote, legacy), inString
		}
	}
	return 1, inCode
}

// through returns where the first closer at or after from ends, or else where the text does.
func through(text []byte, from int, closer string) int {
	at := bytes.Index(text[from:], []byte(closer))
	if at < 0 {
		return len(text)
	}
	return from + at + len(closer)
}

func (d dialect) stringSize(text []byte, quote string, legacy bool) int {
	endsWithLine := quote == `"` || quote == `'` // a stray quote must not swallow the file
	hasEscapes := quote != d.rawQuote
	i := len(quote)
	for ; i < len(text) && !bytes.HasPrefix(text[i:], []byte(quote)); i++ {
		switch {
		case text[i] == '\n' && endsWithLine:
			return i
		case text[i] == '\\' && hasEscapes, legacy && isLeadByte(text, i):
			i++
		}
	}
	return i + len(quote)
}

// isLeadByte reports whether text[i] begins a two-byte character, as GBK, Big5 and Shift JIS have them.
func isLeadByte(text []byte, i int) bool {
	return text[i] >= utf8.RuneSelf && i+1 < len(text) && text[i+1] >= 0x40
}

// without returns text with spaces in place of the given classes. Lines keep their numbers.
func without(text []byte, classes []class, drop func(class) bool) []byte {
	kept := bytes.Clone(text)
	for i, b := range kept {
		if b != '\n' && drop(classes[i]) {
			kept[i] = ' '
		}
	}
	return kept
}
