package lti_test

import (
	"bytes"
	"strings"
	"testing"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/lti/ltitest"
	"example.com/mazejudge/cmd/internal/server/rig"
	"example.com/mazejudge/cmd/internal/server/sitetest"
)

func TestACopiedCourseGetsItsOwnAssignmentAndNoOldStudent(t *testing.T) {
	onBoth(t, func(c *campus) {
		c.begin()
		c.Set(`{"due": "2020-01-01T00:00:00Z", "closes": "2999-01-01T00:00:00Z", "late_penalty": "10%/day", "attempts": 3}`)
		c.setScore("s0", 10)
		pick, _ := c.enter(c.course.PickInitiation(c.ada))
		c.answer(pick.Send("choose-hw"))
		problem := c.Do(c.Teacher, "GET "+rig.Assignment+"/problem", "")

		next := c.course.Copy()
		link := next.Links()[1]
		teacher := next.Enrol(ada, ltitest.Instructor)
		newcomer := next.Enrol(ltitest.Person{Name: "New", Number: "n1"}, ltitest.Learner)
		landed, b := c.enter(link.Initiation(teacher))
		landed.Says("notice", "copied from the earlier course")
		copied := "/courses/" + c.me(b).Courses[0].Slug + "/assignments/hw"
		code := c.withCode(link, teacher)
		a := sitetest.Call[api.Assignment](c.Site, code, "GET "+copied, "")
		if copied == rig.Assignment || !a.Due.IsZero() || a.Closes.IsZero() || a.Attempts != 3 {
			c.Errorf("%s is %+v", copied, a)
		}
		if !bytes.Equal(c.Do(code, "GET "+copied+"/problem", ""), problem) {
			c.Error("the copy has another problem")
		}
		c.settle()
		c.Do(code, "POST "+copied+"/decisions", `{"student": "n1", "score": 7, "reason": "oral"}`)
		c.settle()
		sheet := string(c.Do(code, "GET "+copied+"/grades.csv", ""))
		if strings.Contains(sheet, "Ann") || link.Grade(newcomer).Score != 7 || len(c.Grades()) != 2 {
			c.Errorf("the new sheet is %s, and the old one %v", sheet, c.Grades())
		}
	})
}

func TestHiddenCasesAreCopiedOnlyForOneOfTheirTeachers(t *testing.T) {
	c := on(t, ltitest.Moodle)
	c.begin()
	c.Do(c.Teacher, "PUT "+rig.Course+"/assignments/built", `{"problem": "grid"}`)
	original := c.Do(c.Teacher, "GET "+rig.Course+"/assignments/built/problem", "")
	own := c.platform.Course("own")
	student := own.Enrol(ann, ltitest.Instructor)
	own.Enrol(ada, ltitest.Instructor) // who need not know of it
	c.enter(c.link.Initiation(c.ann))
	c.enter(own.PickInitiation(student))
	c.settle()
	claimed := func(assignment string) *ltitest.Link {
		return own.Link("Mine", map[string]string{"assignment": assignment, "made_in": c.course.ID}, 0)
	}
	landed, _ := c.enter(claimed("hw").Initiation(student))
	landed.Says("notice", "hidden cases stay there")
	code := c.withCode(claimed("built"), student)
	c.Refuses(code, rig.Text("GET /courses/own/assignments/hw/problem", ""), api.NotFound, "no problem")
	if bytes.Equal(c.Do(code, "GET /courses/own/assignments/built/problem", ""), original) {
		t.Error("the seed is the same")
	}
}

func TestACopiedActivityNeverShowsAnotherAssignmentOfTheSameName(t *testing.T) {
	c := on(t, ltitest.Moodle)
	c.begin()
	c.Set(`{"title": "The old one"}`)
	pick, _ := c.enter(c.course.PickInitiation(c.ada))
	c.answer(pick.Send("choose-hw"))
	for _, term := range []string{"ds-copy", "ds-copy-copy"} {
		c.course = c.course.Copy()
		teacher := c.course.Enrol(ada, ltitest.Instructor)
		student := c.course.Enrol(ann, ltitest.Learner)
		pick, _ = c.enter(c.course.PickInitiation(teacher))
		pick.Send("make", "title=A new one", "slug=hw", "problem=grid")
		copied := c.course.Links()[1]
		early, _ := c.enter(copied.Initiation(student))
		early.Says("notice", "not ready yet")
		c.enter(copied.Initiation(teacher))
		landed, _ := c.enter(copied.Initiation(student))
		if landed.Says("content", "The old one").Address != "/"+term+"/hw-2" {
			t.Errorf("she is at %s", landed.Address)
		}
	}
}

func TestAnActivityKeepsItsAssignmentAndOneWithNoOriginalAsks(t *testing.T) {
	c := on(t, ltitest.Moodle)
	c.begin()
	pick, _ := c.enter(c.course.PickInitiation(c.ada))
	c.answer(pick.Send("choose-hw"))
	original := c.course

	c.course = original.Copy()
	teacher := c.course.Enrol(ada, ltitest.Instructor)
	rules, _ := c.enter(c.course.Links()[1].Initiation(teacher))
	rules.Send("delete").Send("confirm").Follow("new-assignment").Send("make", "title=Anew", "slug=hw", "problem=grid")
	landed, _ := c.enter(c.course.Links()[1].Initiation(teacher))
	if landed.Address != "/ds-copy/hw" {
		t.Errorf("she is at %s", landed.Address)
	}

	c.teachersPage("/ds/hw/rules", "content", "Rules").Send("delete").Send("confirm")
	c.course = original.Copy()
	teacher = c.course.Enrol(ada, ltitest.Instructor)
	pick, _ = c.enter(c.course.PickInitiation(teacher))
	pick.Send("make", "title=Another", "slug=hw", "problem=grid")
	early, _ := c.enter(c.course.Links()[1].Initiation(c.course.Enrol(ann, ltitest.Learner)))
	early.Says("notice", "not ready yet")
	asked, _ := c.enter(c.course.Links()[1].Initiation(teacher))
	asked.Says("content", "Choose the assignment")
}

func TestFormerStaffCopyNoHiddenCases(t *testing.T) {
	c := on(t, ltitest.Moodle)
	tutor := ltitest.Person{Name: "Tu Tor"}
	former := ltitest.Person{Name: "For Mer"}
	c.course.Enrol(tutor, ltitest.Assistant)
	left := c.course.Enrol(former, ltitest.Instructor)
	c.begin()
	c.enter(c.link.Initiation(c.course.Enrol(tutor, ltitest.Assistant)))
	c.course.Enrol(tutor, ltitest.Learner)
	left.Drop()
	c.fetchRoster()
	c.settle()
	for _, person := range []ltitest.Person{tutor, former} {
		own := c.platform.Course("own")
		link := own.Link("Mine", map[string]string{"assignment": "hw", "made_in": c.course.ID}, 0)
		landed, _ := c.enter(link.Initiation(own.Enrol(person, ltitest.Instructor)))
		landed.Says("notice", "hidden cases stay there")
	}
}

func TestADeletedCopyIsMadeAnewForAnotherActivity(t *testing.T) {
	c := on(t, ltitest.Moodle)
	c.begin()
	pick, _ := c.enter(c.course.PickInitiation(c.ada))
	c.answer(pick.Send("choose-hw"))
	next := c.course.Copy()
	teacher := next.Enrol(ada, ltitest.Instructor)
	copied := next.Links()[1]
	rules, _ := c.enter(copied.Initiation(teacher))
	rules.Send("delete").Send("confirm")
	landed, _ := c.enter(copied.Duplicate().Initiation(teacher))
	landed.Says("notice", "copied from the earlier course")
}
