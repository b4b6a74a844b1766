package office

import (
	"context"
	"errors"
	"slices"
	"time"

	"example.com/mazejudge/cmd/internal/server/store"
)

// A Copy says how much of an assignment has come from the course that its activity was copied from.
type Copy int

// The kinds.
const (
	NoCopy Copy = iota
	WholeCopy
	// FreshCopy has a new copy of the built-in problem, or none in place of a teacher's own.
	// Whoever has made it does not teach the earlier course, so the seed and the hidden cases must stay behind.
	FreshCopy
)

// copyName tells the assignment of a copied activity from one that only has the same slug, as every course has its hw1.
func (a Arrival) copyName() string {
	return asLine(store.Fold(a.Activity.Assignment) + " " + string(a.Activity.MadeIn))
}

// isMadeIn is true everywhere of a link that was made by hand.
func (a Arrival) isMadeIn(c store.Context) bool {
	return a.Activity.MadeIn == "" || a.Activity.MadeIn == c.ID
}

// namedIn returns the assignment that the activity means in a course, or [store.ErrNotFound].
func (a Arrival) namedIn(tx *store.Tx, c store.Context) (store.Assignment, error) {
	if a.isMadeIn(c) {
		return tx.AssignmentNamed(c.Course, a.Activity.Assignment)
	}
	return tx.CopyNamed(c.Course, a.copyName())
}

// findOriginal returns the one that it means in the nearest earlier course, or nil. An import leaves no history.
func (a Arrival) findOriginal(tx *store.Tx) (*store.Assignment, error) {
	for _, id := range append(slices.Clone(a.Activity.History), a.Activity.MadeIn) {
		if !isPlatformsID(string(id)) {
			continue
		}
		var found store.Assignment
		earlier, err := tx.ContextNamed(a.contextName(id))
		if err == nil {
			found, err = a.namedIn(tx, earlier)
		}
		if !errors.Is(err, store.ErrNotFound) {
			return &found, err
		}
	}
	return nil, nil
}

// A copying makes a teacher their own assignment from the original. It takes no person, no work and no decision.
type copying struct {
	*landing
	// snapshot is nil if there is no problem to give it.
	snapshot *store.Snapshot
	audit    *store.Audit
}

func (o *Office) copyOriginal(ctx context.Context, l *landing) error {
	c := &copying{landing: l}
	err := o.store.Read(ctx, c.readProblem)
	l.Copy = WholeCopy
	if err == nil && c.snapshot == nil && l.original.HasProblem() {
		l.Copy = FreshCopy
		c.snapshot, err = secretCopy(l.original.Problem.BuiltIn, l.original.Slug, l.Locale)
	}
	if err != nil {
		return err
	}
	return o.store.Write(ctx, c.save)
}

// readProblem is only for one who could have downloaded it.
func (c *copying) readProblem(tx *store.Tx) error {
	there, err := tx.MemberWithSubject(c.original.Course, c.Person.Subject)
	mayHaveIt := there.MaySignIn() && !isUnconfirmed(there) && slices.Contains(access[SeeProblem], there.Role)
	switch {
	case err != nil && !errors.Is(err, store.ErrNotFound):
		return err
	case !mayHaveIt, !c.original.HasProblem():
		return nil
	}
	snapshot, err := tx.Snapshot(c.original.ID)
	if err != nil {
		return err
	}
	c.snapshot = &snapshot
	c.audit, err = tx.Audit(c.original.ID)
	return err
}

func (c *copying) save(tx *store.Tx) error {
	a, err := c.namedIn(tx, c.context) // another launch may have made it meanwhile
	if errors.Is(err, store.ErrNotFound) {
		a, err = c.add(tx)
	}
	if err != nil {
		return err
	}
	c.Assignment = a.Slug
	return c.saveActivity(tx)
}

func (c *copying) add(tx *store.Tx) (a store.Assignment, err error) {
	a = store.Assignment{Course: c.course.ID, Title: c.original.Title, Rules: withoutPastTimes(c.original.Rules)}
	a.Slug, err = freeName(c.Activity.Assignment, func(slug string) (store.Assignment, error) {
		return tx.AssignmentNamed(a.Course, slug)
	})
	if err == nil {
		err = tx.SaveAssignment(&a)
	}
	if err == nil {
		err = tx.NoteCopy(a.ID, c.copyName())
	}
	if err == nil && c.snapshot != nil {
		err = tx.SaveSnapshot(a.ID, *c.snapshot)
	}
	if err == nil && c.audit != nil {
		err = tx.SaveAudit(a.ID, *c.audit)
	}
	return a, err
}

// withoutPastTimes keeps last year's deadline from making this year's class late.
func withoutPastTimes(r store.Rules) store.Rules {
	for _, t := range []*time.Time{&r.Opens, &r.Due, &r.Closes} {
		if t.Before(time.Now()) {
			*t = time.Time{}
		}
	}
	return r
}
