package web

import (
	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/office"
	"example.com/mazejudge/cmd/internal/server/view"
	"example.com/mazejudge/judge/message"
)

var (
	deleteCourseTitle = message.Define("site.delete-course-title", "Delete the course {title}?")
	deleteCourseFact  = message.Define("site.delete-course-fact",
		"Nobody can open it again, and the access codes of its people end. This cannot be taken back.")
	deleteButton = message.Define("site.delete-button", "Delete it")
)

// showStart takes whoever can have only one course straight to it.
func (b *browser) showStart() error {
	me, err := b.office.Me(b.ctx, b.visit)
	if err != nil {
		return err
	}
	if b.visitor.Login == "" && len(me.Courses) == 1 {
		return b.goTo(view.Links{CourseSlug: me.Courses[0].Slug}.ToCourse())
	}
	return render(b, "courses", me)
}

func (b *browser) showCourses() error { return renderAnswer(b, "courses", b.office.Me) }

func (b *browser) makeCourse() error {
	slug := b.text("slug")
	err := b.office.BeginCourse(b.ctx, b.visit, slug, b.text("title"))
	return b.finish(err, view.Links{CourseSlug: slug}.ToCourse(), none)
}

func (b *browser) showCourse() error {
	assignments, err := b.office.Term(b.ctx, b.visit)
	course := view.Course{Assignments: assignments}
	if err == nil && b.visit.May(office.SeePeople) {
		var people view.People
		people, err = b.people()
		course.Students = len(people.Students)
	}
	if err != nil {
		return err
	}
	return render(b, "course", course)
}

func (b *browser) showSettings() error {
	b.frame.Form.Suggest("title", b.frame.Course.Title)
	return renderAnswer(b, "settings", b.office.Course)
}

func (b *browser) saveCourse() error {
	_, err := b.office.SaveCourse(b.ctx, b.visit, api.CourseChange{Title: api.Given(b.text("title"))})
	return b.finish(about("title", err), b.frame.Here, saved)
}

func (b *browser) deleteCourse() error {
	if !b.isConfirmed() {
		title := deleteCourseTitle.Text("title", b.frame.Course.Title)
		return b.ask(view.Question{Title: title, Facts: []message.Message{deleteCourseFact}, Button: deleteButton})
	}
	return b.finish(b.office.DeleteCourse(b.ctx, b.visit), coursesPath, deleted)
}
