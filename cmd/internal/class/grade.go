// Package class grades a whole class: from a platform's download and a roster to sheets and pages.
//
// Each student's record is written as soon as it is made, and the sheets last,
// so a run that is killed resumes where it was.
package class

import (
	"context"
	"os"
	"path/filepath"
	"sync"

	"golang.org/x/sync/errgroup"

	"example.com/mazejudge/cmd/internal/disk"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/lms"
	"example.com/mazejudge/cmd/internal/tree"
	"example.com/mazejudge/judge/message"
)

// A Setup is all that Grade needs.
type Setup struct {
	Request
	Grader   grading.Grader
	Out      string
	Progress func(done, total int)
}

// A batch is one run of grade.
type batch struct {
	Setup
	folder   *folder
	roster   *lms.Roster // nil without one
	download *lms.Download
	// fillsCores says that there are more students than jobs.
	fillsCores bool
}

var (
	noSubmission     = message.Define("class.no-submission", "{name} holds no submission")
	outIsSubmissions = message.Define("class.out-is-submissions",
		"{name} holds the submissions; give --out a folder of its own")
)

// Grade grades every student, and writes the grading folder.
func Grade(ctx context.Context, setup Setup) (*Summary, error) {
	b := &batch{Setup: setup}
	if err := b.Grader.Problem.Validate(); err != nil {
		return nil, err
	}
	names, err := tree.Encoding(b.Encoding)
	if err != nil {
		return nil, err
	}
	if b.Roster != "" {
		b.roster, err = lms.ReadRoster(b.Roster, names, b.GradeColumn)
	}
	if err != nil {
		return nil, err
	}
	reader := tree.Reader{Names: names, Skip: []string{b.Out, b.Roster, b.Problem}}
	entries, done, err := reader.List(b.Submissions)
	if err != nil {
		return nil, err
	}
	defer done()
	students, err := b.findStudents(entries)
	if err != nil {
		return nil, err
	}
	b.folder, err = openFolder(b.Out, true)
	if err != nil {
		return nil, err
	}
	defer b.folder.close()
	rows, err := b.gradeAll(ctx, students)
	if err != nil {
		return nil, err
	}
	return b.finish(students, rows)
}

func (b *batch) findStudents(entries []tree.Entry) (students []*lms.Student, err error) {
	members := lms.NewDirectory(b.roster)
	b.download, err = lms.SortOut(entries, b.Layout, b.Grader.Judge.IsSource, members.Knows)
	switch {
	case err != nil:
		return nil, err
	case len(b.download.HandIns) == 0:
		return nil, noSubmission.Text("name", b.Submissions).Err(message.BadInput)
	case disk.Same(b.Out, b.Submissions):
		return nil, outIsSubmissions.Text("name", b.Out).Err(message.BadInput)
	}
	return lms.Enrol(b.roster, members, b.download), nil
}

func (b *batch) maxScore() float64 { return b.Grader.Problem.MaxScore() }

func (b *batch) gradeAll(ctx context.Context, students []*lms.Student) ([]*Row, error) {
	jobs := b.Grader.Judge.Jobs()
	b.fillsCores = len(students) > jobs
	// The judge limits what runs. This bounds only how many students' files and runs are in memory.
	// There are more of them than jobs, since some wait for the disk or for a precompiled header.
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(jobs + 2)

	var mu sync.Mutex
	finished := 0
	countFinished := func() {
		mu.Lock()
		defer mu.Unlock()
		finished++
		b.Progress(finished, len(students))
	}
	b.Progress(0, len(students))

	rows := make([]*Row, len(students))
	for i, s := range students {
		group.Go(func() (err error) {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			defer countFinished()
			rows[i], err = b.gradeOne(ctx, s)
			return err
		})
	}
	return rows, group.Wait()
}

// finish writes grading.json last, so that a run killed before then still lists the grades that moved.
func (b *batch) finish(students []*lms.Student, rows []*Row) (*Summary, error) {
	summary := b.summarise(students, rows)
	if err := b.writeSheets(students, summary); err != nil {
		return nil, err
	}
	b.folder.sweep(rows)
	next := state{FormatVersion: folderFormat, Request: b.requestFromAnywhere(), MaxScore: b.maxScore(), Rows: rows}
	for _, c := range b.Grader.Problem.Cases() {
		next.Cases = append(next.Cases, caseRecord{Name: c.Name, Fingerprint: c.Fingerprint()})
	}
	return summary, save(b.folder.file(stateFile), next)
}

// requestFromAnywhere returns the request with paths that do not depend on the working folder.
func (b *batch) requestFromAnywhere() Request {
	request := b.Request
	request.Submissions = absolute(request.Submissions)
	request.Roster = absolute(request.Roster)
	isBuiltIn := b.Grader.Problem.Path == ""
	if !isBuiltIn {
		request.Problem = absolute(request.Problem)
	}
	return request
}

func absolute(name string) string {
	whole, err := filepath.Abs(name)
	if err != nil || name == "" {
		return name
	}
	return whole
}

func exists(name string) bool {
	_, err := os.Stat(name)
	return err == nil
}
