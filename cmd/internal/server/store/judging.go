package store

import (
	"fmt"
	"time"
)

// A Priority says which work comes first. Its numbers are River's.
type Priority int

// The priorities, the most urgent first.
const (
	NothingDue Priority = iota
	NewScore
	NewExplanation
	RegradeScore
	RegradeExplanation
)

// A Lane is one member's waiting submissions of one language and one priority. They are judged the oldest first.
type Lane struct {
	Member   MemberID
	Language string
	Priority Priority
}

// Lane returns the one in which the submission waits.
func (s *Submission) Lane() Lane {
	return Lane{Member: s.Member, Language: s.Language, Priority: s.Priority}
}

func (l *Lane) columns() []value { return []value{&l.Member, &l.Language, &l.Priority} }

// Each query repeats the condition of the partial index that it needs, since SQLite uses none otherwise.
const selectLanes = "SELECT member_id, language, priority FROM submissions WHERE priority > 0 "

// Lanes returns all in which something waits.
func (tx *Tx) Lanes() ([]Lane, error) {
	return all(tx, (*Lane).columns, selectLanes+"GROUP BY member_id, priority, language ORDER BY min(id)")
}

// LanesOf returns a member's, the most urgent first.
func (tx *Tx) LanesOf(member MemberID) ([]Lane, error) {
	return all(tx, (*Lane).columns,
		selectLanes+"AND member_id = $1 GROUP BY member_id, priority, language ORDER BY priority", member)
}

// LanesWithJobs returns those that have a job in the queue, whether it waits or runs.
func (tx *Tx) LanesWithJobs(queue string) ([]Lane, error) {
	return all(tx, (*Lane).columns, `SELECT args ->> 'member', args ->> 'language', args ->> 'priority'
		FROM river_job WHERE queue = $1 AND state IN ('available', 'running', 'retryable', 'scheduled')`, queue)
}

// FirstIn returns [ErrNotFound] if the lane is empty.
func (tx *Tx) FirstIn(lane Lane) (Submission, error) {
	return one(tx, (*Submission).columns,
		selectSubmissions+"WHERE priority > 0 AND member_id = $1 AND priority = $2 AND language = $3 ORDER BY id LIMIT 1",
		lane.Member, lane.Priority, lane.Language)
}

// A JobID is River's.
type JobID int64

// IsBusy reports whether another job is at work on something of a member's.
func (tx *Tx) IsBusy(member MemberID, job JobID, now time.Time) (bool, error) {
	others, err := one(tx, itself[int], `SELECT count(*) FROM submissions
		WHERE taken_by > 0 AND member_id = $1 AND taken_by <> $2 AND taken_until > $3`, member, job, asTime(&now))
	return others > 0, err
}

// Take says that a job is at work on a submission. That ends by itself, in case its worker dies.
func (tx *Tx) Take(id SubmissionID, job JobID, until time.Time) error {
	return tx.exec("UPDATE submissions SET taken_by = $2, taken_until = $3 WHERE id = $1", id, job, asTime(&until))
}

// Release undoes Take, unless another job has taken over.
func (tx *Tx) Release(id SubmissionID, job JobID) error {
	return tx.exec("UPDATE submissions SET taken_by = 0, taken_until = 0 WHERE id = $1 AND taken_by = $2", id, job)
}

// SaveJudging stores how far a submission has come.
func (tx *Tx) SaveJudging(s *Submission) error {
	err := tx.exec(`UPDATE submissions SET stage = $2, priority = $3, failures = $4, retry_at = $5, outcome = $6,
		is_free = $7, version = (SELECT max(version) + 1 FROM submissions) WHERE id = $1`,
		s.ID, s.Stage, s.Priority, s.Failures, asTime(&s.RetryAt), asJSON(&s.Outcome), asNumber(s.IsFree))
	if err != nil {
		return err
	}
	return tx.recheckStudent(s.Assignment, s.Member)
}

// scoreAgain leaves a submission among the new ones if its student is still waiting for a first result.
var scoreAgain = fmt.Sprintf(`UPDATE submissions SET stage = '%s', retry_at = 0,
	priority = CASE WHEN priority IN (%d, %d) OR is_free = 1 AND failures > 0 THEN %d ELSE %d END `,
	ToScore, NewScore, NewExplanation, NewScore, RegradeScore)

// ScoreAllAgain takes back an assignment's scores.
func (tx *Tx) ScoreAllAgain(assignment AssignmentID) error {
	return tx.exec(scoreAgain+"WHERE assignment_id = $1", assignment)
}

// ScoreStoppedAgain is for those of an assignment that the judge failed on.
func (tx *Tx) ScoreStoppedAgain(assignment AssignmentID) error {
	return tx.exec(scoreAgain+"WHERE assignment_id = $1 AND stage = $2", assignment, Stopped)
}

// RetryStopped is for all whose time for another try has come.
func (tx *Tx) RetryStopped(now time.Time) error {
	return tx.exec(scoreAgain+"WHERE retry_at > 0 AND retry_at <= $1", asTime(&now))
}

// A Version rises whenever the judging of any submission moves on.
type Version int64

// A Step is the last such move of one submission.
type Step struct {
	Submission SubmissionID
	Version    Version
}

// Version returns the newest.
func (tx *Tx) Version() (Version, error) {
	return one(tx, itself[Version], "SELECT coalesce(max(version), 0) FROM submissions")
}

// StepsSince returns them in order.
func (tx *Tx) StepsSince(version Version) ([]Step, error) {
	columns := func(c *Step) []value { return []value{&c.Submission, &c.Version} }
	return all(tx, columns, "SELECT id, version FROM submissions WHERE version > $1 ORDER BY version", version)
}

// A Backlog is the waiting submissions of one language and one priority.
type Backlog struct {
	Language string
	Priority Priority
	Count    int
	Oldest   time.Time
}

// Backlogs returns all that are not empty.
func (tx *Tx) Backlogs() ([]Backlog, error) {
	columns := func(b *Backlog) []value { return []value{&b.Language, &b.Priority, &b.Count, asTime(&b.Oldest)} }
	return all(tx, columns, `SELECT language, priority, count(*), min(submitted_at) FROM submissions
		WHERE priority > 0 GROUP BY language, priority`)
}
