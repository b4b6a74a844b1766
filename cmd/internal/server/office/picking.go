package office

import (
	"cmp"
	"context"
	"errors"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/lti"
	"example.com/mazejudge/cmd/internal/server/store"
)

// A Picking is a teacher's choosing of the assignment that an activity is to show.
// Its ticket stands in for a sign-in, since the platform's dialog may be able to keep no cookie.
type Picking struct {
	Arrival
	Member store.MemberID
}

var picks = ticketKind[Picking]{name: "pick", lasts: time.Hour}

// Picking returns a ticket's, with its teacher.
func (o *Office) Picking(ctx context.Context, t Ticket) (p Picking, teacher store.Person, err error) {
	err = o.store.Read(ctx, func(tx *store.Tx) error {
		p, err = picks.read(tx, t)
		if err != nil {
			return err
		}
		m, err := tx.Member(p.Member)
		if err == nil && m.HasLeft {
			return store.ErrNotFound
		}
		teacher = m.Person
		return err
	})
	return p, teacher, orRefuse(err, launchIsOver)
}

// Pick has the activity show an assignment. For deep linking, it returns the token that tells the platform so.
// tool is the server's own origin.
func (o *Office) Pick(ctx context.Context, v *Visit, p Picking, slug, tool string) (token string, err error) {
	a, err := store.Fetch(ctx, o.store, func(tx *store.Tx) (store.Assignment, error) {
		return v.assignmentNamed(tx, slug)
	})
	if err != nil {
		return "", orRefuse(err, noAssignment.Text("name", slug))
	}
	if p.Pick == nil {
		return "", o.changeActivity(ctx, v, p.Activity.ID, func(to *store.Activity) { to.Assignment = store.Fold(a.Slug) })
	}
	service, err := o.serviceOf(ctx, p.Platform)
	if err != nil {
		return "", refuseFault(err)
	}
	choice := lti.Choice{Assignment: a.Slug, Title: cmp.Or(a.Title, a.Slug), Max: a.Book().Max().Float()}
	return p.Answer(service.Platform, service.Key, tool, choice)
}

func refuseFault(err error) error {
	fault, isFault := errors.AsType[*lti.Fault](err)
	if isFault {
		return Refuse(api.Conflict, fault.Why)
	}
	return err
}
