package office

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/lti"
	"example.com/mazejudge/cmd/internal/server/store"
)

// accounts stores the members who come from a course's platform. Each is a person of that course alone,
// and is known only by the platform's id for them: never by a name, a number or a mail address.
type accounts struct {
	tx     *store.Tx
	course store.CourseID
	// nextPlace is 0 until it is needed.
	nextPlace int
}

// save puts m into the course in its role, unless that changes nothing. old is zero for a new member.
func (a *accounts) save(old store.Member, m *store.Member, person lti.Person) error {
	m.HasLeft = false
	err := a.name(m, person)
	if err == nil {
		err = a.place(m)
	}
	isBack := old.ID != 0 && old.Place == 0 && m.Place > 0
	if err == nil && isBack {
		err = a.tx.Unsend(*m)
	}
	if err == nil && m.HasCode && isUnconfirmed(*m) {
		err = a.tx.RevokeCode(m.Person.ID)
	}
	if err != nil || reflect.DeepEqual(old, *m) {
		return err
	}
	return a.tx.SaveMember(m)
}

// isUnconfirmed is true of staff whom the roster lists as a student, as Moodle does a non-editing teacher.
// Nothing would tell of the end of that role, so they get no code, and have it only while a sign-in lasts.
func isUnconfirmed(m store.Member) bool { return m.Role.IsStaff() && m.ListedAs == api.Student }

// name gives a new member their student number as their id. If that is missing or taken, it is the platform's own.
func (a *accounts) name(m *store.Member, person lti.Person) (err error) {
	if m.ID != 0 {
		return nil
	}
	m.Course = a.course
	m.Subject = person.Subject
	find := func(id string) (store.Member, error) { return a.tx.MemberNamed(a.course, id) }
	m.RosterID = asLine(person.Number)
	_, err = find(m.RosterID)
	if m.RosterID != "" && errors.Is(err, store.ErrNotFound) {
		return nil
	}
	m.RosterID, err = freeName(fmt.Sprintf("%.100s", cmp.Or(asLine(string(person.Subject)), "person")), find)
	return err
}

func (a *accounts) place(m *store.Member) (err error) {
	if m.Role.IsStaff() {
		m.Place = 0
		return nil
	}
	if m.Place > 0 {
		return nil
	}
	if a.nextPlace == 0 {
		a.nextPlace, err = a.tx.NextPlace(a.course)
	}
	m.Place = a.nextPlace
	a.nextPlace++
	return err
}
