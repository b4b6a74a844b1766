package lms

import (
	"io"
	"path"
	"regexp"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"example.com/mazejudge/cmd/internal/tree"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

var (
	textUnsure = message.Define("download.online-text",
		"the online text was read as {file}, and the platform's editor may have changed it")
	textIsNoProgram = message.Define("download.text-is-no-program", "no whole program was found in the online text")
)

// maxTextBytes leaves room for the markup round a program of the largest size.
const maxTextBytes = 4 * judge.MaxSourceBytes

// asProgram turns text that was typed into the browser into a source file. Other text stays as it is.
func (h *HandIn) asProgram(entry tree.Entry) tree.Entry {
	if path.Ext(entry.Path) != ".html" || entry.Size > maxTextBytes {
		return entry
	}
	text := textOfPage(beginningOf(entry, maxTextBytes))
	ending := endingOfProgram(text)
	if ending == "" {
		return entry
	}
	entry.Path = "onlinetext" + ending
	entry.Size = int64(len(text))
	entry.Open = func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(text)), nil }
	h.Unsure = textUnsure.Text("file", entry.Path)
	return entry
}

// textOfPage returns a page's preformatted parts if they hold a program, and else all its text.
func textOfPage(page string) string {
	document, err := html.Parse(strings.NewReader(page))
	if err != nil {
		return ""
	}
	var preformatted, all strings.Builder
	writeText(&all, document, &preformatted)
	if endingOfProgram(preformatted.String()) != "" {
		return preformatted.String()
	}
	return all.String()
}

// writeText writes what a node shows. It copies each outermost <pre> to preformatted, unless that is nil.
func writeText(text *strings.Builder, node *html.Node, preformatted *strings.Builder) {
	switch {
	case node.Type == html.TextNode && isLayout(node):
		return
	case node.Type == html.TextNode:
		text.WriteString(strings.ReplaceAll(node.Data, "\u00a0", " "))
	case node.DataAtom == atom.Head, node.DataAtom == atom.Script, node.DataAtom == atom.Style:
		return
	case node.DataAtom == atom.Br:
		text.WriteString("\n")
	case node.DataAtom == atom.Pre && preformatted != nil:
		writeText(preformatted, node, nil)
		preformatted = nil
	}
	if isBlock(node) {
		endLine(text)
	}
	for child := range node.ChildNodes() {
		writeText(text, child, preformatted)
	}
	if isBlock(node) {
		endLine(text)
	}
}

// isLayout reports whether some text is only the blanks between two paragraphs.
func isLayout(text *html.Node) bool {
	return strings.Trim(text.Data, " \t\n") == "" && (isBlock(text.PrevSibling) || isBlock(text.NextSibling))
}

func isBlock(node *html.Node) bool {
	if node == nil {
		return false
	}
	switch node.DataAtom {
	case atom.P, atom.Div, atom.Pre, atom.Li, atom.Tr, atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
		return true
	default:
		return false
	}
}

func endLine(text *strings.Builder) {
	if text.Len() > 0 && !strings.HasSuffix(text.String(), "\n") {
		text.WriteString("\n")
	}
}

// programMarks say by what a whole program of each language is known. The first that fits counts.
var programMarks = []struct {
	ending string
	mark   func() *regexp.Regexp
}{
	{".php", pattern(`\A\s*<\?php`)},
	{".go", pattern(`(?ms)^package main\b.*^func main\(`)},
	{".rs", pattern(`(?m)^\s*fn main\(`)},
	{".java", pattern(`\bstatic\s+(public\s+)?void\s+main\s*\(\s*(final\s+)?String`)},
	{".cpp", pattern(`(?ms)^\s*#\s*include\s*<(\w+|bits/stdc\+\+\.h)>.*\bmain\s*\(`)},
	{".c", pattern(`(?ms)^\s*#\s*include\s*[<"].*\bmain\s*\(`)},
	{".js", pattern(`(?s)(\brequire\(|\bprocess\.stdin).*(\bconsole\.log\(|\bprocess\.stdout)`)},
	{".py", pattern(`(?s)(\binput\(|\bstdin\b|\bopen\(0).*\n.*(\bprint\(|\bstdout\.write)|` +
		`\bprint\(.*\n.*(\binput\(|\bstdin\b)`)},
}

// endingOfProgram returns "" for text that is no program.
func endingOfProgram(text string) string {
	for _, language := range programMarks {
		if language.mark().MatchString(text) {
			return language.ending
		}
	}
	return ""
}
