package export

import (
	"bytes"
	"fmt"
	"html"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	markdownhtml "github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"

	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/cmd/internal/statement"
)

const pageHead = `<!DOCTYPE html>
<html lang="%s">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%s</title>
<style>
body { max-width: 48em; margin: 2em auto; padding: 0 1em; font: 16px/1.6 sans-serif; }
code { white-space: pre-wrap; }
pre { padding: 0.6em; overflow-x: auto; background: #f3f3f3; line-height: 1.3; }
pre code { white-space: pre; }
table { border-collapse: collapse; }
th, td { padding: 0.2em 0.6em; border: 1px solid #bbb; }
</style>
`

// htmlPage turns a Markdown statement into a page that needs no other file.
func htmlPage(title, written string, l locale.Locale) []byte {
	// The author's own tags stay: without its tags, 10<sup>3</sup> would read 103.
	markdown := statement.Markdown(
		goldmark.WithExtensions(extension.Table),
		goldmark.WithRendererOptions(markdownhtml.WithUnsafe()),
	)
	source := []byte(written)
	root := markdown.Parser().Parse(text.NewReader(source))
	var page bytes.Buffer
	fmt.Fprintf(&page, pageHead, l, html.EscapeString(title))
	first, isHeading := root.FirstChild().(*ast.Heading)
	if !isHeading || first.Level != 1 {
		fmt.Fprintf(&page, "<h1>%s</h1>\n", html.EscapeString(title))
	}
	_ = markdown.Renderer().Render(&page, source, root) // a Buffer takes everything
	return bytes.ReplaceAll(page.Bytes(), []byte("\r"), nil)
}
