package gradebook

import (
	"time"

	"example.com/mazejudge/judge/message"
)

// A Decision is one entry in the log of what people have decided about a student.
type Decision struct {
	At     time.Time `json:"time"`
	By     string    `json:"by,omitempty"`
	Kind   Kind      `json:"kind"`
	Reason string    `json:"reason,omitempty"`

	Points    *Points `json:"points,omitempty"`   // of SetScore and Add
	Basis     *Basis  `json:"basis,omitempty"`    // of SetScore
	Extension Span    `json:"extension,omitzero"` // of Extend
	Comment   string  `json:"comment,omitempty"`  // of Remark
	Attempts  int     `json:"attempts,omitempty"` // of Allow
}

// A Kind is a kind of decision. The grade book passes over one that it does not know.
type Kind string

// The kinds that bear on a grade.
const (
	// SetScore is final: no points are added to it, and no penalty is taken.
	SetScore Kind = "score"
	// Add gives or takes points. Several add up.
	Add Kind = "add"
	// Extend moves the student's due time. The last one counts.
	Extend Kind = "extend"
	// Remark is a comment for the student. The last one counts.
	Remark Kind = "comment"
	// Allow gives more attempts, where they are limited. Several add up.
	Allow Kind = "attempts"
	// Clear takes back every decision before it.
	Clear Kind = "clear"
)

// A Basis is what the teacher had in view when a score was set. If it changes, the score may be stale.
type Basis struct {
	Work       string  `json:"work,omitempty"`
	JudgeScore *Points `json:"judge_score,omitempty"`
	Adjustment Points  `json:"adjustment,omitzero"`
	Max        Points  `json:"max_score"`
}

// effective has the decisions that are in force.
type effective struct {
	score         *Decision
	adds          []Decision
	extension     Decision
	comment       string
	extraAttempts int
}

func inForce(log []Decision) effective {
	var r effective
	for _, decision := range log {
		switch decision.Kind {
		case SetScore:
			r.score = &decision
		case Add:
			r.adds = append(r.adds, decision)
		case Extend:
			r.extension = decision
		case Remark:
			r.comment = decision.Comment
		case Allow:
			r.extraAttempts += decision.Attempts
		case Clear:
			r = effective{}
		}
	}
	return r
}

var (
	scoreOutOfRange = message.Define("decision.bad-score", "the score must be from 0 to {most}")
	addOutOfRange   = message.Define("decision.bad-points", "the points must be from -{most} to {most}")
	scoreNoReason   = message.Define("decision.no-reason", "say why, with --reason; the student's page shows it")
	addAfterScore   = message.Define("decision.add-after-score",
		"the score was set to {score}, which is final; set another with --score, or take all back with --clear")
)

// Admit checks a decision against a student's earlier ones, and returns it as it goes into the log.
func (b Book) Admit(s Student, d Decision) (Decision, error) {
	set := inForce(s.Decisions).score
	switch {
	case d.Kind == SetScore && (*d.Points < 0 || *d.Points > b.Max()):
		return d, scoreOutOfRange.Text("most", b.Max().String()).Err(message.BadInput)
	case d.Kind == SetScore && d.Reason == "":
		return d, scoreNoReason.Err(message.BadInput)
	case d.Kind == SetScore:
		basis := b.Grade(s).basis
		d.Basis = &basis
	case d.Kind == Add && set != nil:
		return d, addAfterScore.Text("score", set.Points.String()).Err(message.BadInput)
	case d.Kind == Add && max(*d.Points, -*d.Points) > b.Max():
		return d, addOutOfRange.Text("most", b.Max().String()).Err(message.BadInput)
	}
	return d, nil
}

// IsWhole reports whether a stored decision has all that its kind needs.
func (d Decision) IsWhole() bool {
	switch d.Kind {
	case SetScore:
		return d.Points != nil && *d.Points >= 0
	case Add:
		return d.Points != nil
	case Extend, Remark, Allow, Clear:
		return true
	}
	return false
}

var withReason = message.Define("row.with-reason", "{decision}: {reason}")

// WithReason adds the decision's reason, if it has one, to what is said of it.
func (d Decision) WithReason(what message.Message) message.Message {
	if d.Reason == "" {
		return what
	}
	return withReason.Part("decision", what).Text("reason", d.Reason)
}

// Extension returns the one that is in force after a log of decisions.
func Extension(log []Decision) Span { return inForce(log).extension.Extension }

// ExtraAttempts returns how many a log of decisions has given.
func ExtraAttempts(log []Decision) int { return inForce(log).extraAttempts }

var (
	loggedScore   = message.Define("log.score", "score set to {points}")
	loggedAdd     = message.Define("log.add", "{points} points")
	loggedExtend  = message.Define("log.extend", "extension of {time}")
	loggedComment = message.Define("log.comment", "comment {comment:quoted}")
	loggedClear   = message.Define("log.clear", "all earlier decisions taken back")
	loggedAllow   = message.Define("log.attempts", "{count:more attempt/more attempts}")
)

// InWords returns the decision as a log shows it.
func (d Decision) InWords() message.Message {
	var what message.Message
	switch d.Kind {
	case SetScore:
		what = loggedScore.Text("points", d.Points.String())
	case Add:
		what = loggedAdd.Text("points", d.Points.Signed())
	case Extend:
		what = loggedExtend.Part("time", d.Extension.InWords())
	case Remark:
		what = loggedComment.Text("comment", d.Comment)
	case Clear:
		what = loggedClear
	case Allow:
		what = loggedAllow.Int("count", d.Attempts)
	}
	return d.WithReason(what)
}
