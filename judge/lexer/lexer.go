// Package lexer splits source code into tokens. It knows no keywords and no grammar, so it takes any text,
// whether or not that compiles, in time that is linear in its length. It imports nothing of the project's.
package lexer

import (
	"iter"
	"strings"
	"unicode/utf8"
)

// A Kind says what a token is.
type Kind int

// The kinds of token.
const (
	Word    Kind = iota + 1 // a name or a keyword
	Number                  // without its sign
	Quoted                  // a string or a character, with its quotes
	Mark                    // an operator or a bracket
	Comment                 // without the line end that closes it
)

// A Token is a piece of a text. All that lies between tokens is white space.
type Token struct {
	Kind   Kind
	Text   string
	Offset int // in bytes
	Line   int // on which it begins, from 1
}

// End returns the offset of the byte after the token.
func (t Token) End() int { return t.Offset + len(t.Text) }

// Tokens yields the tokens of a text. syntax is as in languages.toml: "c", which covers C++, "go", "java",
// "javascript", "kotlin", "php", "python" or "rust". Any other has no comments and no strings.
//
// Lines end in "\n". A text that is not UTF-8 is taken to have two-byte characters, as GBK does.
func Tokens(syntax, text string) iter.Seq[Token] {
	return func(yield func(Token) bool) {
		s := scanner{dialect: dialects[syntax], isLegacy: !utf8.ValidString(text)}
		line := 1
		for at := 0; at < len(text); {
			kind, size := s.measure(text[at:])
			piece := text[at:min(at+size, len(text))]
			if kind != space && !yield(Token{Kind: kind, Text: piece, Offset: at, Line: line}) {
				return
			}
			line += strings.Count(piece, "\n")
			at += len(piece)
		}
	}
}
