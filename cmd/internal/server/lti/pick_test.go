package lti_test

import (
	"bytes"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/lti"
	"example.com/mazejudge/cmd/internal/server/lti/ltitest"
	"example.com/mazejudge/cmd/internal/server/rig"
	"example.com/mazejudge/cmd/internal/server/sitetest"
)

// answer sends a page's form to the platform, and returns the link that it makes.
func (c *campus) answer(p *sitetest.Page) *ltitest.Link {
	c.Helper()
	action, form := p.Form("to-platform")
	response, err := http.PostForm(action, form)
	c.Must(err)
	defer response.Body.Close()
	policy := p.Header.Get("Content-Security-Policy")
	_, mayPostTo, _ := strings.Cut(policy, "form-action")
	mayPostTo, _, _ = strings.Cut(mayPostTo, ";")
	if response.StatusCode != http.StatusOK || !strings.Contains(mayPostTo, string(lti.OriginOf(action))) {
		c.Fatalf("the platform says %s to a page under %s", response.Status, policy)
	}
	return c.course.Links()[len(c.course.Links())-1]
}

func TestATeacherPicksOrMakesAnAssignmentEvenWithNoCookie(t *testing.T) {
	onBoth(t, func(c *campus) {
		c.begin()
		c.Set(`{"title": "Mazes", "hand_points": 20}`)
		b := c.frame()
		pick := c.Visit(b, c.token(c.frame(), c.course.PickInitiation(c.ada)))
		c.is(b, "nobody")
		c.link = c.answer(pick.Send("choose-hw"))
		most := map[ltitest.Kind]float64{ltitest.Moodle: 100, ltitest.Canvas: 120}[c.kind] // Moodle takes no more
		if c.link.Title != "Mazes" || c.link.Maximum != most {
			c.Errorf("the link is %+v", c.link)
		}
		c.enter(c.link.Initiation(c.ann))
		c.setScore("s0", 60)
		c.wantsThere(c.ann, most/2)

		pick, _ = c.enter(c.course.PickInitiation(c.ada))
		refused := pick.Send("make", "title=Grids", "slug=hw", "problem=grid").Says("refusal", "is taken")
		landed, _ := c.enter(c.answer(refused.Send("make", "slug=grids").Again()).Initiation(c.ann))
		landed.Says("content", "Grids", "Hand in")
	})
}

func TestOnlyATeacherPicksAndATicketOpensNothingElse(t *testing.T) {
	c := on(t, ltitest.Canvas)
	c.begin()
	refused, b := c.enter(c.course.PickInitiation(c.ann))
	refused.Says("refusal", "Only a teacher")
	c.is(b, "nobody")

	other := c.platform.Course("other")
	pick, _ := c.enter(other.PickInitiation(other.Enrol(ada, ltitest.Instructor)))
	c.Open(b, strings.Replace(pick.Address, "/other/", "/ds/", 1)).Says("refusal", "in no course")
	c.Open(b, strings.Replace(pick.Address, "/pick", "/people", 1)).Says("content", "Sign in")
	_, ticket, _ := strings.Cut(pick.Address, "ticket=")
	c.Visit(b, rig.Form("/lti/window", url.Values{"ticket": {ticket}})).Says("refusal", "too long")
	c.Open(b, lti.RegisterPath+"?invite="+ticket).Says("refusal", "one-time")
	c.Execute("UPDATE tickets SET ends_at = 1")
	pick.Send("make", "title=Late", "problem=grid").Says("refusal", "too long").Says("what-to-do", "open it again")
}

func TestAnActivityThatNamesNoAssignmentAsksTheTeacher(t *testing.T) {
	c := on(t, ltitest.Moodle)
	c.begin()
	c.link = c.course.Link("By hand", map[string]string{"assignment": "$Unknown.variable"}, 50)
	waiting, _ := c.enter(c.link.Initiation(c.ann))
	waiting.Says("notice", "has not given")
	pick, _ := c.enter(c.link.Initiation(c.ada))
	pick.Send("choose-hw").Says("notice", "Saved")
	landed, _ := c.enter(c.link.Initiation(c.ann))
	landed.Says("content", "Hand in")
	c.setScore("s0", 10)
	c.wantsThere(c.ann, 5)
}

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
