// Package explain finds the smallest maze on which a program fails, and names the mistake.
//
// A search starts from a [Lead]. If the lead's maze is hidden, it first looks for a stand-in that fails alike
// (mazes.go). Where size may be the cause, it looks for the threshold at which failure begins (threshold.go and
// limits.go). Otherwise it shrinks the maze (shrink.go), and asks which mistake accounts for every run that it has
// seen (diagnose.go and suspects.go).
//
// It is given only mazes that the student may see. Every choice is seeded, and
// the search is bounded by a count of runs (runs.go), so it ends the same way every time.
package explain

import (
	"context"

	"example.com/mazejudge/judge/internal/mistake"
	"example.com/mazejudge/judge/internal/trial"
	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/reference"
)

// A Runner runs the program that is being explained.
type Runner interface {
	Run(ctx context.Context, task trial.Task) (trial.Outcome, error)
}

// A Lead is the failure from which a search starts. It can be stored as JSON, all but its Grid.
type Lead struct {
	// Grid is a maze on which the program fails, or nil if that maze is hidden.
	Grid *reference.Grid `json:"-"`
	// Recipe makes mazes of the same size and, if its Kind is set, of the same kind.
	Recipe  reference.Recipe `json:"recipe"`
	Outcome trial.Outcome    `json:"outcome"`
}

// A Finding is the result of a search. It can be stored as JSON. Its Input is nil if no maze was found.
type Finding struct {
	Input     []byte        `json:"input,omitempty"`
	Outcome   trial.Outcome `json:"outcome"`
	Diagnosis *Diagnosis    `json:"diagnosis,omitempty"`
}

// A Diagnosis names a mistake.
type Diagnosis struct {
	Code    mistake.Code    `json:"code"`
	Message message.Message `json:"message"`
}

func diagnosis(code mistake.Code, sentences ...message.Message) *Diagnosis {
	return &Diagnosis{Code: code, Message: message.Join(sentences...)}
}

// Search explains a failure in about runs runs. With none, it runs nothing, and finds only the lead's own maze.
// It ends with an error as soon as the runner gives one, or the context ends.
func Search(ctx context.Context, runner Runner, format *reference.Format, lead Lead, runs int) (Finding, error) {
	lead.Outcome = asStored(lead.Outcome)
	s := newSearch(ctx, runner, format, lead, runs)
	if runs <= 0 {
		return s.finding(s.shownLead(), nil)
	}
	found, named := s.smallest(s.firstFailure())
	if found != nil && named == nil {
		named = s.diagnose(found)
	}
	return s.finding(found, named)
}

func (s *search) finding(found *observation, named *Diagnosis) (Finding, error) {
	if found == nil || s.err != nil {
		return Finding{}, s.err
	}
	return Finding{Input: s.format.Text(found.Grid), Outcome: asStored(found.Outcome), Diagnosis: named}, nil
}

// asStored drops what JSON would, so that it makes no difference which process searches.
func asStored(outcome trial.Outcome) trial.Outcome {
	outcome.Whole = nil
	return outcome
}
