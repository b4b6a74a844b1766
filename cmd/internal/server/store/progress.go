package store

import (
	"time"

	"example.com/mazejudge/cmd/internal/api"
)

// Progress counts an assignment's submissions. One that no worker can take is an error, as in the sheet.
func (tx *Tx) Progress(assignment AssignmentID) (api.Progress, error) {
	type tally struct {
		language              string
		all, waiting, stopped int
	}
	workers, err := tx.Workers(time.Now())
	if err != nil {
		return api.Progress{}, err
	}
	columns := func(t *tally) []value { return []value{&t.language, &t.all, &t.waiting, &t.stopped} }
	tallies, err := all(tx, columns, `SELECT language, count(*), count(*) FILTER (WHERE stage = $2),
		count(*) FILTER (WHERE stage = $3) FROM submissions WHERE assignment_id = $1 GROUP BY language`,
		assignment, ToScore, Stopped)
	var p api.Progress
	for _, t := range tallies {
		p.Submissions += t.all
		p.Errors += t.stopped
		if workers.Lacks(t.language) {
			p.Errors += t.waiting
		} else {
			p.Waiting += t.waiting
		}
	}
	return p, err
}

// PlaceOf returns a new submission's place among those that wait for a worker, from 1. Students take turns,
// so each other student with earlier work counts once.
func (tx *Tx) PlaceOf(s Submission, workers Workers) (int, error) {
	type tally struct {
		language    string
		others, own int
	}
	columns := func(t *tally) []value { return []value{&t.language, &t.others, &t.own} }
	tallies, err := all(tx, columns, `SELECT language, count(DISTINCT member_id) FILTER (WHERE member_id <> $1),
		count(*) FILTER (WHERE member_id = $1) FROM submissions
		WHERE priority > 0 AND priority = $2 AND id + 0 < $3 AND taken_until < $4 GROUP BY language`,
		s.Member, NewScore, s.ID, asTime(new(time.Now()))) // the sum keeps SQLite from reading all earlier ids
	place := 1
	for _, t := range tallies {
		if !workers.Lacks(t.language) {
			place += t.others + t.own
		}
	}
	return place, err
}

// A Pulse differs after any new submission, result, decision or sheet of an assignment.
type Pulse struct{ Judged, Waiting, Decisions, Sheets int64 }

// Pulse returns an assignment's.
func (tx *Tx) Pulse(assignment AssignmentID) (Pulse, error) {
	columns := func(p *Pulse) []value { return []value{&p.Judged, &p.Waiting, &p.Decisions, &p.Sheets} }
	return one(tx, columns, `SELECT coalesce(max(version), 0), count(*) FILTER (WHERE stage = $2),
		(SELECT count(*) FROM decisions WHERE assignment_id = $1), (SELECT count(*) FROM sheets WHERE assignment_id = $1)
		FROM submissions WHERE assignment_id = $1`, assignment, ToScore)
}

// HasStudentsWork reports whether a student has handed anything in to an assignment, or staff have marked one.
func (tx *Tx) HasStudentsWork(assignment AssignmentID) (bool, error) {
	return one(tx, itself[bool], `SELECT EXISTS (SELECT 1 FROM submissions s JOIN members m ON m.id = s.member_id
		WHERE s.assignment_id = $1 AND s.is_trial = 0 AND (m.role = $2 OR m.subject <> ''))
		OR EXISTS (SELECT 1 FROM decisions WHERE assignment_id = $1)
		OR EXISTS (SELECT 1 FROM sheets WHERE assignment_id = $1)`, assignment, api.Student)
}
