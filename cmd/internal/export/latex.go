package export

import (
	"bufio"
	_ "embed" // for the choice of a font
	"fmt"
	"html"
	"regexp"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	markdownhtml "github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"

	"example.com/mazejudge/cmd/internal/statement"
)

var latexEscapes = strings.NewReplacer(
	`\`, `\textbackslash{}`, "{", `\{`, "}", `\}`, "#", `\#`, "$", `\$`, "%", `\%`, "&", `\&`, "_", `\_`,
	"^", `\textasciicircum{}`, "~", `\textasciitilde{}`, "<", `\textless{}`, ">", `\textgreater{}`,
	"×", `$\times$`, "≤", `$\le$`, "≥", `$\ge$`,
	// Kattis's template breaks a line only at glue, and Chinese has no spaces.
	"，", `，\hspace{0pt}`, "。", `。\hspace{0pt}`, "、", `、\hspace{0pt}`, "；", `；\hspace{0pt}`,
)

//go:embed hanfont.tex
var hanFont string

// latex turns a Markdown statement into the LaTeX that the legacy format demands.
func latex(title, written string) []byte {
	source := []byte(written)
	var out strings.Builder
	isHan := func(r rune) bool { return unicode.Is(unicode.Han, r) }
	if strings.ContainsFunc(title+written, isHan) {
		out.WriteString(hanFont)
	}
	name := strings.ReplaceAll(latexEscapes.Replace(title), `\hspace{0pt}`, "") // it is also read as plain text
	fmt.Fprintf(&out, "\\problemname{%s}\n\n", name)
	writeLaTeX(&out, statement.Markdown().Parser().Parse(text.NewReader(source)), source)
	return []byte(strings.TrimSpace(strings.ReplaceAll(out.String(), "\r", "")) + "\n")
}

func writeLaTeX(out *strings.Builder, node ast.Node, source []byte) {
	if heading, ok := node.(*ast.Heading); ok && heading.Level == 1 {
		return // the title stands above
	}
	if span, ok := node.(*ast.CodeSpan); ok {
		out.WriteString(latexCode(span, source))
		return
	}
	opening, closing := latexRound(node, source)
	out.WriteString(opening)
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		writeLaTeX(out, child, source)
	}
	out.WriteString(closing)
}

// latexRound returns what stands before and after a node's children.
func latexRound(node ast.Node, source []byte) (opening, closing string) {
	switch node := node.(type) {
	case *ast.Heading:
		return `\section*{`, "}\n\n"
	case *ast.Paragraph, *ast.TextBlock:
		return "", "\n\n"
	case *ast.List:
		if node.IsOrdered() {
			return "\\begin{enumerate}\n", "\\end{enumerate}\n\n"
		}
		return "\\begin{itemize}\n", "\\end{itemize}\n\n"
	case *ast.ListItem:
		return `\item{} `, ""
	case *ast.Emphasis:
		if node.Level == 1 {
			return `\emph{`, "}"
		}
		return `\textbf{`, "}"
	case *ast.FencedCodeBlock, *ast.CodeBlock:
		block := strings.ReplaceAll(string(node.Lines().Value(source)), `\end{verbatim}`, `\end {verbatim}`)
		return "\\begin{verbatim}\n" + block, "\\end{verbatim}\n\n"
	case *ast.AutoLink:
		return latexEscapes.Replace(string(node.URL(source))), ""
	case *ast.Text:
		if node.SoftLineBreak() || node.HardLineBreak() {
			closing = "\n"
		}
		return latexEscapes.Replace(unescaped(node.Value(source))), closing
	}
	return "", ""
}

// unescaped reads Markdown's backslashes and entities, which goldmark does only on the way to HTML.
func unescaped(markdown []byte) string {
	var page strings.Builder
	writer := bufio.NewWriter(&page)
	markdownhtml.DefaultWriter.Write(writer, markdown)
	_ = writer.Flush() // a Builder takes everything
	return html.UnescapeString(page.String())
}

// runTogether matches what LaTeX would drop, or join into one character.
var runTogether = regexp.MustCompile(`^ +| +$|  +|--+|,,+`)

var keptApart = strings.NewReplacer(" ", "~", "-", "-{}", ",", ",{}")

// latexCode keeps every character of a code span, since a program may have to print just that.
func latexCode(span *ast.CodeSpan, source []byte) string {
	var code strings.Builder
	for child := span.FirstChild(); child != nil; child = child.NextSibling() {
		if piece, ok := child.(*ast.Text); ok {
			code.Write(piece.Value(source))
		}
	}
	return `\texttt{` + runTogether.ReplaceAllStringFunc(latexEscapes.Replace(code.String()), keptApart.Replace) + "}"
}
