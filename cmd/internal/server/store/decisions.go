package store

import (
	"errors"
	"time"

	"example.com/mazejudge/cmd/internal/gradebook"
)

// A Decision is about one member.
type Decision struct {
	Member MemberID
	gradebook.Decision
}

// Decisions returns an assignment's, the oldest first.
func (tx *Tx) Decisions(assignment AssignmentID) ([]Decision, error) {
	columns := func(d *Decision) []value { return []value{&d.Member, asJSON(&d.Decision)} }
	return all(tx, columns, "SELECT member_id, content FROM decisions WHERE assignment_id = $1 ORDER BY id", assignment)
}

// DecisionsOn returns those about one member, the oldest first.
func (tx *Tx) DecisionsOn(assignment AssignmentID, member MemberID) ([]gradebook.Decision, error) {
	return all(tx, fromJSON[gradebook.Decision],
		"SELECT content FROM decisions WHERE assignment_id = $1 AND member_id = $2 ORDER BY id", assignment, member)
}

// AddDecision adds to the log, from which nothing is ever taken.
func (tx *Tx) AddDecision(assignment AssignmentID, d Decision) error {
	id, err := nextID[int64](tx, "decisions")
	if err != nil {
		return err
	}
	err = tx.exec("INSERT INTO decisions (id, assignment_id, member_id, content) VALUES ($1, $2, $3, $4)",
		id, assignment, d.Member, asJSON(&d.Decision))
	if err != nil {
		return err
	}
	return tx.recheckStudent(assignment, d.Member)
}

// A Sheet is the staff's sheet of points, comments and lateness.
type Sheet struct {
	At   time.Time                         `json:"time"`
	By   string                            `json:"by"`
	Rows map[MemberID]gradebook.Adjustment `json:"rows"`
	// Hours has what this sheet and earlier ones gave, the oldest first. They hold only while a student's row has any.
	Hours map[MemberID][]LateHours `json:"hours,omitempty"`
}

// LateHours is a value of late_hours, with the submission that it speaks of: the newest when it was first given.
type LateHours struct {
	Late gradebook.Span `json:"late"`
	Of   SubmissionID   `json:"of"`
}

// Sheet returns the one in force, which is empty if none was given.
func (tx *Tx) Sheet(assignment AssignmentID) (Sheet, error) {
	sheet, err := one(tx, fromJSON[Sheet],
		"SELECT content FROM sheets WHERE assignment_id = $1 ORDER BY id DESC LIMIT 1", assignment)
	if errors.Is(err, ErrNotFound) {
		return Sheet{}, nil
	}
	return sheet, err
}

// Sheets returns all that were given, the oldest first.
func (tx *Tx) Sheets(assignment AssignmentID) ([]Sheet, error) {
	return all(tx, fromJSON[Sheet], "SELECT content FROM sheets WHERE assignment_id = $1 ORDER BY id", assignment)
}

// AddSheet puts a sheet in force.
func (tx *Tx) AddSheet(assignment AssignmentID, sheet Sheet) error {
	id, err := nextID[int64](tx, "sheets")
	if err != nil {
		return err
	}
	err = tx.exec("INSERT INTO sheets (id, assignment_id, content) VALUES ($1, $2, $3)", id, assignment, asJSON(&sheet))
	if err != nil {
		return err
	}
	return tx.recheckClass(assignment)
}
