package office

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/gradesheet"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge/message"
)

// A Stamp changes whenever a page that is kept current would.
type Stamp string

func stampOf(state string) Stamp { return Stamp(fmt.Sprintf("%.8x", sha256.Sum256([]byte(state)))) }

// Stamp returns that of the assignment's overview and its judging. It costs far less than they do.
func (o *Office) Stamp(ctx context.Context, v *Visit) (Stamp, error) {
	return store.Fetch(ctx, o.store, func(tx *store.Tx) (Stamp, error) {
		pulse, pulseErr := tx.Pulse(v.assignment.ID)
		people, peopleErr := tx.Members(v.course.ID)
		workers, workersErr := tx.Workers(time.Now())
		passbacks, passbacksErr := tx.PassbackTallies(v.assignment)
		activities, activitiesErr := tx.Activities(v.assignment)
		languages := slices.Compact(slices.Sorted(slices.Values(slices.Concat(workers...))))
		stamp := stampOf(fmt.Sprint(pulse, people, languages, v.assignment, passbacks, activities))
		return stamp, cmp.Or(pulseErr, peopleErr, workersErr, passbacksErr, activitiesErr)
	})
}

// An Overview has a row for each student, and how far the judging has come.
type Overview struct {
	Rows []gradesheet.Row
	api.Progress
	// Trials counts those of the submissions that are the staff's own.
	Trials    int
	HasWorker bool
	// Platform is nil for a course that is on none.
	Platform *PassbackSummary
}

// Overview returns the assignment's.
func (o *Office) Overview(ctx context.Context, v *Visit) (Overview, error) {
	c, err := store.Fetch(ctx, o.store, v.readClassForPage)
	if err != nil {
		return Overview{}, err
	}
	overview := Overview{Rows: c.rows(), Progress: c.progress(), HasWorker: len(c.workers) > 0}
	overview.Trials = overview.Submissions
	for _, m := range c.students {
		overview.Trials -= len(c.submissions[m.ID])
	}
	if v.course.IsOnPlatform {
		overview.Platform, err = store.Fetch(ctx, o.store, v.summarisePassbacks)
	}
	return overview, err
}

// progress is [store.Tx.Progress] for submissions that have been read.
func (r *register) progress() (p api.Progress) {
	for _, submissions := range r.submissions {
		p.Submissions += len(submissions)
		for _, s := range submissions {
			switch {
			case r.isStuck(s):
				p.Errors++
			case s.Stage == store.ToScore:
				p.Waiting++
			}
		}
	}
	return p
}

func (r *register) isStuck(s store.Submission) bool {
	return s.Stage == store.Stopped || s.Stage == store.ToScore && r.workers.Lacks(s.Language)
}

// Judging is what the judge has still to do for an assignment, and what it has failed on.
type Judging struct {
	api.Progress
	HasWorker bool
	Failures  []Failure
	Regrade   *Regrade // nil if there has been none
}

// A Failure is one cause for which some submissions have no score.
type Failure struct {
	Cause, Cure message.Message
	Work        []api.Submission
}

var (
	lacksLanguage = message.Define("server.lacks-language", "no worker has the language {language}")
	cureLanguage  = message.Define("server.cure-language",
		"Ask whoever runs the server to install that language, and to restart the worker. The work is then judged by "+
			"itself.")
	cureMachine = message.Define("server.cure-machine",
		"The machine is at fault. Ask whoever runs the server to run mazejudge doctor on it. The judge tries again by "+
			"itself, at least once an hour.")
	cureProblem = message.Define("server.cure-problem",
		"The problem seems to be at fault. Mend it, and upload it on the page Problem; the work is then judged again. "+
			"If the fault is the student's, set a score on their page.")
	cureWork = message.Define("server.cure-work",
		"The student has been told the cause, and can hand in again.")
)

// Judging returns the assignment's.
func (o *Office) Judging(ctx context.Context, v *Visit) (Judging, error) {
	return store.Fetch(ctx, o.store, func(tx *store.Tx) (Judging, error) {
		c, classErr := v.readClassForPage(tx)
		people, peopleErr := tx.Members(v.course.ID)
		regrade, regradeErr := tx.Regrade(v.assignment.ID)
		if err := cmp.Or(classErr, peopleErr, regradeErr); err != nil {
			return Judging{}, err
		}
		j := Judging{Progress: c.progress(), HasWorker: len(c.workers) > 0, Failures: c.failuresOf(people)}
		if len(regrade.Scores) > 0 {
			j.Regrade = new(c.progressOf(regrade))
		}
		return j, nil
	})
}

func (r *register) failuresOf(people []store.Member) []Failure {
	var failures []Failure
	placeOf := map[string]int{}
	for _, m := range people {
		for _, s := range r.submissions[m.ID] {
			if !r.isStuck(s) {
				continue
			}
			failure := failureOf(s)
			at, isKnown := placeOf[failure.Cause.String()]
			if !isKnown {
				at = len(failures)
				placeOf[failure.Cause.String()] = at
				failures = append(failures, failure)
			}
			work := listed(s, m)
			work.Student = Called(m)
			failures[at].Work = append(failures[at].Work, work)
		}
	}
	return failures
}

func failureOf(s store.Submission) Failure {
	if s.Stage == store.ToScore {
		return Failure{Cause: lacksLanguage.Text("language", s.Language), Cure: cureLanguage}
	}
	failure := Failure{Cure: cureProblem}
	for _, n := range s.Outcome.Notes {
		failure.Cause = n.Message
	}
	switch {
	case !s.Outcome.IsOursToMend():
		failure.Cure = cureWork
	case !s.RetryAt.IsZero():
		failure.Cure = cureMachine
	}
	return failure
}
