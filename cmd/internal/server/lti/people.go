package lti

import (
	"cmp"
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/api"
)

// A Person is a member of a platform's course. A platform may withhold the name and the number.
type Person struct {
	Subject Subject
	Name    string
	// Number is the school's own id, such as a student number.
	Number string
	// Role is empty for one who neither teaches nor learns there, such as a parent.
	Role api.Role
}

// names are claims that both a launch and a roster have.
type names struct {
	Whole  string `json:"name"`
	Given  string `json:"given_name"`
	Family string `json:"family_name"`
}

func (n names) name() string { return strings.TrimSpace(cmp.Or(n.Whole, n.Given+" "+n.Family)) }

// roleAmong goes only by roles in the course. Canvas also lists those that a person has anywhere in the school.
func roleAmong(roles []string) api.Role {
	const inCourse = "http://purl.imsglobal.org/vocab/lis/v2/membership"
	has := func(role string) bool {
		isIt := func(given string) bool {
			return given == role || given == inCourse+"#"+role || strings.HasPrefix(given, inCourse+"/"+role+"#")
		}
		return slices.ContainsFunc(roles, isIt)
	}
	isAssistant := func(given string) bool { return strings.HasPrefix(given, inCourse+"/Instructor#TeachingAssistant") }
	switch {
	case slices.ContainsFunc(roles, isAssistant): // such a one is an Instructor too
		return api.Assistant
	case has("Instructor"):
		return api.Teacher
	case has("Learner"):
		return api.Student
	}
	return ""
}
