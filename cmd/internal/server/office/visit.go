package office

import (
	"cmp"
	"slices"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge/message"
)

// A Visit is a request that has been let in. A course or an assignment that is still to be made has only its slug.
type Visit struct {
	Locale locale.Locale
	// Say and Zone are a page's. Without them, sentences are the API's, and times are as the teacher gave them.
	Say  func(message.Message) string
	Zone *time.Location
	// Mint makes the access codes that the visit gives out.
	Mint Mint

	person     store.Person
	member     store.Member
	course     store.Course
	assignment store.Assignment
	submission store.Submission
	isPreview  bool
}

// May reports whether the table of access allows the visitor an action here.
func (v *Visit) May(action Action) bool {
	return slices.Contains(access[action], v.member.Role) && (!v.isPreview || action.IsForStudents())
}

// IsForStudents reports whether the table of access allows it to a student.
func (a Action) IsForStudents() bool { return slices.Contains(access[a], api.Student) }

// AsStudent shows staff no more than a student would see. What they hand in is still a trial.
func (v *Visit) AsStudent() { v.isPreview = v.member.Role.IsStaff() }

func (v *Visit) asPageReader() *pageReader { return &pageReader{zone: cmp.Or(v.Zone, time.UTC)} }

// A Place says who has come, and where to. The course and the assignment may be empty.
type Place struct {
	Person         store.Person
	ID             string // in the course, or else the teacher's own
	Role           api.Role
	IsPreview      bool
	IsFromPlatform bool
	Course         store.Course
	Assignment     store.Assignment
}

// Place returns the visit's.
func (v *Visit) Place() Place {
	a := v.assignment
	a.Title = cmp.Or(a.Title, a.Slug)
	return Place{
		Person:         v.person,
		ID:             cmp.Or(v.member.RosterID, v.person.Login),
		Role:           v.member.Role,
		IsPreview:      v.isPreview,
		IsFromPlatform: v.member.IsFromPlatform(),
		Course:         v.course,
		Assignment:     a,
	}
}
