package judge

import (
	"context"
	"slices"
	"strconv"
	"sync"

	"example.com/mazejudge/judge/internal/sandbox"
	"example.com/mazejudge/judge/internal/trial"
	"example.com/mazejudge/judge/message"
)

// This file decides whether a failure is the student's. One that the machine caused is an error.
// One that it may have caused is scored with a doubt, and is never remembered for a machine without that cause.

// A suspicion is what a session has made or seen fail, while the machine is not yet cleared of blame.
type suspicion struct {
	mu                 sync.Mutex
	newBuild           bool
	toolchainSuspected bool
	toRemember         []func()
}

// suspectToolchain notes a failure that a broken toolchain could have caused.
func (s *suspicion) suspectToolchain() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.toolchainSuspected = true
}

// rememberOnceCleared notes a failure, and calls remember when that is known to be the student's.
func (s *suspicion) rememberOnceCleared(remember func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.toRemember = append(s.toRemember, remember)
}

func (s *suspicion) sawFailure() bool { return s.toolchainSuspected || len(s.toRemember) > 0 }

// doubtsBuild reports whether the build may be the work of a broken compiler, which must not outlive the repair.
func (s *suspicion) doubtsBuild() bool { return s.newBuild || s.toolchainSuspected }

// clearMachine returns an error if the machine caused the failures so far, and otherwise remembers them.
// It takes a seat, so the caller must hold none, and no run may be under way.
func (s *session) clearMachine(ctx context.Context) error {
	seen := &s.unproven
	if seen.sawFailure() && s.program != nil && !s.program.Intact() {
		return s.cache.Vanished()
	}
	if seen.toolchainSuspected {
		if err := s.builder.Prove(ctx, s.plan.Tool); err != nil {
			return err
		}
	}
	cannotTell := seen.toolchainSuspected && s.plan.Language.Sample == ""
	if !cannotTell {
		for _, remember := range seen.toRemember {
			remember()
		}
	}
	s.unproven = suspicion{}
	return nil
}

// withWorkingTool does the work again if its compiler proves broken, and a later one on PATH works.
func withWorkingTool[T any](ctx context.Context, j *Judge, work func() (T, error)) (T, error) {
	result, err := work()
	isReplaced := j.builder.Replace(ctx, err)
	if isReplaced {
		return work()
	}
	return result, err
}

var (
	compilerUnsure = message.Define("doubt.compiler",
		"the build failed twice in a way that a fault of the machine can cause too")
	killedTwice = message.Define("doubt.killed",
		"the program was killed twice on {case}, which a machine that is short of memory can cause too")
	killedUnseen = message.Define("doubt.killed-hidden",
		"the program was killed twice on a hidden case, which a machine that is short of memory can cause too")
	underCeiling = message.Define("doubt.ceiling", "the program failed in a shell with a hard limit of its own (ulimit)")

	stackHeld = message.Define("warning.stack-held",
		"the stack is held to {mib} MiB by this shell's hard limit (ulimit -Hs), "+
			"so a program that needs more may fail here and pass elsewhere")
	shellLimit = message.Define("warning.shell-limit",
		"this shell has a hard limit (ulimit {flag} {value}), so a program may fail here and pass elsewhere")
	buildsNotKept = message.Define("warning.builds-not-kept",
		"builds are not being kept ({cause}); set MAZEJUDGE_CACHE to a folder with room")
)

func (s *session) doubts(e *execution) (doubts []message.Message) {
	if e.Failure != nil && e.Failure.Unsure {
		doubts = append(doubts, compilerUnsure)
	}
	killed := e.killedDoubt()
	if !killed.IsZero() {
		doubts = append(doubts, killed)
	}
	stoppedEarly := e.Failure != nil || slices.ContainsFunc(slices.Concat(e.runs, e.slipRuns), (*run).stoppedEarly)
	if stoppedEarly && len(s.ceilings) > 0 {
		doubts = append(doubts, underCeiling)
	}
	return doubts
}

// killedDoubt names the first shown case on which the program was killed. It names no hidden one,
// since a doubt is shown even where those are not.
func (e *execution) killedDoubt() (doubt message.Message) {
	for i, c := range e.cases {
		killed := slices.ContainsFunc(e.runsOf(i), func(r *run) bool { return r.Killed })
		switch {
		case killed && c.group.Hidden:
			doubt = killedUnseen
		case killed:
			return killedTwice.Text("case", c.Name)
		}
	}
	return doubt
}

func (r *run) stoppedEarly() bool { return r.failed() && r.Verdict != trial.WA }

func (s *session) warnings() (warnings []message.Message) {
	for _, ceiling := range s.ceilings {
		warnings = append(warnings, warnOf(ceiling))
	}
	standIn := s.plan.Tool.Warning()
	if !standIn.IsZero() {
		warnings = append(warnings, standIn)
	}
	if s.cache.Unusable != nil {
		warnings = append(warnings, buildsNotKept.Part("cause", message.Of(s.cache.Unusable)))
	}
	return warnings
}

func warnOf(ceiling sandbox.Ceiling) message.Message {
	if ceiling.Flag == "-s" && ceiling.Value >= 1024 {
		return stackHeld.Int("mib", int(ceiling.Value/1024))
	}
	return shellLimit.Text("flag", ceiling.Flag).Text("value", strconv.FormatUint(ceiling.Value, 10))
}
