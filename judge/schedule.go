package judge

import (
	"context"
	"slices"
	"sync"
	"time"

	"example.com/mazejudge/judge/internal/sandbox"
)

// A schedule hands out a problem's cases. Whatever the order of the runs,
// the result is as if each group had been run in order up to its first failure.
// A group whose cases each earn a share is run to its end.
type schedule struct {
	cases   []*Case
	options RunOptions

	mu      sync.Mutex
	settled []bool
	waiting []int // of the present phase
	later   int   // how many wait for the next
	running map[int]context.CancelFunc
	begun   bool // some case has
	// firstFailure holds, for each group that has failed, the index of its earliest failure so far.
	firstFailure map[*Group]int
}

func newSchedule(cases []*Case, options RunOptions) *schedule {
	return &schedule{
		cases:        cases,
		options:      options,
		settled:      make([]bool, len(cases)),
		running:      map[int]context.CancelFunc{},
		firstFailure: map[*Group]int{},
	}
}

// settle records how a case ended.
func (s *schedule) settle(i int, passed bool) {
	s.settled[i] = true
	endsItsGroup := !passed && !s.options.All && s.cases[i].group.Scoring != ScoreEach
	if endsItsGroup && s.counts(i) {
		s.firstFailure[s.cases[i].group] = i
	}
}

// counts reports whether no earlier case of the same group has failed.
func (s *schedule) counts(i int) bool {
	first, failed := s.firstFailure[s.cases[i].group]
	return !failed || i <= first
}

func (s *schedule) unsettled(hidden bool) (indexes []int) {
	for i, c := range s.cases {
		if c.group.Hidden == hidden && !s.settled[i] && s.counts(i) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func (s *schedule) hasWork() bool { return len(s.unsettled(false))+len(s.unsettled(true)) > 0 }

// A caseRunner runs the case with an index.
type caseRunner func(ctx context.Context, seat *sandbox.Seat, index int) (passed bool, err error)

// work runs the cases that are not settled. The hidden ones begin when the last shown one has ended,
// so that no run can pass a hidden maze to a run whose output the student sees.
func (s *schedule) work(ctx context.Context, pool *sandbox.Pool, run caseRunner) error {
	shown, hidden := s.unsettled(false), s.unsettled(true)
	s.later = len(hidden)
	s.reportProgress(len(shown))
	if err := s.workOn(ctx, pool, shown, run); err != nil {
		return err
	}
	s.later = 0
	return s.workOn(ctx, pool, hidden, run)
}

func (s *schedule) workOn(ctx context.Context, pool *sandbox.Pool, indexes []int, run caseRunner) error {
	if len(indexes) == 0 {
		return nil
	}
	s.waiting = indexes
	if pool.Size() > 1 && !s.options.Batch {
		slices.SortStableFunc(s.waiting, s.soonerFirst)
	}
	step := func(ctx context.Context, seat *sandbox.Seat) (bool, error) { return s.runNext(ctx, seat, run) }
	for len(s.waiting) > 0 { // a spare seat may give its case back after the last other one has ended
		if s.isOutOfTime() {
			return ErrPaused
		}
		if err := pool.Share(ctx, len(s.waiting), step); err != nil {
			return err
		}
	}
	return nil
}

func (s *schedule) runNext(ctx context.Context, seat *sandbox.Seat, run caseRunner) (more bool, err error) {
	caseCtx, i := s.next(ctx)
	if i < 0 {
		return false, ctx.Err()
	}
	caseCtx, giveUp := context.WithCancel(caseCtx)
	defer giveUp()
	keepSeat := seat.OnRecall(giveUp)
	passed, err := run(caseCtx, seat, i)
	wasRecalled := !keepSeat()
	if wasRecalled && err != nil {
		s.putBack(i)
		return false, nil
	}
	return true, s.finish(i, passed, err)
}

func (s *schedule) putBack(i int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.release(i)
	if s.counts(i) {
		s.waiting = slices.Insert(s.waiting, 0, i)
	}
}

func (s *schedule) release(i int) {
	cancel := s.running[i]
	cancel()
	delete(s.running, i)
}

func (s *schedule) isOutOfTime() bool {
	return s.begun && !s.options.Until.IsZero() && time.Now().After(s.options.Until)
}

// soonerFirst puts the small cases first, since they find most faults; then the rest, biggest first.
func (s *schedule) soonerFirst(a, b int) int {
	first, second := s.cases[a], s.cases[b]
	switch {
	case first.isBig() && second.isBig():
		return second.cells() - first.cells()
	case first.isBig():
		return 1
	case second.isBig():
		return -1
	}
	return 0
}

// next returns a case to run, or -1.
func (s *schedule) next(ctx context.Context) (context.Context, int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.waiting) == 0 || ctx.Err() != nil || s.isOutOfTime() {
		return nil, -1
	}
	s.begun = true
	// Once something has failed, more may: a case beside a running one of its group could be wasted.
	at := 0
	if len(s.firstFailure) > 0 {
		at = max(0, slices.IndexFunc(s.waiting, s.hasIdleGroup))
	}
	i := s.waiting[at]
	copy(s.waiting[1:at+1], s.waiting[:at])
	s.waiting = s.waiting[1:]
	ctx, s.running[i] = context.WithCancel(ctx)
	return ctx, i
}

func (s *schedule) hasIdleGroup(i int) bool {
	for other := range s.running {
		if s.cases[other].group == s.cases[i].group {
			return false
		}
	}
	return true
}

func (s *schedule) finish(i int, passed bool, err error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.release(i)
	if s.counts(i) {
		if err != nil {
			return err
		}
		s.settle(i, passed)
	}
	if !passed && !s.options.All {
		s.dropWhatNoLongerCounts()
	}
	s.reportProgress(len(s.waiting) + len(s.running))
	return nil
}

func (s *schedule) dropWhatNoLongerCounts() {
	s.waiting = slices.DeleteFunc(s.waiting, func(i int) bool { return !s.counts(i) })
	slices.Sort(s.waiting) // in the problem's order, a second failure spares the most runs
	for i, cancel := range s.running {
		if !s.counts(i) {
			cancel()
		}
	}
}

func (s *schedule) reportProgress(leftNow int) {
	if s.options.Progress != nil {
		s.options.Progress(len(s.cases)-leftNow-s.later, len(s.cases))
	}
}
