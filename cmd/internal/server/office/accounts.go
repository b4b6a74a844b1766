package office

import (
	"cmp"
	"context"
	"fmt"
	"reflect"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/lti"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge/message"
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
	if err := cmp.Or(a.name(m, person), a.place(m)); err != nil || reflect.DeepEqual(old, *m) {
		return err
	}
	return a.tx.SaveMember(m)
}

// name gives a new member their student number as their id, or else the platform's own.
func (a *accounts) name(m *store.Member, person lti.Person) (err error) {
	if m.ID != 0 {
		return nil
	}
	m.Course = a.course
	m.Subject = person.Subject
	wanted := fmt.Sprintf("%.100s", cmp.Or(asLine(person.Number), asLine(string(person.Subject)), "person"))
	m.RosterID, err = freeName(wanted, func(id string) (store.Member, error) { return a.tx.MemberNamed(a.course, id) })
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

// dismiss signs a member out, and takes them off the roster. Their work stays.
func (a *accounts) dismiss(m store.Member) error {
	m.HasLeft = true
	m.Place = 0
	if err := a.tx.SaveMember(&m); err != nil {
		return err
	}
	return a.tx.RevokeCode(m.Person.ID)
}

var hasOtherCode = message.Define("server.has-other-code",
	"you have not come from a course platform, so use the access code that you signed in with")

// MakeOwnCode gives a person from a platform a code for the terminal, from the visit's mint. Their last one ends.
func (o *Office) MakeOwnCode(ctx context.Context, v *Visit, session Session) (string, error) {
	code := v.Mint.codeFor(v.person.ID)
	return code, o.store.Write(ctx, func(tx *store.Tx) error {
		m, err := tx.Member(v.member.ID)
		switch {
		case err != nil:
			return err
		case !m.IsFromPlatform():
			return Refuse(api.Conflict, hasOtherCode)
		case m.HasLeft:
			return Refuse(api.BadCode, sessionIsOver)
		}
		return tx.SetOwnCode(v.person.ID, hashOf(code), session.hash())
	})
}
