package export

import "testing"

func TestStatementsBecomeLaTeX(t *testing.T) {
	const statement = "# Title\n\n## In\n\n- `#` is **50%** of *2×2*\n\n```\na_b\n```\n"
	const want = `\problemname{A \& B}

\section*{In}

\begin{itemize}
\item{} \texttt{\#} is \textbf{50\%} of \emph{2$\times$2}

\end{itemize}

\begin{verbatim}
a_b
\end{verbatim}
`
	if got := string(latex("A & B", statement)); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
