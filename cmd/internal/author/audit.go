package author

import (
	"slices"

	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

// auditFormat is the version of an audit's JSON.
const auditFormat = 1

// An Audit is the result of verifying a problem.
type Audit struct {
	FormatVersion int     `json:"format_version"`
	Problem       string  `json:"problem"`
	Cases         int     `json:"cases"`
	Faults        []Fault `json:"faults"`
	// Warnings are worth knowing, but do not fail the audit.
	Warnings []Sentence `json:"warnings"`
	Strength []Strength `json:"strength"`
	Examples []Example  `json:"submissions,omitempty"`
	// Isolation is the level at which the submissions ran.
	Isolation judge.Isolation `json:"isolation,omitempty"`

	groups []*judge.Group
}

// A Fault is something that must be mended before a problem is used.
type Fault struct {
	Code    FaultCode `json:"code"`
	Message Sentence  `json:"message"`
	Mistake string    `json:"mistake,omitempty"` // the code of an uncaught one
}

// A FaultCode names a kind of fault. One that has been released never changes.
type FaultCode string

// The kinds of fault.
const (
	EmptyGroup      FaultCode = "empty-group"
	StrayCase       FaultCode = "stray-case"
	InvalidInput    FaultCode = "invalid-input"
	DuplicateInput  FaultCode = "duplicate-input"
	OutputLimit     FaultCode = "output-limit"
	MissingAnswer   FaultCode = "missing-answer"
	StaleAnswer     FaultCode = "stale-answer"
	OrphanAnswer    FaultCode = "orphan-answer"
	UncaughtMistake FaultCode = "uncaught-mistake"
	StaleStatement  FaultCode = "stale-statement"
	WrongVerdict    FaultCode = "wrong-verdict"
)

// A Sentence is a message that JSON holds as words.
type Sentence message.Message

func (s Sentence) String() string { return message.Message(s).String() }

// MarshalText returns the English.
func (s Sentence) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText keeps the words, since the id is lost.
func (s *Sentence) UnmarshalText(text []byte) error {
	*s = Sentence(message.Verbatim(string(text)))
	return nil
}

// In returns the audit for JSON, with its sentences in a locale.
func (a *Audit) In(l locale.Locale) *Audit {
	worded := *a
	worded.Faults = slices.Clone(a.Faults)
	for i, fault := range a.Faults {
		worded.Faults[i].Message = fault.Message.in(l)
	}
	worded.Warnings = slices.Clone(a.Warnings)
	for i, warning := range a.Warnings {
		worded.Warnings[i] = warning.in(l)
	}
	return &worded
}

func (s Sentence) in(l locale.Locale) Sentence {
	return Sentence(message.Verbatim(l.Say(message.Message(s))))
}

func (a *Audit) addFault(code FaultCode, what message.Message) {
	a.Faults = append(a.Faults, Fault{Code: code, Message: Sentence(what)})
}
