package source

import (
	"bytes"
	"regexp"
	"sync"
	"unicode/utf8"
)

// A Syntax names a family of languages that write comments, strings and imports alike.
type Syntax string

// The families that need more than their entry in dialects.
const (
	C    Syntax = "c"
	Java Syntax = "java"
)

type dialect struct {
	lineComments []string
	blockComment bool
	quotes       []string // longest first
	rawQuote     string   // a quote in which a backslash is plain text
	characters   bool     // a single quote opens only a short character literal
	// takesBytes says that strings may hold bytes of any encoding.
	takesBytes bool
	uses       lazyPattern // captures text that names another file of the program
	declares   lazyPattern // captures the name of the file's encoding
}

var slashes = []string{"//"}

var dialects = map[Syntax]dialect{
	C:        {lineComments: slashes, blockComment: true, quotes: []string{`"`}, characters: true, takesBytes: true, uses: lazily(`#\s*include\s*"([^"\n]+)"`)},
	Java:     {lineComments: slashes, blockComment: true, quotes: []string{`"""`, `"`}, characters: true, uses: lazily(`new\s+(\w+)|\b(\w+)\s*[.<]`)},
	"go":     {lineComments: slashes, blockComment: true, quotes: []string{`"`, "`"}, rawQuote: "`", characters: true},
	"kotlin": {lineComments: slashes, blockComment: true, quotes: []string{`"""`, `"`}, rawQuote: `"""`, characters: true},
	"rust":   {lineComments: slashes, blockComment: true, quotes: []string{`"`}, characters: true, uses: lazily(`\bmod\s+(\w+)`)},
	"python": {
		lineComments: []string{"#"}, quotes: []string{`"""`, `'''`, `"`, `'`}, uses: lazily(`(?m)^\s*(?:from|import)\s+(.*)`),
		declares: lazily(`\A(?:.*\n)??[ \t]*#.*?(coding[:=][ \t]*)([-\w.]+)`),
	},
	"javascript": {lineComments: slashes, blockComment: true, quotes: []string{`"`, `'`, "`"}, uses: lazily(`['"](\.\.?/[^'"\n]+)['"]`)},
	"php": {
		lineComments: []string{"//", "#"}, blockComment: true, quotes: []string{`"`, `'`}, takesBytes: true,
		uses: lazily(`(?:require|include)(?:_once)?\b.*?['"]([^'"\n]+)['"]`),
	},
}

// Known reports whether the syntax is one of the families.
func (s Syntax) Known() bool {
	_, ok := dialects[s]
	return ok
}

type class byte

const (
	inCode class = iota
	inComment
	inString
)

var characterLiteral = lazily(`\A'(?:\\.[^'\n]{0,9}|[^'\\\n]{1,4})'`)

// classify says of each byte whether it is code, comment or string. In a legacy
// file the second byte of a character may look like a backslash, and is passed over.
func (d dialect) classify(text []byte, legacy bool) []class {
	classes := make([]class, len(text))
	for i := 0; i < len(text); {
		n, kind := d.span(text[i:], legacy)
		for end := min(i+n, len(text)); i < end; i++ {
			classes[i] = kind
		}
	}
	return classes
}

func (d dialect) span(text []byte, legacy bool) (int, class) {
	through := func(from int, closer string) int {
		if at := bytes.Index(text[from:], []byte(closer)); at >= 0 {
			return from + at + len(closer)
		}
		return len(text)
	}
	for _, opener := range d.lineComments {
		if bytes.HasPrefix(text, []byte(opener)) {
			return through(0, "\n"), inComment
		}
	}
	if d.blockComment && bytes.HasPrefix(text, []byte("/*")) {
		return through(2, "*/"), inComment
	}
	if d.characters && text[0] == '\'' {
		if n := len(characterLiteral().Find(text[:min(len(text), 16)])); n > 0 {
			return n, inString
		}
	}
	for _, quote := range d.quotes {
		if !bytes.HasPrefix(text, []byte(quote)) {
			continue
		}
		i := len(quote)
		for ; i < len(text) && !bytes.HasPrefix(text[i:], []byte(quote)); i++ {
			switch {
			case text[i] == '\n' && (quote == `"` || quote == `'`):
				return i, inString // a stray quote must not swallow the file
			case text[i] == '\\' && quote != d.rawQuote, legacy && isLeadByte(text, i):
				i++
			}
		}
		return i + len(quote), inString
	}
	return 1, inCode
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

// A lazyPattern is compiled when it is first needed: most runs need few, and start-up counts.
type lazyPattern func() *regexp.Regexp

func lazily(pattern string) lazyPattern {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
