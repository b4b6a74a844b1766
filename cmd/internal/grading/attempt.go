package grading

import (
	"encoding/json"
	"slices"

	"example.com/mazejudge/cmd/internal/catalog"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

// attemptFormat is the newest format_version of a stored attempt.
const attemptFormat = 1

// An Attempt is one submission, judged on one problem. It stands alone: it holds all that its text and its
// page need, so it can be stored as JSON and shown after the problem and the source have gone.
type Attempt struct {
	FormatVersion int     `json:"format_version"`
	Problem       Problem `json:"problem"`
	Files         []File  `json:"files"`
	Reading       Reading `json:"reading,omitzero"`

	// An attempt has either a Result, or an Obstacle that says why it has none.
	Result   *judge.Result `json:"result,omitempty"`
	Obstacle *Obstacle     `json:"obstacle,omitempty"`
	// FirstFailure is the maze of the first failing case, unless that is hidden.
	FirstFailure *Exhibit `json:"first_failure,omitempty"`
	// Given takes its place if the user gave the one maze to judge on. It is set for a right run too.
	Given *Exhibit `json:"given,omitempty"`
	// Unbuilt has the sources of work that holds no one program.
	Unbuilt []judge.File `json:"unbuilt,omitempty"`

	// Explaining and locating set these three, and nothing else.
	Explanation    *judge.Explanation `json:"explanation,omitempty"`
	Counterexample *Exhibit           `json:"counterexample,omitempty"`
	// Unexplained says why one of them stopped early, if it did.
	Unexplained message.Message `json:"unexplained,omitzero"`
}

// Problem is what an attempt keeps of the problem that it was judged on.
type Problem struct {
	Name     string          `json:"name"`
	Title    string          `json:"title"`
	Label    message.Message `json:"label"`
	Digest   string          `json:"digest"`
	MaxScore float64         `json:"max_score"`
	// Practice is nil unless the problem is a student's kit.
	Practice *catalog.Practice `json:"practice,omitempty"`
}

// A File is one that was handed in.
type File struct {
	Name   string `json:"name"`
	SHA256 string `json:"sha256,omitempty"` // of the bytes as submitted, if they were read
}

// An Obstacle is an error that kept a submission from being scored.
type Obstacle struct {
	Kind    message.Kind    `json:"kind"`
	Message message.Message `json:"message"`
}

// Err returns the obstacle as an error, or nil if there is a result.
func (a *Attempt) Err() error {
	if a.Obstacle == nil {
		return nil
	}
	return a.Obstacle.Message.Err(a.Obstacle.Kind)
}

// Advice returns the mistake that was found, or nil.
func (a *Attempt) Advice() *judge.Advice {
	switch {
	case a.Explanation != nil:
		return a.Explanation.Advice
	case a.Result != nil:
		return a.Result.Advice
	}
	return nil
}

// OnlyTrial returns the run of an attempt that had one maze, or nil.
func (a *Attempt) OnlyTrial() *judge.Trial {
	r := a.Result
	if r == nil || r.Verdict == judge.CompileError || len(r.Groups) != 1 || len(r.Groups[0].Trials) != 1 {
		return nil
	}
	return &r.Groups[0].Trials[0]
}

var (
	nearLimit       = message.Define("attempt.near-limit", "{case} failed close to a limit")
	hiddenNearLimit = message.Define("attempt.hidden-near-limit", "a hidden case failed close to a limit")
)

// Concerns say why a person should look at the score, though it stands.
func (a *Attempt) Concerns() []message.Message { return a.concerns(true) }

// ConcernsForStudent are the same, but name no hidden case.
func (a *Attempt) ConcernsForStudent() []message.Message { return a.concerns(false) }

func (a *Attempt) concerns(namesHidden bool) []message.Message {
	if a.Result == nil {
		return nil
	}
	for _, group := range a.Result.Groups {
		for _, t := range group.Trials {
			if !t.Failed() || !t.NearLimit {
				continue
			}
			concern := nearLimit.Text("case", t.Name)
			if t.Hidden && !namesHidden {
				concern = hiddenNearLimit
			}
			return append([]message.Message{concern}, a.Result.Doubts...)
		}
	}
	return a.Result.Doubts
}

// Report returns the result in the form that scripts read, or nil if there is none.
func (a *Attempt) Report(wording message.Wording) *judge.Report {
	if a.Result == nil {
		return nil
	}
	report := a.Result.Report(a.Explanation, wording)
	if !a.Unexplained.IsZero() {
		report.Warnings = append(report.Warnings, a.Unexplained.In(wording))
	}
	return report
}

var (
	newerAttempt = message.Define("attempt.newer",
		"the stored result has format version {version}, and this mazejudge reads up to {newest}; upgrade it")
	damagedAttempt = message.Define("attempt.damaged", "the stored result is damaged")
)

// UnmarshalJSON refuses an attempt of a later format, and one that no judge could have made.
func (a *Attempt) UnmarshalJSON(data []byte) error {
	type fields Attempt // without this method
	err := json.Unmarshal(data, (*fields)(a))
	switch {
	case a.FormatVersion > attemptFormat:
		return newerAttempt.Int("version", a.FormatVersion).Int("newest", attemptFormat).Err(message.BadInput)
	case err != nil, !a.isWhole():
		return damagedAttempt.Err(message.BadInput)
	}
	return nil
}

func (a *Attempt) isWhole() bool {
	lacksScene := func(e *Exhibit) bool { return e != nil && slices.Contains(e.Scenes(), nil) }
	hasTrial := a.Explanation != nil && a.Explanation.Trial != nil
	switch {
	case a.FormatVersion < 1, lacksScene(a.FirstFailure), lacksScene(a.Counterexample), lacksScene(a.Given):
		return false
	case hasTrial != (a.Counterexample != nil):
		return false
	case a.Given != nil && a.OnlyTrial() == nil:
		return false
	case a.Result == nil:
		return a.Obstacle != nil && a.Explanation == nil
	}
	return a.Obstacle == nil && isVerdict(a.Result.Verdict)
}

func isVerdict(v judge.Verdict) bool {
	switch v {
	case judge.Accepted, judge.WrongAnswer, judge.RunTimeError, judge.CompileError,
		judge.TimeLimitExceeded, judge.MemoryLimitExceeded, judge.OutputLimitExceeded:
		return true
	}
	return false
}
