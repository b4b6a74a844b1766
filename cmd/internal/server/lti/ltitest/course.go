package ltitest

import (
	"slices"
	"strings"
)

// Person is what the platform knows of a user. Equal values are the same user, in whatever course.
type Person struct {
	Name, Email   string
	Number        string // the student's number
	Administrator bool   // of the site, which is no role in any course
}

type user struct {
	id string
	Person
}

// Course is a context, in LTI's words.
type Course struct {
	ID, Title string

	p          *Platform
	deployment string
	history    []string // the courses that this one was copied from, the nearest first
	members    []*Member
	links      []*Link
}

// Member is a user in one course.
type Member struct {
	ID string // the user's, so the same in every course

	user     *user
	course   *Course
	roles    []Role
	inactive bool
}

// Course makes an empty course.
func (p *Platform) Course(title string) *Course {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.addCourse(title)
}

func (p *Platform) addCourse(title string) *Course {
	c := &Course{ID: p.newID(), Title: title, p: p, deployment: p.Deployment}
	p.courses = append(p.courses, c)
	return c
}

// SetDeployment moves the course to another deployment of the same tool.
func (c *Course) SetDeployment(id string) {
	c.p.locked(func() { c.deployment = id })
}

// Copy makes next term's course. It has copies of the links, and no members.
func (c *Course) Copy() *Course {
	c.p.mu.Lock()
	defer c.p.mu.Unlock()
	next := c.p.addCourse(c.Title + " copy")
	next.deployment = c.deployment
	next.history = append([]string{c.ID}, c.history...)
	for _, l := range c.links {
		l.copyTo(next)
	}
	return next
}

// Enrol gives a person these roles in the course, in place of any earlier ones.
func (c *Course) Enrol(person Person, roles ...Role) *Member {
	c.p.mu.Lock()
	defer c.p.mu.Unlock()
	u := c.p.userFor(person)
	m := c.member(u.id)
	if m == nil {
		m = &Member{ID: u.id, user: u, course: c}
		c.members = append(c.members, m)
	}
	m.roles = slices.Clone(roles)
	m.inactive = false
	return m
}

func (p *Platform) userFor(person Person) *user {
	u := find(p.users, func(u *user) bool { return u.Person == person })
	if u == nil {
		u = &user{id: p.newID(), Person: person}
		p.users = append(p.users, u)
	}
	return u
}

func (c *Course) member(id string) *Member {
	return find(c.members, func(m *Member) bool { return m.ID == id })
}

// Update changes the user's details, in every course.
func (m *Member) Update(person Person) {
	m.course.p.locked(func() { m.user.Person = person })
}

// Drop takes the member off the roster. Scores for them are then refused.
func (m *Member) Drop() {
	c := m.course
	c.p.locked(func() {
		c.members = slices.DeleteFunc(c.members, func(other *Member) bool { return other == m })
	})
}

// Deactivate is like Drop, but the roster lists the member as Inactive.
// The specification allows that, though Moodle and Canvas both leave such members out.
func (m *Member) Deactivate() {
	m.course.p.locked(func() { m.inactive = true })
}

// details is as much of a Person as the tool may see.
type details struct {
	Name   string `json:"name,omitempty"`
	Given  string `json:"given_name,omitempty"`
	Family string `json:"family_name,omitempty"`
	Email  string `json:"email,omitempty"`
	Number string `json:"lis_person_sourcedid,omitempty"`
}

func (m *Member) details() details {
	p := m.course.p
	var d details
	if p.tool.seesNames {
		d.Name = m.user.Name
		d.Given, d.Family, _ = strings.Cut(d.Name, " ")
	}
	if p.tool.seesEmails {
		d.Email = m.user.Email
	}
	if p.tool.seesNames || p.kind == Moodle {
		d.Number = m.user.Number
	}
	return d
}

func find[T any](list []*T, matches func(*T) bool) *T {
	i := slices.IndexFunc(list, matches)
	if i < 0 {
		return nil
	}
	return list[i]
}
