package office

import (
	"cmp"
	"context"
	"errors"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/lti"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge/message"
)

// takeActivity keeps the assignment that an activity has, until its link asks for another.
func (l *landing) takeActivity(tx *store.Tx) error {
	if l.Activity == nil {
		return nil
	}
	old, err := tx.ActivityNamed(l.course.ID, l.Activity.ID)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return err
	}
	l.activity = store.Activity{
		Course:   l.course.ID,
		Link:     l.Activity.ID,
		Title:    cmp.Or(asLine(l.Activity.Title), old.Title),
		Wanted:   l.copyName(),
		LineItem: old.LineItem,
	}
	if lti.OriginOf(string(l.Activity.LineItem)) != "" {
		l.activity.LineItem = l.Activity.LineItem
	}
	if old.Wanted == l.activity.Wanted {
		l.Assignment = old.Assignment
	}
	isToFind := l.Assignment == "" && checkSlug(l.Activity.Assignment) == nil
	if !isToFind {
		return l.saveActivity(tx)
	}
	if err := l.findAssignment(tx); err != nil {
		return err
	}
	return l.saveActivity(tx)
}

// findAssignment leaves its name empty while it is still to be copied, or a teacher is to pick it.
func (l *landing) findAssignment(tx *store.Tx) error {
	a, err := l.namedIn(tx, l.context)
	l.Assignment = a.Slug
	if !errors.Is(err, store.ErrNotFound) {
		return err
	}
	l.original, err = l.findOriginal(tx)
	if err != nil || l.original != nil {
		return err
	}
	isTaken, err := hasAssignment(tx, l.course.ID, l.Activity.Assignment)
	isTeachersToMake := l.Role == api.Teacher && !isTaken
	if l.isMadeIn(l.context) || isTeachersToMake {
		l.Assignment = l.Activity.Assignment
	}
	return err
}

func (l *landing) saveActivity(tx *store.Tx) (err error) {
	l.activity.Assignment = store.Fold(l.Assignment)
	l.IsMade, err = hasAssignment(tx, l.course.ID, l.Assignment)
	if err != nil {
		return err
	}
	return tx.SaveActivity(&l.activity)
}

func hasAssignment(tx *store.Tx, course store.CourseID, slug string) (bool, error) {
	_, err := tx.AssignmentNamed(course, slug)
	if errors.Is(err, store.ErrNotFound) {
		return false, nil
	}
	return err == nil, err
}

var noActivity = message.Define("server.no-activity", "the course has no such activity")

func (v *Visit) activity(tx *store.Tx, link string) (store.Activity, error) {
	if !isPlatformsID(link) {
		return store.Activity{}, Refuse(api.NotFound, noActivity)
	}
	activity, err := tx.ActivityNamed(v.course.ID, link)
	return activity, orRefuse(err, noActivity)
}

func (o *Office) changeActivity(ctx context.Context, v *Visit, link string, change func(*store.Activity)) error {
	return o.store.Write(ctx, func(tx *store.Tx) error {
		activity, err := v.activity(tx, link)
		if err != nil {
			return err
		}
		change(&activity)
		return tx.SaveActivity(&activity)
	})
}

// ForgetActivity sends it no more grades, until it is opened again with an assignment.
func (o *Office) ForgetActivity(ctx context.Context, v *Visit, link string) error {
	return o.changeActivity(ctx, v, link, func(to *store.Activity) { to.Assignment = "" })
}
