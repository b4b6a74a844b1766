//go:build trials && linux

package trials

import (
	"database/sql"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"

	"example.com/mazejudge/cmd/internal/server/store"
)

// This file reads River's own rows, to see which jobs lost their worker and when they were taken up.

// promised is how soon after a worker's death.
const promised = 3 * time.Minute

func (s *site) jobs(states ...rivertype.JobState) []*rivertype.JobRow {
	s.Helper()
	const most = 10_000
	return look(s, func(database *store.Store) ([]*rivertype.JobRow, error) {
		client, err := river.NewClient(database.River(), &river.Config{})
		if err != nil {
			return nil, err
		}
		list, err := client.JobList(s.Context(), river.NewJobListParams().Queues("judging").States(states...).First(most))
		if err != nil {
			return nil, err
		}
		return list.Jobs, nil
	})
}

// leader returns the id of the worker that looks for lost jobs, or "" if there is none.
func (s *site) leader() string {
	s.Helper()
	return look(s, func(database *store.Store) (id string, err error) {
		err = database.Read(s.Context(), func(tx *store.Tx) error {
			return tx.SQL.QueryRow("SELECT leader_id FROM river_leader").Scan(&id)
		})
		if errors.Is(err, sql.ErrNoRows) {
			return "", nil
		}
		return id, err
	})
}

// suspects has, by their ids, the jobs that were running at a kill. Some had another worker, which lives.
type suspects map[int64]suspect

type suspect struct{ began, kill time.Time }

func (all suspects) note(s *site, kill time.Time) {
	s.Helper()
	for _, job := range s.jobs(rivertype.JobStateRunning) {
		isNoted := all[job.ID].began.Equal(*job.AttemptedAt) // at an earlier kill
		if !isNoted && job.AttemptedAt.Before(kill) {
			all[job.ID] = suspect{began: *job.AttemptedAt, kill: kill}
		}
	}
}

// auditTakenUp is for when all is judged. It wants some of the suspects to have lost their worker.
func (all suspects) auditTakenUp(s *site) {
	s.Helper()
	jobs := s.jobs(rivertype.JobStates()...)
	var waits []time.Duration
	for _, job := range jobs {
		seen, isSuspect := all[job.ID]
		if isSuspect && wasLost(job) {
			waits = append(waits, takenUp(s, jobs, job, seen.kill).Sub(seen.kill).Round(time.Second))
		}
	}
	if len(waits) == 0 {
		s.Fatal("no kill hit a running job")
	}
	s.Logf("%d jobs lost their worker, and were taken up %s to %s after the kill",
		len(waits), slices.Min(waits), slices.Max(waits))
	if slices.Max(waits) > promised {
		s.Errorf("that is longer than %s", promised)
	}
}

func isRescue(e rivertype.AttemptError) bool { return strings.Contains(e.Error, "rescued") }

func wasLost(job *rivertype.JobRow) bool { return slices.ContainsFunc(job.Errors, isRescue) }

// takenUp returns when a lost score ran again, or else the job that was made in its place.
// An explanation need only be back in the queue, where it waits behind every new score.
func takenUp(s *site, jobs []*rivertype.JobRow, lost *rivertype.JobRow, kill time.Time) time.Time {
	s.Helper()
	rescue := slices.IndexFunc(lost.Errors, func(e rivertype.AttemptError) bool { return isRescue(e) && e.At.After(kill) })
	if laneOf(s, lost).Priority != store.NewScore && rescue >= 0 {
		return lost.Errors[rescue].At
	}
	for _, job := range jobs { // the oldest first
		ranSince := job.AttemptedAt != nil && job.AttemptedAt.After(kill)
		if ranSince && job.ID >= lost.ID && laneOf(s, job) == laneOf(s, lost) {
			return *job.AttemptedAt
		}
	}
	s.Fatalf("nothing took the place of job %d", lost.ID)
	return time.Time{}
}

func laneOf(s *site, job *rivertype.JobRow) (lane store.Lane) {
	must(s.T, json.Unmarshal(job.EncodedArgs, &lane))
	return lane
}
