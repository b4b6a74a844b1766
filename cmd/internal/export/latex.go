package export

import (
	"fmt"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
)

var latexEscapes = strings.NewReplacer(
	`\`, `\textbackslash{}`, "{", `\{`, "}", `\}`, "#", `\#`, "$", `\$`, "%", `\%`, "&", `\&`, "_", `\_`,
	"^", `\textasciicircum{}`, "~", `\textasciitilde{}`, "<", `\textless{}`, ">", `\textgreater{}`,
	"×", `$\times$`, "≤", `$\le$`, "≥", `$\ge$`,
)

// latex turns a Markdown statement into the LaTeX that the legacy format demands.
func latex(title, statement string) []byte {
	source := []byte(statement)
	var out strings.Builder
	fmt.Fprintf(&out, "\\problemname{%s}\n\n", latexEscapes.Replace(title))
	writeLaTeX(&out, goldmark.DefaultParser().Parse(text.NewReader(source)), source)
	return []byte(strings.TrimSpace(strings.ReplaceAll(out.String(), "\r", "")) + "\n")
}

func writeLaTeX(out *strings.Builder, node ast.Node, source []byte) {
	if heading, ok := node.(*ast.Heading); ok && heading.Level == 1 {
		return // the title stands above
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
		return "\\begin{itemize}\n", "\\end{itemize}\n\n"
	case *ast.ListItem:
		return `\item{} `, ""
	case *ast.CodeSpan:
		return `\texttt{`, "}"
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
		return latexEscapes.Replace(string(node.Value(source))), closing
	}
	return "", ""
}
