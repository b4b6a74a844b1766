package api

import (
	"time"

	"example.com/mazejudge/judge"
)

// A State says how far a submission has come.
type State string

// The states. A submission is Judging until its failure has been explained, so its report may come sooner than Done.
const (
	Queued  State = "queued"
	Judging State = "judging"
	Done    State = "done"
	// Error means that the judge failed. There is no report.
	Error State = "error"
)

// A Submission is work that was handed in. It is also the receipt.
type Submission struct {
	ID          string    `json:"id"`
	SubmittedAt time.Time `json:"submitted_at"`
	// SHA256 is that of the one file. For several, it is that of the lines which sha256sum prints, in order of name.
	SHA256   string `json:"sha256"`
	Student  string `json:"student"`
	Language string `json:"language"`
	State    State  `json:"state"`

	// These two are only in the receipt. AttemptsLeft is left out where there is no limit.
	Late         bool `json:"late,omitempty"`
	AttemptsLeft *int `json:"attempts_left,omitempty"`

	// Message says what the judge failed on, or why the submission cannot be judged now.
	Message string `json:"message,omitempty"`
	// Report is left out of a list of submissions.
	Report *Report `json:"report,omitempty"`
}

// Has reports whether there is no more to wait for.
func (s Submission) Has(goal Goal) bool {
	isReached := goal == UntilScored || s.State == Done
	return s.State == Error || isReached && s.Report != nil
}

// Submissions are listed the oldest first.
type Submissions struct {
	Submissions []Submission `json:"submissions"`
}

// A Report is what run --json prints, with a verdict for each group: a student is not shown the cases of a hidden one.
type Report struct {
	*judge.Report
	Groups []Group `json:"groups"`
}

// A Group has the verdict of its first failure.
type Group struct {
	judge.GroupResult
	Verdict judge.Verdict `json:"verdict"`
}
