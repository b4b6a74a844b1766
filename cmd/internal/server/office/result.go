package office

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/server/store"
)

// A Turn is how far a submission has come. It is cheap to ask for.
type Turn struct {
	State api.State
	// HasResult is true from the score on, and after an error.
	HasResult bool
	// Place is in the queue, from 1, while a new submission waits there.
	Place     int
	IsRegrade bool
	// Message says why no worker takes it, if none does.
	Message string
	Stamp   Stamp
}

func (v *Visit) turnOf(tx *store.Tx, s store.Submission) (Turn, error) {
	status, err := v.status(tx, s, store.Member{})
	turn := Turn{State: status.State, HasResult: s.Stage != store.ToScore, Message: status.Message}
	turn.IsRegrade = s.Priority == store.RegradeScore
	if err == nil && turn.State == api.Queued && turn.Message == "" && !turn.IsRegrade {
		var workers store.Workers
		workers, err = tx.Workers(time.Now())
		if err == nil {
			turn.Place, err = tx.PlaceOf(s, workers)
		}
	}
	turn.Stamp = stampOf(fmt.Sprint(turn, s.Stage))
	return turn, err
}

func (v *Visit) readTurn(tx *store.Tx) (Turn, error) {
	s, err := tx.Submission(v.submission.ID)
	if err != nil {
		return Turn{}, err
	}
	return v.turnOf(tx, s)
}

// patience is how long a change of place may go unseen. Those far back look seldom, so that a crowd costs little.
func (t Turn) patience() time.Duration {
	const least, most, forEachPlace = 2 * time.Second, 25 * time.Second, 500 * time.Millisecond
	if t.Place == 0 && t.Message == "" {
		return most
	}
	return min(max(least, time.Duration(t.Place)*forEachPlace), most)
}

// AwaitTurn returns at once if the stamp is not the one seen. Otherwise it waits for a result, but not for long.
func (o *Office) AwaitTurn(ctx context.Context, v *Visit, seen Stamp, giveUp <-chan struct{}) (Turn, error) {
	moved, leave := o.watcher.join(v.submission.ID)
	defer leave()
	turn, err := store.Fetch(ctx, o.store, v.readTurn)
	if err != nil || turn.Stamp != seen {
		return turn, err
	}
	select {
	case <-moved:
	case <-giveUp:
	case <-time.After(turn.patience()):
	}
	return store.Fetch(ctx, o.store, v.readTurn)
}

// A Result is one submission, with its receipt and its owner's record.
type Result struct {
	Turn
	Entry
	Record Record
	SHA256 string
	Files  []string
	// Attempt is what the visitor may see of it. It is nil until there is a result.
	Attempt *grading.Attempt
	IsOwn   bool
}

// Result returns the submission's.
func (o *Office) Result(ctx context.Context, v *Visit) (Result, error) {
	return store.Fetch(ctx, o.store, v.readResult)
}

func (v *Visit) readResult(tx *store.Tx) (Result, error) {
	s, submissionErr := tx.Submission(v.submission.ID)
	owner, ownerErr := tx.Member(v.submission.Member)
	work, workErr := tx.Work(v.submission.ID)
	err := cmp.Or(submissionErr, ownerErr, workErr)
	r := Result{SHA256: s.SHA256, IsOwn: owner.ID == v.member.ID}
	if err == nil {
		r.Turn, err = v.turnOf(tx, s)
	}
	if err == nil {
		r.Attempt, err = v.attempt(tx, s)
	}
	if err == nil {
		r.Record, err = v.readRecord(tx, s.Assignment, owner)
	}
	for _, entry := range r.Record.Attempts {
		if entry.ID == s.PublicID {
			r.Entry = entry
		}
	}
	for _, file := range work.Files {
		if file.Data != nil {
			r.Files = append(r.Files, file.Name)
		}
	}
	return r, err
}
