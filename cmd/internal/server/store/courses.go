package store

import (
	"fmt"

	"example.com/mazejudge/cmd/internal/api"
)

// A CourseID is a row of courses.
type CourseID int64

// A Course has a roster and assignments.
type Course struct {
	ID          CourseID
	Slug, Title string
	// IsOnPlatform says that it has a [Context].
	IsOnPlatform bool
}

func (c *Course) columns() []value { return []value{&c.ID, &c.Slug, &c.Title, &c.IsOnPlatform} }

const selectCourses = "SELECT id, slug, title, EXISTS (SELECT 1 FROM contexts WHERE course_id = id) FROM courses "

// CourseNamed may return [ErrNotFound].
func (tx *Tx) CourseNamed(slug string) (Course, error) {
	return one(tx, (*Course).columns, selectCourses+"WHERE folded = $1", Fold(slug))
}

// Course returns one that another row names.
func (tx *Tx) Course(id CourseID) (Course, error) {
	return one(tx, (*Course).columns, selectCourses+"WHERE id = $1", id)
}

// SaveCourse gives a new course an id.
func (tx *Tx) SaveCourse(c *Course) (err error) {
	if c.ID == 0 {
		c.ID, err = nextID[CourseID](tx, "courses")
	}
	if err != nil {
		return err
	}
	return tx.exec(`INSERT INTO courses (id, slug, folded, title) VALUES ($1, $2, $3, $4)
		ON CONFLICT (id) DO UPDATE SET title = excluded.title`, c.ID, c.Slug, Fold(c.Slug), c.Title)
}

// DeleteCourse frees its name, and its platform's course.
func (tx *Tx) DeleteCourse(id CourseID) error {
	if err := tx.exec("DELETE FROM contexts WHERE course_id = $1", id); err != nil {
		return err
	}
	return tx.markDeleted("courses", int64(id))
}

// markDeleted gives a row a name that no request can have, since it is more than one line.
func (tx *Tx) markDeleted(table string, id int64) error {
	return tx.exec("UPDATE "+table+" SET is_deleted = 1, folded = $2 WHERE id = $1", id, fmt.Sprint("deleted\n", id))
}

// A MemberID is a row of members.
type MemberID int64

// A Member is a person in one course.
type Member struct {
	ID       MemberID
	Course   CourseID
	Person   Person
	RosterID string
	Role     api.Role
	// Place is a student's in the roster, from 1. It is 0 for one who is no longer on it, and for staff.
	Place int
	// Keys identify the student in other sheets.
	Keys    []string
	HasCode bool
	Account
}

// IsFromPlatform reports whether a platform says who they are, and what their role is.
func (m Member) IsFromPlatform() bool { return m.Subject != "" }

// MaySignIn is false of one who has been removed, or has left the platform's course.
func (m Member) MaySignIn() bool { return m.HasCode || m.IsFromPlatform() && !m.HasLeft }

func (m *Member) columns() []value {
	own := []value{
		&m.ID, &m.Course, &m.RosterID, &m.Role, &m.Place, asJSON(&m.Keys), &m.HasCode, &m.Subject, &m.ListedAs, &m.HasLeft,
	}
	return append(own, m.Person.columns()...)
}

const selectMembers = `SELECT m.id, m.course_id, m.roster_id, m.role, m.place, m.other_keys, p.code_hash IS NOT NULL,
	m.subject, m.listed_as, m.has_left, p.id, p.login, p.name FROM members m JOIN people p ON p.id = m.person_id `

// Member returns one that another row names.
func (tx *Tx) Member(id MemberID) (Member, error) {
	return one(tx, (*Member).columns, selectMembers+"WHERE m.id = $1", id)
}

// MemberNamed may return [ErrNotFound].
func (tx *Tx) MemberNamed(course CourseID, rosterID string) (Member, error) {
	return one(tx, (*Member).columns, selectMembers+"WHERE m.course_id = $1 AND m.folded = $2", course, Fold(rosterID))
}

// MemberFor returns [ErrNotFound] if the person is not in the course.
func (tx *Tx) MemberFor(person PersonID, course CourseID) (Member, error) {
	return one(tx, (*Member).columns, selectMembers+"WHERE m.person_id = $1 AND m.course_id = $2", person, course)
}

// Memberships returns a person's, the oldest first.
func (tx *Tx) Memberships(person PersonID) ([]Member, error) {
	return all(tx, (*Member).columns, selectMembers+`JOIN courses c ON c.id = m.course_id
		WHERE m.person_id = $1 AND c.is_deleted = 0 ORDER BY m.id`, person)
}

// Members returns those on the roster in its order, and then the others.
func (tx *Tx) Members(course CourseID) ([]Member, error) {
	return all(tx, (*Member).columns, selectMembers+"WHERE m.course_id = $1 ORDER BY m.place = 0, m.place, m.id", course)
}

// SaveMember saves the person too, and gives ids to those that are new.
func (tx *Tx) SaveMember(m *Member) error {
	isNew := m.ID == 0
	err := tx.SavePerson(&m.Person)
	if err == nil && isNew {
		m.ID, err = nextID[MemberID](tx, "members")
	}
	if err != nil {
		return err
	}
	err = tx.exec(`INSERT INTO members (id, course_id, person_id, roster_id, folded, role, place, other_keys,
		subject, listed_as, has_left) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
		ON CONFLICT (id) DO UPDATE SET role = excluded.role, place = excluded.place, other_keys = excluded.other_keys,
		listed_as = excluded.listed_as, has_left = excluded.has_left`,
		m.ID, m.Course, m.Person.ID, m.RosterID, Fold(m.RosterID), m.Role, m.Place, asJSON(&m.Keys),
		m.Subject, m.ListedAs, asNumber(m.HasLeft))
	if err != nil || isNew || !m.IsFromPlatform() {
		return err
	}
	return tx.recheck("m.id = $2", m.ID)
}

// NextPlace returns the one after the last on a course's roster.
func (tx *Tx) NextPlace(course CourseID) (int, error) {
	return one(tx, itself[int], "SELECT coalesce(max(place), 0) + 1 FROM members WHERE course_id = $1", course)
}

// HasWork reports whether a member has any submission.
func (tx *Tx) HasWork(member MemberID) (bool, error) {
	return one(tx, itself[bool], "SELECT EXISTS (SELECT 1 FROM submissions WHERE member_id = $1)", member)
}
