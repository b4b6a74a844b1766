package store

import (
	"fmt"
	"slices"
	"time"

	"example.com/mazejudge/cmd/internal/gradebook"
)

// A Passback is how one student's grade stands in the column of one activity.
//
// Each write that could move a grade makes its passbacks due, in the same transaction. A job then compares
// the grade with what was sent. So no change is lost, even to a backup, which holds no jobs.
type Passback struct {
	Activity ActivityID
	Member   MemberID
	// DueAt is zero while there is nothing to look at.
	DueAt time.Time
	// State is that of Last, since ChangedAt.
	State     PassbackState
	ChangedAt time.Time
	PassbackLog
}

// A PassbackState says what has become of a mark.
type PassbackState string

// The states.
const (
	// Unsent is also the state of one that staff want sent again.
	Unsent    PassbackState = ""
	Sending   PassbackState = "sending"
	Retrying  PassbackState = "retrying"
	Delivered PassbackState = "delivered"
	Refused   PassbackState = "refused"
	// Restored was Delivered when a backup was taken. The platform may have had a newer grade since.
	Restored PassbackState = "restored"
	// Overridden says that the platform shows a grade which someone has given there.
	Overridden PassbackState = "overridden"
)

// A PassbackLog has what the next sending needs to know of the earlier ones.
type PassbackLog struct {
	// Last is the last mark that was due to go, and Taken the last that the platform took. Each is zero before the first.
	Last    Mark    `json:"last,omitzero"`
	Taken   Mark    `json:"taken,omitzero"`
	Setback Setback `json:"setback,omitzero"`
	// Unanswered were posted with no reply. The platform may have taken them, or may still.
	Unanswered []Mark `json:"unanswered,omitempty"`
	// Shown is the platform's own grade, in the state Overridden.
	Shown Mark `json:"shown,omitzero"`
	// Replaces says that staff want ours in place of that.
	Replaces bool `json:"replaces,omitempty"`
}

// A Mark is a grade as a platform gets it. One that has no score empties the cell.
type Mark struct {
	HasScore bool             `json:"has_score"`
	Score    gradebook.Points `json:"score"`
	Max      gradebook.Points `json:"max_score"`
	Comment  string           `json:"comment,omitempty"`
}

func (p *Passback) columns() []value {
	return []value{&p.Activity, &p.Member, asTime(&p.DueAt), &p.State, asTime(&p.ChangedAt), asJSON(&p.PassbackLog)}
}

const selectPassbacks = "SELECT activity_id, member_id, due_at, state, changed_at, content FROM passbacks "

// Passback may return [ErrNotFound].
func (tx *Tx) Passback(activity ActivityID, member MemberID) (Passback, error) {
	return one(tx, (*Passback).columns, selectPassbacks+"WHERE activity_id = $1 AND member_id = $2", activity, member)
}

// Passbacks returns an activity's.
func (tx *Tx) Passbacks(activity ActivityID) ([]Passback, error) {
	return all(tx, (*Passback).columns, selectPassbacks+"WHERE activity_id = $1", activity)
}

// PassbacksDue returns some of an activity's. The order turns round at each try, so that none can hold up the others.
func (tx *Tx) PassbacksDue(activity ActivityID, now time.Time, most int) ([]Passback, error) {
	return all(tx, (*Passback).columns, selectPassbacks+`WHERE activity_id = $1 AND due_at > 0 AND due_at <= $2
		ORDER BY changed_at DESC, member_id LIMIT $3`, activity, asTime(&now), most)
}

// ActivitiesDue returns those that have any such.
func (tx *Tx) ActivitiesDue(now time.Time) ([]ActivityID, error) {
	due, err := all(tx, itself[ActivityID], "SELECT activity_id FROM passbacks WHERE due_at > 0 AND due_at <= $1",
		asTime(&now)) // with DISTINCT, SQLite would read the whole table
	slices.Sort(due)
	return slices.Compact(due), err
}

// SavePassback changes one that is there.
func (tx *Tx) SavePassback(p Passback) error {
	return tx.exec(`UPDATE passbacks SET due_at = $3, state = $4, changed_at = $5, content = $6
		WHERE activity_id = $1 AND member_id = $2`, p.Activity, p.Member, asTime(&p.DueAt), p.State,
		asTime(&p.ChangedAt), asJSON(&p.PassbackLog))
}

// PutOff gives a passback another time, or none, unless it has become due anew since it was read.
func (tx *Tx) PutOff(p Passback, until time.Time) error {
	return tx.exec("UPDATE passbacks SET due_at = $4 WHERE activity_id = $1 AND member_id = $2 AND due_at = $3",
		p.Activity, p.Member, asTime(&p.DueAt), asTime(&until))
}

// unsend forgets that grades have been sent, and keeps what they were.
var unsend = fmt.Sprintf("UPDATE passbacks SET state = '%s' WHERE state <> '%s' AND ", Unsent, Sending)

// Unsend is for a student who is back on the roster. The platform may have dropped their grades, or refused them.
func (tx *Tx) Unsend(m Member) error {
	return tx.exec(unsend+"activity_id IN (SELECT id FROM activities WHERE course_id = $1) AND member_id = $2",
		m.Course, m.ID)
}

// recheck makes passbacks due now. Its condition is on the assignment a, the activity l and the member m, from $2 on.
func (tx *Tx) recheck(condition string, args ...value) error {
	return tx.exec(`INSERT INTO passbacks (activity_id, member_id, due_at) SELECT l.id, m.id, CAST($1 AS BIGINT)
		FROM assignments a JOIN activities l ON l.course_id = a.course_id AND l.assignment = a.folded
		JOIN members m ON m.course_id = l.course_id
		WHERE l.line_item <> '' AND m.subject <> '' AND `+condition+`
		ON CONFLICT (activity_id, member_id) DO UPDATE SET due_at = excluded.due_at`,
		append([]value{asTime(new(time.Now()))}, args...)...)
}

func (tx *Tx) recheckClass(assignment AssignmentID) error { return tx.recheck("a.id = $2", assignment) }

func (tx *Tx) recheckStudent(assignment AssignmentID, member MemberID) error {
	return tx.recheck("a.id = $2 AND m.id = $3", assignment, member)
}

// A PassbackTally counts the passbacks in one state. It differs after any of them has changed.
type PassbackTally struct {
	State  PassbackState
	Count  int
	Newest time.Time
}

// PassbackTallies returns those of an assignment's students.
func (tx *Tx) PassbackTallies(a Assignment) ([]PassbackTally, error) {
	columns := func(t *PassbackTally) []value { return []value{&t.State, &t.Count, asTime(&t.Newest)} }
	return all(tx, columns, `SELECT p.state, count(*), max(p.changed_at) FROM activities l
		JOIN passbacks p ON p.activity_id = l.id JOIN members m ON m.id = p.member_id
		WHERE l.course_id = $1 AND l.assignment = $2 AND m.place > 0 GROUP BY p.state ORDER BY p.state`,
		a.Course, Fold(a.Slug))
}
