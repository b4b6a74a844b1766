package locate

import (
	"bytes"
	"context"
	"encoding/base64"
	"fmt"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/mazejudge/judge/internal/edit"
	"example.com/mazejudge/judge/internal/sandbox"
	"example.com/mazejudge/judge/internal/trial"
)

// This file speaks to the harnesses. Their heads describe the lines that pass each way.
// The program shares a process with its harness, so a reply is only ever a reason to try the real proof.

// A reply is what a harness saw of one run.
type reply struct {
	passed bool
	memory sandbox.Bytes
	cpu    time.Duration
	trace
}

// A trace is empty, but for spun, if the run left none.
type trace struct {
	steps   int
	spun    int // the site of a loop, or -1
	entered int // the step at which that was entered
	reached string
}

func readTrace(fields []string) trace {
	if len(fields) < 4 {
		return trace{spun: -1}
	}
	var t trace
	_, err := fmt.Sscan(strings.Join(fields[:4], " "), &t.steps, &t.spun, &t.entered, &t.reached)
	if err != nil || t.steps < 0 || t.entered < 0 {
		return trace{spun: -1}
	}
	return t
}

// mayHaveReached is true of every site if there is no trace.
func (t trace) mayHaveReached(site int) bool {
	if site/4 >= len(t.reached) {
		return t.reached == ""
	}
	digit, _ := strconv.ParseUint(t.reached[site/4:site/4+1], 16, 8) // what is no digit has no bit
	return digit>>(site%4)&1 == 1
}

// run makes the runs on as many seats as are free.
func (w *weaving) run(ctx context.Context, requests []request) ([]reply, error) {
	replies := make([]reply, len(requests))
	size := max(1, w.scale.batch)
	if w.scale.batch > 0 && len(requests) > size/4 { // so that no seat is left with nothing
		size = min(size, (len(requests)+1)/2)
	}
	batches := (len(requests) + size - 1) / size
	err := w.Pool.Each(ctx, batches, func(ctx context.Context, seat *sandbox.Seat, n int) (err error) {
		from, to := n*size, min((n+1)*size, len(requests))
		if w.scale.batch == 0 {
			replies[from], err = w.runAlone(ctx, seat, requests[from])
			return err
		}
		return w.runBatch(ctx, seat, requests[from:to], replies[from:to])
	})
	return replies, err
}

// mostPrinted is far more than the answer to any maze that is run here.
const mostPrinted = 256 * sandbox.KiB

// job has limits that only stop what the count of steps cannot, such as a loop inside a library.
func (w *weaving) job(input []byte, cpu time.Duration, printed *bytes.Buffer) sandbox.Job {
	limits := w.Limits
	limits.CPU = cpu
	limits.Idle = trial.HastyIdle(limits.Idle)
	limits.Output = 64 * sandbox.MiB // a loop that prints must live long enough to be counted
	kept := mostPrinted * sandbox.Bytes(1+w.scale.batch)
	job := sandbox.Job{Command: w.built.Command(limits), Input: sandbox.Input{Data: input}}
	job.Read = func(output io.Reader) error {
		_, err := printed.ReadFrom(io.LimitReader(output, int64(kept)))
		return err
	}
	trial.UseFiles(&job, w.Grammar.Format())
	switch {
	case w.scale.batch > 0: // the harness sees to the files, since each of its runs needs its own
		job.Env = append(slices.Clone(job.Env), "MAZEJUDGE_INPUT="+job.InputFile, "MAZEJUDGE_ANSWER="+job.AnswerFile)
		job.InputFile = ""
		job.AnswerFile = ""
	case job.AnswerFile != "":
		job.ReadAnswer = job.Read
		job.Read = nil
	}
	return job
}

// mostStalls is how many runs may meet one of those limits before the search gives up, as on a program that sleeps.
const mostStalls = 12

func (w *weaving) noteStall(result *sandbox.Result) {
	if result.Broke == sandbox.CPULimit || result.Broke == sandbox.IdleLimit {
		w.stalls.Add(1)
	}
}

func (w *weaving) isRight(r request, printed []byte) bool {
	checked, err := w.Grammar.Check(r.mazes, bytes.NewReader(printed))
	return err == nil && checked.Reason == ""
}

func (w *weaving) choice(r request) string {
	choice := strconv.Itoa(w.numberOf(r.edit))
	if r.edit != nil {
		for _, site := range r.edit.Sites() {
			choice += " " + strconv.Itoa(site)
		}
	}
	return choice
}

func (w *weaving) runAlone(ctx context.Context, seat *sandbox.Seat, r request) (reply, error) {
	if w.stalls.Load() >= mostStalls {
		return reply{trace: trace{spun: -1}}, nil
	}
	cpu := time.Second / 2
	if r.edit == nil {
		cpu *= 4
	}
	var printed bytes.Buffer
	job := w.job(w.Grammar.Format().TextOf(r.mazes), cpu, &printed)
	if sandbox.IdleIsSure { // elsewhere, a program's start can look like that much sleep
		job.Limits.Idle = 50 * time.Millisecond
	}
	job.Env = append(slices.Clone(job.Env), fmt.Sprint("MAZEJUDGE_EDIT=", r.steps, " ", r.rounds, " ", w.choice(r)))
	result, err := seat.Run(ctx, job)
	if err != nil {
		return reply{}, err
	}
	w.noteStall(result)
	const marker = "\nmazejudge: "
	report := ""
	at := bytes.LastIndex(result.Stderr, []byte(marker))
	if at >= 0 {
		report = string(result.Stderr[at+len(marker):])
	}
	passed := result.Succeeded() && w.isRight(r, printed.Bytes())
	return reply{passed: passed, memory: result.Memory, cpu: result.CPU, trace: readTrace(strings.Fields(report))}, nil
}

// runBatch goes on after a run that ends the process, but only a few times.
func (w *weaving) runBatch(ctx context.Context, seat *sandbox.Seat, requests []request, replies []reply) error {
	const mostProcesses = 3
	for i := range replies {
		replies[i].spun = -1
	}
	done := 0
	for process := 0; process < mostProcesses && done < len(requests) && w.stalls.Load() < mostStalls; process++ {
		var printed bytes.Buffer
		cpu := 3*time.Second + time.Duration(len(requests)-done)*50*time.Millisecond
		result, err := seat.Run(ctx, w.job(w.batchInput(requests[done:]), cpu, &printed))
		if err != nil {
			return err
		}
		w.noteStall(result)
		for line := range strings.Lines(printed.String()) {
			if done < len(requests) {
				replies[done] = w.readReply(requests[done], strings.Fields(line))
				done++
			}
		}
		done++
	}
	return nil
}

func encoded(text []byte) string { return "." + base64.StdEncoding.EncodeToString(text) }

func (w *weaving) batchInput(requests []request) []byte {
	original := w.Plan.Source
	head := encoded([]byte(original.Class))
	if w.parsed.Dialect == edit.Python {
		head = encoded([]byte(path.Clean(original.OwnMain())))
		for _, loop := range w.parsed.Loops() {
			head += " " + strconv.Itoa(loop.Site)
		}
	}
	input := []byte(head + "\n")
	for _, r := range requests {
		choice := w.choice(r)
		if w.parsed.Dialect == edit.Python {
			choice = encoded([]byte(w.parsed.Script(r.edit)))
		}
		input = fmt.Appendln(input, r.steps, r.rounds, encoded(w.Grammar.Format().TextOf(r.mazes)), choice)
	}
	return input
}

func (w *weaving) readReply(r request, fields []string) reply {
	const count = 6
	if len(fields) != count {
		return reply{trace: trace{spun: -1}}
	}
	printed, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(fields[count-1], "."))
	return reply{passed: err == nil && fields[0] == "1" && w.isRight(r, printed), trace: readTrace(fields[1:])}
}
