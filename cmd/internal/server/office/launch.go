package office

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge/message"
)

// A Landing is where a launch has brought its person.
type Landing struct {
	Session Session
	Role    api.Role
	Course  string
	// Assignment is empty if the activity names none. Otherwise it IsMade, or is still to be.
	Assignment string
	IsMade     bool
	// Copy says whether it has just been made from another course's.
	Copy Copy
	// Ticket is empty unless a teacher is to pick the assignment.
	Ticket Ticket
}

var courseNotBegun = message.Define("server.course-not-begun",
	"this activity is not ready yet: a teacher of the course must open it first")

// Land uses a launch up. It makes the course and the member if they are new, and gives the member the launch's role.
// signsIn is false for a browser that has not shown the launch to be its own.
func (o *Office) Land(ctx context.Context, a Arrival, signsIn bool) (Landing, error) {
	l := &landing{Arrival: a}
	if signsIn {
		l.Session = Session(rand.Text())
	}
	err := o.store.Write(ctx, l.land)
	isToCopy := l.original != nil && l.Role == api.Teacher // who can then set its times
	if err == nil && isToCopy {
		err = o.copyOriginal(ctx, l)
	}
	return l.Landing, err
}

// A landing is one as it is being stored.
type landing struct {
	Arrival
	Landing
	course   store.Course
	context  store.Context
	member   store.Member
	activity store.Activity
	// original is nil unless the activity's assignment is still to be copied from it.
	original *store.Assignment
}

func (l *landing) land(tx *store.Tx) error {
	for _, step := range []func(*store.Tx) error{l.useUp, l.takeCourse, l.takePerson, l.takeActivity, l.giveTickets} {
		if err := step(tx); err != nil {
			return err
		}
	}
	return nil
}

// takeCourse also has the roster fetched for staff, who are the ones to look at it.
func (l *landing) takeCourse(tx *store.Tx) error {
	c, err := tx.ContextNamed(l.contextName(l.Context.ID))
	switch {
	case errors.Is(err, store.ErrNotFound):
		err = l.beginCourse(tx)
		c = store.Context{Course: l.course.ID, ContextName: l.contextName(l.Context.ID)}
	case err == nil:
		l.course, err = tx.Course(c.Course)
	}
	if err != nil {
		return err
	}
	l.Course = l.course.Slug
	c.Family = cmp.Or(l.Family, c.Family)
	c.RosterURL = cmp.Or(l.Context.RosterURL, c.RosterURL)
	if l.Activity != nil && l.Activity.LineItem != "" {
		c.ShowsResults = l.Activity.ShowsResults
	}
	if l.Person.Role.IsStaff() {
		wantRoster(&c)
	}
	l.context = c
	return tx.SaveContext(c)
}

func (l *landing) beginCourse(tx *store.Tx) (err error) {
	if l.Person.Role != api.Teacher {
		return Refuse(api.NotOpen, courseNotBegun)
	}
	l.course.Slug, err = freeName(slugFrom(l.Context.Label, l.Context.Title), tx.CourseNamed)
	if err != nil {
		return err
	}
	l.course.Title = cmp.Or(asLine(l.Context.Title), asLine(l.Context.Label), l.course.Slug)
	return tx.SaveCourse(&l.course)
}

var unfitForSlug = regexp.MustCompile(`[^a-z0-9]+`)

// slugFrom takes the first name that gives a course one.
func slugFrom(names ...string) string {
	for _, name := range names {
		words := strings.TrimLeft(unfitForSlug.ReplaceAllString(strings.ToLower(name), "-"), "-")
		slug := strings.TrimRight(fmt.Sprintf("%.40s", words), "-")
		if CanBeCourse(slug) {
			return slug
		}
	}
	return "course"
}

func (l *landing) takePerson(tx *store.Tx) error {
	old, err := tx.MemberWithSubject(l.course.ID, l.Person.Subject)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return err
	}
	l.Role = l.Person.Role
	l.member = old
	l.member.Role = l.Role
	l.member.Person.Name = cmp.Or(asLine(l.Person.Name), old.Person.Name)
	accounts := &accounts{tx: tx, course: l.course.ID}
	if err := accounts.save(old, &l.member, l.Person); err != nil {
		return err
	}
	return tx.NoteLaunch(l.member.ID, time.Now())
}

func (l *landing) giveTickets(tx *store.Tx) (err error) {
	if l.Session != "" {
		err = tx.AddSession(l.Session.hash(), l.member.Person.ID, time.Now().Add(ShortStay))
	}
	isToPick := l.Assignment == "" && l.original == nil && l.Role == api.Teacher
	if err == nil && isToPick {
		l.Ticket, err = picks.issue(tx, Picking{Arrival: l.Arrival, Member: l.member.ID})
	}
	return err
}
