package judge

import (
	"slices"
	"strings"

	"example.com/mazejudge/judge/message"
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

// A Report is a [Result] and its [Explanation] in words, in the form that scripts read.
// It holds nothing that the student may not see.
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
	// Notes bear on no score. One says that the program is not standard.
	Notes []string `json:"notes,omitempty"`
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
	// File and Line are the place to look at, if one is known: where the program spins, or else
	// where its fault is, or else where it crashes, or else what looks wrong.
	File string `json:"file,omitempty"`
	Line int    `json:"line,omitempty"`
	// Fault is set only if an edit at that place made the program right on fresh mazes.
	Fault *Place `json:"fault,omitempty"`
}

// NeedsEncoding is the code of the diagnosis that a failure may be due to an encoding that nobody named.
const NeedsEncoding = "encoding"

// A Counterexample is a small maze on which the program was seen to fail.
type Counterexample struct {
	Input  string `json:"input"`
	Output string `json:"output"` // its first 4 KiB
	Answer string `json:"answer"`
	// Group names the group by whose rule it was judged, if that has its own shortest.
	Group string `json:"group,omitempty"`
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
	// Maze is the number of the first maze with a wrong answer, from 1, if the input has several.
	Maze int `json:"maze,omitempty"`
	// Trail is the last cells of a wrong path, up to its first bad step.
	Trail []reference.Cell `json:"-"`
}

// Report puts the result and its explanation, which may be nil, into words. A nil wording gives English.
func (r *Result) Report(e *Explanation, wording message.Wording) *Report {
	report := &Report{
		FormatVersion: reportFormat,
		Problem:       r.Problem,
		Language:      r.Language,
		Isolation:     r.Isolation,
		Verdict:       r.Verdict,
		Score:         r.Score,
		MaxScore:      r.MaxScore,
		SlipDeduction: r.SlipDeduction,
		CompileLog:    r.CompilerText,
		Build:         r.Build,
		Sources:       r.Sources,
	}
	if r.Verdict == CompileError {
		report.CompileLog = r.Cure.In(wording) + "\n" + r.CompilerText
	}
	for _, group := range r.Groups {
		report.Groups = append(report.Groups, group.GroupResult)
		for _, t := range group.Trials {
			report.Cases = append(report.Cases, t.In(wording))
		}
	}
	for _, warning := range slices.Concat(r.Warnings, r.Doubts) {
		report.Warnings = append(report.Warnings, warning.In(wording))
	}
	for _, note := range r.Notes {
		report.Notes = append(report.Notes, note.In(wording))
	}
	advice := r.Advice
	if e != nil && e.Advice != nil {
		advice = e.Advice
	}
	if advice != nil {
		report.Diagnosis = &Diagnosis{Code: advice.Code, Message: advice.Message.In(wording)}
	}
	if advice != nil && e != nil {
		e.addTo(report.Diagnosis, wording)
	}
	if e != nil && e.Trial != nil {
		result := e.Trial.In(wording)
		result.Output = ""
		report.Counterexample = &Counterexample{
			Input:  e.Input,
			Output: e.Trial.Output,
			Answer: e.Answer,
			Group:  e.Group,
			Result: result,
		}
	}
	return report
}

// In puts the trial into words. A nil wording gives English.
func (t *Trial) In(wording message.Wording) CaseResult {
	return CaseResult{
		Name:      t.Name,
		Verdict:   t.Verdict,
		Reason:    t.Reason,
		Message:   strings.ToValidUTF8(t.Message.In(wording), "\ufffd"),
		CPUMS:     t.CPUMS,
		WallMS:    t.WallMS,
		MemoryKiB: t.MemoryKiB,
		Hidden:    t.Hidden,
		NearLimit: t.NearLimit,
		Rerun:     t.Rerun,
		Output:    t.Output,
		Stderr:    t.Stderr,
		Maze:      t.Maze,
		Trail:     t.Trail,
	}
}
