package class

import (
	"slices"

	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

// Missing is the status of a student on the roster who handed nothing in.
const Missing grading.Status = "missing"

var statuses = []grading.Status{grading.Graded, grading.Review, grading.Error, Missing}

// A Row is one student's result.
type Row struct {
	ID      string         `json:"id"`
	Name    string         `json:"name"`
	Status  grading.Status `json:"status"`
	Verdict judge.Verdict  `json:"verdict,omitempty"`
	Score   float64        `json:"score"`
	Page    string         `json:"page,omitempty"`
	Digest  string         `json:"digest,omitempty"` // of the submitted source

	late      bool
	main      string
	mistake   string
	notes     []note
	attention bool // though it has a score
	groups    []float64
	failed    []string // cases
	ran       bool     // something was run for it this time
	warnings  []message.Message
}

// A note is something to know about a row.
type note struct {
	message.Message
	// private keeps it off the student's page.
	private bool
}

var (
	slipCost     = message.Define("row.slip-cost", "a printing slip cost {points} points")
	fileChosen   = message.Define("row.file-chosen", "the teacher chose {file}")
	withReason   = message.Define("row.with-reason", "{decision}: {reason}")
	scoreSet     = message.Define("row.score-set", "score set by the teacher: {reason}")
	judgeGave    = message.Define("row.judge-gave", "{decision} (the judge gave {points})")
	changedSince = message.Define("row.changed-since", "the submission has changed since then")
	overMaximum  = message.Define("row.over-maximum", "that is more than the problem's points")
)

func (row *Row) tell(m message.Message) { row.notes = append(row.notes, note{Message: m}) }

func (row *Row) tellTeacher(m message.Message) {
	row.notes = append(row.notes, note{Message: m, private: true})
}

// take fills the row in from an attempt.
func (row *Row) take(attempt *grading.Attempt) {
	row.Status = attempt.Status()
	hold := attempt.Hold()
	switch {
	case hold == nil:
		row.takeResult(attempt)
	case grading.ConsequenceOf(hold.Kind).StudentCanMend:
		row.tell(hold.Message)
	default: // the cause speaks of the teacher's machine
		row.tellTeacher(hold.Message)
	}
}

func (row *Row) takeResult(attempt *grading.Attempt) {
	result := attempt.Result
	row.Verdict = result.Verdict
	row.Score = result.Score
	row.main = result.Build.Main
	row.warnings = result.Warnings
	if advice := attempt.Advice(); advice != nil {
		row.mistake = advice.Code
	}
	if result.SlipDeduction != nil {
		row.tell(slipCost.Text("points", report.Points(*result.SlipDeduction)))
	}
	for _, group := range result.Groups {
		row.groups = append(row.groups, group.Score)
		for _, t := range group.Trials {
			if t.Failed() {
				row.failed = append(row.failed, t.Name)
			}
		}
	}
	for _, concern := range attempt.Concerns() {
		row.tellTeacher(concern) // the page has it from the attempt
		row.attention = true
	}
	if !attempt.Unexplained.IsZero() {
		row.tellTeacher(attempt.Unexplained)
	}
}

// apply lays the teacher's decision over the judge's.
func (row *Row) apply(decision Decision, maxScore float64) {
	if decision.File != "" {
		chosen := fileChosen.Text("file", decision.File)
		if decision.Score == nil && decision.Reason != "" {
			chosen = withReason.Part("decision", chosen).Text("reason", decision.Reason)
		}
		row.tell(chosen)
	}
	if decision.Score == nil {
		return
	}
	set := scoreSet.Text("reason", decision.Reason)
	if row.Status == grading.Graded {
		set = judgeGave.Part("decision", set).Text("points", report.Points(row.Score))
	}
	row.notes = slices.Insert(row.notes, 0, note{Message: set})
	row.Status = grading.Graded
	row.Score = *decision.Score
	row.attention = false
	if decision.Digest != row.Digest {
		row.tell(changedSince)
		row.attention = true
	}
	if row.Score > maxScore {
		row.tell(overMaximum)
		row.attention = true
	}
}
