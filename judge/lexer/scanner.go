package lexer

import (
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"
)

// space is the kind of what lies between tokens.
const space Kind = 0

// A scanner measures one token at a time.
type scanner struct {
	dialect
	isLegacy bool
}

// measure returns the kind and the size of what text begins with. The size may pass the end of the text.
func (s scanner) measure(text string) (Kind, int) {
	switch first := text[0]; {
	case first <= ' ':
		return space, 1
	case isDigit(first):
		return Number, s.numberSize(text)
	case isInWord(first):
		return Word, wordSize(text)
	}
	size := s.commentSize(text)
	if size > 0 {
		return Comment, size
	}
	size = s.quotedSize(text)
	if size > 0 {
		return Quoted, size
	}
	for _, operator := range operators {
		if strings.HasPrefix(text, operator) {
			return Mark, len(operator)
		}
	}
	return Mark, 1
}

func isDigit(b byte) bool { return b-'0' < 10 }

func isInWord(b byte) bool {
	isLetter := (b|0x20)-'a' < 26
	return isLetter || isDigit(b) || b == '_' || b == '$' || b >= utf8.RuneSelf
}

func wordSize(text string) int {
	size := 0
	for size < len(text) && isInWord(text[size]) {
		size++
	}
	return size
}

// numberSize takes suffixes and fractions too, as in 1e9, 0x3f, 10LL and 2.5.
func (s scanner) numberSize(text string) int {
	size := wordSize(text)
	for size+1 < len(text) && isDigit(text[size+1]) {
		joins := text[size] == '.' || text[size] == '\'' && s.digitQuotes
		if !joins {
			break
		}
		size += 1 + wordSize(text[size+1:])
	}
	return size
}

func (s scanner) commentSize(text string) int {
	for _, opener := range s.lineComments {
		if strings.HasPrefix(text, opener) {
			line, _, _ := strings.Cut(text, "\n")
			return len(line)
		}
	}
	inside, opens := strings.CutPrefix(text, "/*")
	if !opens || !s.blockComment {
		return 0
	}
	inside, _, _ = strings.Cut(inside, "*/")
	return len("/*") + len(inside) + len("*/")
}

var characterLiteral = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\A'(?:\\.[^'\n]{0,9}|[^'\\\n]{1,4})'`)
})

func (s scanner) quotedSize(text string) int {
	if s.characters && text[0] == '\'' {
		const longestLiteral = 16
		return len(characterLiteral().FindString(text[:min(len(text), longestLiteral)]))
	}
	for _, quote := range s.quotes {
		if strings.HasPrefix(text, quote) {
			return s.stringSize(text, quote)
		}
	}
	return 0
}

func (s scanner) stringSize(text, quote string) int {
	endsWithLine := quote == `"` || quote == `'` // a stray quote must not swallow the file
	hasEscapes := quote != s.rawQuote
	i := len(quote)
	for ; i < len(text) && !strings.HasPrefix(text[i:], quote); i++ {
		switch {
		case text[i] == '\n' && endsWithLine:
			return i
		case text[i] == '\\' && hasEscapes:
			i++
		case s.isLegacy && isLeadByte(text, i): // the second byte may look like a backslash
			i++
		}
	}
	return i + len(quote)
}

// isLeadByte reports whether text[i] begins a two-byte character, as GBK, Big5 and Shift JIS have them.
func isLeadByte(text string, i int) bool {
	return text[i] >= utf8.RuneSelf && i+1 < len(text) && text[i+1] >= 0x40
}
