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
	out := fmt.Appendf(nil, "\\problemname{%s}\n\n", latexEscapes.Replace(title))
	_ = ast.Walk(goldmark.DefaultParser().Parse(text.NewReader(source)), func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		opening, closing, status := "", "", ast.WalkContinue
		switch node := node.(type) {
		case *ast.Heading:
			if opening, closing = `\section*{`, "}\n\n"; node.Level == 1 { // the title stands above
				opening, closing, status = "", "", ast.WalkSkipChildren
			}
		case *ast.Paragraph, *ast.TextBlock:
			closing = "\n\n"
		case *ast.List:
			opening, closing = "\\begin{itemize}\n", "\\end{itemize}\n\n"
		case *ast.ListItem:
			opening = `\item{} `
		case *ast.CodeSpan:
			opening, closing = `\texttt{`, "}"
		case *ast.Emphasis:
			opening, closing = []string{`\emph{`, `\textbf{`}[node.Level-1], "}"
		case *ast.FencedCodeBlock, *ast.CodeBlock:
			block := strings.ReplaceAll(string(node.Lines().Value(source)), `\end{verbatim}`, `\end {verbatim}`)
			opening = "\\begin{verbatim}\n" + block + "\\end{verbatim}\n\n"
		case *ast.AutoLink:
			opening = latexEscapes.Replace(string(node.URL(source)))
		case *ast.Text:
			if opening = latexEscapes.Replace(string(node.Value(source))); node.SoftLineBreak() || node.HardLineBreak() {
				closing = "\n"
			}
		}
		if !entering {
			opening = closing
		}
		out = append(out, opening...)
		return status, nil
	})
	return append([]byte(strings.TrimSpace(strings.ReplaceAll(string(out), "\r", ""))), '\n')
}
