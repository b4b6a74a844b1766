package queue

import (
	"cmp"
	"context"
	"database/sql"
	"log/slog"
	"sync"
	"time"

	"github.com/riverqueue/river"

	"example.com/mazejudge/cmd/internal/server/store"
)

// Errands are the calls to course platforms. Each plans its own next try, in the rows that made it due.
type Errands interface {
	SendGrades(context.Context, store.ActivityID) error
	FetchRoster(context.Context, store.CourseID) error
}

// A Courier runs errands. It belongs to a server, since a machine that judges needs no way out to the network.
type Courier struct {
	Store   *store.Store
	Errands Errands
	Log     *slog.Logger
	// Look is how often it looks for what is due.
	Look time.Duration
}

// platformsQueue is apart, so that a slow platform never holds up the judging.
const platformsQueue = "platforms"

// The arguments of its jobs. Jobs outlive an upgrade, so these names stay.
type (
	sendGrades struct {
		Activity store.ActivityID `json:"activity"`
	}
	fetchRoster struct {
		Course store.CourseID `json:"course"`
	}
)

func (sendGrades) Kind() string  { return "send-grades" }
func (fetchRoster) Kind() string { return "fetch-roster" }

// errandOptions let a job stand in the way of its like for a short time only, in case its process has died.
// Two at once do no harm.
func errandOptions() *river.InsertOpts {
	unique := river.UniqueOpts{ByArgs: true, ByState: unfinished(), ByPeriod: 30 * time.Second}
	return &river.InsertOpts{Queue: platformsQueue, MaxAttempts: 1, UniqueOpts: unique}
}

// Start returns once it takes jobs. When ctx ends it stops, and wait returns when it has.
func (c *Courier) Start(ctx context.Context) (wait func(), err error) {
	client, err := river.NewClient(c.Store.River(), c.config())
	if err != nil {
		return nil, err
	}
	var working sync.WaitGroup
	if err := runUntilDone(ctx, client, &working); err != nil {
		return nil, err
	}
	working.Go(func() {
		looks := time.Tick(c.Look)
		for {
			select {
			case <-looks:
				_ = c.addJobs(ctx, client) // River tells of a database that fails, and the next look comes soon
			case <-ctx.Done():
				return
			}
		}
	})
	return working.Wait, nil
}

func (c *Courier) config() *river.Config {
	workers := river.NewWorkers()
	river.AddWorker(workers, river.WorkFunc(func(ctx context.Context, job *river.Job[sendGrades]) error {
		return c.tell(c.Errands.SendGrades(ctx, job.Args.Activity), job.Kind, slog.Any("activity", job.Args.Activity))
	}))
	river.AddWorker(workers, river.WorkFunc(func(ctx context.Context, job *river.Job[fetchRoster]) error {
		return c.tell(c.Errands.FetchRoster(ctx, job.Args.Course), job.Kind, slog.Any("course", job.Args.Course))
	}))
	return &river.Config{
		Workers: workers,
		Queues:  map[string]river.QueueConfig{platformsQueue: {MaxWorkers: 8, FetchPollInterval: c.Look}},
		// A leader that knows no language would drop the jobs of a dead worker.
		LeaderElectionDisabled: true,
		FetchCooldown:          fetchCooldown,
		JobTimeout:             -1, // each errand bounds itself
		Logger:                 quiet(c.Log),
	}
}

// tell ends a job well whatever has happened, since what is left undone is still due.
func (c *Courier) tell(err error, kind string, about slog.Attr) error {
	if err != nil {
		c.Log.Warn("a call to a platform failed", "job", kind, about, "error", err.Error())
		return nil
	}
	c.Log.Info("platform", "job", kind, about)
	return nil
}

func (c *Courier) addJobs(ctx context.Context, client *river.Client[*sql.Tx]) error {
	jobs, err := store.Fetch(ctx, c.Store, dueErrands)
	if err != nil || len(jobs) == 0 {
		return err
	}
	return c.Store.Write(ctx, func(tx *store.Tx) error {
		_, err := client.InsertManyTx(tx.Context(), tx.SQL, jobs)
		return store.Failed(err)
	})
}

func dueErrands(tx *store.Tx) ([]river.InsertManyParams, error) {
	activities, activitiesErr := tx.ActivitiesDue(time.Now())
	courses, coursesErr := tx.RostersDue(time.Now())
	var jobs []river.InsertManyParams
	for _, id := range activities {
		jobs = append(jobs, river.InsertManyParams{Args: sendGrades{Activity: id}, InsertOpts: errandOptions()})
	}
	for _, id := range courses {
		jobs = append(jobs, river.InsertManyParams{Args: fetchRoster{Course: id}, InsertOpts: errandOptions()})
	}
	return jobs, cmp.Or(activitiesErr, coursesErr)
}
