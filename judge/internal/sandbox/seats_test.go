package sandbox

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
)

func isClosed(granted chan struct{}) bool {
	select {
	case <-granted:
		return true
	default:
		return false
	}
}

func TestASeatGoesToWhoeverNeedsItBeforeASpare(t *testing.T) {
	q := &seatQueue{free: 1}
	if !isClosed(q.join(Spare)) {
		t.Fatal("a free seat was not given")
	}
	spare := q.join(Spare)
	first := q.join(Needed)
	second := q.join(Needed)
	for i, next := range []chan struct{}{first, second, spare} {
		if isClosed(next) {
			t.Fatalf("waiter %d got a seat out of turn", i)
		}
		q.give()
		if !isClosed(next) {
			t.Fatalf("waiter %d was passed over", i)
		}
	}
}

func TestCancelledWaitersLoseNoSeatAndAddNone(t *testing.T) {
	const size = 2
	q := &seatQueue{free: size}
	var seated atomic.Int32
	var waiters sync.WaitGroup
	for i := range 400 {
		ctx, cancel := context.WithCancel(t.Context())
		waiters.Go(func() {
			defer cancel()
			err := q.take(ctx, Priority(i%2))
			if errors.Is(err, context.Canceled) {
				return
			}
			now := seated.Add(1)
			if now > size {
				t.Errorf("%d are seated at once", now)
			}
			seated.Add(-1)
			q.give()
		})
		if i%3 == 0 {
			waiters.Go(cancel)
		}
	}
	waiters.Wait()
	if q.free != size {
		t.Errorf("%d seats are free at the end", q.free)
	}
}
