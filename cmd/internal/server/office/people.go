package office

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/lms"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge/message"
)

var (
	noPerson    = message.Define("server.no-person", "the course has nobody with the id {id:quoted}")
	noStudent   = message.Define("server.no-student", "the course has no student with the id {id:quoted}")
	badRole     = message.Define("server.bad-role", "role must be student, assistant or teacher")
	isOperators = message.Define("server.made-by-operator",
		"{id} was made with mazejudge-server teacher, and only that command changes them")
	isPlatforms = message.Define("server.from-platform",
		"{id} comes from the course platform, and is changed only there")
	isYourself = message.Define("server.is-yourself", "you cannot change your own role, nor remove yourself")
	hasWork    = message.Define("server.has-work",
		"{id} has handed work in, so whether they are a student cannot change; add them under another id")
)

func personOf(m store.Member) api.Person {
	return api.Person{ID: m.RosterID, Name: m.Person.Name, Role: m.Role}
}

// Called returns a member's id with their name.
func Called(m store.Member) string { return strings.TrimSpace(m.RosterID + " " + m.Person.Name) }

// People returns all who may sign in to the course.
func (o *Office) People(ctx context.Context, v *Visit) (api.Roster, error) {
	return store.Fetch(ctx, o.store, func(tx *store.Tx) (api.Roster, error) {
		all, err := tx.Members(v.course.ID)
		var roster api.Roster
		for _, m := range all {
			if m.MaySignIn() {
				roster.People = append(roster.People, personOf(m))
			}
		}
		return roster, err
	})
}

// Members returns all who are in the course or once were, the roster first.
func (o *Office) Members(ctx context.Context, v *Visit) ([]store.Member, error) {
	return store.Fetch(ctx, o.store, func(tx *store.Tx) ([]store.Member, error) { return tx.Members(v.course.ID) })
}

// Member returns one of those.
func (o *Office) Member(ctx context.Context, v *Visit, id string) (store.Member, error) {
	m, err := store.Fetch(ctx, o.store, func(tx *store.Tx) (store.Member, error) { return v.memberNamed(tx, id) })
	return m, orRefuse(err, noPerson.Text("id", id))
}

func (v *Visit) memberNamed(tx *store.Tx, id string) (store.Member, error) {
	return named(strings.TrimSpace(id), func(id string) (store.Member, error) { return tx.MemberNamed(v.course.ID, id) })
}

// removable returns a member whom the course's teachers may remove.
func (v *Visit) removable(tx *store.Tx, id string) (store.Member, error) {
	m, err := v.memberNamed(tx, id)
	if err == nil && m.Person.Login != "" { // their code opens other courses too
		return m, Refuse(api.WrongRole, isOperators.Text("id", m.RosterID))
	}
	return m, err
}

// changeable returns one whose name, role and code they may change too.
func (v *Visit) changeable(tx *store.Tx, id string) (store.Member, error) {
	m, err := v.removable(tx, id)
	if err == nil && m.IsFromPlatform() {
		return m, Refuse(api.Conflict, isPlatforms.Text("id", m.RosterID))
	}
	return m, err
}

// SavePerson adds one person, or changes one. Only one who had no code gets a code.
func (o *Office) SavePerson(ctx context.Context, v *Visit, id string, change api.PersonChange) (api.Person, error) {
	id = strings.TrimSpace(id)
	if err := cmp.Or(checkID(id), checkLine("name", change.Name.Value)); err != nil {
		return api.Person{}, err
	}
	return store.Change(ctx, o.store, func(tx *store.Tx) (api.Person, error) {
		m, err := v.changeable(tx, id)
		if errors.Is(err, store.ErrNotFound) {
			m = store.Member{Course: v.course.ID, RosterID: id}
			err = nil
		}
		if err == nil {
			err = v.giveRole(tx, &m, cmp.Or(change.Role.Or(m.Role), api.Student))
		}
		if err != nil {
			return api.Person{}, err
		}
		m.Person.Name = change.Name.Or(m.Person.Name)
		return v.saveWithCode(tx, &m)
	})
}

func (v *Visit) giveRole(tx *store.Tx, m *store.Member, role api.Role) error {
	worked, err := tx.HasWork(m.ID)
	switch {
	case err != nil:
		return err
	case !slices.Contains(members, role):
		return Refuse(api.BadRequest, badRole)
	case m.ID == v.member.ID && role != m.Role:
		return Refuse(api.Conflict, isYourself)
	case worked && role.IsStaff() != m.Role.IsStaff(): // grades would vanish, or trials become grades
		return Refuse(api.Conflict, hasWork.Text("id", m.RosterID))
	}
	m.Role = role
	switch {
	case role.IsStaff():
		m.Place = 0
	case m.Place == 0:
		m.Place, err = tx.NextPlace(m.Course)
	}
	return err
}

// saveWithCode gives a code to a member who has none.
func (v *Visit) saveWithCode(tx *store.Tx, m *store.Member) (api.Person, error) {
	person := personOf(*m)
	err := tx.SaveMember(m)
	if err == nil && !m.HasCode {
		person.Code, err = v.Mint.giveCode(tx, m.Person.ID)
	}
	return person, err
}

// ReplaceCode ends a person's code, and returns the new one.
func (o *Office) ReplaceCode(ctx context.Context, v *Visit, id string) (api.Person, error) {
	return store.Change(ctx, o.store, func(tx *store.Tx) (api.Person, error) {
		m, err := v.changeable(tx, id)
		if err != nil {
			return api.Person{}, orRefuse(err, noPerson.Text("id", id))
		}
		m.HasCode = false
		return v.saveWithCode(tx, &m)
	})
}

// RemovePerson ends a person's code, and takes them off the roster. Their work stays.
func (o *Office) RemovePerson(ctx context.Context, v *Visit, id string) (api.Person, error) {
	return store.Change(ctx, o.store, func(tx *store.Tx) (api.Person, error) {
		m, err := v.removable(tx, id)
		switch {
		case err != nil:
			return api.Person{}, orRefuse(err, noPerson.Text("id", id))
		case m.ID == v.member.ID:
			return api.Person{}, Refuse(api.Conflict, isYourself)
		}
		return personOf(m), remove(tx, m)
	})
}

// remove holds for one from a platform until they next come from there, or its roster lists them.
func remove(tx *store.Tx, m store.Member) error {
	m.Place = 0
	m.HasLeft = m.IsFromPlatform()
	if err := tx.SaveMember(&m); err != nil {
		return err
	}
	return tx.RevokeCode(m.Person.ID)
}

// student returns the one whom staff name.
func (v *Visit) student(tx *store.Tx, id string) (store.Member, error) {
	m, err := v.memberNamed(tx, id)
	if err == nil && m.Role != api.Student {
		err = store.ErrNotFound
	}
	return m, orRefuse(err, noStudent.Text("id", id))
}

// studentsOf returns a course's, and an index with the same places.
func studentsOf(tx *store.Tx, course store.CourseID) ([]store.Member, lms.Index, error) {
	all, err := tx.Members(course)
	students := slices.DeleteFunc(all, func(m store.Member) bool { return m.Role != api.Student })
	known := make([]lms.Known, len(students))
	for i, m := range students {
		known[i] = knownAs(m)
	}
	return students, lms.NewIndex(known), err
}

func knownAs(m store.Member) lms.Known {
	return lms.Known{ID: m.RosterID, Name: m.Person.Name, Keys: m.Keys}
}
