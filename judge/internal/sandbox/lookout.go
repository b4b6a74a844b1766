package sandbox

import (
	"sync"
	"time"
)

// Each look comes at twice the CPU time of the one before, and may take twice the steps.
const (
	firstLookAt = 50 * time.Millisecond
	firstSteps  = 500
	maxLooks    = 4
)

// A finding is what came of looking for a proof that a program is endless.
type finding struct {
	endless   bool
	disturbed bool
	cost      time.Duration // the CPU time that the program was charged for it
}

// A lookout chooses when to look for such a proof. It looks in the
// background, since a program can take any time to stop, and the polls must go on until it does.
type lookout struct {
	process *process
	looks   sync.WaitGroup

	// holding is locked by a poll, and while the program is held still. It guards the rest.
	holding sync.Mutex
	finding
	looksLeft int
	looking   bool
	due       time.Duration
	steps     int
	last      sample
	lastIO    string
}

func newLookout(command *Command, process *process) *lookout {
	l := &lookout{process: process, due: firstLookAt, steps: firstSteps}
	if command.StopEndless {
		l.looksLeft = maxLooks
	}
	return l
}

// consider starts a look if one is due, and could succeed.
func (l *lookout) consider(now sample) {
	if l.looksLeft == 0 || l.looking || now.cpu < l.due || now.cpu == l.last.cpu {
		return
	}
	io := l.process.ioCounts()
	onlyComputes := now.runnable && now.tasks == 1 && now.memory == l.last.memory && io == l.lastIO
	l.last = now
	l.lastIO = io
	if !onlyComputes {
		return
	}
	steps := l.steps
	l.looksLeft--
	l.looking = true
	l.due = 2 * now.cpu
	l.steps *= 2
	l.looks.Go(func() { l.look(steps) })
}

func (l *lookout) look(steps int) {
	hold := sync.OnceFunc(l.holding.Lock)
	found := l.process.seekProof(steps, hold)
	hold()
	defer l.holding.Unlock()
	l.looking = false
	l.endless = l.endless || found.endless
	l.disturbed = l.disturbed || found.disturbed
	l.cost += found.cost
}
