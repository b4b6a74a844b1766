package office

import (
	"cmp"
	"context"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/store"
)

// Me says who the visitor is.
func (o *Office) Me(ctx context.Context, v *Visit) (api.Me, error) {
	me := api.Me{ID: v.person.Login, Name: v.person.Name, Courses: []api.Course{}}
	err := o.store.Read(ctx, func(tx *store.Tx) error {
		memberships, err := tx.Memberships(v.person.ID)
		for _, m := range memberships {
			course, err := tx.Course(m.Course)
			if err != nil {
				return err
			}
			me.ID = cmp.Or(me.ID, m.RosterID)
			me.Courses = append(me.Courses, api.Course{Slug: course.Slug, Title: course.Title, Role: m.Role})
		}
		return err
	})
	return me, err
}

// Course returns the course with its assignments.
func (o *Office) Course(ctx context.Context, v *Visit) (api.Course, error) {
	course := api.Course{Slug: v.course.Slug, Title: v.course.Title, Role: v.member.Role, Assignments: []api.Assignment{}}
	err := o.store.Read(ctx, func(tx *store.Tx) error {
		assignments, err := tx.Assignments(v.course.ID)
		for _, a := range assignments {
			course.Assignments = append(course.Assignments, o.describe(v, a))
		}
		return err
	})
	return course, err
}

// SaveCourse makes a course whose teacher is the visitor, or changes one.
func (o *Office) SaveCourse(ctx context.Context, v *Visit, change api.CourseChange) (api.Course, error) {
	if err := checkLine("title", change.Title.Value); err != nil {
		return api.Course{}, err
	}
	err := o.store.Write(ctx, func(tx *store.Tx) error {
		// Another teacher may have taken the name since.
		if err := v.enterCourse(tx, SaveCourse, Target{Course: v.course.Slug}); err != nil {
			return err
		}
		return v.saveCourse(tx, change.Title.Or(v.course.Title))
	})
	if err != nil {
		return api.Course{}, err
	}
	return o.Course(ctx, v)
}

func (v *Visit) saveCourse(tx *store.Tx, title string) error {
	isNew := v.course.ID == 0
	v.course.Title = cmp.Or(title, v.course.Slug)
	if err := tx.SaveCourse(&v.course); err != nil || !isNew {
		return err
	}
	v.member = store.Member{Course: v.course.ID, Person: v.person, RosterID: v.person.Login, Role: api.Teacher}
	return tx.SaveMember(&v.member)
}
