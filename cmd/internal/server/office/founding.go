package office

import (
	"cmp"
	"context"
	"errors"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge/message"
)

var (
	slugIsTaken = message.Define("server.slug-is-taken",
		"{name:quoted} is taken; choose another, or open that one to change it")
	hasStudentsWork = message.Define("server.has-students-work",
		"students' work or marks are in it, so it cannot be deleted; close it instead")
	hasAssignments = message.Define("server.has-assignments",
		"a course can be deleted only while it has no assignment")
)

// BeginCourse makes a course, and changes none. The same request again finds the course that it has made.
func (o *Office) BeginCourse(ctx context.Context, v *Visit, slug, title string) error {
	taken := BadKey("slug", slugIsTaken.Text("name", slug))
	if err := cmp.Or(v.beginCourse(slug), checkLine("title", title)); err != nil {
		return err
	}
	return o.store.Write(ctx, func(tx *store.Tx) error {
		err := v.enterCourse(tx, SaveCourse, Target{Course: slug})
		switch {
		case isOurs(err):
			return err
		case err != nil, v.course.ID != 0 && v.course.Title != cmp.Or(title, slug):
			return taken
		}
		return v.saveCourse(tx, title)
	})
}

// A Beginning is a new assignment. Its problem is the built-in one, if it names one, or else the Archive.
type Beginning struct {
	Slug    string
	Change  api.AssignmentChange
	Archive []byte
}

// BeginAssignment is BeginCourse for an assignment. It makes that with its problem, or not at all.
func (o *Office) BeginAssignment(ctx context.Context, v *Visit, b Beginning) error {
	if err := cmp.Or(checkSlug(b.Slug), o.check(&b.Change)); err != nil {
		return err
	}
	a := store.Assignment{Course: v.course.ID, Slug: b.Slug, Title: b.Change.Title.Value}
	a.Rules = rulesAfter(a.Rules, b.Change)
	if isAlwaysLate(a.Rules) {
		return BadKey("due", alwaysLate)
	}
	snapshot, found, err := o.firstProblem(ctx, v, b)
	if err != nil {
		return err
	}
	return o.store.Write(ctx, func(tx *store.Tx) error {
		old, err := tx.AssignmentNamed(a.Course, a.Slug)
		switch {
		case err == nil && isRepeatOf(old, a, snapshot.Problem):
			return nil
		case err == nil:
			return BadKey("slug", slugIsTaken.Text("name", b.Slug))
		case !errors.Is(err, store.ErrNotFound):
			return err
		}
		err = tx.SaveAssignment(&a)
		if err == nil {
			err = tx.SaveSnapshot(a.ID, snapshot)
		}
		if err == nil {
			err = tx.SaveAudit(a.ID, store.Audit{Findings: found})
		}
		return err
	})
}

func isRepeatOf(old, a store.Assignment, problem store.Problem) bool {
	isSameBuiltIn := problem.BuiltIn != "" && problem.BuiltIn == old.Problem.BuiltIn
	hasSameTimes := old.Rules.Opens.Equal(a.Rules.Opens) && old.Rules.Due.Equal(a.Rules.Due)
	return old.Title == a.Title && hasSameTimes && (isSameBuiltIn || old.Problem.IsSameAs(problem))
}

func (o *Office) firstProblem(ctx context.Context, v *Visit, b Beginning) (store.Snapshot, []message.Message, error) {
	name := b.Change.Problem.Value
	builtIn, err := secretCopy(name, b.Slug, v.Locale)
	if err != nil {
		return store.Snapshot{}, nil, err
	}
	if builtIn != nil {
		b.Archive = builtIn.Archive
	}
	snapshot, findings, err := o.examine(ctx, b.Archive, b.Slug)
	snapshot.BuiltIn = name
	return snapshot, findings, refuseInput(api.BadProblem, err)
}

// DeleteAssignment is for one that was made by mistake. It refuses one that has any student's work.
func (o *Office) DeleteAssignment(ctx context.Context, v *Visit) error {
	return o.store.Write(ctx, func(tx *store.Tx) error {
		if err := v.checkIsUnused(tx); err != nil {
			return err
		}
		return tx.DeleteAssignment(v.assignment.ID)
	})
}

// CheckIsUnused refuses what DeleteAssignment would.
func (o *Office) CheckIsUnused(ctx context.Context, v *Visit) error {
	return o.store.Read(ctx, v.checkIsUnused)
}

func (v *Visit) checkIsUnused(tx *store.Tx) error {
	isUsed, err := tx.HasStudentsWork(v.assignment.ID)
	if isUsed {
		return Refuse(api.Conflict, hasStudentsWork)
	}
	return err
}

// DeleteCourse is for one that has no assignment. It ends the codes of those who are in no other.
func (o *Office) DeleteCourse(ctx context.Context, v *Visit) error {
	return o.store.Write(ctx, func(tx *store.Tx) error {
		assignments, assignmentsErr := tx.Assignments(v.course.ID)
		people, peopleErr := tx.Members(v.course.ID)
		err := cmp.Or(assignmentsErr, peopleErr)
		if len(assignments) > 0 {
			return Refuse(api.Conflict, hasAssignments)
		}
		for _, m := range people {
			if err == nil && m.Person.Login == "" {
				err = tx.RevokeCode(m.Person.ID)
			}
		}
		if err != nil {
			return err
		}
		return tx.DeleteCourse(v.course.ID)
	})
}
