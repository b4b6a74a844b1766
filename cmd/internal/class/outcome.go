package class

import (
	"slices"

	"example.com/mazejudge/cmd/internal/gradesheet"
	"example.com/mazejudge/judge"
)

// An outcome stands for an attempt. The attempt itself is in the record, and only its page reads it.
type outcome struct {
	// Problem and Chosen say what was judged: the problem's digest, and the file that the teacher chose.
	Problem string `json:"problem"`
	Chosen  string `json:"chosen,omitempty"`
	// Attempt is the fingerprint of the attempt. One of format 1 has the FirstPage instead.
	Attempt   string `json:"attempt,omitempty"`
	FirstPage input  `json:"first_format_page,omitempty"`

	gradesheet.Outcome
}

type note = gradesheet.Note

// isWhole takes nil, which is the outcome of work that is still to be judged.
func (o *outcome) isWhole() bool {
	return o == nil || slices.Contains(statuses, o.Status) && o.Score >= 0 && o.Score <= o.MaxScore
}

// neverRan reports whether the program failed in the way that wrongly named or mangled files would make it.
func (o *outcome) neverRan() bool {
	return o.Verdict == judge.CompileError || o.Verdict == judge.RunTimeError && o.Score == 0
}

// isOursToMend is false for an outcome of format 1, whose own page says the cause.
func (o *outcome) isOursToMend() bool { return o.FirstPage == "" && o.IsOursToMend() }
