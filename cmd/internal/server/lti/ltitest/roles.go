package ltitest

import "slices"

// Role is a way of being enrolled.
type Role int

// The roles. Moodle tells a tool only "Instructor" or "Learner", whatever the enrolment.
const (
	Learner Role = iota + 1
	Instructor
	// Assistant is a teacher who cannot edit. Moodle calls one an Instructor in a launch, but a Learner in the roster.
	Assistant
	// Observer is a Mentor on Canvas. On Moodle one is a Learner who takes no grades.
	Observer
)

const (
	vocabulary = "http://purl.imsglobal.org/vocab/lis/v2/"
	membership = vocabulary + "membership#"
)

var canvasCourseRoles = map[Role][]string{
	Learner:    {membership + "Learner"},
	Instructor: {membership + "Instructor"},
	Assistant:  {membership + "Instructor", vocabulary + "membership/Instructor#TeachingAssistant"},
	Observer:   {membership + "Mentor"},
}

func (m *Member) has(role Role) bool { return slices.Contains(m.roles, role) }

func (m *Member) teaches() bool { return m.has(Instructor) || m.has(Assistant) }

func (m *Member) rosterRoles() []string {
	if m.course.p.kind == Moodle {
		return []string{moodleRole(m.has(Instructor))}
	}
	roles := []string{}
	for _, role := range m.roles {
		roles = append(roles, canvasCourseRoles[role]...)
	}
	return distinct(roles)
}

func (m *Member) launchRoles() []string {
	if m.course.p.kind == Canvas {
		return append(m.canvasSiteRoles(), m.rosterRoles()...)
	}
	if !m.user.Administrator {
		return []string{membership + moodleRole(m.teaches())}
	}
	// An administrator may do anything, so Moodle takes one for a teacher in every course.
	return []string{
		membership + "Instructor",
		vocabulary + "institution/person#Administrator",
		vocabulary + "system/person#Administrator",
	}
}

func moodleRole(teaches bool) string {
	if teaches {
		return "Instructor"
	}
	return "Learner"
}

// canvasSiteRoles come from all of the user's courses.
func (m *Member) canvasSiteRoles() []string {
	roles := []string{vocabulary + "system/person#User"}
	if m.user.Administrator {
		roles = append(roles, vocabulary+"institution/person#Administrator")
	}
	for _, c := range m.course.p.courses {
		there := c.member(m.ID)
		if there == nil {
			continue
		}
		if there.teaches() {
			roles = append(roles, vocabulary+"institution/person#Instructor")
		}
		if there.has(Learner) {
			roles = append(roles, vocabulary+"institution/person#Student")
		}
	}
	return distinct(roles)
}

func distinct(list []string) []string {
	slices.Sort(list)
	return slices.Compact(list)
}
