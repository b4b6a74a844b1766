package office

import (
	"cmp"
	"context"
	"errors"
	"time"

	"example.com/mazejudge/cmd/internal/server/lti"
	"example.com/mazejudge/cmd/internal/server/store"
)

// A round is some of the grades that are due in one activity, as they were at one moment.
type round struct {
	*Office
	activity store.Activity
	context  store.Context
	parcels  []parcel
	// until is when it begins no more sendings. The rest stay due.
	until time.Time
	// fault is the last. If it is one that any call would meet, the round makes no more.
	fault *lti.Fault
}

// SendGrades is a job. It sends what is due in an activity, and returns after a while so that others get their turn.
// It returns a [*lti.Fault] only for the log: each grade has its next try planned already.
func (o *Office) SendGrades(ctx context.Context, activity store.ActivityID) (last error) {
	until := time.Now().Add(20 * time.Second)
	for time.Now().Before(until) {
		r := &round{Office: o, until: until}
		err := o.store.Read(ctx, func(tx *store.Tx) error { return r.read(tx, activity) })
		if err != nil || len(r.parcels) == 0 {
			return cmp.Or(err, last)
		}
		if err := r.run(ctx); err != nil {
			return err
		}
		if r.fault != nil {
			last = r.fault
		}
	}
	return last
}

func (r *round) read(tx *store.Tx, activity store.ActivityID) error {
	const most = 50
	due, err := tx.PassbacksDue(activity, time.Now(), most)
	if err != nil || len(due) == 0 {
		return err
	}
	book, err := r.readBook(tx, activity)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return err
	}
	for _, p := range due {
		if book == nil { // the activity shows no assignment now
			r.parcels = append(r.parcels, parcel{Passback: p})
			continue
		}
		student, studentErr := tx.Member(p.Member)
		workErr := book.readStudent(tx, p.Member)
		if err := cmp.Or(studentErr, workErr); err != nil {
			return err
		}
		r.parcels = append(r.parcels, book.parcelFor(student, p))
	}
	return nil
}

func (r *round) readBook(tx *store.Tx, activity store.ActivityID) (_ *register, err error) {
	var a store.Assignment
	r.activity, err = tx.Activity(activity)
	if err == nil {
		r.context, err = tx.ContextOf(r.activity.Course)
	}
	if err == nil {
		a, err = tx.AssignmentNamed(r.activity.Course, r.activity.Assignment)
	}
	if err != nil {
		return nil, err
	}
	return newRegister(tx, a.ID)
}

func (r *round) run(ctx context.Context) error {
	toSend, err := store.Change(ctx, r.store, r.putOffTheRest)
	for _, p := range toSend {
		err = cmp.Or(err, ctx.Err())
		if err == nil && time.Now().Before(r.until) {
			err = r.send(ctx, p)
		}
	}
	return err
}

// putOffTheRest returns the parcels that are to go now.
func (r *round) putOffTheRest(tx *store.Tx) (toSend []parcel, err error) {
	for _, p := range r.parcels {
		switch {
		case p.isSettled():
			err = tx.PutOff(p.Passback, time.Time{})
		case time.Now().Before(p.notBefore()):
			err = tx.PutOff(p.Passback, p.notBefore())
		default:
			toSend = append(toSend, p)
		}
		if err != nil {
			return nil, err
		}
	}
	return toSend, nil
}

// send stamps a grade at a moment at which it is surely the newest. So any newer one gets a later stamp,
// and the platform refuses this one if it should arrive after that.
func (r *round) send(ctx context.Context, p parcel) error {
	taken, err := store.Change(ctx, r.store, p.take)
	if err != nil || taken == nil {
		return err
	}
	calls, cancel := context.WithDeadline(ctx, taken.ChangedAt.Add(sendingTime))
	defer cancel()
	err = r.call(calls, p, taken)
	fault, isFault := errors.AsType[*lti.Fault](err)
	switch {
	case isFault:
		r.fault = fault
		noteFault(taken, fault)
	case err != nil:
		return err
	}
	return r.store.Write(ctx, func(tx *store.Tx) error { return r.finish(tx, *taken) })
}

// take returns nil if the grade may have changed since it was read, or another job has it.
func (p parcel) take(tx *store.Tx) (*store.Passback, error) {
	now, err := tx.Passback(p.Activity, p.Member)
	switch {
	case err != nil, !now.DueAt.Equal(p.DueAt):
		return nil, err
	case now.State == store.Sending: // its process has died
		noteUnanswered(&now)
	}
	if now.Last != p.mark {
		now.Setback = store.Setback{}
	}
	p.Passback = now
	p.Last = p.mark
	p.State = store.Sending
	p.ChangedAt = storedNow()
	p.DueAt = p.notBefore()
	return &p.Passback, tx.SavePassback(p.Passback)
}

// finish leaves the passback due, since its grade may have changed meanwhile.
func (r *round) finish(tx *store.Tx, p store.Passback) error {
	now, passbackErr := tx.Passback(p.Activity, p.Member)
	activity, activityErr := tx.Activity(p.Activity)
	err := cmp.Or(passbackErr, activityErr)
	switch {
	case err != nil, !now.ChangedAt.Equal(p.ChangedAt): // it was taken for dead
		return err
	case activity.LineItem != r.activity.LineItem:
		p.State = store.Unsent
	}
	p.ChangedAt = storedNow()
	p.DueAt = p.ChangedAt
	return tx.SavePassback(p)
}
