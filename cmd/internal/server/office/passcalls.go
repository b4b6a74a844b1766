package office

import (
	"context"
	"errors"
	"net/http"

	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/server/lti"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge/message"
)

// call notes in taken what the platform has made of the grade. A teacher's own grade there is to stand.
// Moodle sees to that itself, and is asked afterwards what it shows. Canvas would replace it, and so is asked first.
func (r *round) call(ctx context.Context, p parcel, taken *store.Passback) error {
	if r.fault != nil && r.fault.Status == 0 {
		return r.fault
	}
	service, err := r.serviceOf(ctx, r.context.Platform)
	isCanvas := r.context.Family == lti.Canvas
	switch {
	case err != nil:
		return err
	case !r.context.ShowsResults, isCanvas && p.Replaces:
		return r.post(ctx, service, p, taken)
	case isCanvas:
		return r.lookThenPost(ctx, service, p, taken)
	}
	return r.postThenLook(ctx, service, p, taken)
}

func (r *round) lookThenPost(ctx context.Context, service lti.Service, p parcel, taken *store.Passback) error {
	shown, err := service.Result(ctx, r.activity.LineItem, p.student.Subject)
	switch {
	case err != nil && !lti.HasStatus(err, http.StatusNotFound): // then the post is refused too, and says why
		return err
	case isAnothers(shown, *taken):
		noteOverride(taken, shown)
		return nil
	}
	return r.post(ctx, service, p, taken)
}

var notShown = message.Define("server.lti-not-shown",
	"the platform has taken it, but reports no grade; look into its grade book, since the activity's type of grade "+
		"may be None")

func (r *round) postThenLook(ctx context.Context, service lti.Service, p parcel, taken *store.Passback) error {
	if err := r.post(ctx, service, p, taken); err != nil {
		return err
	}
	shown, lookErr := service.Result(ctx, r.activity.LineItem, p.student.Subject)
	switch {
	case lookErr != nil: // it is delivered all the same
	case shown.Score == nil && p.mark.HasScore:
		noteFault(taken, &lti.Fault{Why: notShown})
	case isAnothers(shown, *taken):
		noteOverride(taken, shown)
	}
	return nil
}

func (r *round) post(ctx context.Context, service lti.Service, p parcel, taken *store.Passback) error {
	err := service.Send(ctx, r.activity.LineItem, p.score(taken.ChangedAt, r.context.Family))
	fault, isFault := errors.AsType[*lti.Fault](err)
	if isFault && fault.IsUnanswered {
		noteUnanswered(taken)
	}
	if err != nil {
		return err
	}
	p.Unanswered = taken.Unanswered
	taken.State = store.Delivered
	taken.PassbackLog = store.PassbackLog{Last: p.mark, Taken: p.mark, Unanswered: p.unansweredAfter()}
	return nil
}

func noteOverride(p *store.Passback, shown lti.Result) {
	p.State = store.Overridden
	p.Setback = store.Setback{}
	p.Shown = store.Mark{HasScore: true, Score: gradebook.PointsOf(*shown.Score), Max: gradebook.PointsOf(shown.Max)}
}

func noteFault(p *store.Passback, fault *lti.Fault) {
	setback, goesOn := setbackAfter(p.Setback, fault, storedNow())
	p.Setback = setback
	p.State = store.Retrying
	if !goesOn {
		p.State = store.Refused
		p.Replaces = false // by the next try, the grade there may be another
	}
}
