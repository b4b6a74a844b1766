package office

import (
	"slices"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/gradesheet"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge/message"
)

// A register has all that bears on the grades of one assignment, or of one student in it.
type register struct {
	assignment  store.Assignment
	submissions map[store.MemberID][]store.Submission
	decisions   map[store.MemberID][]gradebook.Decision
	sheet       store.Sheet
	workers     store.Workers
	// page is nil where rows are for a sheet.
	page *pageReader
}

// A pageReader reads times in their own zone, and is told which students only wait.
type pageReader struct{ zone *time.Location }

func newRegister(tx *store.Tx, assignment store.AssignmentID) (r *register, err error) {
	r = &register{
		submissions: map[store.MemberID][]store.Submission{},
		decisions:   map[store.MemberID][]gradebook.Decision{},
	}
	r.assignment, err = tx.Assignment(assignment)
	if err == nil {
		r.sheet, err = tx.Sheet(assignment)
	}
	if err == nil {
		r.workers, err = tx.Workers(time.Now())
	}
	return r, err
}

func readRegister(tx *store.Tx, assignment store.AssignmentID) (*register, error) {
	r, err := newRegister(tx, assignment)
	if err != nil {
		return nil, err
	}
	submissions, err := tx.Submissions(assignment)
	if err != nil {
		return nil, err
	}
	for _, s := range submissions {
		r.submissions[s.Member] = append(r.submissions[s.Member], s)
	}
	decisions, err := tx.Decisions(assignment)
	for _, d := range decisions {
		r.decisions[d.Member] = append(r.decisions[d.Member], d.Decision)
	}
	return r, err
}

func readRegisterOf(tx *store.Tx, assignment store.AssignmentID, student store.MemberID) (*register, error) {
	r, err := newRegister(tx, assignment)
	if err == nil {
		err = r.readStudent(tx, student)
	}
	return r, err
}

func (r *register) readStudent(tx *store.Tx, student store.MemberID) (err error) {
	r.submissions[student], err = tx.SubmissionsOf(r.assignment.ID, student)
	if err == nil {
		r.decisions[student], err = tx.DecisionsOn(r.assignment.ID, student)
	}
	return err
}

func (r *register) forBook(id store.MemberID) gradebook.Student {
	student := gradebook.Student{Decisions: r.decisions[id], Sheet: r.sheet.Rows[id]}
	if r.hasOlderHours(id) {
		student.Sheet.Late = nil
	}
	for _, s := range r.submissions[id] {
		student.Attempts = append(student.Attempts, gradebook.Attempt{
			Work:      s.SHA256,
			Status:    statusForBook(s),
			Score:     gradebook.PointsOf(s.Outcome.Score),
			Arrival:   gradebook.Arrival{At: s.At},
			GivenLate: r.givenLate(s),
			Excused:   s.IsFromStaff(),
		})
	}
	return student
}

func (r *register) allowanceOf(id store.MemberID) allowance {
	return allowance{rules: r.assignment.Rules, earlier: r.submissions[id], decisions: r.decisions[id]}
}

func (r *register) grade(id store.MemberID) gradebook.Grade {
	return r.assignment.Book().Grade(r.forBook(id))
}

// statusForBook calls it an error if the score is still to come. The book then holds back any grade that it could beat.
func statusForBook(s store.Submission) grading.Status {
	if s.Stage == store.ToScore || s.Outcome.IsOursToMend() {
		return grading.Error
	}
	return s.Outcome.Status
}

// newestOwn returns 0 if the student has sent none.
func (r *register) newestOwn(id store.MemberID) store.SubmissionID {
	newest, _ := newestOwn(r.submissions[id])
	return newest.ID
}

// newestOwn passes over those that staff sent.
func newestOwn(submissions []store.Submission) (newest store.Submission, exists bool) {
	for _, s := range slices.Backward(submissions) {
		if !s.IsFromStaff() {
			return s, true
		}
	}
	return newest, false
}

// isInSheet leaves out a student who has left the roster, and left nothing behind.
func (r *register) isInSheet(m store.Member) bool {
	_, isAdjusted := r.sheet.Rows[m.ID]
	return m.Place > 0 || isAdjusted || len(r.submissions[m.ID]) > 0 || len(r.decisions[m.ID]) > 0
}

var (
	stillJudged    = message.Define("server.still-judged", "attempt {number} is still being judged")
	cannotBeJudged = message.Define("server.cannot-be-judged",
		"attempt {number} is in {language}, which no worker has; have it installed, or set a score")
	hoursAreOlder = message.Define("server.hours-are-older",
		"late_hours was given before the newest attempt, and is not for it")
)

// row has the id of the submission that counts as its page.
func (r *register) row(m store.Member) gradesheet.Row {
	grade := r.grade(m.ID)
	row := gradesheet.Row{ID: m.RosterID, Name: m.Person.Name, Grade: grade}
	for _, n := range grade.Notes {
		note(&row, n.Message, n.Urgency)
	}
	if grade.Counted != gradebook.NoAttempt {
		r.noteAttempt(&row, r.submissions[m.ID])
	}
	if r.hasOlderHours(m.ID) {
		note(&row, hoursAreOlder, gradebook.Asks)
	}
	if m.Place == 0 {
		note(&row, gradesheet.NotOnRoster, gradebook.Asks)
	}
	return row
}

func (r *register) noteAttempt(row *gradesheet.Row, submissions []store.Submission) {
	counted := submissions[row.Grade.Counted]
	row.Page = counted.PublicID
	if counted.Stage == store.ToScore {
		r.noteWaiting(row, counted)
		return
	}
	row.Outcome = counted.Outcome
	row.Notes = append(row.Notes, counted.Outcome.NotesBeside(row.Grade)...)
	if counted.IsFromStaff() {
		note(row, gradesheet.CameThroughStaff, gradebook.Informs)
	}
	switch {
	case len(submissions) == 1 || counted.Outcome.Status != grading.Graded:
	case r.assignment.Rules.Counts == gradebook.Best:
		note(row, gradesheet.BestCounts(row.Grade, len(submissions)), gradebook.Informs)
	default:
		note(row, gradesheet.LastCounts(len(submissions), r.timeOf(counted)), gradebook.Informs)
	}
}

func (r *register) timeOf(s store.Submission) string {
	if r.page == nil {
		return s.At.Format(time.RFC3339)
	}
	return OnPage(s.At, r.page.zone)
}

func (r *register) noteWaiting(row *gradesheet.Row, s store.Submission) {
	number := row.Grade.Counted + 1
	if r.workers.Lacks(s.Language) {
		note(row, cannotBeJudged.Int("number", number).Text("language", s.Language), gradebook.Asks)
		return
	}
	note(row, stillJudged.Int("number", number), gradebook.Informs)
	switch { // nothing has failed
	case row.Grade.IsSet:
	case r.page == nil:
		row.Grade.Status = grading.Review
	default:
		row.Grade.Status = gradebook.Waiting
	}
}

func note(row *gradesheet.Row, says message.Message, urgency gradebook.Urgency) {
	row.Notes = append(row.Notes, gradesheet.Note{Message: says, Urgency: urgency})
}

func (v *Visit) gradeOf(row gradesheet.Row) api.Grade {
	grade := api.Grade{ID: row.ID, Status: row.Grade.Status, MaxScore: row.Grade.Max, Note: row.Note(v.Locale)}
	if row.Grade.Status == grading.Graded {
		grade.Score = &row.Grade.Score
	}
	return grade
}
