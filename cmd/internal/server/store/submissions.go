package store

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"time"

	"example.com/mazejudge/cmd/internal/gradesheet"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/judge"
)

// A SubmissionID is a row of submissions. Users see the PublicID, which no restored backup gives out a second time.
type SubmissionID int64

// A Submission is work that was handed in, and how far its judging has come.
type Submission struct {
	ID         SubmissionID
	PublicID   string
	Assignment AssignmentID
	// Member is whose the work is. Sender is another if staff handed it in.
	Member, Sender MemberID
	At             time.Time
	SHA256         string
	Language       string
	// RepeatKey is the sender's, if any. Fingerprint is of all that they sent with it.
	RepeatKey, Fingerprint string
	// Size is what the work counts against its owner's room, in bytes.
	Size int
	// IsFree says that it uses no attempt. That is for good, since the student has been told so.
	IsFree bool

	Stage    Stage
	Priority Priority
	// Version is that of its last result, and 0 before its first.
	Version Version
	// TakenUntil is in the future while a worker has it.
	TakenUntil time.Time
	// Failures counts the times in a row that the judge has failed on it.
	Failures int
	// RetryAt is when it is tried again after the last of those, if that may help.
	RetryAt time.Time
	// Outcome stands only once the stage is past ToScore.
	Outcome gradesheet.Outcome
}

// IsFromStaff reports whether it was handed in for its owner, and not by them.
func (s *Submission) IsFromStaff() bool { return s.Sender != s.Member }

// A Stage is what is to be done next.
type Stage string

// The stages. A changed problem takes every submission back to the first.
const (
	ToScore   Stage = "score"
	ToExplain Stage = "explain"
	ToLocate  Stage = "locate"
	Finished  Stage = "finished"
	// Stopped means that the judge failed, and there is no score.
	Stopped Stage = "stopped"
)

// Work is the files as they were handed in. One that is no source has only its name.
type Work struct {
	Files   []judge.File    `json:"files"`
	Reading grading.Reading `json:"reading,omitzero"`
}

func (s *Submission) columns() []value {
	return []value{
		&s.ID, &s.PublicID, &s.Assignment, &s.Member, &s.Sender, asTime(&s.At), &s.SHA256, &s.Language,
		&s.RepeatKey, &s.Fingerprint, &s.Size, &s.IsFree,
		&s.Stage, &s.Priority, asTime(&s.TakenUntil), &s.Failures, asTime(&s.RetryAt), asJSON(&s.Outcome),
		&s.Version,
	}
}

const selectSubmissions = `SELECT id, public_id, assignment_id, member_id, sender_id, submitted_at, sha256, language,
	repeat_key, fingerprint, size, is_free, stage, priority, taken_until, failures, retry_at, outcome,
	version FROM submissions `

// Submission returns one that another row names.
func (tx *Tx) Submission(id SubmissionID) (Submission, error) {
	return one(tx, (*Submission).columns, selectSubmissions+"WHERE id = $1", id)
}

// SubmissionNamed may return [ErrNotFound].
func (tx *Tx) SubmissionNamed(publicID string) (Submission, error) {
	return one(tx, (*Submission).columns, selectSubmissions+"WHERE public_id = $1", publicID)
}

// butOldTrials leaves out what a student handed in as staff, with no deadline and the hidden cases in view.
const butOldTrials = `AND (is_trial = 0 OR (SELECT role FROM members m WHERE m.id = member_id) <> 'student') `

// Submissions returns an assignment's, the oldest first.
func (tx *Tx) Submissions(assignment AssignmentID) ([]Submission, error) {
	found, err := all(tx, (*Submission).columns,
		selectSubmissions+"WHERE assignment_id = $1 "+butOldTrials+"ORDER BY id", assignment)
	return byTime(found), err
}

// SubmissionsOf returns one member's, the oldest first.
func (tx *Tx) SubmissionsOf(assignment AssignmentID, member MemberID) ([]Submission, error) {
	found, err := all(tx, (*Submission).columns,
		selectSubmissions+"WHERE assignment_id = $1 AND member_id = $2 "+butOldTrials, assignment, member)
	return byTime(found), err
}

// byTime spares the database a sort, which for a big class would go through the disk.
func byTime(found []Submission) []Submission {
	slices.SortFunc(found, func(a, b Submission) int { return cmp.Or(a.At.Compare(b.At), cmp.Compare(a.ID, b.ID)) })
	return found
}

// AddSubmission gives it its ids, and makes it wait for its score.
func (tx *Tx) AddSubmission(s *Submission, work Work) (err error) {
	s.ID, err = nextID[SubmissionID](tx, "submissions")
	if err != nil {
		return err
	}
	const idLength = 16 // 80 bits
	s.PublicID = strings.ToLower(rand.Text()[:idLength])
	s.Stage = ToScore
	s.Priority = NewScore
	err = tx.exec(`INSERT INTO submissions (id, public_id, assignment_id, member_id, sender_id, submitted_at, sha256,
		language, repeat_key, fingerprint, size, is_free, stage, priority, version, is_trial)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, 0,
		(SELECT count(*) FROM members WHERE id = $4 AND role <> 'student'))`,
		s.ID, s.PublicID, s.Assignment, s.Member, s.Sender, asTime(&s.At), s.SHA256,
		s.Language, s.RepeatKey, s.Fingerprint, s.Size, asNumber(s.IsFree), s.Stage, s.Priority)
	if err != nil {
		return err
	}
	return saveContent(tx, "works", s.ID, &work)
}

// Work returns a submission's.
func (tx *Tx) Work(id SubmissionID) (Work, error) { return content[Work](tx, "works", id) }

// Attempt returns [ErrNotFound] if the submission was never judged. It stands only once the stage is past ToScore.
func (tx *Tx) Attempt(id SubmissionID) (*grading.Attempt, error) {
	return content[*grading.Attempt](tx, "attempts", id)
}

// SaveAttempt replaces a submission's.
func (tx *Tx) SaveAttempt(id SubmissionID, attempt *grading.Attempt) error {
	return saveContent(tx, "attempts", id, attempt)
}

// Memo returns the JSON of a [judge.Memo], or nil if nothing has been run.
func (tx *Tx) Memo(id SubmissionID) (json.RawMessage, error) {
	memo, err := content[json.RawMessage](tx, "memos", id)
	if errors.Is(err, ErrNotFound) {
		return nil, nil
	}
	return memo, err
}

// HasMemo reports whether a submission has one.
func (tx *Tx) HasMemo(id SubmissionID) (bool, error) {
	return one(tx, itself[bool], "SELECT EXISTS (SELECT 1 FROM memos WHERE submission_id = $1)", id)
}

// SaveMemo replaces a submission's.
func (tx *Tx) SaveMemo(id SubmissionID, memo json.RawMessage) error {
	return saveContent(tx, "memos", id, &memo)
}

func content[T any](tx *Tx, table string, id SubmissionID) (T, error) {
	return one(tx, fromJSON[T], "SELECT content FROM "+table+" WHERE submission_id = $1", id)
}

func saveContent[T any](tx *Tx, table string, id SubmissionID, content *T) error {
	return tx.exec("INSERT INTO "+table+` (submission_id, content) VALUES ($1, $2)
		ON CONFLICT (submission_id) DO UPDATE SET content = excluded.content`, id, asJSON(content))
}
