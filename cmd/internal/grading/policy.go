package grading

import (
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

// A Status says whether an attempt gives a score.
type Status string

// The statuses. Only Graded has a score.
const (
	Graded Status = "graded"
	// Review waits for a person to decide.
	Review Status = "review"
	// Error waits for the machine to be mended.
	Error Status = "error"
)

// An ExitCode is how a command ends.
type ExitCode int

// The exit codes.
const (
	ExitDone        ExitCode = 0
	ExitAtFault     ExitCode = 1 // the thing examined is
	ExitBadInput    ExitCode = 2
	ExitJudgeFailed ExitCode = 3
	ExitInterrupted ExitCode = 130
)

// A Consequence is what follows from an error of one kind.
type Consequence struct {
	Status   Status
	ExitCode ExitCode
	// StudentCanMend says that the student may be told the cause, and can mend it by handing in again.
	StudentCanMend bool
	// Retry says that another try may succeed with nobody acting.
	Retry bool
}

// ConsequenceOf is the one place that says what each kind of error leads to.
func ConsequenceOf(kind message.Kind) Consequence {
	switch kind {
	case message.BadSubmission:
		return Consequence{Status: Review, ExitCode: ExitBadInput, StudentCanMend: true}
	case message.BadInput:
		return Consequence{Status: Review, ExitCode: ExitBadInput}
	case message.MachineLacks:
		return Consequence{Status: Error, ExitCode: ExitJudgeFailed}
	default:
		return Consequence{Status: Error, ExitCode: ExitJudgeFailed, Retry: true}
	}
}

// NotYourFault is all that a student is told of an error that they cannot mend.
var NotYourFault = message.Define("row.not-your-fault",
	"the judge could not run this program, which is no fault of yours; it will be graded again")

// IsUnconfirmed reports whether an obstacle rests only on what the program printed, so that a student could stage it.
func IsUnconfirmed(obstacle message.Message) bool { return obstacle.ID() == "driver.seems-to-crash" }

// Hold returns why the attempt gives no grade yet, or nil if it gives one.
// A failure that may be due only to an unnamed encoding has a result, but is held too.
func (a *Attempt) Hold() *Obstacle {
	if a.Result == nil {
		return a.Obstacle
	}
	advice := a.Result.Advice
	if advice != nil && advice.Code == judge.NeedsEncoding {
		return &Obstacle{Kind: message.BadSubmission, Message: advice.Message}
	}
	return nil
}

// Status says whether the attempt gives a grade.
func (a *Attempt) Status() Status {
	hold := a.Hold()
	if hold == nil {
		return Graded
	}
	return ConsequenceOf(hold.Kind).Status
}
