package office

import (
	"context"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

var (
	noWorker = message.Define("server.no-worker",
		"it is handed in, and its time counts, but no worker is running now; it is judged when one starts")
	noWorkerFor = message.Define("server.no-worker-for",
		"it is handed in, and its time counts, but no worker has the language {language} now; it is judged when one has, "+
			"so tell your teacher")
	isRetried = message.Define("server.is-retried", "{cause}; it is tried again by itself")
	wasFree   = message.Define("server.was-free", "{cause}; it has used no attempt")
	notScored = message.Define("server.not-scored", "the submission has no score yet")
)

func stateOf(s store.Submission) api.State {
	switch {
	case s.Stage == store.Finished:
		return api.Done
	case s.Stage == store.Stopped:
		return api.Error
	case s.Stage == store.ToScore && s.TakenUntil.Before(time.Now()):
		return api.Queued
	}
	return api.Judging
}

func listed(s store.Submission, owner store.Member) api.Submission {
	return api.Submission{
		ID: s.PublicID, SubmittedAt: s.At, SHA256: s.SHA256, Student: owner.RosterID, Language: s.Language, State: stateOf(s),
	}
}

// status has no report, but says why a submission waits if that is not only for its turn.
func (v *Visit) status(tx *store.Tx, s store.Submission, owner store.Member) (api.Submission, error) {
	status := listed(s, owner)
	if status.State != api.Queued {
		return status, nil
	}
	workers, err := tx.Workers(time.Now())
	switch {
	case len(workers) == 0:
		status.Message = v.say(noWorker)
	case workers.Lacks(s.Language):
		status.Message = v.say(noWorkerFor.Text("language", s.Language))
	}
	return status, err
}

// attempt returns what the visitor may see of it, or nil while there is none on the present problem.
func (v *Visit) attempt(tx *store.Tx, s store.Submission) (*grading.Attempt, error) {
	if s.Stage == store.ToScore {
		return nil, nil
	}
	attempt, err := tx.Attempt(s.ID)
	if err != nil || v.May(SeeAllWork) {
		return attempt, err
	}
	return attempt.ForStudent(), nil
}

// Submission returns how far it has come, with its report once it is scored.
func (o *Office) Submission(ctx context.Context, v *Visit) (api.Submission, error) {
	return store.Fetch(ctx, o.store, v.readSubmission)
}

func (v *Visit) readSubmission(tx *store.Tx) (api.Submission, error) {
	s, err := tx.Submission(v.submission.ID)
	if err != nil {
		return api.Submission{}, err
	}
	owner, err := tx.Member(s.Member)
	if err != nil {
		return api.Submission{}, err
	}
	status, err := v.status(tx, s, owner)
	if err != nil {
		return status, err
	}
	attempt, err := v.attempt(tx, s)
	switch {
	case err != nil, attempt == nil:
	case attempt.Result != nil:
		status.Report = reportOf(attempt, v.Locale)
	case v.May(SeeAllWork) && !s.RetryAt.IsZero():
		status.Message = v.say(isRetried.Part("cause", attempt.Obstacle.Message))
	case s.IsFree && v.assignment.Rules.Attempts > 0:
		status.Message = v.say(wasFree.Part("cause", attempt.Obstacle.Message))
	default:
		status.Message = v.say(attempt.Obstacle.Message)
	}
	return status, err
}

func reportOf(attempt *grading.Attempt, l locale.Locale) *api.Report {
	r := &api.Report{Report: attempt.Report(l.Wording())}
	r.Cases = []judge.CaseResult{}
	for _, group := range attempt.Result.Groups {
		r.Groups = append(r.Groups, api.Group{GroupResult: group.GroupResult, Verdict: grading.VerdictOf(group)})
		if grading.IsSummedUp(group) {
			continue
		}
		for _, t := range group.Trials {
			r.Cases = append(r.Cases, t.In(l.Wording()))
		}
	}
	return r
}

// Text returns the screen that run prints.
func (o *Office) Text(ctx context.Context, v *Visit) (string, error) {
	attempt, err := store.Fetch(ctx, o.store, func(tx *store.Tx) (*grading.Attempt, error) {
		s, err := tx.Submission(v.submission.ID)
		if err != nil {
			return nil, err
		}
		return v.attempt(tx, s)
	})
	switch {
	case err != nil:
		return "", err
	case attempt == nil:
		return "", Refuse(api.Conflict, notScored)
	}
	return report.Text(v.Locale, attempt, nil), nil
}

// Submissions returns a student's own, and to staff everyone's, or those of the student whom they name.
func (o *Office) Submissions(ctx context.Context, v *Visit, student string) (api.Submissions, error) {
	list := api.Submissions{Submissions: []api.Submission{}}
	err := o.store.Read(ctx, func(tx *store.Tx) error {
		owners, all, err := v.submissionsOf(tx, student)
		byID := membersByID(owners)
		for _, s := range all {
			list.Submissions = append(list.Submissions, listed(s, byID[s.Member]))
		}
		return err
	})
	return list, err
}

func (v *Visit) submissionsOf(tx *store.Tx, student string) (owners []store.Member, all []store.Submission, err error) {
	if student == "" && v.May(SeeAllWork) {
		owners, err = tx.Members(v.course.ID)
		if err == nil {
			all, err = tx.Submissions(v.assignment.ID)
		}
		return owners, all, err
	}
	owner, err := v.subject(tx, student, SeeAllWork)
	if err == nil {
		all, err = tx.SubmissionsOf(v.assignment.ID, owner.ID)
	}
	return []store.Member{owner}, all, err
}
