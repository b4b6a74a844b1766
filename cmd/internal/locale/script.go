package locale

import (
	"regexp"
	"strings"
	"sync"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
)

// notProse is a placeholder, a formula or an address.
var notProse = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\{\{[^{}]*\}\}|\$[^$\n]+\$|https?://[[:graph:]]+`)
})

// OfText returns the locale of some Markdown, by its prose. It is the zero value if there is no prose.
func OfText(markdown string) Locale {
	prose := notProse().ReplaceAllString(proseOf(markdown), " ")
	han := 0
	for _, r := range prose {
		if unicode.In(r, unicode.Hiragana, unicode.Katakana, unicode.Hangul) {
			return English // Japanese and Korean use Han too
		}
		if unicode.Is(unicode.Han, r) {
			han++
		}
	}
	// A character weighs as much as a word, so that names such as BFS do not outweigh a sentence.
	endsWord := func(r rune) bool { return !unicode.IsLetter(r) || unicode.Is(unicode.Han, r) }
	words := len(strings.FieldsFunc(prose, endsWord))
	switch {
	case han > words:
		return Chinese
	case words > 0:
		return English
	}
	return ""
}

// proseOf leaves out code, comments and tags.
func proseOf(markdown string) string {
	source := []byte(markdown)
	var prose strings.Builder
	root := goldmark.DefaultParser().Parse(text.NewReader(source))
	_ = ast.Walk(root, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // it returns no error
		piece, isText := node.(*ast.Text)
		if isText && entering && node.Parent().Kind() != ast.KindCodeSpan {
			prose.Write(piece.Value(source))
		}
		endsLine := node.Type() == ast.TypeBlock || isText && (piece.SoftLineBreak() || piece.HardLineBreak())
		if endsLine {
			prose.WriteByte('\n')
		}
		return ast.WalkContinue, nil
	})
	return prose.String()
}
