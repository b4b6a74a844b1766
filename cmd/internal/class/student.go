package class

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"path"

	"example.com/mazejudge/cmd/internal/disk"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/lms"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

var (
	nothingHandedIn = message.Define("row.nothing-handed-in", "nothing was handed in")
	handedInLate    = message.Define("row.late", "late")
	notOnRoster     = message.Define("row.not-on-roster", "not on the roster")
	notYourFault    = message.Define("row.not-your-fault",
		"the judge could not run this program, which is no fault of yours; it will be graded again")
)

// gradeOne makes a student's row, record and page. It fails only if those cannot be written, or ctx ends.
func (b *batch) gradeOne(ctx context.Context, s *lms.Student) (row *Row, err error) {
	row = &Row{ID: s.ID, Name: s.Name, Status: Missing}
	decision := b.folder.decisions.ByID[s.ID]
	attempt := b.Grader.NotJudged(grading.Work{}, nothingHandedIn.Err(message.BadSubmission))
	if s.HandIn != nil {
		attempt, err = b.judge(ctx, s, row, decision.File)
		if err != nil {
			return nil, err
		}
		row.take(attempt)
		row.takeHandIn(s)
	}
	row.apply(decision, b.maxScore())
	if row.Status == Missing {
		return row, nil
	}
	if b.roster != nil && s.Member == nil {
		row.tellTeacher(notOnRoster)
		row.attention = true
	}
	row.Page = path.Join(pagesFolder, slug(s.ID)+".html")
	page := report.Page{Attempt: attempt, Student: label(s), Override: decision.Score, Notes: row.forStudent(attempt)}
	var html bytes.Buffer
	if err := page.Write(&html); err != nil {
		return nil, err
	}
	return row, disk.Write(b.folder.file(row.Page), html.Bytes())
}

func label(s *lms.Student) string {
	if s.Name == "" {
		return s.ID
	}
	return s.Name + " (" + s.ID + ")"
}

func isLate(s *lms.Student) bool { return s.HandIn.Late || s.Member != nil && s.Member.Late }

func (row *Row) takeHandIn(s *lms.Student) {
	row.late = isLate(s)
	if row.late {
		row.tell(handedInLate)
	}
	for _, m := range s.HandIn.Notes {
		row.tell(m)
	}
}

// forStudent returns the notes of a student's page.
func (row *Row) forStudent(attempt *grading.Attempt) (notes []message.Message) {
	waitsForTeacher := row.Status != grading.Graded && !grading.ConsequenceOf(attempt.Hold().Kind).StudentCanMend
	if waitsForTeacher {
		notes = append(notes, notYourFault)
	}
	for _, n := range row.notes {
		if !n.private {
			notes = append(notes, n.Message)
		}
	}
	return notes
}

// judge grades a student's work with the help of their record, and brings that up to date.
func (b *batch) judge(ctx context.Context, s *lms.Student, row *Row, chosen string) (*grading.Attempt, error) {
	name := b.folder.file(recordsFolder, slug(s.ID)+".json")
	var earlier struct {
		Memo judge.Memo `json:"memo"`
	}
	_ = load(name, &earlier) // a damaged record costs only the time to judge again

	work := b.Grader.ReadEntries(s.HandIn.Entries, grading.Reading{Main: chosen, Encoding: b.Encoding})
	if !s.HandIn.Doubt.IsZero() {
		work.Fault = s.HandIn.Doubt.Err(message.BadSubmission)
	}
	attempt, err := b.Grader.Grade(ctx, work, judge.RunOptions{Memo: &earlier.Memo, Batch: b.fillsCores})
	if err != nil {
		return nil, err
	}
	row.Digest = digest(attempt.Files)
	row.ran = earlier.Memo.Learned()

	// What was judged before will count again once the machine is mended.
	machineFailed := attempt.Obstacle != nil && !grading.ConsequenceOf(attempt.Obstacle.Kind).StudentCanMend
	if machineFailed && exists(name) {
		return attempt, nil
	}
	return attempt, save(name, record{
		FormatVersion: folderFormat,
		ID:            s.ID,
		Files:         fileRecords(attempt),
		Report:        attempt.Report(locale.English()),
		Memo:          &earlier.Memo,
	})
}

func fileRecords(attempt *grading.Attempt) (records []fileRecord) {
	built := map[string]string{}
	if attempt.Result != nil {
		for _, file := range attempt.Result.Sources {
			built[file.Name] = string(file.Data)
		}
	}
	for _, file := range attempt.Files {
		records = append(records, fileRecord{File: file, Text: built[file.Name]})
	}
	return records
}

// digest is stored with decisions, so it must never change for the same files.
func digest(files []grading.File) string {
	sum := sha256.New()
	for _, file := range files {
		fmt.Fprintf(sum, "%q %s\n", file.Name, file.SHA256)
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:8])
}
