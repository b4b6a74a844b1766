package class

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/lms"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge/message"
)

var (
	rosterMatchesNobody = message.Define("summary.roster-matches-nobody",
		"no submission has the id of anyone on the roster; use the roster that belongs to this download")
	decisionHasNoRow = message.Define("summary.decision-has-no-row",
		"there is an override for {id}, who has no row now")
)

// A Summary is what a run of grade tells the teacher.
type Summary struct {
	heading   string
	out       string
	rows      []*Row
	moves     []move
	regraded  bool
	hasUpload bool
	warnings  []string
}

func (b *batch) summarise(students []*lms.Student, rows []*Row) *Summary {
	byID := map[string]*Row{}
	for _, row := range rows {
		byID[row.ID] = row
	}
	label := locale.Say(b.Grader.Problem.Label)
	heading := fmt.Sprintf("%s · %s (%s layout) · isolation: %s",
		label, filepath.Base(b.Submissions), b.download.Layout, b.Grader.Judge.Isolation())
	return &Summary{
		heading:   heading,
		out:       b.Out,
		rows:      rows,
		moves:     movesSince(b.folder.state.Rows, byID),
		regraded:  len(b.folder.state.Rows) > 0,
		hasUpload: b.roster != nil && b.roster.HasUpload(),
		warnings: slices.Concat(
			worded(b.download.Warnings),
			distinctWarnings(rows),
			worded(b.mismatches(students, byID)),
		),
	}
}

func worded(messages []message.Message) []string {
	var sentences []string
	for _, m := range messages {
		sentences = append(sentences, locale.Say(m))
	}
	return sentences
}

func distinctWarnings(rows []*Row) []string {
	var warnings []string
	for _, row := range rows {
		for _, warning := range worded(row.warnings) {
			if !slices.Contains(warnings, warning) {
				warnings = append(warnings, warning)
			}
		}
	}
	return warnings
}

// mismatches warns of a roster, and of decisions, that belong to no one here.
func (b *batch) mismatches(students []*lms.Student, byID map[string]*Row) []message.Message {
	var warnings []message.Message
	isMatched := func(s *lms.Student) bool { return s.Member != nil && s.HandIn != nil }
	if b.roster != nil && !slices.ContainsFunc(students, isMatched) {
		warnings = append(warnings, rosterMatchesNobody)
	}
	for _, id := range slices.Sorted(maps.Keys(b.folder.decisions.ByID)) {
		if byID[id] == nil {
			warnings = append(warnings, decisionHasNoRow.Text("id", id))
		}
	}
	return warnings
}

// A move is a row whose grade differs from the last run's. after is nil if the row has gone.
type move struct{ before, after *Row }

func movesSince(earlier []*Row, byID map[string]*Row) []move {
	var moves []move
	for _, before := range earlier {
		after := byID[before.ID]
		if after == nil || after.grade() != before.grade() {
			moves = append(moves, move{before: before, after: after})
		}
	}
	slices.SortStableFunc(moves, func(a, b move) int { return cmp.Compare(a.change(), b.change()) })
	return moves
}

// change orders moves: a score that was lost, then lowered ones, raised ones, and new ones.
func (m move) change() float64 {
	switch {
	case m.before.Status != grading.Graded:
		return math.Inf(1)
	case m.after == nil || m.after.Status != grading.Graded:
		return math.Inf(-1)
	}
	return m.after.Score - m.before.Score
}

func (row *Row) grade() string {
	if row == nil {
		return "no row"
	}
	return cmp.Or(row.score(), string(row.Status))
}

func (row *Row) who() string { return report.Line(strings.TrimSpace(row.ID + " " + row.Name)) }

// Count returns how many rows have a status.
func (s *Summary) Count(status grading.Status) int {
	count := 0
	for _, row := range s.rows {
		if row.Status == status {
			count++
		}
	}
	return count
}

// counts has a bar for each status that some row has.
func (s *Summary) counts() []report.Bar {
	var bars []report.Bar
	for _, status := range statuses {
		count := s.Count(status)
		if count > 0 {
			bars = append(bars, report.Bar{Label: string(status), Count: count})
		}
	}
	return bars
}

// attention returns the rows that a person should look at, the most urgent first.
func (s *Summary) attention() []*Row {
	var rows []*Row
	for _, status := range []grading.Status{grading.Error, grading.Review, grading.Graded, Missing} {
		for _, row := range s.rows {
			needsALook := row.Status != grading.Graded || row.attention
			if row.Status == status && needsALook {
				rows = append(rows, row)
			}
		}
	}
	return rows
}

// Text returns the counts, who needs attention, and every grade that moved.
func (s *Summary) Text() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s\n\n", report.Line(s.heading))
	s.writeCounts(&text)
	for _, warning := range s.warnings {
		text.WriteString(report.Wrap("Warning: "+warning+".", ""))
	}
	s.writeAttention(&text)
	if s.regraded {
		s.writeMoves(&text)
	}
	s.writeFiles(&text)
	return text.String()
}

func (s *Summary) writeCounts(text *strings.Builder) {
	var counts []string
	for _, bar := range s.counts() {
		counts = append(counts, fmt.Sprint(bar.Count, " ", bar.Label))
	}
	fmt.Fprintf(text, "%s: %s.\n", report.Count(len(s.rows), "student"), strings.Join(counts, ", "))
}

func (s *Summary) writeAttention(text *strings.Builder) {
	const most = 20
	rows := slices.DeleteFunc(s.attention(), func(row *Row) bool { return row.Status == Missing })
	if len(rows) == 0 {
		return
	}
	text.WriteString("\nNeeds your attention:\n")
	for _, row := range rows[:min(len(rows), most)] {
		fmt.Fprintf(text, "  %-7s %s: %s\n", row.Status, row.who(), report.Line(row.note()))
	}
	if len(rows) > most {
		fmt.Fprintf(text, "  … and %d more, in %s\n", len(rows)-most, overviewFile)
	}
	if s.Count(grading.Review) > 0 {
		override := report.Command("mazejudge", "override", s.out)
		fmt.Fprintf(text, "Settle a review with: %s ID --file NAME, or --score N --reason TEXT\n", override)
	}
}

func (s *Summary) writeMoves(text *strings.Builder) {
	ran := 0
	for _, row := range s.rows {
		if row.ran {
			ran++
		}
	}
	fmt.Fprintf(text, "\nSince the last run: %s run, %s moved.\n",
		report.Count(ran, "program"), report.Count(len(s.moves), "grade"))
	for _, m := range s.moves {
		fmt.Fprintf(text, "  %7s -> %-7s  %s\n", m.before.grade(), m.after.grade(), m.before.who())
	}
}

func (s *Summary) writeFiles(text *strings.Builder) {
	width := len(s.out + "/" + overviewFile) // none is longer
	list := func(name, what string) {
		fmt.Fprintf(text, "  %-*s  %s\n", width, report.Line(filepath.Join(s.out, name)), what)
	}
	text.WriteString("\n")
	list(overviewFile, "the overview")
	list(gradesFile, "a row for each student")
	if s.hasUpload {
		list(uploadFile, "the sheet to upload")
	}
	list(pagesFolder, "a page for each student")
}
