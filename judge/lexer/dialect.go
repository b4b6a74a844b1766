package lexer

// A dialect says how a family of languages writes comments and strings.
type dialect struct {
	lineComments []string
	blockComment bool
	quotes       []string // longest first
	rawQuote     string   // a quote in which a backslash is plain text
	characters   bool     // a single quote opens only a short character literal
	digitQuotes  bool     // as in 1'000
}

var slashes = []string{"//"}

var dialects = map[string]dialect{
	"c":          {lineComments: slashes, blockComment: true, quotes: []string{`"`}, characters: true, digitQuotes: true},
	"go":         {lineComments: slashes, blockComment: true, quotes: []string{`"`, "`"}, rawQuote: "`", characters: true},
	"java":       {lineComments: slashes, blockComment: true, quotes: []string{`"""`, `"`}, characters: true},
	"javascript": {lineComments: slashes, blockComment: true, quotes: []string{`"`, `'`, "`"}},
	"php":        {lineComments: []string{"//", "#"}, blockComment: true, quotes: []string{`"`, `'`}},
	"python":     {lineComments: []string{"#"}, quotes: []string{`"""`, `'''`, `"`, `'`}},
	"rust":       {lineComments: slashes, blockComment: true, quotes: []string{`"`}, characters: true},
	"kotlin": {
		lineComments: slashes, blockComment: true, quotes: []string{`"""`, `"`}, rawQuote: `"""`, characters: true,
	},
}

// operators are those of more than one byte, the longest first. One language's do no harm in another.
var operators = []string{
	"<<=", ">>=", "//=", "===", "!==", "...",
	"==", "!=", "<=", ">=", "&&", "||", "++", "--", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=",
	"<<", ">>", "->", "::", ":=", "=>", "//",
}
