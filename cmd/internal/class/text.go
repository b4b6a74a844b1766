package class

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/cmd/internal/report"
)

// Text returns the policy, the counts, who needs attention, and every grade that moved.
func (s *Summary) Text() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s\n%s\n", report.Line(s.heading), report.Wrap(s.policy+".", ""))
	s.writeCounts(&text)
	for _, sentence := range s.migration {
		text.WriteString(report.Wrap(sentence, ""))
	}
	for _, warning := range s.warnings {
		text.WriteString(report.Wrap("Warning: "+warning+".", ""))
	}
	s.writeAttention(&text)
	if s.isRegrade {
		s.writeMoves(&text)
	}
	if s.isOverride {
		s.writeFocus(&text)
	} else {
		s.writeFiles(&text)
	}
	steps := s.howToUpload()
	if steps != "" {
		text.WriteString("\n" + report.Wrap(steps, ""))
	}
	return text.String()
}

func (s *Summary) writeCounts(text *strings.Builder) {
	var counts []string
	for _, bar := range s.counts() {
		counts = append(counts, fmt.Sprint(bar.Count, " ", bar.Label))
	}
	fmt.Fprintf(text, "%s: %s.\n", report.Count(len(s.results), "student"), cmp.Or(strings.Join(counts, ", "), "none"))
	if len(s.kept) > 0 {
		kept := fmt.Sprintf("Kept from earlier downloads, since this one lacks it: the work of %s (%s).",
			report.Count(len(s.kept), "student"), someOf(s.kept))
		text.WriteString(report.Wrap(kept, ""))
	}
}

func (s *Summary) writeAttention(text *strings.Builder) {
	const most = 20
	listed := s.attention()
	if len(listed) == 0 {
		return
	}
	text.WriteString("\nNeeds your attention:\n")
	for _, r := range listed[:min(len(listed), most)] {
		fmt.Fprintf(text, "  %-7s %s: %s\n", r.grade.Status, report.Line(r.who()), report.Line(r.note()))
	}
	if len(listed) > most {
		fmt.Fprintf(text, "  … and %d more, in %s\n", len(listed)-most, overviewFile)
	}
	isUnclear := func(r *result) bool { return r.grade.Status == grading.Review && r.outcome.Status == grading.Review }
	if slices.ContainsFunc(listed, isUnclear) { // the notes of other reviews name their own cure
		override := report.Command("mazejudge", "override", s.out)
		fmt.Fprintf(text, "Settle a review with: %s ID --file NAME, or --score N --reason TEXT\n", override)
	}
}

func (s *Summary) writeMoves(text *strings.Builder) {
	fmt.Fprintf(text, "\nSince the last run: %s run, %s moved.\n",
		report.Count(s.ran, "program"), report.Count(len(s.moves), "grade"))
	for _, m := range s.moves {
		row := cmp.Or(m.after, m.before)
		who := report.Line(strings.TrimSpace(row.ID + " " + row.Name))
		fmt.Fprintf(text, "  %7s -> %-7s  %s\n", m.before.grade(), m.after.grade(), who)
	}
}

// writeFocus shows how one student's grade was reached, as their page does.
func (s *Summary) writeFocus(text *strings.Builder) {
	r := s.focus
	if r == nil || r.grade.Status != grading.Graded {
		return
	}
	fmt.Fprintf(text, "\n%s has %s of %s.\n", report.Line(r.who()), r.score(), r.grade.Max)
	for _, line := range r.grade.Lines {
		fmt.Fprintf(text, "  %7s  %s\n", line.Points, report.Line(locale.English.Say(line.What)))
	}
	if r.grade.Comment != "" {
		text.WriteString(report.Wrap("Comment: "+r.grade.Comment, "  "))
	}
}

func (s *Summary) writeFiles(text *strings.Builder) {
	width := len(s.out + "/" + overviewFile)
	if s.hasFeedback {
		width = len(s.out + "/" + feedbackFile)
	}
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
	if s.hasFeedback {
		list(feedbackFile, "the pages, for Moodle")
	}
}
