package judge

import (
	"context"
	"strconv"
	"sync"

	"example.com/mazejudge/judge/internal/sandbox"
	"example.com/mazejudge/judge/internal/trial"
	"example.com/mazejudge/judge/message"
)

// This file decides whether a failure is the student's. One that the machine
// caused is an error. One that it may have caused is scored with a doubt, and is not remembered.

// evidence is what a session has seen fail, and not yet blamed on the student.
type evidence struct {
	mu               sync.Mutex
	failed           bool
	suspectToolchain bool
	toRemember       []func()
}

// add notes a failure. remember, which may be nil, is called once the failure is known to be the student's.
func (e *evidence) add(suspectToolchain bool, remember func()) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.failed = true
	e.suspectToolchain = e.suspectToolchain || suspectToolchain
	if remember != nil {
		e.toRemember = append(e.toRemember, remember)
	}
}

// clearMachine returns an error if the machine caused the failures so far, and otherwise remembers them.
// It takes a seat, so the caller must hold none, and no run may be under way.
func (s *session) clearMachine(ctx context.Context) error {
	seen := &s.unproven
	if !seen.failed {
		return nil
	}
	if s.program != nil && !s.program.Intact() {
		return s.cache.Vanished()
	}
	if seen.suspectToolchain {
		if err := s.builder.Prove(ctx, s.plan.Language); err != nil {
			if message.KindOf(err) == message.MachineLacks {
				s.builder.Discard(s.plan) // what a broken compiler made must not outlive the repair
			}
			return err
		}
	}
	for _, remember := range seen.toRemember {
		remember()
	}
	s.unproven = evidence{}
	return nil
}

var (
	compilerUnsure = message.Define("doubt.compiler",
		"the compiler was stopped twice before it finished, which a busy or full machine can cause too")
	killedTwice = message.Define("doubt.killed",
		"the program was killed twice on {case}, which a machine that is short of memory can cause too")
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
	stoppedEarly := e.Failure != nil
	if e.Failure != nil && e.Failure.Unsure {
		doubts = append(doubts, compilerUnsure)
	}
	for i, c := range e.cases {
		killed := false
		for _, r := range e.runsOf(i) {
			killed = killed || r.Killed
			stoppedEarly = stoppedEarly || r.Verdict != trial.AC && r.Verdict != trial.WA
		}
		if killed {
			doubts = append(doubts, killedTwice.Text("case", c.Name))
		}
	}
	if stoppedEarly && len(s.ceilings) > 0 {
		doubts = append(doubts, underCeiling)
	}
	return doubts
}

func (s *session) warnings() (warnings []message.Message) {
	for _, ceiling := range s.ceilings {
		warnings = append(warnings, warnOf(ceiling))
	}
	if s.cache.Unusable != nil {
		warnings = append(warnings, buildsNotKept.Part("cause", message.Of(s.cache.Unusable)))
	}
	return warnings
}

func warnOf(ceiling sandbox.Ceiling) message.Message {
	if ceiling.Flag == "-s" {
		return stackHeld.Int("mib", int(ceiling.Value/1024))
	}
	return shellLimit.Text("flag", ceiling.Flag).Text("value", strconv.FormatUint(ceiling.Value, 10))
}
