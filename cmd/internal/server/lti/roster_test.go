package lti_test

import (
	"fmt"
	"testing"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/lti/ltitest"
	"example.com/mazejudge/cmd/internal/server/rig"
	"example.com/mazejudge/cmd/internal/server/sitetest"
	"example.com/mazejudge/cmd/internal/server/store"
)

func asStudent(claims map[string]any) { claims[ltitest.Claim+"roles"] = []string{"Learner"} }

func (c *campus) fetchRoster() {
	c.teachersPage("/ds/-/people", "platform-roster", "comes from").Send("fetch")
}

func TestTheRosterComesPageByPageAndAPartOfItChangesNothing(t *testing.T) {
	onBoth(t, func(c *campus) {
		for i := 2; i < 120; i++ {
			c.course.Enrol(ltitest.Person{Name: fmt.Sprint("Student ", i), Number: fmt.Sprint("s", i)}, ltitest.Learner)
		}
		c.begin()
		c.WantsRow("s119", "name=Student 119", "status=missing")
		if len(c.Grades()) != 120 {
			c.Fatalf("the sheet has %d students", len(c.Grades()))
		}
		c.platform.FailPage(2)
		c.bo.Drop()
		c.fetchRoster()
		c.teachersPage("/ds/-/people", "platform-roster", "nothing has changed").Says("members", "120 students")
		c.platform.FailPage(0)
		c.settle()
		c.teachersPage("/ds/-/people", "members", "119 students").Lacks("nothing has changed")
	})
}

func TestOneWhoLeavesIsSignedOutAndKeepsTheirWork(t *testing.T) {
	onBoth(t, func(c *campus) {
		c.begin()
		student := c.withCode(c.link, c.ann)
		_, b := c.enter(c.link.Initiation(c.ann))
		c.ann.Deactivate()
		c.fetchRoster()
		c.settle()
		c.is(b, "nobody")
		c.Open(b, "/ds/hw").Says("from-platform", "open the activity again")
		c.Refuses(student, rig.Text("GET /me", ""), api.BadCode, "no such access code")
		c.setScore("s0", 10)
		c.settle()
		c.WantsRow("s0", "score=10", "note=roster")
		c.passbacksSay("not a student there 1")
		c.wantsPosts(c.ann, 0)

		c.course.Enrol(ann, ltitest.Learner)
		c.fetchRoster()
		c.wantsThere(c.ann, 5)
		for _, change := range []func(){c.ann.Drop, func() { c.course.Enrol(ann, ltitest.Learner) }} {
			change()
			c.fetchRoster()
			c.settle()
		}
		c.wantsPosts(c.ann, 2) // a platform may drop the grades of one who leaves
	})
}

func TestALaunchsRoleStandsUntilTheRosterChangesItsWord(t *testing.T) {
	c := on(t, ltitest.Moodle)
	tutor := c.course.Enrol(ltitest.Person{Name: "Tu Tor", Number: "tutor"}, ltitest.Assistant)
	second := ltitest.Person{Name: "Se Cond", Number: "second"}
	c.begin()
	_, tutors := c.enter(c.link.Initiation(tutor), asStudent)
	studentsCode := c.As(c.Open(tutors, "/ds/-/terminal").Send("code").Text("own-code"))
	_, tutors = c.enter(c.link.Initiation(tutor))
	c.Refuses(studentsCode, rig.Text("GET /me", ""), api.BadCode, "no such access code")
	c.Open(tutors, "/ds/-/terminal").Send("code").Says("refusal", "only in the browser")
	_, seconds := c.enter(c.link.Initiation(c.course.Enrol(second, ltitest.Instructor)))
	_, managers := c.enter(c.link.Initiation(c.ada), func(claims map[string]any) { claims["sub"] = "not-enrolled" })
	c.settle()
	c.course.Enrol(second, ltitest.Learner)
	c.fetchRoster()
	c.settle()
	c.is(tutors, "tutor teacher ds")
	c.is(managers, "not-enrolled teacher ds")
	c.is(seconds, "second student ds")

	// No roster would end the rights of these two.
	for _, id := range []string{"tutor", "not-enrolled"} {
		c.teachersPage("/ds/-/person?id="+id, "content", "platform").Send("remove").Send("confirm")
	}
	c.is(tutors, "nobody")
	c.is(managers, "nobody")
}

func TestStudentsWhoseNamesAreWithheldStillHaveRows(t *testing.T) {
	c := on(t, ltitest.Canvas)
	c.platform.HideNames()
	c.begin()
	c.WantsRow(c.ann.ID, "name=", "status=missing")
	_, b := c.enter(c.link.Initiation(c.ann))
	c.is(b, c.ann.ID+" student ds")
}

func TestARosterThatGoesRoundInACircleEnds(t *testing.T) {
	c := on(t, ltitest.Moodle)
	c.begin()
	context, err := store.Fetch(c.Context(), c.Store, func(tx *store.Tx) (store.Context, error) { return tx.ContextOf(1) })
	c.Must(err)
	c.platform.SetNextPage(context.RosterURL)
	c.fetchRoster()
	c.teachersPage("/ds/-/people", "platform-roster", "cannot be read")
}

func TestAStudentWhomNoRosterListsStaysWhileTheyKeepComing(t *testing.T) {
	c := on(t, ltitest.Canvas)
	c.begin()
	_, b := c.enter(c.link.Initiation(c.ann), func(claims map[string]any) { claims["sub"] = "test-student" })
	for _, want := range []string{"test-student student ds", "nobody"} {
		c.fetchRoster()
		c.settle()
		c.is(b, want)
		c.Execute("UPDATE members SET launched_at = 1")
	}
}

func TestATeacherWhoIsUnenrolledAndStillLetInStaysSignedIn(t *testing.T) {
	c := on(t, ltitest.Moodle)
	second := c.course.Enrol(ltitest.Person{Name: "Se Cond", Number: "second"}, ltitest.Instructor)
	c.begin()
	second.Drop()
	c.fetchRoster()
	c.settle()
	_, b := c.enter(c.link.Initiation(c.ada), func(claims map[string]any) { claims["sub"] = second.ID })
	c.settle()
	c.is(b, "second teacher ds")
}

func TestALaunchIsNewerThanARosterThatWasUnderWay(t *testing.T) {
	c := on(t, ltitest.Canvas)
	c.begin()
	_, anns := c.enter(c.link.Initiation(c.ann))
	_, bos := c.enter(c.link.Initiation(c.bo))
	c.ann.Drop()
	c.course.Enrol(ltitest.Person{Name: "Bo Chen", Number: "s1"}, ltitest.Instructor)
	c.Execute(fmt.Sprint("UPDATE members SET launched_at = ", time.Now().Add(time.Hour).UnixMicro()))
	c.fetchRoster()
	c.settle()
	c.is(anns, "s0 student ds")
	c.is(bos, "s1 student ds")
}

func TestATrialNeverBecomesAGradeAndAStudentsWorkOutlastsAPromotion(t *testing.T) {
	onBoth(t, func(c *campus) {
		c.begin()
		c.Work(sitetest.Machine{})
		c.Await(c.Submit(c.withCode(c.link, c.ann), c.Example(sitetest.Unbuilt)).ID)
		c.course.Enrol(ann, ltitest.Instructor)
		c.fetchRoster()
		c.settle()
		c.Await(c.Submit(c.withCode(c.link, c.ann), c.Example(sitetest.Right)).ID)
		c.teachersPage("/ds/hw/rules", "content", "Rules").Send("delete").Says("refusal", "cannot be deleted")
		c.course.Enrol(ann, ltitest.Learner)
		c.fetchRoster()
		c.settle()
		c.WantsRow("s0", "verdict=CE", "score=0")
		c.wantsThere(c.ann, 0)
	})
}

func TestATeacherWhoTriesTheRoleOfAStudentGetsNoGradeThere(t *testing.T) {
	c := on(t, ltitest.Moodle)
	second := c.course.Enrol(ltitest.Person{Name: "Se Cond", Number: "second"}, ltitest.Instructor)
	c.begin()
	c.enter(c.link.Initiation(second), asStudent)
	c.setScore("second", 10)
	c.settle()
	c.wantsStates()
}
