package source

import (
	"regexp"
	"sync"
)

// A Syntax names a family of languages that write comments, strings and imports alike.
type Syntax string

// The families that need more than their entry in dialects.
const (
	C    Syntax = "c"
	Java Syntax = "java"
)

// Known reports whether the syntax is one of the families.
func (s Syntax) Known() bool {
	_, ok := dialects[s]
	return ok
}

type dialect struct {
	lineComments []string
	blockComment bool
	quotes       []string // longest first
	rawQuote     string   // a quote in which a backslash is plain text
	characters   bool     // a single quote opens only a short character literal
	takesBytes   bool     // strings may hold bytes of any encoding
	// uses captures text that names another file of the program. All its matches are sought, which is
	// linear only if an attempt that fails cannot run on past many that succeed.
	uses     lazyPattern
	declares lazyPattern // captures the name of the file's encoding
}

var slashes = []string{"//"}

var dialects = map[Syntax]dialect{
	C: {
		lineComments: slashes,
		blockComment: true,
		quotes:       []string{`"`},
		characters:   true,
		takesBytes:   true,
		uses:         lazily(`#\s*include\s*"([^"\n]+)"`),
	},
	Java: {
		lineComments: slashes,
		blockComment: true,
		quotes:       []string{`"""`, `"`},
		characters:   true,
		uses:         lazily(`new\s+(\w+)|\b(\w+)\s*[.<]`),
	},
	"go": {
		lineComments: slashes,
		blockComment: true,
		quotes:       []string{`"`, "`"},
		rawQuote:     "`",
		characters:   true,
	},
	"kotlin": {
		lineComments: slashes,
		blockComment: true,
		quotes:       []string{`"""`, `"`},
		rawQuote:     `"""`,
		characters:   true,
	},
	"rust": {
		lineComments: slashes,
		blockComment: true,
		quotes:       []string{`"`},
		characters:   true,
		uses:         lazily(`\bmod\s+(\w+)`),
	},
	"python": {
		lineComments: []string{"#"},
		quotes:       []string{`"""`, `'''`, `"`, `'`},
		uses:         lazily(`(?m)^\s*(?:from|import)\s+(.*)`),
		declares:     lazily(`\A(?:.*\n)??[ \t]*#.*?coding[:=][ \t]*([-\w.]+)`),
	},
	"javascript": {
		lineComments: slashes,
		blockComment: true,
		quotes:       []string{`"`, `'`, "`"},
		uses:         lazily(`['"](\.\.?/[^'"\n]+)['"]`),
	},
	"php": {
		lineComments: []string{"//", "#"},
		blockComment: true,
		quotes:       []string{`"`, `'`},
		takesBytes:   true,
		uses:         lazily(`(?:require|include)(?:_once)?\b.*?['"]([^'"\n]+)['"]`),
	},
}

// A lazyPattern is compiled when it is first needed: most runs need few, and start-up counts.
type lazyPattern func() *regexp.Regexp

func lazily(pattern string) lazyPattern {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
