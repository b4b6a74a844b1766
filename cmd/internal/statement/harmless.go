package statement

import (
	"html/template"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// harmlessHTML renders Markdown to stand below a page's own two headings. It runs nothing, and loads nothing.
func harmlessHTML(written string) string {
	const beforeTheUsual = 100
	markdown := Markdown(
		goldmark.WithExtensions(extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignStyle))),
		goldmark.WithRendererOptions(renderer.WithNodeRenderers(util.Prioritized(asText{}, beforeTheUsual))),
	)
	source := []byte(plainEnds.Replace(written))
	root := markdown.Parser().Parse(text.NewReader(source))
	_ = ast.Walk(root, lowerHeading) // it returns no error
	var page strings.Builder
	_ = markdown.Renderer().Render(&page, source, root) // a Builder takes everything
	return byKeyboard.Replace(page.String())
}

// byKeyboard lets what may be wider than the page be scrolled.
var byKeyboard = strings.NewReplacer(
	"<pre>", `<pre tabindex="0">`, "<table>", `<div class="scroll" tabindex="0"><table>`, "</table>", "</table></div>",
)

func lowerHeading(node ast.Node, entering bool) (ast.WalkStatus, error) {
	heading, isHeading := node.(*ast.Heading)
	if isHeading && entering {
		heading.Level = min(max(heading.Level+1, 3), 6)
	}
	return ast.WalkContinue, nil
}

// asText shows an author's tags as they are written, and a picture as its description.
type asText struct{}

func (asText) RegisterFuncs(r renderer.NodeRendererFuncRegisterer) {
	r.Register(ast.KindRawHTML, writeTag)
	r.Register(ast.KindHTMLBlock, writeTagged)
	r.Register(ast.KindImage, writeDescription)
}

// keptTags have no attribute, and close with their paragraph. Without them, 10<sup>3</sup> could not be read.
var keptTags = []string{"<sup>", "</sup>", "<sub>", "</sub>", "<br>", "<br/>", "<br />"}

func writeTag(w util.BufWriter, source []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	tag := string(node.(*ast.RawHTML).Segments.Value(source))
	if !entering {
		return ast.WalkContinue, nil
	}
	if !slices.Contains(keptTags, strings.ToLower(tag)) {
		tag = template.HTMLEscapeString(tag)
	}
	_, err := w.WriteString(tag)
	return ast.WalkContinue, err
}

func writeTagged(w util.BufWriter, source []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	block := node.(*ast.HTMLBlock)
	written := string(block.Lines().Value(source))
	if block.HasClosure() {
		written += string(block.ClosureLine.Value(source))
	}
	written = strings.TrimSpace(written)
	if !entering {
		return ast.WalkContinue, nil
	}
	_, err := w.WriteString("<pre>" + template.HTMLEscapeString(written) + "</pre>\n")
	return ast.WalkContinue, err
}

func writeDescription(w util.BufWriter, _ []byte, _ ast.Node, entering bool) (ast.WalkStatus, error) {
	if entering {
		return ast.WalkContinue, w.WriteByte('[')
	}
	return ast.WalkContinue, w.WriteByte(']')
}
