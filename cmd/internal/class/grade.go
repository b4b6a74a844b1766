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
	"example.com/mazejudge/cmd/internal/tree"
	"example.com/mazejudge/judge"
)

// A Setup is all that Grade needs.
type Setup struct {
	Request
	Judge    *judge.Judge
	Loaded   *judge.Problem
	Label    string // which problem is used
	Out      string
	Progress func(done, total int)
}

// A Status says whether a row has a score.
type Status string

// The statuses. Only Graded has a score.
const (
	Graded  Status = "graded"
	Missing Status = "missing"
	Review  Status = "review"
	Error   Status = "error"
)

var statuses = []Status{Graded, Review, Error, Missing}

// A Row is one student's result.
type Row struct {
	ID      string        `json:"id"`
	Name    string        `json:"name"`
	Status  Status        `json:"status"`
	Verdict judge.Verdict `json:"verdict,omitempty"`
	Score   float64       `json:"score"`
	Page    string        `json:"page,omitempty"`
	Digest  string        `json:"digest,omitempty"` // of the submitted source

	late      bool
	main      string
	mistake   string
	notes     []string
	attention bool // though it has a score
	groups    []float64
	failed    []string // cases
	ran       bool     // something was run for it this time
	warnings  []string
}

type grader struct {
	Setup
	reader   tree.Reader
	folder   *folder
	roster   *roster // nil without one
	download *download
	maxScore float64
}

// Grade grades every student, and writes the grading folder.
func Grade(ctx context.Context, setup Setup) (*Summary, error) {
	if err := setup.Loaded.Validate(); err != nil {
		return nil, err
	}
	names, err := tree.Encoding(setup.Encoding)
	if err != nil {
		return nil, refuse("%w", err)
	}
	g := &grader{Setup: setup, reader: tree.Reader{Names: names, Skip: []string{setup.Out, setup.Roster, setup.Problem}}}
	for _, group := range setup.Loaded.Groups {
		g.maxScore += group.Points
	}
	if setup.Roster != "" {
		if g.roster, err = readRoster(setup.Roster, names, setup.GradeColumn); err != nil {
			return nil, err
		}
	}
	entries, done, err := g.reader.List(setup.Submissions)
	if err != nil {
		return nil, refuse("%w", err)
	}
	defer done()
	members := newDirectory(g.roster)
	if g.download, err = sortOut(entries, setup.Layout, setup.Judge.IsSource, members.knows); err != nil {
		return nil, err
	}
	if len(g.download.handIns) == 0 {
		return nil, refuse("%s holds no submission", setup.Submissions)
	}
	if disk.Same(setup.Out, setup.Submissions) {
		return nil, refuse("%s holds the submissions; give --out a folder of its own", setup.Out)
	}
	if g.folder, err = openFolder(setup.Out, true); err != nil {
		return nil, err
	}
	defer g.folder.close()
	students := enrol(g.roster, members, g.download)
	rows, err := g.gradeAll(ctx, students)
	if err != nil {
		return nil, err
	}
	return g.finish(students, rows)
}

func (g *grader) gradeAll(ctx context.Context, students []*student) ([]*Row, error) {
	rows, jobs := make([]*Row, len(students)), g.Judge.Jobs()
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(jobs + 2) // the spare ones take the cores of those who wait for a precompiled header
	var mu sync.Mutex
	finished := 0
	g.Progress(0, len(students))
	for i, s := range students {
		group.Go(func() (err error) {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			// The last few spread out over the cores that the others leave.
			rows[i], err = g.gradeOne(ctx, s, i < len(students)-jobs)
			mu.Lock()
			defer mu.Unlock()
			finished++
			g.Progress(finished, len(students))
			return err
		})
	}
	return rows, group.Wait()
}

// finish writes grading.json last, so that a run killed before then still lists the grades that moved.
func (g *grader) finish(students []*student, rows []*Row) (*Summary, error) {
	summary := g.summarise(students, rows)
	if err := g.writeSheets(students, summary); err != nil {
		return nil, err
	}
	g.folder.sweep(rows)
	next := state{FormatVersion: folderFormat, Request: g.Request, MaxScore: g.maxScore, Rows: rows}
	for _, name := range []*string{&next.Request.Problem, &next.Request.Submissions, &next.Request.Roster} {
		builtIn := name == &next.Request.Problem && !tree.IsZip(*name) && !exists(filepath.Join(*name, "problem.toml"))
		if whole, err := filepath.Abs(*name); err == nil && *name != "" && !builtIn {
			*name = whole
		}
	}
	for _, c := range g.Loaded.Cases() {
		next.Cases = append(next.Cases, caseRecord{c.Name, c.Fingerprint()})
	}
	return summary, save(g.folder.file(stateFile), next)
}

func exists(name string) bool {
	_, err := os.Stat(name)
	return err == nil
}
