package judge

import (
	"context"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"
)

// A schedule hands out a problem's cases to workers. Whatever the order of the
// runs, the result is as if each group had been run in order up to its first failure.
type schedule struct {
	cases     []*Case
	keepGoing bool
	progress  func(done, total int)

	mu      sync.Mutex
	waiting []int
	running map[int]context.CancelFunc
	// firstFailure holds, for each group that has failed, the index of its earliest failure so far.
	firstFailure map[*Group]int
}

// bigCase is the size from which a case takes long enough for its place in the queue to matter.
const bigCase = 10_000

// runCases calls run for each case that counts, and returns which did.
// The small ones go first, since they find most faults; then the rest, biggest first.
func runCases(ctx context.Context, cases []*Case, workers int, options RunOptions, run func(context.Context, int) (passed bool, err error)) (counted []bool, err error) {
	s := &schedule{cases: cases, keepGoing: options.All, progress: options.Progress, running: map[int]context.CancelFunc{}, firstFailure: map[*Group]int{}}
	for i := range cases {
		s.waiting = append(s.waiting, i)
	}
	if workers > 1 {
		weight := func(i int) int {
			if cells := cases[i].cells(); cells >= bigCase {
				return 1<<40 - cells
			}
			return 0
		}
		slices.SortStableFunc(s.waiting, func(a, b int) int { return weight(a) - weight(b) })
	}
	group, ctx := errgroup.WithContext(ctx)
	for range min(workers, len(cases)) {
		group.Go(func() error {
			for {
				caseCtx, i := s.next(ctx)
				if i < 0 {
					return ctx.Err()
				}
				passed, err := run(caseCtx, i)
				if err := s.finish(i, passed, err); err != nil {
					return err
				}
			}
		})
	}
	err = group.Wait()
	counted = make([]bool, len(cases))
	for i := range cases {
		counted[i] = !s.skips(i)
	}
	return counted, err
}

func (s *schedule) skips(i int) bool {
	first, failed := s.firstFailure[s.cases[i].group]
	return failed && i > first && !s.keepGoing
}

func (s *schedule) next(ctx context.Context) (context.Context, int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.waiting) == 0 || ctx.Err() != nil {
		return nil, -1
	}
	// Once something has failed, more may: a case beside a running one of its group could be wasted.
	at := 0
	if len(s.firstFailure) > 0 && !s.keepGoing {
		at = max(0, slices.IndexFunc(s.waiting, func(i int) bool { return !s.busy(s.cases[i].group) }))
	}
	i := s.waiting[at]
	copy(s.waiting[1:at+1], s.waiting[:at])
	s.waiting = s.waiting[1:]
	ctx, s.running[i] = context.WithCancel(ctx)
	return ctx, i
}

func (s *schedule) busy(group *Group) bool {
	for i := range s.running {
		if s.cases[i].group == group {
			return true
		}
	}
	return false
}

func (s *schedule) finish(i int, passed bool, err error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.running[i]()
	delete(s.running, i)
	switch {
	case s.skips(i):
	case err != nil:
		return err
	case !passed && !s.keepGoing:
		s.firstFailure[s.cases[i].group] = i
		s.waiting = slices.DeleteFunc(s.waiting, s.skips)
		slices.Sort(s.waiting) // in the problem's order, a second failure spares the most runs
		for other, cancel := range s.running {
			if s.skips(other) {
				cancel()
			}
		}
	}
	if s.progress != nil {
		s.progress(len(s.cases)-len(s.waiting)-len(s.running), len(s.cases))
	}
	return nil
}
