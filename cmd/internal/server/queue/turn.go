package queue

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver"

	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/server/store"
)

// A turnTaker is the worker as River sees it.
type turnTaker struct {
	river.WorkerDefaults[turn]
	*Worker
}

// shortWait is that of a job whose student is being served by another.
const shortWait = 200 * time.Millisecond

func (w *turnTaker) Timeout(job *river.Job[turn]) time.Duration { return w.Pace.boundOf(job.Args) }

// NextRetry does not grow as River's own does, since a student's later submissions wait behind this job.
// A dead worker's job keeps its place in the queue. River takes a time in the past only for such a one.
func (w *turnTaker) NextRetry(job *river.Job[turn]) time.Time {
	hasLostItsWorker := time.Since(*job.AttemptedAt) > held(w.Pace.boundOf(job.Args))
	if hasLostItsWorker {
		return job.ScheduledAt
	}
	return time.Now().Add(2 * time.Second)
}

// A task is one submission, as it was when a job took it.
type task struct {
	job   *river.Job[turn]
	began time.Time
	store.Submission
	assignment store.Assignment
	work       store.Work
	memo       json.RawMessage
	attempt    *grading.Attempt // nil until it is scored
}

func (w *turnTaker) Work(ctx context.Context, job *river.Job[turn]) error {
	var t *task
	err := w.insist(ctx, func(tx *store.Tx) (err error) {
		t, err = w.take(tx, job)
		return err
	})
	if err != nil || t == nil {
		return err
	}
	w.running.Add(1)
	defer w.running.Add(-1)
	got, err := w.judge(ctx, t)
	if err == nil {
		err = w.insist(ctx, func(tx *store.Tx) error { return w.handBack(tx, t, got) })
	}
	if err != nil { // if this fails too, the hold ends by itself
		_ = w.Store.Write(ctx, func(tx *store.Tx) error { return tx.Release(t.ID, store.JobID(job.ID)) })
	}
	w.tell(t, got, err)
	return err
}

// insist waits out a database that fails, while ctx lasts. River could not note a
// job's failure either, and would give it out again only when it takes it for dead.
func (w *Worker) insist(ctx context.Context, write func(*store.Tx) error) error {
	for {
		err := w.Store.Write(ctx, write)
		_, isDatabases := errors.AsType[*store.Failure](err)
		if !isDatabases {
			return err
		}
		select {
		case <-ctx.Done():
			return err
		case <-time.After(time.Second):
		}
	}
}

// take ends the job, and returns nil, if nothing waits in its lane, or its student has something more urgent.
// Snoozing would not do for that: the urgent job may have a lower rank, and a class of snoozers would keep it out.
func (w *Worker) take(tx *store.Tx, job *river.Job[turn]) (*task, error) {
	isOutranked, err := w.hasWorkBefore(tx, job.Args.Member, job.Args.Priority)
	if err != nil {
		return nil, err
	}
	first, err := tx.FirstIn(job.Args.lane())
	if isOutranked || errors.Is(err, store.ErrNotFound) {
		return nil, complete(tx, job)
	}
	if err != nil {
		return nil, err
	}
	if err := snoozeIfBusy(tx, job); err != nil {
		return nil, err
	}
	if err := tx.Take(first.ID, store.JobID(job.ID), time.Now().Add(held(w.Pace.boundOf(job.Args)))); err != nil {
		return nil, err
	}
	t := &task{job: job, began: time.Now(), Submission: first}
	t.assignment, err = tx.Assignment(first.Assignment)
	return t, err
}

// snoozeIfBusy keeps a student from having two workers.
func snoozeIfBusy(tx *store.Tx, job *river.Job[turn]) error {
	isBusy, err := tx.IsBusy(job.Args.Member, store.JobID(job.ID), time.Now())
	if isBusy {
		return river.JobSnooze(shortWait)
	}
	return err
}

// hasWorkBefore reports whether a student has work for this worker that is more urgent than a priority.
func (w *Worker) hasWorkBefore(tx *store.Tx, member store.MemberID, priority store.Priority) (bool, error) {
	lanes, err := tx.LanesOf(member)
	comesFirst := func(lane store.Lane) bool {
		return lane.Priority < priority && slices.Contains(w.Languages, lane.Language)
	}
	return slices.ContainsFunc(lanes, comesFirst), err
}

// read is apart from take, since no other writer should wait for it.
func (t *task) read(tx *store.Tx) (err error) {
	t.work, err = tx.Work(t.ID)
	if err == nil {
		t.memo, err = tx.Memo(t.ID)
	}
	if err == nil && t.Stage != store.ToScore {
		t.attempt, err = tx.Attempt(t.ID)
	}
	return err
}

// handBack stores what a job got, ends it, and queues what follows.
func (w *Worker) handBack(tx *store.Tx, t *task, got yield) error {
	if err := tx.Release(t.ID, store.JobID(t.job.ID)); err != nil {
		return err
	}
	if err := w.keep(tx, t, got); err != nil {
		return err
	}
	if err := complete(tx, t.job); err != nil {
		return err
	}
	if err := w.goOn(tx, t, got); err != nil {
		return err
	}
	return w.Queue.wakeLanesOf(tx, t.Member)
}

// goOn adds the lane's next job, if more waits in it.
func (w *Worker) goOn(tx *store.Tx, t *task, got yield) error {
	next := t.job.Args
	_, err := tx.FirstIn(next.lane())
	switch {
	case errors.Is(err, store.ErrNotFound):
		return nil
	case err != nil:
		return err
	}
	next.Doublings = got.doublings
	next.Spent += time.Since(t.began)
	return w.Queue.add(tx, next)
}

// keep stores a result only if it is still the one that is due:
// a job that was taken for dead may end after its successor, the problem may have changed,
// and staff may have asked for the runs to be forgotten.
func (w *Worker) keep(tx *store.Tx, t *task, got yield) error {
	now, err := tx.Submission(t.ID)
	if err != nil || now.Stage != t.Stage {
		return err
	}
	if t.memo != nil {
		isRemembered, err := tx.HasMemo(t.ID)
		if err != nil || !isRemembered {
			return err
		}
	}
	if got.memo != nil && !bytes.Equal(got.memo, t.memo) {
		if err := tx.SaveMemo(t.ID, got.memo); err != nil {
			return err
		}
	}
	assignment, err := tx.Assignment(t.Assignment)
	if err != nil || got.attempt == nil || assignment.Problem.Digest != got.problem {
		return err
	}
	w.advance(&now, got.attempt)
	if err := tx.SaveAttempt(t.ID, got.attempt); err != nil {
		return err
	}
	return tx.SaveJudging(&now)
}

func complete(tx *store.Tx, job *river.Job[turn]) error {
	_, err := river.JobCompleteTx[riverdriver.Driver[*sql.Tx]](tx.Context(), tx.SQL, job)
	if errors.Is(err, river.ErrNotFound) { // it was taken for dead long ago
		return nil
	}
	return store.Failed(err)
}
