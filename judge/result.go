package judge

import (
	"encoding/json"
	"math"
	"strings"
	"time"

	"example.com/mazejudge/judge/internal/explain"
	"example.com/mazejudge/judge/internal/sandbox"
	"example.com/mazejudge/judge/internal/trial"
	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/reference"
)

// A Result is the score of a submission, and all that it rests on. It is plain data that may be
// stored as JSON, and holds nothing that the student may not see. Nothing changes it once it is made.
type Result struct {
	Problem       string    `json:"problem"`
	ProblemDigest string    `json:"problem_digest"`
	Language      string    `json:"language"`
	Toolchain     string    `json:"toolchain"` // changes when the compiler or interpreter does
	Isolation     Isolation `json:"isolation"`
	Build         Build     `json:"build"`
	// Sources are the files that were built, as Unicode text.
	Sources []File `json:"sources"`

	Verdict  Verdict      `json:"verdict"`
	Score    float64      `json:"score"`
	MaxScore float64      `json:"max_score"`
	Groups   []GroupScore `json:"groups"`
	// SlipDeduction is what a printing slip cost, where the problem gives credit in spite of one.
	SlipDeduction *float64 `json:"slip_deduction,omitempty"`

	// Cure says in one sentence what to do about a compile error.
	Cure         message.Message `json:"cure,omitzero"`
	CompilerText string          `json:"compiler_text,omitempty"`
	// Advice is set only where it bears on the score. An [Explanation] has the rest.
	Advice *Advice `json:"advice,omitempty"`
	// Doubts say why a failure may be the machine's doing. A person should look at it.
	Doubts []message.Message `json:"doubts,omitempty"`
	// Notes are for the student, and bear on no score. One says that the program is not standard.
	Notes []message.Message `json:"notes,omitempty"`
	// Warnings are about the machine, and are the same for other submissions.
	Warnings []message.Message `json:"warnings,omitempty"`
	// Clues are for [Judge.Explain] alone, and their form may change.
	Clues json.RawMessage `json:"clues,omitempty"`
}

// A GroupScore is a group's points, with its cases.
type GroupScore struct {
	GroupResult
	Trials []Trial `json:"trials"`
}

// A Trial is the judgement of a program on one input. A hidden one has only its verdict, reason, time and memory.
type Trial struct {
	Name      string          `json:"name"`
	Verdict   Verdict         `json:"verdict"`
	Reason    Reason          `json:"reason,omitempty"`
	Message   message.Message `json:"message,omitzero"`
	Line      int             `json:"line,omitempty"` // of a crash, if Message names one
	CPUMS     float64         `json:"cpu_ms"`
	WallMS    float64         `json:"wall_ms"`
	MemoryKiB int64           `json:"memory_kib"`
	Hidden    bool            `json:"hidden,omitempty"`
	// NearLimit marks a run that ended close to a limit, and Rerun one that was run again alone.
	NearLimit bool   `json:"near_limit,omitempty"`
	Rerun     bool   `json:"rerun,omitempty"`
	Output    string `json:"output,omitempty"` // the beginning, if the case failed or is the only one asked for
	Stderr    string `json:"stderr,omitempty"`
	// Trail is the last cells of a wrong path, up to its first bad step.
	Trail []reference.Cell `json:"trail,omitempty"`
	// Marks are those of a wrongly printed maze that lie near the trail's end.
	Marks []reference.Cell `json:"marks,omitempty"`
	// Maze is the number of the first maze with a wrong answer, from 1, if the input has several.
	Maze int `json:"maze,omitempty"`
}

// Failed reports whether the case counts, and was not accepted.
func (t *Trial) Failed() bool { return t.Verdict != Accepted && t.Verdict != Skipped }

// FirstFailure returns the first failing case in the problem's order, or nil.
func (r *Result) FirstFailure() *Trial {
	for _, group := range r.Groups {
		for i := range group.Trials {
			if group.Trials[i].Failed() {
				return &group.Trials[i]
			}
		}
	}
	return nil
}

// Advice is a [Diagnosis] that is not yet in words.
type Advice struct {
	Code    string          `json:"code"`
	Message message.Message `json:"message"`
	// Slip says that the mistake is only in how the path is printed.
	Slip bool `json:"slip,omitempty"`
	// Problem names the built-in problem for which the program seems to be written, if that is the advice.
	Problem string `json:"problem,omitempty"`
}

func adviceOf(d *explain.Diagnosis) *Advice {
	if d == nil {
		return nil
	}
	return &Advice{Code: string(d.Code), Message: d.Message, Slip: d.Code.IsSlip()}
}

// An Explanation says why a submission failed, as far as that was found. It may be stored as JSON.
type Explanation struct {
	Advice *Advice `json:"advice,omitempty"`
	// Input is a small maze on which the program was seen to fail, Answer is the reference's, and
	// Trial is that run. Trial is nil if no such maze was found.
	Input  string `json:"input,omitempty"`
	Answer string `json:"answer,omitempty"`
	Trial  *Trial `json:"trial,omitempty"`
	// Group names the group by whose rule that run was judged, if the rule is not the format's.
	Group string `json:"group,omitempty"`
	// Pointers are lines of the source to look at. There are none without Advice.
	Pointers []Pointer `json:"pointers,omitempty"`
}

// newTrial is the one place where a run becomes something that a student sees.
func (s *session) newTrial(name string, hidden bool, o *trial.Outcome) Trial {
	if o == nil {
		return Trial{Name: name, Hidden: hidden, Verdict: Skipped}
	}
	usedMost := o.CPU > s.limits.CPU*4/5 || o.Memory > s.limits.Memory*9/10
	t := Trial{
		Name:      name,
		Hidden:    hidden,
		Verdict:   Verdict(o.Verdict),
		Reason:    Reason(o.Reason),
		CPUMS:     milliseconds(o.CPU),
		WallMS:    milliseconds(o.Wall),
		MemoryKiB: int64(o.Memory / sandbox.KiB),
		NearLimit: o.Rerun && !o.Killed || usedMost && !o.Verdict.Exhausted(),
		Rerun:     o.Rerun,
	}
	if hidden {
		return t
	}
	t.Message = o.Message
	t.Stderr = o.Stderr
	t.Trail = o.Trail
	t.Marks = o.Marks
	t.Maze = o.Maze
	t.Output = strings.ToValidUTF8(s.problem.grammar.Decode(string(o.Output)), "\ufffd")
	if o.Cut {
		t.Output = strings.TrimSuffix(t.Output, "\ufffd") + "…"
	}
	if o.Place != nil && s.problem.Hints != HintNone {
		t.Message = o.Words()
		t.Line = o.Place.Line
	}
	return t
}

func milliseconds(d time.Duration) float64 { return math.Round(d.Seconds()*1e4) / 10 }
