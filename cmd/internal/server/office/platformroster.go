package office

import (
	"cmp"
	"context"
	"errors"
	"time"

	"example.com/mazejudge/cmd/internal/server/lti"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge/message"
)

// rosterTime bounds the fetching of one roster. If its process dies, another begins after that.
const rosterTime = 5 * time.Minute

func wantRoster(c *store.Context) {
	if c.RosterURL != "" {
		c.DueAt = storedNow()
		c.Setback = store.Setback{}
	}
}

// RosterState returns how the fetching stands, for a course on a platform.
func (o *Office) RosterState(ctx context.Context, v *Visit) (store.Context, error) {
	return store.Fetch(ctx, o.store, v.readContext)
}

var notOnPlatform = message.Define("server.not-on-platform", "this course is not on a course platform")

func (v *Visit) readContext(tx *store.Tx) (store.Context, error) {
	c, err := tx.ContextOf(v.course.ID)
	return c, orRefuse(err, notOnPlatform)
}

// WantRoster has the course's roster fetched soon.
func (o *Office) WantRoster(ctx context.Context, v *Visit) error {
	return o.store.Write(ctx, func(tx *store.Tx) error {
		c, err := v.readContext(tx)
		if err != nil {
			return err
		}
		wantRoster(&c)
		return tx.SaveContext(c)
	})
}

// A fetching is one try to get a course's roster.
type fetching struct {
	// context is as the fetching has taken it.
	context store.Context
	began   time.Time
	people  []lti.Person
}

// FetchRoster is a job. It returns a [*lti.Fault] only for the log: the next try is planned already.
func (o *Office) FetchRoster(ctx context.Context, course store.CourseID) error {
	f := &fetching{began: storedNow()}
	err := o.store.Write(ctx, func(tx *store.Tx) error { return f.take(tx, course) })
	switch {
	case errors.Is(err, store.ErrNotFound):
		return nil
	case err != nil:
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, rosterTime)
	defer cancel()
	service, err := o.serviceOf(ctx, f.context.Platform)
	if err == nil {
		f.people, err = service.Roster(ctx, f.context.RosterURL, mostRows)
	}
	fault, isFault := errors.AsType[*lti.Fault](err)
	if err != nil && !isFault {
		return err
	}
	writeErr := o.store.Write(ctx, func(tx *store.Tx) error { return f.finish(tx, fault) })
	return cmp.Or(writeErr, err)
}

// take returns [store.ErrNotFound] if the roster is not due.
func (f *fetching) take(tx *store.Tx, course store.CourseID) (err error) {
	f.context, err = tx.ContextOf(course)
	if err != nil {
		return err
	}
	if f.context.DueAt.IsZero() || f.context.DueAt.After(f.began) {
		return store.ErrNotFound
	}
	f.context.DueAt = f.began.Add(rosterTime)
	return tx.SaveContext(f.context)
}

// finish takes nil for no fault.
func (f *fetching) finish(tx *store.Tx, fault *lti.Fault) error {
	c, err := tx.ContextOf(f.context.Course)
	switch {
	case errors.Is(err, store.ErrNotFound), c.FetchedAt.After(f.began): // it is deleted, or a later fetching has ended
		return nil
	case err != nil:
		return err
	}
	var next time.Time
	if fault == nil {
		c.Setback = store.Setback{}
		c.FetchedAt = f.began
		err = applyRoster(tx, c.Course, f.people, f.began)
	} else {
		next = f.setBack(&c, fault)
	}
	if c.DueAt.Equal(f.context.DueAt) { // or else it has been wanted anew
		c.DueAt = next
	}
	if err != nil {
		return err
	}
	return tx.SaveContext(c)
}

// setBack returns the time of the next try, or none.
func (f *fetching) setBack(c *store.Context, fault *lti.Fault) time.Time {
	setback, goesOn := setbackAfter(c.Setback, fault, storedNow())
	c.Setback = setback
	if !goesOn {
		return time.Time{}
	}
	return time.Now().Add(pauseAfter(setback))
}
