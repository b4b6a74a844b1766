package queue

import (
	"context"
	"time"

	"github.com/riverqueue/river"

	"example.com/mazejudge/cmd/internal/server/store"
)

// choresQueue is apart, so that a chore never waits for a student's program.
const choresQueue = "chores"

// A sweep queues what the machine failed on, once it is time for another try. It also gives a job to each lane that
// has lost its own: a backup holds no jobs, and River drops a dead worker's job if its leader lacks that language.
type sweep struct{}

func (sweep) Kind() string { return "sweep" }

func (sweep) InsertOpts() river.InsertOpts {
	return river.InsertOpts{Queue: choresQueue, MaxAttempts: 1} // the next one comes soon
}

func (w *Worker) sweep(ctx context.Context, _ *river.Job[sweep]) error {
	return w.Store.Write(ctx, func(tx *store.Tx) error {
		now := time.Now()
		if err := tx.ForgetDeadWorkers(now); err != nil {
			return err
		}
		if err := tx.RetryStopped(now); err != nil {
			return err
		}
		return w.Queue.WakeAll(tx)
	})
}
