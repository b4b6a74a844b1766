package class

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/report"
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

// A move is a row whose grade differs from the last run's. after is nil if the row has gone.
type move struct{ before, after *Row }

// change orders moves: a score that was lost, then lowered ones, raised ones, and new ones.
func (m move) change() float64 {
	switch {
	case m.before.Status != Graded:
		return 1e18
	case m.after == nil || m.after.Status != Graded:
		return -1e18
	}
	return m.after.Score - m.before.Score
}

func (g *grader) summarise(students []*student, rows []*Row) *Summary {
	s := &Summary{
		heading: fmt.Sprintf("%s · %s (%s layout) · isolation: %s", g.Label, filepath.Base(g.Submissions), g.download.layout, g.Judge.Isolation()),
		out:     g.Out, rows: rows, regraded: len(g.folder.state.Rows) > 0, hasUpload: g.roster != nil && g.roster.upload != nil,
		warnings: slices.Clone(g.download.warnings),
	}
	byID := map[string]*Row{}
	for _, row := range rows {
		byID[row.ID] = row
		for _, warning := range row.warnings {
			if !slices.Contains(s.warnings, warning) {
				s.warnings = append(s.warnings, warning)
			}
		}
	}
	if g.roster != nil && !slices.ContainsFunc(students, func(s *student) bool { return s.member != nil && s.handIn != nil }) {
		s.warnings = append(s.warnings, "no submission has the id of anyone on the roster; use the roster that belongs to this download")
	}
	for _, id := range slices.Sorted(maps.Keys(g.folder.decisions.ByID)) {
		if byID[id] == nil {
			s.warnings = append(s.warnings, fmt.Sprintf("there is an override for %s, who has no row now", id))
		}
	}
	for _, before := range g.folder.state.Rows {
		if after := byID[before.ID]; after == nil || after.grade() != before.grade() {
			s.moves = append(s.moves, move{before, after})
		}
	}
	slices.SortStableFunc(s.moves, func(a, b move) int { return cmp.Compare(a.change(), b.change()) })
	return s
}

func (row *Row) grade() string {
	if row == nil {
		return "no row"
	}
	return cmp.Or(row.score(), string(row.Status))
}

func (row *Row) who() string { return report.Line(strings.TrimSpace(row.ID + " " + row.Name)) }

// Count returns how many rows have a status.
func (s *Summary) Count(status Status) (n int) {
	for _, row := range s.rows {
		if row.Status == status {
			n++
		}
	}
	return n
}

// attention returns the rows that a person should look at, the most urgent first.
func (s *Summary) attention() (rows []*Row) {
	for _, status := range []Status{Error, Review, Graded, Missing} {
		for _, row := range s.rows {
			if row.Status == status && (status != Graded || row.attention) {
				rows = append(rows, row)
			}
		}
	}
	return rows
}

// Text returns the counts, who needs attention, and every grade that moved.
func (s *Summary) Text() string {
	var text strings.Builder
	var counts []string
	for _, status := range statuses {
		if n := s.Count(status); n > 0 {
			counts = append(counts, fmt.Sprint(n, " ", status))
		}
	}
	fmt.Fprintf(&text, "%s\n\n%s: %s.\n", report.Line(s.heading), report.Count(len(s.rows), "student"), strings.Join(counts, ", "))
	for _, warning := range s.warnings {
		text.WriteString(report.Wrap("Warning: "+warning+".", ""))
	}
	s.writeAttention(&text)
	if s.regraded {
		ran := len(slices.DeleteFunc(slices.Clone(s.rows), func(row *Row) bool { return !row.ran }))
		fmt.Fprintf(&text, "\nSince the last run: %s run, %s moved.\n", report.Count(ran, "program"), report.Count(len(s.moves), "grade"))
		for _, m := range s.moves {
			fmt.Fprintf(&text, "  %7s -> %-7s  %s\n", m.before.grade(), m.after.grade(), m.before.who())
		}
	}
	text.WriteString("\n")
	for _, file := range [][2]string{{"index.html", "the overview"}, {"grades.csv", "a row for each student"}, {"upload.csv", "the sheet to upload"}, {pagesFolder, "a page for each student"}} {
		if file[0] != "upload.csv" || s.hasUpload {
			fmt.Fprintf(&text, "  %-*s  %s\n", len(s.out)+11, report.Line(filepath.Join(s.out, file[0])), file[1])
		}
	}
	return text.String()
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
		fmt.Fprintf(text, "  … and %d more, in index.html\n", len(rows)-most)
	}
	if s.Count(Review) > 0 {
		fmt.Fprintf(text, "Settle a review with: %s ID --file NAME, or --score N --reason TEXT\n", report.Command("mazejudge", "override", s.out))
	}
}
