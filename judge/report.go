package judge

import (
	"math"
	"strings"
	"time"

	"example.com/mazejudge/judge/internal/sandbox"
	"example.com/mazejudge/judge/internal/trial"
	"example.com/mazejudge/reference"
)

// A Verdict is the judgement of a case or of a submission.
type Verdict string

// The verdicts.
const (
	Accepted            Verdict = "AC"
	WrongAnswer         Verdict = "WA"
	TimeLimitExceeded   Verdict = "TLE"
	MemoryLimitExceeded Verdict = "MLE"
	OutputLimitExceeded Verdict = "OLE"
	RunTimeError        Verdict = "RE"
	CompileError        Verdict = "CE"
	Skipped             Verdict = "SKIPPED"
)

// A Reason says why an answer is wrong, such as "wall" or "not-shortest".
type Reason string

// reportFormat is the format_version of the JSON reports.
const reportFormat = 1

// A Report is the result of judging a submission. It holds nothing that the student may not see.
type Report struct {
	FormatVersion int       `json:"format_version"`
	Problem       string    `json:"problem"`
	Language      string    `json:"language"`
	Isolation     Isolation `json:"isolation"`
	Verdict       Verdict   `json:"verdict"`
	Score         float64   `json:"score"`
	MaxScore      float64   `json:"max_score"`
	// SlipDeduction is what a printing slip cost, where the problem gives credit in spite of one.
	SlipDeduction *float64 `json:"slip_deduction,omitempty"`
	// CompileLog is the compiler's text. After a compile error, its first line is the cure.
	CompileLog     string          `json:"compile_log"`
	Diagnosis      *Diagnosis      `json:"diagnosis,omitempty"`
	Counterexample *Counterexample `json:"counterexample,omitempty"`
	Groups         []GroupResult   `json:"groups"`
	Cases          []CaseResult    `json:"cases"`
	Build          Build           `json:"build"`
	Warnings       []string        `json:"warnings,omitempty"`
	// Sources are the files that were built, as Unicode text.
	Sources []File `json:"-"`
}

// FirstFailure returns the first failing case in the problem's order, or nil.
func (r *Report) FirstFailure() *CaseResult {
	for i := range r.Cases {
		if r.Cases[i].Verdict != Accepted && r.Cases[i].Verdict != Skipped {
			return &r.Cases[i]
		}
	}
	return nil
}

// A Build records what a program was built and run with.
type Build struct {
	Main           string     `json:"main"`
	Compiler       string     `json:"compiler"`
	Commands       [][]string `json:"commands"`
	Run            []string   `json:"run"`
	TimeLimitMS    float64    `json:"time_limit_ms"`
	MemoryLimitKiB int64      `json:"memory_limit_kib"`
}

// A Diagnosis names a mistake.
type Diagnosis struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

// NeedsEncoding is the code of the diagnosis that a failure may be due to an encoding that nobody named.
const NeedsEncoding = "encoding"

// A Counterexample is a small maze on which the program was seen to fail.
type Counterexample struct {
	Input  string `json:"input"`
	Output string `json:"output"` // its first 4 KiB
	Answer string `json:"answer"`
	// File is where the input was saved, if it was.
	File   string     `json:"file,omitempty"`
	Result CaseResult `json:"result"`
}

// A GroupResult is the score of one group.
type GroupResult struct {
	Name     string  `json:"name"`
	Score    float64 `json:"score"`
	MaxScore float64 `json:"max_score"`
	Hidden   bool    `json:"hidden,omitempty"`
}

// A CaseResult is the judgement of one case. A hidden one has no Message, Output, Stderr or Trail.
type CaseResult struct {
	Name      string  `json:"name"`
	Verdict   Verdict `json:"verdict"`
	Reason    Reason  `json:"reason,omitempty"`
	Message   string  `json:"message,omitempty"`
	CPUMS     float64 `json:"cpu_ms"`
	WallMS    float64 `json:"wall_ms"`
	MemoryKiB int64   `json:"memory_kib"`
	Hidden    bool    `json:"hidden,omitempty"`
	// NearLimit marks a run that ended close to a limit, and Rerun one that was run again alone.
	NearLimit bool   `json:"near_limit,omitempty"`
	Rerun     bool   `json:"rerun,omitempty"`
	Output    string `json:"output,omitempty"` // the beginning, if the case failed
	Stderr    string `json:"stderr,omitempty"`
	// Trail is the last cells of a wrong path, up to its first bad step.
	Trail []reference.Cell `json:"-"`
}

func newCaseResult(name string, hidden bool, o trial.Outcome, limits sandbox.Limits) CaseResult {
	result := CaseResult{
		Name: name, Hidden: hidden, Verdict: Verdict(o.Verdict), Reason: Reason(o.Reason), Rerun: o.Rerun,
		CPUMS: milliseconds(o.CPU), WallMS: milliseconds(o.Wall), MemoryKiB: int64(o.Memory / sandbox.KiB),
		NearLimit: o.Rerun || !o.Verdict.Exhausted() && (o.CPU > limits.CPU*4/5 || o.Memory > limits.Memory*9/10),
	}
	if !hidden {
		result.Message, result.Stderr, result.Trail = strings.ToValidUTF8(o.Words().String(), "\ufffd"), o.Stderr, o.Trail
		if result.Output = strings.ToValidUTF8(string(o.Output), "\ufffd"); o.Cut {
			result.Output = strings.TrimSuffix(result.Output, "\ufffd") + "…"
		}
	}
	return result
}

func milliseconds(d time.Duration) float64 { return math.Round(d.Seconds()*1e4) / 10 }

// tidy keeps sums such as 0.1 + 0.2 from showing their binary dust.
func tidy(points float64) float64 { return math.Round(points*1e4) / 1e4 }
