package report

import (
	"fmt"
	"slices"
	"strings"

	"example.com/mazejudge/judge"
)

// A listing is one source file on a page.
type listing struct {
	Name  string
	Lines []sourceLine // nil if the file was too big to keep
}

// A sourceLine is one harmless line of a listing or of an excerpt.
type sourceLine struct {
	Number int
	Text   string
	Mark   *mark // nil for most
}

// A mark is a spot on a page. Its number pairs the excerpt with the line in the listing.
type mark struct {
	spot
	Number int
}

func marksOf(spots []spot) []*mark {
	var marks []*mark
	for i, s := range spots {
		marks = append(marks, &mark{spot: s, Number: i + 1})
	}
	return marks
}

// Anchor is the id of the line in its listing.
func (m *mark) Anchor() string { return fmt.Sprint("line-", m.Number) }

// Excerpt returns the line with its neighbours, short enough for the first screen of a phone.
func (m *mark) Excerpt() []sourceLine {
	const around, mostMarked, mostAround = 1, 160, 80
	if m.lines == nil {
		return nil
	}
	first := max(1, m.Line-around)
	last := min(len(m.lines), m.Line+around)
	var shown []sourceLine
	for i, text := range outdented(m.lines[first-1 : last]) {
		line := sourceLine{Number: first + i, Text: cut(text, mostAround)}
		if line.Number == m.Line {
			line.Text = cut(text, mostMarked)
			line.Mark = m
		}
		shown = append(shown, line)
	}
	return shown
}

// outdented takes off the indent that all the lines share.
func outdented(lines []string) []string {
	lines = slices.Clone(lines)
	shared := -1
	for i, line := range lines {
		lines[i] = strings.TrimRight(strings.ReplaceAll(line, "\t", "    "), " ")
		indent := len(lines[i]) - len(strings.TrimLeft(lines[i], " "))
		if lines[i] != "" && (shared < 0 || indent < shared) {
			shared = indent
		}
	}
	for i, line := range lines {
		if line != "" {
			lines[i] = line[shared:]
		}
	}
	return lines
}

func listingsOf(sources []judge.File, marks []*mark) []listing {
	var listings []listing
	for _, source := range sources {
		listings = append(listings, listingOf(source, marks))
	}
	return listings
}

func listingOf(source judge.File, marks []*mark) listing {
	l := listing{Name: source.Name}
	if len(source.Data) == 0 {
		return l
	}
	for i, text := range linesOf(string(source.Data)) {
		l.Lines = append(l.Lines, sourceLine{Number: i + 1, Text: text})
	}
	for _, m := range marks {
		if m.File == source.Name && m.Line >= 1 && m.Line <= len(l.Lines) {
			l.Lines[m.Line-1].Mark = m
		}
	}
	return l
}
