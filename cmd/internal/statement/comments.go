package statement

import (
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
)

// WithoutComments takes out each HTML comment that does not begin in code. One with no end goes to the statement's.
func WithoutComments(written string) string {
	const opening, closing = "<!--", "-->"
	written = plainEnds.Replace(written)
	isCode := codeIn([]byte(written))
	var kept strings.Builder
	for at := 0; at < len(written); {
		if isCode[at] || !strings.HasPrefix(written[at:], opening) {
			kept.WriteByte(written[at])
			at++
			continue
		}
		_, rest, _ := strings.Cut(written[at:], closing)
		at = len(written) - len(rest)
	}
	return kept.String()
}

// codeIn says of each byte whether it is in a block or a span of code.
func codeIn(source []byte) []bool {
	isCode := make([]bool, len(source))
	mark := func(segment text.Segment) {
		for at := segment.Start; at < segment.Stop; at++ {
			isCode[at] = true
		}
	}
	root := goldmark.DefaultParser().Parse(text.NewReader(source))
	_ = ast.Walk(root, func(node ast.Node, _ bool) (ast.WalkStatus, error) { // it returns no error
		switch node := node.(type) {
		case *ast.CodeBlock, *ast.FencedCodeBlock:
			for i := range node.Lines().Len() {
				mark(node.Lines().At(i))
			}
		case *ast.Text:
			if node.Parent().Kind() == ast.KindCodeSpan {
				mark(node.Segment)
			}
		}
		return ast.WalkContinue, nil
	})
	return isCode
}
