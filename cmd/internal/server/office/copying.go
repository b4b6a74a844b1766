package office

import (
	"context"
	"errors"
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
	// The two courses share no teacher, so the seed and the hidden cases must stay behind.
	FreshCopy
)

// An original is an assignment that may be copied. Its snapshot is nil if its problem may not.
type original struct {
	store.Assignment
	snapshot *store.Snapshot
	audit    *store.Audit
}

// copyAssignment makes the one that a copied activity names. It takes no person, no work and no decision.
func (o *Office) copyAssignment(ctx context.Context, a Arrival, course store.CourseID, slug string) (Copy, error) {
	from, err := store.Fetch(ctx, o.store, func(tx *store.Tx) (*original, error) { return a.original(tx, course, slug) })
	if err != nil || from == nil {
		return NoCopy, err
	}
	kind := WholeCopy
	if from.snapshot == nil && from.HasProblem() {
		kind = FreshCopy
		from.snapshot, err = secretCopy(from.Problem.BuiltIn, from.Slug, a.Locale)
	}
	if err != nil {
		return NoCopy, err
	}
	return kind, o.store.Write(ctx, func(tx *store.Tx) error { return from.copyTo(tx, course) })
}

// original returns nil if there is none.
func (a Arrival) original(tx *store.Tx, course store.CourseID, slug string) (*original, error) {
	for _, id := range a.Activity.CopiedFrom {
		if !isPlatformsID(string(id)) {
			continue
		}
		from := &original{}
		earlier, err := tx.ContextNamed(a.contextName(id))
		if err == nil {
			from.Assignment, err = tx.AssignmentNamed(earlier.Course, slug)
		}
		switch {
		case err == nil:
			return from, from.readProblem(tx, course)
		case !errors.Is(err, store.ErrNotFound):
			return nil, err
		}
	}
	return nil, nil
}

func (from *original) readProblem(tx *store.Tx, forCourse store.CourseID) error {
	mayHaveIt, err := tx.ShareTeacher(from.Course, forCourse)
	if err != nil || !mayHaveIt || !from.HasProblem() {
		return err
	}
	snapshot, err := tx.Snapshot(from.ID)
	if err != nil {
		return err
	}
	from.snapshot = &snapshot
	from.audit, err = tx.Audit(from.ID)
	return err
}

func (from *original) copyTo(tx *store.Tx, course store.CourseID) error {
	_, err := tx.AssignmentNamed(course, from.Slug)
	if !errors.Is(err, store.ErrNotFound) { // another launch has made it meanwhile
		return err
	}
	a := store.Assignment{Course: course, Slug: from.Slug, Title: from.Title, Rules: withoutPastTimes(from.Rules)}
	err = tx.SaveAssignment(&a)
	if err == nil && from.snapshot != nil {
		err = tx.SaveSnapshot(a.ID, *from.snapshot)
	}
	if err == nil && from.audit != nil {
		err = tx.SaveAudit(a.ID, *from.audit)
	}
	return err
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
