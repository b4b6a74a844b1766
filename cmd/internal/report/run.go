package report

import (
	"fmt"
	"strings"

	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

// A failure is a failed trial with its maze.
type failure struct {
	*judge.Trial
	*grading.Exhibit // nil if the maze is hidden
}

func firstFailureOf(a *grading.Attempt) *failure {
	first := a.Result.FirstFailure()
	if first == nil {
		return nil
	}
	return &failure{Trial: first, Exhibit: a.FirstFailure}
}

func counterexampleOf(a *grading.Attempt) *failure {
	if a.Counterexample == nil {
		return nil
	}
	return &failure{Trial: a.Explanation.Trial, Exhibit: a.Counterexample}
}

// clearestFailureOf returns the counterexample, or else the first failing case, or else nil.
func clearestFailureOf(a *grading.Attempt) *failure {
	if a.Counterexample != nil {
		return counterexampleOf(a)
	}
	return firstFailureOf(a)
}

func (f *failure) size() string { return fmt.Sprintf("%d×%d", f.Scene.Rows, f.Scene.Cols) }

func (f *failure) isReadable() bool { return f.Exhibit != nil && !f.IsBig() }

const drawnRows = 10

// isWorthDrawing is false where the lesson is a size, since a corner of the maze would add nothing.
func (f *failure) isWorthDrawing(advice *judge.Advice) bool {
	switch {
	case f.Exhibit == nil:
		return false
	case max(f.Scene.Rows, f.Scene.Cols) <= drawnRows:
		return true
	}
	return len(f.Trail) > 0 && (!f.IsBig() || advice == nil)
}

// needsOutputShown is true where a drawing would not show what is wrong.
func (f *failure) needsOutputShown(advice *judge.Advice) bool {
	isMisprinted := advice != nil && advice.Slip
	hasAnswer := f.isReadable() && f.Answer != ""
	return f.Verdict == judge.WrongAnswer && hasAnswer && (isMisprinted || len(f.Trail) < 2)
}

// text returns what went wrong, a drawing, and the advice, which may be nil.
func (f *failure) text(advice *judge.Advice, wording message.Wording) string {
	var parts []string
	if !f.Message.IsZero() {
		parts = append(parts, Wrap(sentence(f.Message.In(wording)), "  "))
	}
	if f.isWorthDrawing(advice) {
		parts = append(parts, f.Scene.Text(drawnRows))
	}
	if f.needsOutputShown(advice) {
		printed := column{title: "you printed", text: f.Output}
		parts = append(parts, sideBySide(printed, column{title: "a right answer", text: f.Answer}))
	}
	isUnexplained := advice == nil && f.Line == 0
	if f.Stderr != "" && isUnexplained {
		parts = append(parts, "  It wrote to standard error:\n"+excerpt(f.Stderr, "    ", 4))
	}
	if advice != nil {
		parts = append(parts, Wrap(advice.Message.In(wording), "  "))
	}
	return strings.Join(parts, "\n")
}

// Lesson explains a failure without saying which case it was, or returns nothing if all about it is hidden.
func Lesson(a *grading.Attempt, wording message.Wording) string {
	shown := clearestFailureOf(a)
	if shown == nil {
		return ""
	}
	text := shown.text(a.Advice(), wording)
	if shown.isReadable() {
		text = "The program fails on this input:\n" + excerpt(shown.Input, "    ", 24) + "\n" + text
	}
	return text
}
