package judge

import (
	"context"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"example.com/mazejudge/judge/internal/sandbox"
	"example.com/mazejudge/reference"
)

// A scenario is some groups of cases, and how each case would end.
type scenario struct {
	cases              []*Case
	passes, remembered []bool
	counts             []bool // in a run of one case at a time
}

func newScenario(seed uint64) (s scenario) {
	dice := rand.New(rand.NewPCG(seed, 0))
	for range 4 {
		group := &Group{Hidden: dice.IntN(2) == 0}
		open := true
		for range 6 {
			passes := dice.IntN(5) > 0
			s.cases = append(s.cases, &Case{group: group, Recipe: &reference.Recipe{Rows: 1 + dice.IntN(200), Cols: 100}})
			s.passes = append(s.passes, passes)
			s.remembered = append(s.remembered, dice.IntN(4) == 0)
			s.counts = append(s.counts, open)
			open = open && passes
		}
	}
	return s
}

// play returns which cases count and which were run to their end.
func (s scenario) play(t *testing.T, pool *sandbox.Pool) (counts, ran []bool) {
	queue := newSchedule(s.cases, RunOptions{})
	for i, known := range s.remembered {
		if known {
			queue.settle(i, s.passes[i])
		}
	}
	var mu sync.Mutex
	shownRunning := 0
	hiddenBegan := false
	note := func(i, change int) {
		mu.Lock()
		defer mu.Unlock()
		if s.cases[i].group.Hidden {
			hiddenBegan = true
		} else {
			shownRunning += change
		}
		if hiddenBegan && shownRunning > 0 {
			t.Error("a shown case ran beside a hidden one, or after it")
		}
	}
	ran = make([]bool, len(s.cases))
	err := queue.work(t.Context(), pool, func(ctx context.Context, _ *sandbox.Seat, i int) (bool, error) {
		note(i, 1)
		defer note(i, -1)
		runtime.Gosched()
		err := ctx.Err()
		ran[i] = err == nil
		return s.passes[i], err
	})
	if err != nil {
		t.Fatal(err)
	}
	for i := range s.cases {
		counts = append(counts, queue.counts(i))
	}
	return counts, ran
}

func TestWhichCasesCountDoesNotDependOnTheSeatsOrTheMemo(t *testing.T) {
	for _, size := range []int{1, 2, 5} {
		pool, err := sandbox.Open(t.Context(), size, sandbox.LimitsOnly, false)
		if err != nil {
			t.Fatal(err)
		}
		defer pool.Close()
		for seed := range uint64(150) {
			s := newScenario(seed)
			counts, ran := s.play(t, pool)
			if !slices.Equal(counts, s.counts) {
				t.Fatalf("%d seats, seed %d: counted %v, want %v", size, seed, counts, s.counts)
			}
			for i := range s.cases {
				isDue := s.counts[i] && !s.remembered[i]
				isWasted := ran[i] && !isDue && (size == 1 || s.remembered[i])
				if isDue && !ran[i] || isWasted {
					t.Fatalf("%d seats, seed %d: case %d is due: %v; ran: %v", size, seed, i, isDue, ran[i])
				}
			}
		}
	}
}

func TestAFairPoolTakesASpareSeatBackAndItsCaseIsRunLater(t *testing.T) {
	pool, err := sandbox.Open(t.Context(), 2, sandbox.LimitsOnly, false)
	if err != nil {
		t.Fatal(err)
	}
	defer pool.Close()
	pool.BeFair()
	leave := pool.Attend()
	defer leave()
	group := &Group{Scoring: ScoreEach}
	queue := newSchedule([]*Case{{group: group}, {group: group}, {group: group}}, RunOptions{})
	var begun atomic.Int32
	bothRun := make(chan struct{})
	otherIsServed := make(chan struct{})
	go func() {
		defer close(otherIsServed)
		<-bothRun
		pool.Attend()
		seat, _ := pool.Take(t.Context(), sandbox.Needed) // if this waits for a case to end, the test hangs
		seat.Leave()
	}()
	err = queue.work(t.Context(), pool, func(ctx context.Context, _ *sandbox.Seat, _ int) (bool, error) {
		if begun.Add(1) == 2 {
			close(bothRun)
		}
		select {
		case <-ctx.Done():
		case <-otherIsServed:
		}
		return true, ctx.Err()
	})
	if err != nil || slices.Contains(queue.settled, false) || begun.Load() != 4 {
		t.Errorf("%d runs were begun, and settled %v; the error is %v", begun.Load(), queue.settled, err)
	}
}
