// Package trial runs a built program on one maze and gives the verdict.
package trial

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"example.com/mazejudge/judge/internal/check"
	"example.com/mazejudge/judge/internal/sandbox"
	"example.com/mazejudge/judge/internal/toolchain"
	"example.com/mazejudge/reference"
)

// A Verdict is the judgement of one run.
type Verdict string

// The verdicts of a run.
const (
	AC  Verdict = "AC"
	WA  Verdict = "WA"
	TLE Verdict = "TLE"
	MLE Verdict = "MLE"
	OLE Verdict = "OLE"
	RE  Verdict = "RE"
)

// Exhausted reports whether the run passed one of its limits.
func (v Verdict) Exhausted() bool { return v == TLE || v == MLE || v == OLE }

// An Outcome is all that is kept of a run. Grading folders store it as JSON.
type Outcome struct {
	Verdict      Verdict          `json:"verdict"`
	Reason       check.Reason     `json:"reason,omitempty"`
	Message      string           `json:"message,omitempty"`
	CPU          time.Duration    `json:"cpu_ns"`
	Wall         time.Duration    `json:"wall_ns"`
	Memory       sandbox.Bytes    `json:"memory"`
	Rerun        bool             `json:"rerun,omitempty"`
	Trail        []reference.Cell `json:"trail,omitempty"`
	Output       []byte           `json:"output,omitempty"` // the beginning of a failed run's output
	Cut          bool             `json:"cut,omitempty"`
	Stderr       string           `json:"stderr,omitempty"`
	RightPath    bool             `json:"right_path,omitempty"` // only the exit status was wrong
	OtherDialect string           `json:"other_dialect,omitempty"`

	// Whole is the output of any run, if Options.KeepOutput is set and it is no longer than a slip could make it.
	Whole []byte `json:"-"`
}

// A Runner runs one program under one problem's limits.
type Runner struct {
	Pool    *sandbox.Pool
	Grammar *check.Grammar
	Program *toolchain.Program
	Limits  sandbox.Limits
}

// Options change one run.
type Options struct {
	// Hasty cuts the limits on time and output to what a small maze can need.
	Hasty      bool
	KeepOutput bool
}

// SmallMaze is the most cells that a person would trace by hand.
const SmallMaze = 400

// keptOutput is how much of a failed run's output is kept to be shown.
const keptOutput = 4 << 10

// Run judges the program on a maze. A run that ends a little past its time, or
// that something outside may have spoilt, is given a second chance on a quiet pool.
func (r *Runner) Run(ctx context.Context, maze check.Maze, input sandbox.Input, options Options) (Outcome, error) {
	limits := r.Limits
	if options.Hasty {
		limits.CPU = min(limits.CPU, max(limits.CPU/10, 300*time.Millisecond))
		limits.Idle, limits.Output = min(limits.Idle, time.Second), min(limits.Output, sandbox.MiB)
	}
	job := sandbox.Job{Command: r.Program.Command(limits), Input: input}
	if !options.Hasty {
		// A little longer, to see whether it would have ended soon after.
		job.Limits.CPU += max(limits.CPU/4, min(limits.CPU/2, time.Second))
	}
	for ; ; job.Alone = true {
		output := &headWriter{limit: keptOutput}
		if options.KeepOutput {
			output.limit = 64<<10 + 32*maze.Steps()
		}
		var checked check.Result
		job.Read = func(stdout io.Reader) (err error) {
			checked, err = r.Grammar.Check(maze, io.TeeReader(stdout, output))
			return err
		}
		result, err := r.Pool.Run(ctx, job)
		if err != nil {
			return Outcome{}, err
		}
		killed, late := result.Broke == "" && result.Signal == "SIGKILL", result.Broke == "" && result.CPU > limits.CPU
		if !job.Alone && (killed || late || result.Broke == sandbox.WallLimit) {
			continue
		}
		if result.Broke == sandbox.WallLimit {
			return Outcome{}, errors.New("the machine is too busy to give the program its CPU time; try again later")
		}
		if late {
			result.Broke = sandbox.CPULimit
		}
		if result.Broke == sandbox.CPULimit && Cells(maze.Grid) <= SmallMaze && output.total > 1<<20 {
			// Which limit an endless printer meets first must not depend on the machine.
			result.Broke = sandbox.OutputLimit
		}
		outcome := r.conclude(result, checked, limits)
		outcome.Rerun = job.Alone
		outcome.keep(output, r.Program.Stderr(result), options)
		return outcome, nil
	}
}

// Cells returns the size of a grid.
func Cells(g *reference.Grid) int { return g.Rows() * g.Cols() }

func (r *Runner) conclude(result *sandbox.Result, checked check.Result, limits sandbox.Limits) Outcome {
	o := Outcome{Verdict: AC, CPU: result.CPU, Wall: result.Wall, Memory: result.Memory}
	mib := func(b sandbox.Bytes) string { return fmt.Sprintf("%.4g MiB", float64(b)/float64(sandbox.MiB)) }
	switch result.Broke {
	case sandbox.CPULimit:
		o.Verdict, o.Message = TLE, fmt.Sprintf("the program used more than its %.4g s of CPU time", limits.CPU.Seconds())
	case sandbox.IdleLimit:
		o.Verdict, o.Message = TLE, fmt.Sprintf("the program slept or waited for over %.4g s by the wall clock", limits.Idle.Seconds())
	case sandbox.MemoryLimit:
		o.Verdict, o.Message = MLE, "out of memory: the program used more than its "+mib(limits.Memory)
	case sandbox.StackLimit:
		o.Verdict, o.Message = MLE, "stack overflow: the recursion used up all "+mib(limits.Memory)+" of memory"
	case sandbox.OutputLimit:
		o.Verdict, o.Message = OLE, "the program printed far more than any answer needs; the limit is "+mib(r.Limits.Output)
	case sandbox.DiskLimit:
		o.Verdict, o.Message = OLE, "the program wrote over "+mib(limits.Disk)+" to files, or made thousands of them"
	case sandbox.TaskLimit:
		o.Verdict, o.Message = RE, fmt.Sprintf("the program started more than %d threads or processes", sandbox.MaxTasks)
	default:
		if !result.Succeeded() {
			o.crashed(r.Program.Crash(result), checked, mib(limits.Memory))
		} else if checked.Reason != "" {
			o.Verdict, o.Reason, o.Message, o.Trail = WA, checked.Reason, checked.Message, checked.Trail
		}
	}
	return o
}

func (o *Outcome) crashed(crash toolchain.Crash, checked check.Result, memory string) {
	o.Verdict, o.Message, o.OtherDialect = RE, crash.Words, crash.OtherDialect
	switch {
	case crash.OutOfMemory:
		o.Verdict, o.Message = MLE, "out of memory: the program asked for more than fits in its "+memory
	case crash.Quiet && checked.Reason == "":
		o.RightPath = true
		o.Message = "the path was right, but " + crash.Words + "; it must return 0 (in C, write int main and end it with return 0)"
	}
}

func (o *Outcome) keep(output *headWriter, stderr string, options Options) {
	if options.KeepOutput && output.total == len(output.head) {
		o.Whole = append([]byte{}, output.head...)
	}
	if o.Verdict == AC {
		return
	}
	o.Output, o.Cut = append([]byte{}, output.head[:min(len(output.head), keptOutput)]...), output.total > keptOutput
	const half = keptOutput / 2
	if o.Stderr = stderr; len(stderr) > keptOutput {
		o.Stderr = strings.ToValidUTF8(stderr[:half]+"\n[…]\n"+stderr[len(stderr)-half:], "")
	}
}

// A headWriter keeps the beginning of what it is given, and counts the rest.
type headWriter struct {
	head         []byte
	limit, total int
}

func (w *headWriter) Write(p []byte) (int, error) {
	w.head = append(w.head, p[:min(len(p), w.limit-len(w.head))]...)
	w.total += len(p)
	return len(p), nil
}
