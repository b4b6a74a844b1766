package judge

import (
	"encoding/json"

	"example.com/mazejudge/judge/internal/check"
	"example.com/mazejudge/judge/internal/explain"
	"example.com/mazejudge/judge/internal/toolchain"
	"example.com/mazejudge/judge/internal/trial"
)

// clues are all that explaining needs from the scored runs. They hold nothing of a hidden maze.
type clues struct {
	// Case is the index of the failure to start from: the first that the student may see, or else the first.
	Case    int           `json:"case"`
	Outcome trial.Outcome `json:"outcome"`
	// Slips are suspected, and not yet tested.
	Slips []check.Slip `json:"slips,omitempty"`
	// Proven is a slip that has been tested.
	Proven *provenSlip `json:"proven,omitempty"`
	// OwnFile is a file that the source opens and the problem does not have,
	// if the program seems unable to read its input or print an answer.
	OwnFile *toolchain.OwnFile `json:"opens,omitempty"`
	// GivesNoAnswers says that the program failed on nearly all cases, and not by a path that is only too long.
	GivesNoAnswers bool `json:"gives_no_answers,omitempty"`
	// AlikeFailures is how many cases failed, if all with the same output.
	AlikeFailures int `json:"alike_failures,omitempty"`
}

func (s *session) cluesOf(e *execution) clues {
	c := clues{Case: e.firstFailure()}
	failure := e.runs[c.Case]
	c.Outcome = trial.Outcome{Verdict: failure.Verdict, Reason: failure.Reason, RightPath: failure.RightPath}
	for i, r := range e.runs {
		if r.failed() && !e.cases[i].group.Hidden {
			c.Case = i
			c.Outcome = r.Outcome
			break
		}
	}
	if e.slipRuns == nil {
		c.Slips = e.slips
	}
	c.GivesNoAnswers = !e.givesAnswers()
	if c.GivesNoAnswers {
		c.OwnFile = s.plan.OwnFile(trial.FileNames(s.problem.Format))
		c.AlikeFailures = e.alikeFailures()
	}
	return c
}

// givesAnswers reports whether the program can evidently read its input and print an answer.
func (e *execution) givesAnswers() bool {
	answered := 0
	for _, r := range e.runs {
		if r == nil {
			continue
		}
		if r.Verdict == trial.AC || r.Reason == check.NotShortest || r.RightPath || r.FileFault == trial.AnswerPrinted {
			answered++
		}
	}
	return answered > len(e.runs)/8
}

func (e *execution) alikeFailures() int {
	outputs := map[string]bool{}
	failures := 0
	for _, r := range e.runs {
		if r.failed() {
			outputs[string(r.Output)] = true
			failures++
		}
	}
	if len(outputs) > 1 {
		return 0
	}
	return failures
}

// slip returns what a search needs of the proven slip, or nil.
func (c clues) slip() *explain.ProvenSlip {
	if c.Proven == nil {
		return nil
	}
	return &c.Proven.ProvenSlip
}

func (c clues) encode() json.RawMessage {
	encoded, _ := json.Marshal(c) // plain data cannot fail
	return encoded
}
