package shelf

import (
	"slices"
	"sync"

	"example.com/mazejudge/cmd/internal/server/store"
)

// places hold something for each of the assignments that were last used.
type places[T any] struct {
	mu   sync.Mutex
	open []*place[T] // the last used comes last
}

// A place's own lock lets the others be used while it is loaded.
type place[T any] struct {
	assignment store.AssignmentID
	mu         sync.Mutex
	held       T
}

// mostOpen bounds the memory, since each problem holds its mazes.
const mostOpen = 12

func (all *places[T]) of(assignment store.AssignmentID) *place[T] {
	all.mu.Lock()
	defer all.mu.Unlock()
	own := &place[T]{assignment: assignment}
	at := slices.IndexFunc(all.open, func(p *place[T]) bool { return p.assignment == assignment })
	switch {
	case at >= 0:
		own = all.open[at]
		all.open = slices.Delete(all.open, at, at+1)
	case len(all.open) == mostOpen:
		all.open = slices.Delete(all.open, 0, 1)
	}
	all.open = append(all.open, own)
	return own
}
