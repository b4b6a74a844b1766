package queue

import (
	"context"
	"database/sql"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/riverqueue/river"

	"example.com/mazejudge/cmd/internal/server/shelf"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge"
)

// A Worker judges submissions in some languages, as many at once as its judge runs programs.
type Worker struct {
	Queue     *Queue
	Store     *store.Store
	Shelf     *shelf.Shelf
	Judge     *judge.Judge
	Languages []string
	Pace      Pace
	Log       *slog.Logger
	Metrics   *Metrics

	running atomic.Int32
}

// Start returns once the worker takes jobs. When ctx ends it stops, and wait returns when it has.
//
// Jobs are then cut short at once, and go back to the queue with the cases that they have passed. They may not go on:
// a service manager may have sent its signal to the students' programs too, which would look like their crash.
func (w *Worker) Start(ctx context.Context) (wait func(), err error) {
	client, err := river.NewClient(w.Store.River(), w.config())
	if err != nil {
		return nil, err
	}
	if err := w.Store.Write(ctx, w.beat(client.ID())); err != nil {
		return nil, err
	}
	var working sync.WaitGroup
	if err := runUntilDone(ctx, client, &working); err != nil {
		return nil, err
	}
	working.Go(func() { w.keepBeating(ctx, client.ID(), time.Tick(store.Heartbeat)) })
	return working.Wait, nil
}

// runUntilDone starts a client, which cuts its jobs short when ctx ends.
func runUntilDone(ctx context.Context, client *river.Client[*sql.Tx], working *sync.WaitGroup) error {
	if err := client.Start(context.WithoutCancel(ctx)); err != nil {
		return store.Failed(err)
	}
	working.Go(func() {
		<-ctx.Done()
		_ = client.StopAndCancel(context.WithoutCancel(ctx)) // it fails only if that context ends
	})
	return nil
}

func (w *Worker) config() *river.Config {
	workers := river.NewWorkers()
	river.AddWorker(workers, river.WorkFunc(w.sweep))
	for _, language := range w.Languages {
		river.AddWorkerArgs(workers, turn{Language: language}, &turnTaker{Worker: w})
	}
	newSweep := func() (river.JobArgs, *river.InsertOpts) { return sweep{}, nil }
	return &river.Config{
		Workers: workers,
		Queues: map[string]river.QueueConfig{
			judgingQueue: {MaxWorkers: w.Judge.Jobs()},
			choresQueue:  {MaxWorkers: 1, FetchPollInterval: w.Pace.Sweep},
		},
		PeriodicJobs: []*river.PeriodicJob{
			river.NewPeriodicJob(river.PeriodicInterval(w.Pace.Sweep), newSweep, &river.PeriodicJobOpts{RunOnStart: true}),
		},
		FetchOnlyKnownKinds:         true,
		FetchCooldown:               fetchCooldown,
		FetchPollInterval:           shortWait,
		JobTimeout:                  w.Pace.Bound,
		RescueStuckJobsAfter:        held(w.Pace.Bound),
		CompletedJobRetentionPeriod: 10 * time.Minute,
		Logger:                      quiet(w.Log),
	}
}

func (w *Worker) beat(id string) func(*store.Tx) error {
	return func(tx *store.Tx) error { return tx.SawWorker(id, w.Languages, time.Now()) }
}

// keepBeating lets the server say truly that no worker has a language. No judging depends on it.
func (w *Worker) keepBeating(ctx context.Context, id string, beats <-chan time.Time) {
	for {
		select {
		case <-beats:
			// After an outage every worker seems dead until its next beat, and that is when all the students come.
			_ = w.insist(ctx, w.beat(id)) // River tells of a database that fails
		case <-ctx.Done():
			_ = w.Store.Write(ctx, func(tx *store.Tx) error { return tx.ForgetWorker(id) }) // or else a sweep does
			return
		}
	}
}
