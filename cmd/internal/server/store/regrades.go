package store

import (
	"errors"
	"time"

	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/grading"
)

// A Regrade is the judging again of all an assignment's work.
type Regrade struct {
	At time.Time `json:"time"`
	By string    `json:"by"`
	// Version is the newest when it began. Work that it has judged has a later one.
	Version Version `json:"version"`
	// MaxScore and Scores are the judge's from before it. A submission that had no result is not among them.
	MaxScore gradebook.Points       `json:"max_score"`
	Scores   map[SubmissionID]Score `json:"scores"`
}

// A Score is what the grade book takes of a result.
type Score struct {
	Status grading.Status   `json:"status"`
	Points gradebook.Points `json:"points"`
}

// Regrade returns an assignment's last, which is empty if it has had none.
func (tx *Tx) Regrade(assignment AssignmentID) (Regrade, error) {
	regrade, err := one(tx, fromJSON[Regrade], "SELECT content FROM regrades WHERE assignment_id = $1", assignment)
	if errors.Is(err, ErrNotFound) {
		return Regrade{}, nil
	}
	return regrade, err
}

// SaveRegrade replaces an assignment's last.
func (tx *Tx) SaveRegrade(assignment AssignmentID, regrade Regrade) error {
	return tx.exec(`INSERT INTO regrades (assignment_id, content) VALUES ($1, $2)
		ON CONFLICT (assignment_id) DO UPDATE SET content = excluded.content`, assignment, asJSON(&regrade))
}

// ForgetRuns forgets how all an assignment's work has run, and which did not build.
func (tx *Tx) ForgetRuns(assignment AssignmentID) error {
	return tx.exec("DELETE FROM memos WHERE submission_id IN (SELECT id FROM submissions WHERE assignment_id = $1)",
		assignment)
}

// ScoreAfresh takes back one submission's score, and all that is remembered of its runs.
func (tx *Tx) ScoreAfresh(id SubmissionID) error {
	if err := tx.exec("DELETE FROM memos WHERE submission_id = $1", id); err != nil {
		return err
	}
	return tx.exec(scoreAgain+"WHERE id = $1", id)
}
