package view

import (
	"cmp"
	"slices"
	"time"

	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/server/store"
)

// Rules are an assignment's, with what they give in some cases.
type Rules struct {
	store.Rules
	JudgeMax, Max gradebook.Points
	// Score is that of the example's program, and Lower that of a second attempt.
	Score, Lower gradebook.Points
	// LanguageNames are those of the only languages that are taken.
	LanguageNames []string
	Examples      []Worked
}

// A Worked is the grade of the example's program, if it comes so late.
type Worked struct {
	Late           gradebook.Span
	Penalty, Grade gradebook.Points
}

// RulesOf has the grade book work the examples out, so that they cannot differ from real grades.
func (f *Frame) RulesOf(a store.Assignment) Rules {
	book := a.Book()
	r := Rules{Rules: a.Rules, JudgeMax: book.JudgeMax, Max: book.Max()}
	for _, id := range a.Rules.Languages {
		r.LanguageNames = append(r.LanguageNames, f.LanguageName(id))
	}
	most := cmp.Or(book.JudgeMax, 100*gradebook.Point) // there may be no problem yet
	r.Score = (most * 8 / 10).Rounded()
	r.Lower = (most / 2).Rounded()
	if book.Due.IsZero() || !book.HasPenalty() || book.JudgeMax == 0 {
		return r
	}
	per := book.LatePenalty.Per
	lateness := []gradebook.Span{0, book.Grace, book.Grace + gradebook.Minute, per + gradebook.Minute, 3 * per, 10 * per}
	slices.Sort(lateness)
	for _, late := range slices.Compact(lateness) {
		at := book.Due.Add(time.Duration(late))
		if !r.Closes.IsZero() && at.After(r.Closes) {
			break
		}
		attempt := gradebook.Attempt{Status: grading.Graded, Score: r.Score, Arrival: gradebook.Arrival{At: at}}
		grade := book.Grade(gradebook.Student{Attempts: []gradebook.Attempt{attempt}})
		r.Examples = append(r.Examples, Worked{Late: late, Penalty: grade.Late.Penalty, Grade: grade.Score})
	}
	return r
}

// IsHourly reports whether the penalty is for each hour.
func (r Rules) IsHourly() bool { return r.LatePenalty.Per == gradebook.Hour }
