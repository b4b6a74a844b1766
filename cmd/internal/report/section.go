package report

import (
	"encoding/base64"
	"html/template"
	"strings"

	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/judge/message"
)

// A section of a page shows one run.
type section struct {
	*run
	Title message.Message
	// Command writes the maze as File, for a reader who has the problem. Both are empty unless it is a case.
	Command, File string
}

var (
	yourMazeTitle      = message.Define("page.your-maze", "Your maze")
	yourInputTitle     = message.Define("page.your-input", "Your input")
	smallestMazeTitle  = message.Define("page.smallest-maze", "The smallest failing maze found")
	smallestInputTitle = message.Define("page.smallest-input", "The smallest failing input found")
	hiddenFailureTitle = message.Define("page.first-hidden-failure", "First failure")
	firstFailureTitle  = message.Define("page.first-failure", "First failure: {case}")
)

// sectionsOf puts the clearest run first.
func sectionsOf(a *grading.Attempt, problem string) []section {
	if a.Given != nil {
		given := clearestRunOf(a)
		return []section{{run: given, Title: given.choose(yourMazeTitle, yourInputTitle)}}
	}
	var sections []section
	if a.Counterexample != nil {
		smallest := counterexampleOf(a)
		sections = append(sections, section{run: smallest, Title: smallest.choose(smallestMazeTitle, smallestInputTitle)})
	}
	first := firstFailureOf(a)
	switch {
	case first == nil:
	case first.isReadable() && a.Counterexample != nil && first.Input == a.Counterexample.Input:
	case first.Hidden:
		sections = append(sections, section{run: first, Title: hiddenFailureTitle})
	default:
		sections = append(sections, section{
			run:     first,
			Title:   firstFailureTitle.Text("case", first.Name),
			Command: Command("mazejudge", "gen", problem, "-o", "all-cases"),
			File:    "all-cases/" + first.Name + ".in",
		})
	}
	return sections
}

// NeedsFile reports whether the reader has the input neither as text nor already.
func (s section) NeedsFile() bool { return s.Exhibit != nil && s.IsBig() && !s.isGiven }

// Download returns the zip as an address, which is safe: it has only our own type and base64.
func (s section) Download() template.URL {
	return template.URL("data:application/zip;base64," + base64.StdEncoding.EncodeToString(s.Zip))
}

// ZipKiB rounds up.
func (s section) ZipKiB() int { return (len(s.Zip) + 1023) / 1024 }

// MostKiB is the size of the biggest zip.
func (section) MostKiB() int { return grading.MostZipped / 1024 }

// ZippedName is that of the file in the zip.
func (section) ZippedName() string { return grading.ZippedName }

// IsOutputCut goes by the sign that the judge leaves.
func (s section) IsOutputCut() bool { return strings.HasSuffix(s.Output, "…") }

// isList reports whether a text has many short lines, which paper can hold in columns.
func isList(text string) bool {
	const many, short = 40, 12
	lines := column(linesOf(text))
	return len(lines) > many && lines.width() <= short
}
