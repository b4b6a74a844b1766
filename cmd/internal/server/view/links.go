package view

import (
	"net/url"
	"path"
	"strings"
)

// The parameters that the addresses of pages may have.
const (
	// ViewParameter, with the value AsStudent, shows staff what a student would see.
	ViewParameter = "view"
	AsStudent     = "student"
	// IDParameter names a person, and NameParameter a case. Either may have any sign, and so is in no path.
	IDParameter   = "id"
	NameParameter = "name"
)

// Links makes the addresses of pages, as seen from one. They keep a student's view on.
type Links struct {
	CourseSlug, AssignmentSlug string
	KeepsPreview               bool
}

func (l Links) to(parts ...string) string {
	address := "/" + path.Join(parts...)
	if l.KeepsPreview {
		return With(address, ViewParameter, AsStudent)
	}
	return address
}

// ToCourse is that of the course's assignments.
func (l Links) ToCourse() string { return l.to(l.CourseSlug) }

// InCourse is that of another page of the course.
func (l Links) InCourse(page string) string { return l.to(l.CourseSlug, "-", page) }

// ToPerson is that of a person's page, or of one of its forms.
func (l Links) ToPerson(id string, form ...string) string {
	return With(l.InCourse(path.Join("person", path.Join(form...))), IDParameter, id)
}

// ToAssignment is that of another assignment of the course, or of one of its pages.
func (l Links) ToAssignment(slug string, page ...string) string {
	return l.to(l.CourseSlug, slug, path.Join(page...))
}

// To is that of this assignment, or of one of its pages.
func (l Links) To(page ...string) string { return l.ToAssignment(l.AssignmentSlug, page...) }

// ToStudent is that of a student's work on this assignment, or of one of its forms.
func (l Links) ToStudent(id string, form ...string) string {
	return With(l.To("student", path.Join(form...)), IDParameter, id)
}

// ToStudentIn is that of a student's work on another assignment.
func (l Links) ToStudentIn(slug, id string) string {
	return With(l.ToAssignment(slug, "student"), IDParameter, id)
}

// ToCase is that of a case's page, or of its form.
func (l Links) ToCase(name string, form ...string) string {
	return With(l.To("case", path.Join(form...)), NameParameter, name)
}

// ToSubmission is that of a result, or of what belongs to it.
func (l Links) ToSubmission(id string, part ...string) string {
	return l.to("-", "submissions", id, path.Join(part...))
}

// With sets a parameter in one of our addresses. An empty value takes it out.
func With(address, parameter, value string) string {
	page, rawQuery, _ := strings.Cut(address, "?")
	query, _ := url.ParseQuery(rawQuery) // what cannot be read is left out
	query.Del(parameter)
	if value != "" {
		query.Set(parameter, value)
	}
	return strings.TrimSuffix(page+"?"+query.Encode(), "?")
}
