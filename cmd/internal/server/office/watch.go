package office

import (
	"context"
	"sync"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/store"
)

// Await is [Office.Submission], once that has reached a goal or giveUp has closed.
func (o *Office) Await(ctx context.Context, v *Visit, goal api.Goal, giveUp <-chan struct{}) (api.Submission, error) {
	moved, leave := o.watcher.join(v.submission.ID)
	defer leave()
	for {
		s, err := o.Submission(ctx, v)
		if err != nil || s.Has(goal) {
			return s, err
		}
		select {
		case <-moved:
		case <-giveUp:
			return o.Submission(ctx, v)
		}
	}
}

// A watcher wakes those who wait for a submission. However many they are, it asks the database one question at a time.
// It must ask, since the worker may be on another machine.
type watcher struct {
	store *store.Store

	mu        sync.Mutex
	waiting   map[chan struct{}]store.SubmissionID
	isPolling bool
}

const pollEvery = 20 * time.Millisecond

func newWatcher(s *store.Store) *watcher {
	return &watcher{store: s, waiting: map[chan struct{}]store.SubmissionID{}}
}

// join returns a channel that gets a value when the submission may have moved on.
func (w *watcher) join(id store.SubmissionID) (moved <-chan struct{}, leave func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	signal := make(chan struct{}, 1)
	w.waiting[signal] = id
	if !w.isPolling {
		w.isPolling = true
		go w.poll()
	}
	return signal, func() {
		w.mu.Lock()
		defer w.mu.Unlock()
		delete(w.waiting, signal)
	}
}

// poll ends when nobody waits.
func (w *watcher) poll() {
	ctx := context.Background()
	seen, _ := store.Fetch(ctx, w.store, (*store.Tx).Version) // 0 only makes the first answer long
	var steps []store.Step
	// A step may have come before that first look. After an error, each finds the cause for itself.
	wakesAll := true
	for w.wake(steps, wakesAll) {
		time.Sleep(pollEvery)
		var err error
		steps, err = store.Fetch(ctx, w.store, func(tx *store.Tx) ([]store.Step, error) { return tx.StepsSince(seen) })
		wakesAll = err != nil
		if len(steps) > 0 {
			seen = steps[len(steps)-1].Version
		}
	}
}

func (w *watcher) wake(steps []store.Step, wakesAll bool) (anyWaits bool) {
	hasMoved := map[store.SubmissionID]bool{}
	for _, step := range steps {
		hasMoved[step.Submission] = true
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	for signal, id := range w.waiting {
		isDue := wakesAll || hasMoved[id]
		if isDue && len(signal) == 0 {
			signal <- struct{}{}
		}
	}
	w.isPolling = len(w.waiting) > 0
	return w.isPolling
}
