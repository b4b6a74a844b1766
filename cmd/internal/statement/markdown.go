package statement

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Markdown reads a statement as its author meant it. Two of Markdown's rules take words to have spaces
// between them, and are changed for Chinese.
func Markdown(options ...goldmark.Option) goldmark.Markdown {
	const beforeEmphasis = 499
	return goldmark.New(append(options, goldmark.WithParserOptions(
		parser.WithInlineParsers(util.Prioritized(wideBold{parser.NewEmphasisParser()}, beforeEmphasis)),
		parser.WithASTTransformers(util.Prioritized(wideLines{}, 0)),
	))...)
}

func isHan(r rune) bool { return unicode.Is(unicode.Han, r) }
func isWideMark(r rune) bool {
	return strings.ContainsRune("。，、；：？！（）【】《》", r)
}
func isWide(r rune) bool { return isHan(r) || isWideMark(r) }

// wideBold makes **注意：**不要 bold, though no space follows it.
type wideBold struct{ parser.InlineParser }

func (w wideBold) Parse(parent ast.Node, block text.Reader, context parser.Context) ast.Node {
	before := block.PrecendingCharacter()
	node := w.InlineParser.Parse(parent, block, context)
	rest, _ := block.PeekLine()
	after, _ := utf8.DecodeRune(rest)
	mark, isMark := node.(*parser.Delimiter)
	isBold := isMark && mark.Char == '*' && mark.Length == 2
	if isBold && (isWide(before) || isWide(after)) {
		mark.CanOpen = len(rest) > 0 && !unicode.IsSpace(after)
		mark.CanClose = !unicode.IsSpace(before)
	}
	return node
}

// wideLines joins the lines of a Chinese paragraph with no space.
type wideLines struct{}

func (wideLines) Transform(root *ast.Document, reader text.Reader, _ parser.Context) {
	const markup = " \t\r\n*_>"
	source := reader.Source()
	_ = ast.Walk(root, func(node ast.Node, _ bool) (ast.WalkStatus, error) { // it returns no error
		line, isText := node.(*ast.Text)
		if !isText || !line.SoftLineBreak() {
			return ast.WalkContinue, nil
		}
		before, _ := utf8.DecodeLastRune(bytes.TrimRight(source[:line.Segment.Stop], markup))
		after, _ := utf8.DecodeRune(bytes.TrimLeft(source[line.Segment.Stop:], markup))
		needsNoSpace := isWideMark(before) || isWideMark(after) || isHan(before) && isHan(after)
		line.SetSoftLineBreak(!needsNoSpace)
		return ast.WalkContinue, nil
	})
}
