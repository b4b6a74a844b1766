package sandbox

import (
	"context"
	"slices"
	"sync"
)

// A Priority says who gets a seat first.
type Priority int

const (
	// Needed is for work that a submission cannot go on without.
	Needed Priority = iota
	// Spare is for work that only speeds a submission up. It gets the seats that nobody needs.
	Spare
)

// A seatQueue hands out seats by priority, and then in the order of asking.
type seatQueue struct {
	mu      sync.Mutex
	free    int
	waiting [Spare + 1][]chan struct{}
}

func (q *seatQueue) take(ctx context.Context, priority Priority) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	granted := q.join(priority)
	select {
	case <-granted:
		return nil
	case <-ctx.Done():
		stillWaiting := q.withdraw(priority, granted)
		if !stillWaiting {
			q.give() // the seat came at the same moment
		}
		return ctx.Err()
	}
}

// join returns a channel that closes when the caller has a seat.
func (q *seatQueue) join(priority Priority) chan struct{} {
	q.mu.Lock()
	defer q.mu.Unlock()
	granted := make(chan struct{})
	if q.free > 0 {
		q.free--
		close(granted)
	} else {
		q.waiting[priority] = append(q.waiting[priority], granted)
	}
	return granted
}

func (q *seatQueue) withdraw(priority Priority, granted chan struct{}) (wasWaiting bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	at := slices.Index(q.waiting[priority], granted)
	if at >= 0 {
		q.waiting[priority] = slices.Delete(q.waiting[priority], at, at+1)
	}
	return at >= 0
}

func (q *seatQueue) give() {
	q.mu.Lock()
	defer q.mu.Unlock()
	for priority, line := range q.waiting {
		if len(line) > 0 {
			close(line[0])
			q.waiting[priority] = line[1:]
			return
		}
	}
	q.free++
}
