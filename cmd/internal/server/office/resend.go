package office

import (
	"cmp"
	"context"

	"example.com/mazejudge/cmd/internal/server/store"
)

// SendAgain has the assignment's grades sent once more. It replaces no grade that was given on the platform.
func (o *Office) SendAgain(ctx context.Context, v *Visit) error {
	return o.store.Write(ctx, func(tx *store.Tx) error {
		all, err := v.allPassbacks(tx)
		if err != nil {
			return err
		}
		return resend(tx, all, false)
	})
}

// SendOneAgain is for one student in one activity.
// replaces puts ours in place of such a grade, where the platform lets it.
func (o *Office) SendOneAgain(ctx context.Context, v *Visit, link, id string, replaces bool) error {
	return o.store.Write(ctx, func(tx *store.Tx) error {
		student, studentErr := v.student(tx, id)
		activity, activityErr := v.activity(tx, link)
		if err := cmp.Or(studentErr, activityErr); err != nil {
			return err
		}
		p, err := tx.Passback(activity.ID, student.ID)
		if err != nil {
			return orRefuse(err, noStudent.Text("id", id))
		}
		return resend(tx, []store.Passback{p}, replaces)
	})
}

func (v *Visit) allPassbacks(tx *store.Tx) (all []store.Passback, err error) {
	activities, err := tx.Activities(v.assignment)
	for _, activity := range activities {
		passbacks, err := tx.Passbacks(activity.ID)
		if err != nil {
			return nil, err
		}
		all = append(all, passbacks...)
	}
	return all, err
}

// resend passes over a grade that is being sent at this moment.
func resend(tx *store.Tx, passbacks []store.Passback, replaces bool) error {
	for _, p := range passbacks {
		if p.State == store.Sending {
			continue
		}
		p.Replaces = p.Replaces || replaces && p.State == store.Overridden
		p.State = store.Unsent
		p.Setback = store.Setback{}
		p.DueAt = storedNow()
		if err := tx.SavePassback(p); err != nil {
			return err
		}
	}
	return nil
}
