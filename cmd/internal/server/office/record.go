package office

import (
	"cmp"
	"context"
	"slices"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/gradesheet"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

// A Record is one member's work on an assignment. It holds only what the visitor may know.
type Record struct {
	Owner api.Person
	// Due and Closes are after their extension.
	Due, Closes  time.Time
	AttemptsLeft *int // nil if there is no limit
	// Barrier says why they cannot hand in now, if they cannot. A cool-down is none.
	Barrier message.Message
	// NotBefore is past, unless they must wait out a cool-down. It is rounded up to a second.
	NotBefore time.Time
	// LateNow is what lateness would cost a submission at this moment.
	LateNow gradebook.Lateness
	// Grade has no notes. Its status is Waiting while its score is still to come.
	Grade    gradebook.Grade
	Attempts []Entry // the oldest first

	// These are for staff.
	Notes     []gradesheet.Note
	Decisions []LogEntry
}

// An Entry is one submission in a record.
type Entry struct {
	ID       string
	Number   int // from 1
	At       time.Time
	Language string
	// Status is Waiting while it has no result. Only Graded has a verdict and a score.
	Status                      grading.Status
	Verdict                     judge.Verdict
	Score                       gradebook.Points
	Late                        gradebook.Lateness
	Counts, IsFree, IsFromStaff bool
}

// Counted returns the attempt that the grade rests on, or nil.
func (r Record) Counted() *Entry {
	at := slices.IndexFunc(r.Attempts, func(e Entry) bool { return e.Counts })
	if at < 0 {
		return nil
	}
	return &r.Attempts[at]
}

// Record returns the visitor's own, or for staff that of the student whom they name.
func (o *Office) Record(ctx context.Context, v *Visit, student string) (Record, error) {
	return store.Fetch(ctx, o.store, func(tx *store.Tx) (Record, error) {
		owner, err := v.subject(tx, student, SeeAllWork)
		if err != nil {
			return Record{}, err
		}
		return v.readRecord(tx, v.assignment.ID, owner)
	})
}

func (v *Visit) readRecord(tx *store.Tx, assignment store.AssignmentID, owner store.Member) (Record, error) {
	r, err := readRegisterOf(tx, assignment, owner.ID)
	if err != nil {
		return Record{}, err
	}
	r.page = v.asPageReader()
	own := r.allowanceOf(owner.ID)
	own.zone = v.Zone
	row := r.row(owner)
	record := Record{
		Owner:        personOf(owner),
		Due:          own.extended(own.rules.Due),
		Closes:       own.extended(own.rules.Closes),
		AttemptsLeft: own.attemptsLeft(),
		NotBefore:    own.endOfCooldown().Truncate(time.Second).Add(time.Second),
		LateNow:      r.latenessOf(owner.ID, gradebook.Attempt{Arrival: gradebook.Arrival{At: time.Now()}}),
		Grade:        row.Grade,
		Attempts:     r.entriesOf(owner.ID, row.Grade),
	}
	record.Grade.Notes = nil
	barrier := cmp.Or(own.checkTime(time.Now()), own.checkAttempts())
	switch {
	case barrier != nil:
		record.Barrier = message.Of(barrier)
	case !r.assignment.HasProblem():
		record.Barrier = noProblemYet
	}
	if v.May(SeeGrades) {
		record.Notes = row.Notes
		record.Decisions = logOf(own.decisions, owner)
	}
	return record, nil
}

// latenessOf returns what it would be if an attempt were the one that counts.
func (r *register) latenessOf(id store.MemberID, attempt gradebook.Attempt) gradebook.Lateness {
	extension := gradebook.Decision{Kind: gradebook.Extend, Extension: gradebook.Extension(r.decisions[id])}
	alone := gradebook.Student{Attempts: []gradebook.Attempt{attempt}, Decisions: []gradebook.Decision{extension}}
	return r.assignment.Book().Grade(alone).Late
}

func (r *register) entriesOf(id store.MemberID, grade gradebook.Grade) []Entry {
	student := r.forBook(id)
	var entries []Entry
	for i, s := range r.submissions[id] {
		entry := Entry{
			ID:          s.PublicID,
			Number:      i + 1,
			At:          s.At,
			Language:    s.Language,
			Status:      student.Attempts[i].Status,
			Late:        r.latenessOf(id, student.Attempts[i]),
			Counts:      i == grade.Counted && grade.Status == grading.Graded && !grade.IsSet,
			IsFree:      s.IsFree && r.assignment.Rules.Attempts > 0,
			IsFromStaff: s.IsFromStaff(),
		}
		switch {
		case s.Stage == store.ToScore:
			entry.Status = gradebook.Waiting
		case entry.Status == grading.Graded:
			entry.Verdict = s.Outcome.Verdict
			entry.Score = student.Attempts[i].Score
		}
		entries = append(entries, entry)
	}
	return entries
}

// A Listed is an assignment in its course's list. Staff get its progress, and a student their record.
type Listed struct {
	store.Assignment
	Progress api.Progress
	Record   Record
}

// Term returns the course's assignments.
func (o *Office) Term(ctx context.Context, v *Visit) ([]Listed, error) {
	return store.Fetch(ctx, o.store, func(tx *store.Tx) (term []Listed, err error) {
		assignments, err := tx.Assignments(v.course.ID)
		for _, a := range assignments {
			item := Listed{Assignment: a}
			item.Title = cmp.Or(a.Title, a.Slug)
			if v.May(SeeAllWork) {
				item.Progress, err = tx.Progress(a.ID)
			} else {
				item.Record, err = v.readRecord(tx, a.ID, v.member)
			}
			if err != nil {
				return nil, err
			}
			term = append(term, item)
		}
		return term, err
	})
}
