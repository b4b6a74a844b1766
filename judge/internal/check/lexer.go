package check

import (
	"bytes"
	"errors"
	"io"
	"math"
)

type tokenKind uint8

const (
	tokenEnd tokenKind = iota
	tokenNewline
	tokenNumber
	tokenMark // one punctuation character
	tokenMove
	tokenNoPath
	tokenHeading
	tokenText // anything else
)

type token struct {
	kind  tokenKind
	value int // a number, a mark or a move
}

// huge stands for every number too large to be a coordinate, so nothing wraps round.
const huge = math.MaxInt32 - 8

// lookahead is how far past a token's start the lexer may need to see.
const lookahead = 1024

// A lexer splits output into tokens, holding only a window of it.
type lexer struct {
	grammar  *Grammar
	source   io.Reader
	err      error
	window   []byte
	at       int
	start    int  // of the last token
	previous byte // the byte before at
	line     int
}

func (l *lexer) refill() {
	keep := l.window[l.at:]
	l.window, l.at = l.window[:copy(l.window, keep)], 0
	for l.err == nil && len(l.window) < lookahead {
		var n int
		n, l.err = l.source.Read(l.window[len(l.window):cap(l.window)])
		l.window = l.window[:len(l.window)+n]
	}
}

func (l *lexer) readError() error {
	if errors.Is(l.err, io.EOF) {
		return nil
	}
	return l.err
}

// next returns the next token. Inside a cell, "-1" is a number even where it is also a phrase.
func (l *lexer) next(insideCell bool) token {
	for {
		if len(l.window)-l.at < lookahead && l.err == nil {
			l.refill()
		}
		if l.at == len(l.window) {
			return token{kind: tokenEnd}
		}
		l.start = l.at
		rest := l.window[l.at:]
		b := rest[0]
		if l.grammar.beginsLiteral[b] {
			if t, n := l.literal(rest, insideCell); n > 0 {
				l.take(n)
				if t.kind == tokenMark && t.value == ' ' {
					l.previous = ' '
					continue
				}
				return t
			}
		}
		switch {
		case isDigit(b), b == '-' && len(rest) > 1 && isDigit(rest[1]) && !isDigit(l.previous) && !l.grammar.dashIsMark:
			return l.number()
		case b == '\n', b == '\r' && (len(rest) == 1 || rest[1] != '\n'):
			l.take(1)
			l.line++
			return token{kind: tokenNewline}
		case isSpace(b):
			l.take(1)
		case isLetter(b):
			return l.word(rest)
		case b > ' ' && b < 0x7f:
			l.take(1)
			return token{tokenMark, int(b)}
		default:
			l.take(1)
			return token{kind: tokenText}
		}
	}
}

func (l *lexer) take(n int) {
	l.at += n
	l.previous = l.window[l.at-1]
}

func (l *lexer) number() token {
	sign, value := 1, int64(0)
	if l.window[l.at] == '-' {
		sign = -1
		l.at++
	}
	for {
		at, window := l.at, l.window
		for ; at < len(window) && isDigit(window[at]); at++ {
			value = min(value*10+int64(window[at]-'0'), huge)
		}
		if l.at = at; at < len(window) || l.err != nil {
			l.previous = '0'
			return token{tokenNumber, sign * int(value)}
		}
		l.refill()
		l.start = 0
	}
}

// word tells moves from prose: "DR" is two moves, "DONE" and "Route" are words.
func (l *lexer) word(rest []byte) token {
	const longestWord = 32
	n := 0
	if l.grammar.hasMoves {
		for n < len(rest) && n < longestWord && isMove(rest[n]) {
			n++
		}
		if n > 0 && (n == len(rest) || n == longestWord || !isLetter(rest[n])) {
			l.take(1)
			return token{tokenMove, int(rest[0])}
		}
	}
	for n < len(rest) && isLetter(rest[n]) {
		n++
	}
	l.take(n)
	return token{kind: tokenText}
}

func (l *lexer) literal(rest []byte, insideCell bool) (token, int) {
	for _, lit := range l.grammar.literals {
		if insideCell && lit.token.kind != tokenMark {
			continue
		}
		n := matchLoosely(rest, lit.text)
		if n == 0 || joins(l.previous, lit.text[0]) || n < len(rest) && joins(lit.text[len(lit.text)-1], rest[n]) {
			continue
		}
		l.line += bytes.Count(rest[:n], []byte("\n"))
		return lit.token, n
	}
	return token{}, 0
}

// joins reports whether two bytes side by side belong to one word or number.
func joins(a, b byte) bool {
	return isLetter(a) && isLetter(b) || isDigit(a) && (isDigit(b) || b == '-')
}

// matchLoosely returns how many bytes of text spell want, in any letter case and spacing, or 0.
func matchLoosely(text, want []byte) int {
	n, wide := 0, false
	for _, b := range want {
		before := n
		if b == ' ' {
			for n < len(text) && (isSpace(text[n]) || text[n] == '\n') {
				n++
			}
		} else if n < len(text) && (text[n] == b || !wide && isLetter(b) && text[n]|0x20 == b|0x20) {
			n++
		}
		if n == before {
			return 0
		}
		wide = b >= 0x80 // in GBK the next byte may look like a letter
	}
	return n
}

// excerpt returns the rest of the line from the last token on, or enough of it to quote.
func (l *lexer) excerpt() []byte {
	text := l.window[l.start:min(len(l.window), l.start+4*excerptRunes+4)]
	if end := bytes.IndexAny(text, "\r\n"); end > 0 {
		text = text[:end]
	}
	return text
}

func isDigit(b byte) bool  { return b-'0' < 10 }
func isLetter(b byte) bool { return (b|0x20)-'a' < 26 }
func isSpace(b byte) bool  { return b == ' ' || b == '\t' || b == '\r' || b == '\v' || b == '\f' }
func isMove(b byte) bool   { return b == 'D' || b == 'L' || b == 'R' || b == 'U' }
