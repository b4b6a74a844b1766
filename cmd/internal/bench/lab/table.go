//go:build linux

package lab

import "strings"

// Heading returns the first two lines of a table, which may have more than the usual columns.
func Heading(more ...string) string {
	titles := append([]string{"Work", "mazejudge", "Against", "Ratio"}, more...)
	return Line(titles...) + "\n" + strings.Repeat("|---", len(titles)) + "|"
}

// Line returns one row of a table.
func Line(cells ...string) string { return "| " + strings.Join(cells, " | ") + " |" }
