package source

import (
	"bytes"
	"unicode/utf8"

	"example.com/mazejudge/judge/lexer"
)

// A class says what a byte of source is part of.
type class byte

const (
	inCode class = iota
	inComment
	inString
)

// classify says of each byte whether it is code, comment or string.
func (d dialect) classify(text []byte) []class {
	classes := make([]class, len(text))
	for token := range lexer.Tokens(string(d.syntax), string(text)) {
		for i := token.Offset; i < token.End(); i++ {
			classes[i] = classOf(token.Kind)
		}
	}
	return classes
}

func classOf(kind lexer.Kind) class {
	switch kind {
	case lexer.Comment:
		return inComment
	case lexer.Quoted:
		return inString
	}
	return inCode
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
