package report

import (
	"strings"

	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

var hiddenCase = message.Define("report.hidden-case", "hidden case {number}")

// Rows returns the cases that ran, for a page. A hidden one has only its number, except for staff.
func (g group) Rows(l locale.Locale) []judge.Trial {
	if grading.IsSummedUp(g.GroupScore) {
		return nil
	}
	var rows []judge.Trial
	for i, t := range g.Trials {
		t.Name = strings.TrimPrefix(t.Name, g.Name+"/")
		if t.Hidden && !g.namesHidden {
			t.Name = l.Say(hiddenCase.Int("number", i+1))
		}
		if t.Verdict != judge.Skipped {
			rows = append(rows, t)
		}
	}
	return rows
}

// Skipped counts the cases that did not run.
func (g group) Skipped() int {
	if grading.IsSummedUp(g.GroupScore) {
		return 0
	}
	return g.count(judge.Skipped)
}
