package report

import (
	"strings"

	"example.com/mazejudge/judge/message"
)

// blockIndent stands before drawings, columns and lines of source.
const blockIndent = "    "

// columnRoom is the width that columns share.
const columnRoom = screenWidth - 1 - len(blockIndent)

// A column is some harmless lines, of which the first is a title.
type column []string

// linesOf makes a program's text harmless, and splits it.
func linesOf(text string) []string {
	return strings.Split(strings.TrimRight(Plain(text), "\n"), "\n")
}

// wholeColumn cuts nothing, however wide or long the text is.
func wholeColumn(title, text string) column { return append(column{title}, linesOf(text)...) }

var noText = message.Define("report.nothing", "(nothing)")

// cutColumn keeps about most lines, and shows where it cuts. It breaks a wide line, since a path is often on one.
func cutColumn(title, text string, most int, wording message.Wording) column {
	if strings.TrimSpace(text) == "" {
		text = noText.In(wording)
	}
	var lines []string
	for _, line := range linesOf(strings.ReplaceAll(text, "\t", " ")) {
		lines = append(lines, strings.Split(terminal.Wrap(line, columnRoom), "\n")...)
	}
	return append(column{title}, firstLines(lines, most, wording)...)
}

func (c column) width() (width int) {
	for _, line := range c {
		width = max(width, Width(line))
	}
	return width
}

const columnGap = 4

// sideBySide sets columns beside each other as far as they fit a screen, and the rest below.
func sideBySide(columns ...column) string {
	var blocks []string
	for len(columns) > 0 {
		count := howManyFit(columns)
		blocks = append(blocks, joinColumns(columns[:count]))
		columns = columns[count:]
	}
	return strings.Join(blocks, "\n")
}

// howManyFit returns at least 1.
func howManyFit(columns []column) int {
	width := columns[0].width()
	for i := 1; i < len(columns); i++ {
		width += columnGap + columns[i].width()
		if width > columnRoom {
			return i
		}
	}
	return len(columns)
}

func joinColumns(columns []column) string {
	height := 0
	for _, c := range columns {
		height = max(height, len(c))
	}
	lines := make([]string, height)
	left := 0
	for _, c := range columns {
		for i, line := range c {
			lines[i] = terminal.FillRight(lines[i], left) + line
		}
		left += c.width() + columnGap
	}
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(strings.TrimRight(blockIndent+line, " ") + "\n")
	}
	return text.String()
}
