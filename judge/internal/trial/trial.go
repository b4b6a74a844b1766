// Package trial runs a built program on one input and gives the verdict.
package trial

import (
	"context"
	"time"

	"example.com/mazejudge/judge/internal/check"
	"example.com/mazejudge/judge/internal/sandbox"
	"example.com/mazejudge/judge/internal/toolchain"
	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/reference"
)

// A Task is one input to run a program on.
type Task struct {
	Mazes check.Mazes
	Input sandbox.Input // the mazes as the program is given them
	// Hasty cuts the limits on time and output to what a small maze can need.
	Hasty      bool
	KeepOutput bool
	// ShowRightOutput keeps as much of a right run to be shown as of a failed one.
	ShowRightOutput bool
	Favour          Favour
}

// NewTask returns the task of a valid input, under the real limits.
func NewTask(format *reference.Format, mazes check.Mazes) Task {
	return Task{Mazes: mazes, Input: sandbox.Input{Data: format.TextOf(mazes)}}
}

// A Sandbox runs one job at a time.
type Sandbox interface {
	Run(ctx context.Context, job sandbox.Job) (*sandbox.Result, error)
}

// A Program is what a Runner needs of a built submission.
type Program interface {
	Command(limits sandbox.Limits) sandbox.Command
	Crash(result *sandbox.Result) toolchain.Crash
	Stderr(result *sandbox.Result) string
}

// A Runner runs one program under one problem's limits.
type Runner struct {
	Sandbox Sandbox
	Grammar *check.Grammar
	Program Program
	Limits  sandbox.Limits
}

// SmallMaze is the most cells that a person would trace by hand.
const SmallMaze = 400

// Cells returns the size of a grid.
func Cells(g *reference.Grid) int { return g.Rows() * g.Cols() }

func (t Task) isSmall() bool { return t.Mazes.Cells() <= SmallMaze }

var tooBusy = message.Define("trial.too-busy",
	"the machine is too busy to give the program its CPU time; try again later")

// A try is one run, before it has a verdict.
type try struct {
	*sandbox.Result
	limits     sandbox.Limits
	answerFile string // empty if the answer is printed
	output     stream // the answer
	aside      stream // standard output, where the answer is in a file
}

func (t *try) killed() bool  { return t.Broke == "" && t.Signal == "SIGKILL" }
func (t *try) late() bool    { return t.Broke == "" && t.CPU > t.limits.CPU }
func (t *try) starved() bool { return t.Broke == sandbox.WallLimit }

// Run judges the program on a maze. A run that ends a little past its time, or
// that something outside may have spoilt, is given a second try with no other beside it.
func (r *Runner) Run(ctx context.Context, task Task) (Outcome, error) {
	t, err := r.try(ctx, task, false)
	if err != nil {
		return Outcome{}, err
	}
	rerun := t.killed() || t.late() || t.starved()
	mayBeHeldUp := t.Broke == sandbox.IdleLimit && !sandbox.IdleIsSure && !task.Hasty
	if rerun || mayBeHeldUp {
		t, err = r.try(ctx, task, true)
	}
	if err != nil {
		return Outcome{}, err
	}
	if t.starved() {
		return Outcome{}, tooBusy.Err(message.Passing)
	}
	outcome := r.conclude(t, task)
	outcome.Rerun = rerun
	return outcome, nil
}

func (r *Runner) try(ctx context.Context, task Task, alone bool) (*try, error) {
	t, err := r.start(ctx, task, manner{alone: alone, stopEndless: task.isSmall()})
	if err == nil && t.Disturbed {
		return r.start(ctx, task, manner{alone: alone})
	}
	return t, err
}

// A manner is how the sandbox is to run a task.
type manner struct{ alone, stopEndless bool }

func (r *Runner) start(ctx context.Context, task Task, how manner) (*try, error) {
	format := r.Grammar.Format()
	t := &try{limits: r.Limits, answerFile: format.Output.File}
	t.output.limit = keptOutput
	t.aside.limit = keptOutput
	if task.KeepOutput {
		t.output.limit = r.Grammar.MostWorthReading(task.Mazes)
	}
	enforced := withMargin(r.Limits)
	if task.Hasty {
		enforced = hasty(r.Limits)
		t.limits.CPU = enforced.CPU
		t.limits.Idle = enforced.Idle
	}
	job := sandbox.Job{Command: r.Program.Command(enforced), Input: task.Input, Alone: how.alone}
	job.StopEndless = how.stopEndless
	UseFiles(&job, format)
	task.Favour.grant(&job, format)
	job.Read = t.output.judgedBy(r.Grammar, task.Mazes)
	if t.answerFile != "" {
		job.ReadAnswer = job.Read
		job.Read = t.aside.judgedBy(r.Grammar, task.Mazes)
	}
	var err error
	t.Result, err = r.Sandbox.Run(ctx, job)
	return t, err
}

// withMargin lets a run go on a little longer, to see whether it would have ended soon after its time.
func withMargin(limits sandbox.Limits) sandbox.Limits {
	limits.CPU += max(limits.CPU/4, min(limits.CPU/2, time.Second))
	return limits
}

func hasty(limits sandbox.Limits) sandbox.Limits {
	limits.CPU = min(limits.CPU, max(limits.CPU/10, 300*time.Millisecond))
	limits.Idle = HastyIdle(limits.Idle)
	limits.Output = min(limits.Output, sandbox.MiB)
	return limits
}

func (r *Runner) conclude(t *try, task Task) Outcome {
	o := Outcome{CPU: t.CPU, Wall: t.Wall, Memory: t.Memory}
	broken := t.brokenLimit(task)
	checked := t.output.checked
	fault, why := t.fileFault()
	if fault != "" {
		checked = check.Result{Reason: check.NoAnswer, Message: why}
	}
	switch {
	case broken == sandbox.AnswerLimit:
		o.fail(OLE, fileFlooded.Text("file", t.answerFile).Text("mib", mib(t.limits.Output)))
	case broken != "":
		o.broke(broken, t.limits)
	case !t.Succeeded():
		o.crashed(r.Program.Crash(t.Result), checked, t.limits)
		o.Killed = t.killed()
	default:
		o.answered(checked)
		o.FileFault = fault
	}
	if task.KeepOutput && fault == "" && t.output.total == len(t.output.head) {
		o.Whole = append([]byte{}, t.output.head...)
	}
	if o.Verdict != AC || task.ShowRightOutput {
		o.keepEvidence(&t.output.headWriter, r.Program.Stderr(t.Result))
	}
	return o
}

func (t *try) brokenLimit(task Task) sandbox.Limit {
	broken := t.Broke
	if t.late() {
		broken = sandbox.CPULimit
	}
	ranOn := broken == sandbox.CPULimit || broken == sandbox.Endless
	// Which limit an endless printer meets first must not depend on the machine.
	const flood = 1 << 20
	switch {
	case !ranOn || !task.isSmall():
	case t.output.total > flood && t.answerFile != "":
		return sandbox.AnswerLimit
	case t.output.total > flood, t.aside.total > flood:
		return sandbox.OutputLimit
	}
	return broken
}

// A headWriter keeps the beginning of what it is given, and counts the rest.
type headWriter struct {
	head         []byte
	limit, total int
}

func (w *headWriter) Write(p []byte) (int, error) {
	room := w.limit - len(w.head)
	w.head = append(w.head, p[:min(len(p), room)]...)
	w.total += len(p)
	return len(p), nil
}

// HastyIdle cuts a limit on sleep, but not where a busy machine can look like a second of it.
func HastyIdle(usual time.Duration) time.Duration {
	if !sandbox.IdleIsSure {
		return usual
	}
	return min(usual, time.Second)
}
