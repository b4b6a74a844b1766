package lti_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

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
