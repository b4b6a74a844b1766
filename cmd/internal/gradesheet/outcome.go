// Package gradesheet makes grades.csv, and says what its rows need of an attempt. grade and the server both call it.
package gradesheet

import (
	"slices"

	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

// An Outcome is what a sheet needs of an attempt. It is small, and may be stored as JSON.
type Outcome struct {
	Status   grading.Status    `json:"status"`
	Verdict  judge.Verdict     `json:"verdict,omitempty"`
	Score    float64           `json:"score"`
	MaxScore float64           `json:"max_score"`
	Main     string            `json:"file,omitempty"`
	Mistake  string            `json:"diagnosis,omitempty"`
	Groups   []float64         `json:"groups,omitempty"`
	Failed   []string          `json:"failed,omitempty"` // cases
	Notes    []Note            `json:"notes,omitempty"`
	Warnings []message.Message `json:"warnings,omitempty"`
}

// A Note is something to know about a row.
type Note struct {
	Message message.Message `json:"message"`
	// IsPrivate keeps it off the student's page.
	IsPrivate bool              `json:"private,omitempty"`
	Urgency   gradebook.Urgency `json:"urgency,omitempty"`
}

// IsOfSlip reports whether the note says what a printing slip cost.
func (n Note) IsOfSlip() bool { return n.Message.ID() == slipCost.ID() }

var (
	slipCost      = message.Define("row.slip-cost", "a printing slip cost {points} points")
	failsUngraded = message.Define("row.fails-ungraded",
		"has all the points, but fails {case}; no case with points catches its fault")
)

// OutcomeOf sums an attempt up.
func OutcomeOf(attempt *grading.Attempt) Outcome {
	o := Outcome{Status: attempt.Status(), MaxScore: attempt.Problem.MaxScore}
	hold := attempt.Hold()
	if hold == nil {
		o.takeResult(attempt)
		return o
	}
	// Any other cause speaks of the teacher's machine.
	isStudents := grading.ConsequenceOf(hold.Kind).StudentCanMend
	o.Notes = []Note{{Message: hold.Message, IsPrivate: !isStudents}}
	return o
}

func (o *Outcome) takeResult(attempt *grading.Attempt) {
	result := attempt.Result
	o.Verdict = result.Verdict
	o.Score = min(result.Score, o.MaxScore)
	o.Main = result.Build.Main
	o.Warnings = result.Warnings
	advice := attempt.Advice()
	if advice != nil {
		o.Mistake = advice.Code
	}
	if result.SlipDeduction != nil {
		o.Notes = append(o.Notes, Note{Message: slipCost.Text("points", report.Points(*result.SlipDeduction))})
	}
	for _, group := range result.Groups {
		o.Groups = append(o.Groups, group.Score)
		for _, t := range group.Trials {
			if t.Failed() {
				o.Failed = append(o.Failed, t.Name)
			}
		}
	}
	if failsOnlyUngraded(result) {
		weak := failsUngraded.Text("case", o.Failed[0])
		o.Notes = append(o.Notes, Note{Message: weak, IsPrivate: true, Urgency: gradebook.Asks})
	}
	for _, concern := range attempt.Concerns() { // the page has them from the attempt
		o.Notes = append(o.Notes, Note{Message: concern, IsPrivate: true, Urgency: gradebook.Asks})
	}
	if !attempt.Unexplained.IsZero() {
		o.Notes = append(o.Notes, Note{Message: attempt.Unexplained, IsPrivate: true})
	}
}

func failsOnlyUngraded(result *judge.Result) bool {
	failsAny := false
	for _, group := range result.Groups {
		fails := slices.ContainsFunc(group.Trials, func(t judge.Trial) bool { return t.Failed() })
		if fails && group.MaxScore > 0 {
			return false
		}
		failsAny = failsAny || fails
	}
	return failsAny && result.Score > 0
}

// NotesBeside returns the outcome's notes as they stand beside a grade.
func (o *Outcome) NotesBeside(grade gradebook.Grade) []Note {
	if !grade.IsSet {
		return o.Notes
	}
	var notes []Note
	for _, n := range o.Notes {
		if !n.IsOfSlip() { // a slip costs nothing now
			n.Urgency = gradebook.Informs // the grade book asks if the work or its score has changed
			notes = append(notes, n)
		}
	}
	return notes
}

// IsUnconfirmed reports whether it has no score for a cause that the student could have staged.
func (o *Outcome) IsUnconfirmed() bool {
	return slices.ContainsFunc(o.Notes, func(n Note) bool { return grading.IsUnconfirmed(n.Message) })
}

// IsOursToMend reports whether an attempt has no score for a cause that the student is not told.
func (o *Outcome) IsOursToMend() bool {
	isTold := func(n Note) bool { return !n.IsPrivate }
	return o.Status != grading.Graded && !slices.ContainsFunc(o.Notes, isTold)
}
