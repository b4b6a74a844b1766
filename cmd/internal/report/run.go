package report

import (
	"fmt"
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/drawing"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

// A run is a trial with its maze. It has failed, unless the user gave that maze.
type run struct {
	*judge.Trial
	*grading.Exhibit // nil if the maze is hidden
	isGiven          bool
	// hasNoFile says that the reader can have the input in no other way.
	hasNoFile bool
}

func firstFailureOf(a *grading.Attempt) *run {
	first := a.Result.FirstFailure()
	if first == nil {
		return nil
	}
	return &run{Trial: first, Exhibit: a.FirstFailure}
}

func counterexampleOf(a *grading.Attempt) *run {
	if a.Counterexample == nil {
		return nil
	}
	return &run{Trial: a.Explanation.Trial, Exhibit: a.Counterexample}
}

// clearestRunOf returns that of the given maze, or else the counterexample, or else the first failure, or else nil.
func clearestRunOf(a *grading.Attempt) *run {
	switch {
	case a.Given != nil:
		return &run{Trial: a.OnlyTrial(), Exhibit: a.Given, isGiven: true}
	case a.Counterexample != nil:
		return counterexampleOf(a)
	}
	return firstFailureOf(a)
}

// Size needs a maze that is not hidden.
func (r *run) Size() string { return fmt.Sprintf("%d×%d", r.Scene.Rows, r.Scene.Cols) }

var (
	ofMazes = message.Define("report.of-mazes", "{mazes:maze/mazes}")
	ofCells = message.Define("report.of-cells", "{size} cells")
)

// Extent is the input's size, for "an input of …".
func (r *run) Extent() message.Message { return r.choose(ofCells, ofMazes) }

// choose returns what is said of one maze or of an input with several, with its size. It must not be hidden.
func (r *run) choose(ofOne, ofSeveral message.Message) message.Message {
	if r.Several != nil {
		return ofSeveral.Int("mazes", r.Several.Mazes)
	}
	return ofOne.Text("size", r.Size())
}

// Figures draws every scene, for a page.
func (r *run) Figures(l locale.Locale) (figures []drawing.Figure) {
	for _, scene := range r.Scenes() {
		figures = append(figures, scene.Figures(l.Wording())...)
	}
	return figures
}

func (r *run) isReadable() bool { return r.Exhibit != nil && !r.IsBig() }

const (
	drawnRows      = 10
	drawnGivenRows = 20
)

// drawing is empty where the lesson is a size, since a corner of the maze would add nothing.
func (r *run) drawing(advice *judge.Advice, wording message.Wording) string {
	switch {
	case r.Exhibit == nil:
		return ""
	case r.isGiven && r.Scene.Rows <= drawnGivenRows:
		return drawing.Text(r.Scenes(), drawnGivenRows, wording)
	}
	isAnyOfMany := r.Several != nil && r.Maze == 0 && r.Scene.Number < r.Several.Mazes
	fits := max(r.Scene.Rows, r.Scene.Cols) <= drawnRows && !isAnyOfMany
	showsFault := len(r.Trail) > 0 && (!r.IsBig() || advice == nil)
	if fits || showsFault || r.isGiven {
		return drawing.Text(r.Scenes(), drawnRows, wording)
	}
	return ""
}

var (
	wroteToStderr = message.Define("report.standard-error", "It wrote to standard error:")
	failsOnMaze   = message.Define("report.fails-on-maze", "The program fails on a maze of {size} cells.")
	failsOnInput  = message.Define("report.fails-on-input", "The program fails on an input of {mazes:maze/mazes}.")
)

// text returns what went wrong, a drawing, what the program saw, the advice, and the lines to look at.
func (r *run) text(a *grading.Attempt, wording message.Wording) string {
	advice := a.Advice()
	var parts []string
	if !r.Message.IsZero() {
		parts = append(parts, Wrap(sentence(r.Message.In(wording), wording), "  "))
	}
	parts = append(parts, r.drawing(advice, wording), r.seenText(advice, wording))
	if r.showsStderr(advice) {
		parts = append(parts, "  "+wroteToStderr.In(wording)+"\n"+excerpt(r.Stderr, blockIndent, 4, wording))
	}
	if advice != nil && !advice.Message.IsZero() {
		parts = append(parts, Wrap(advice.Message.In(wording), "  "))
	}
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	return strings.Join(parts, "\n") + pointersText(a.Pointers(), a.Sources(), wording)
}

// Lesson explains a failure without saying which case it was, or returns nothing if all about it is hidden.
func Lesson(a *grading.Attempt, wording message.Wording) string {
	shown := clearestRunOf(a)
	if shown == nil {
		return ""
	}
	shown.hasNoFile = true
	text := shown.text(a, wording)
	if shown.Exhibit == nil {
		return text
	}
	return shown.choose(failsOnMaze, failsOnInput).In(wording) + "\n" + text
}
