package lti_test

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/lti"
	"example.com/mazejudge/cmd/internal/server/lti/ltitest"
	"example.com/mazejudge/cmd/internal/server/rig"
	"example.com/mazejudge/cmd/internal/server/sitetest"
)

func TestALaunchSignsInWithItsRoleAndLandsOnTheAssignment(t *testing.T) {
	onBoth(t, func(c *campus) {
		early, b := c.enter(c.link.Initiation(c.ann))
		early.Says("refusal", "a teacher of the course must open it first")
		c.is(b, "nobody")

		toMake, teacher := c.enter(c.link.Initiation(c.ada))
		c.is(teacher, "ada teacher ds")
		waiting, b := c.enter(c.link.Initiation(c.ann))
		waiting.Says("notice", "has not given it an assignment")
		c.is(b, "s0 student ds")

		toMake.Says("notice", "does not have yet").Send("make", "problem=grid").Says("notice", "is made")
		landed, b := c.enter(c.link.Initiation(c.ann))
		landed.Says("content", "Mazes", "Hand in").Says("who", "Ann Lee")
		policy := landed.Header.Get("Content-Security-Policy")
		if landed.Address != "/ds/hw" || !strings.Contains(policy, string(lti.OriginOf(c.platform.AuthURL))) {
			c.Errorf("she is at %s, under %s", landed.Address, policy)
		}
		c.Open(b, "/ds/hw/platform").Says("refusal", "teachers and assistants may")

		other := c.platform.Course("ds")
		link := other.Link("Mazes", nil, 0)
		_, b = c.enter(link.Initiation(other.Enrol(ann, ltitest.Instructor)))
		c.is(b, "s0 teacher ds-2")
		c.Open(b, "/ds/hw").Says("refusal", "another course").Says("what-to-do", "one course at a time")
		_, b = c.enter(link.Initiation(other.Enrol(ada, ltitest.Learner)))
		c.is(b, "ada student ds-2")

		c.course.Enrol(ada, ltitest.Learner)
		c.enter(c.link.Initiation(c.ada))
		c.is(teacher, "ada student ds")
	})
}

func TestOnlyRolesInTheCourseCount(t *testing.T) {
	c := on(t, ltitest.Canvas)
	c.enter(c.link.Initiation(c.ada))
	const vocabulary = "http://purl.imsglobal.org/vocab/lis/v2/"
	for roles, want := range map[string]string{
		"institution/person#Instructor system/person#SysAdmin membership#Learner": "s0 student ds",
		"membership#Instructor membership/Instructor#TeachingAssistant":           "s0 assistant ds",
		"membership#Learner membership#Instructor":                                "s0 teacher ds",
		"institution/person#Instructor institution/person#Administrator":          "nobody",
		"membership#Mentor":           "nobody",
		"membership#ContentDeveloper": "nobody",
		"membership#InstructorsFan":   "nobody",
	} {
		_, b := c.enter(c.link.Initiation(c.ann), func(claims map[string]any) {
			claims[ltitest.Claim+"roles"] = strings.Fields(vocabulary + strings.ReplaceAll(roles, " ", " "+vocabulary))
		})
		c.is(b, want)
	}
}

func TestATokenThatIsNotRightSignsNobodyInAndThePageSaysWhatToDo(t *testing.T) {
	c := on(t, ltitest.Moodle)
	refuses := func(b *rig.Browser, launch rig.Request, why string) {
		t.Helper()
		p := c.Visit(b, launch).Says("refusal", why).Says("what-to-do", "open it again")
		if p.Status < http.StatusBadRequest || !strings.HasSuffix(p.Header.Get("Content-Security-Policy"), "ancestors *") {
			t.Errorf("%s: the status is %d, under %v", why, p.Status, p.Header)
		}
		c.is(b, "nobody")
	}
	for _, fault := range []struct {
		claim string
		value any
		why   string
	}{
		{"exp", time.Now().Add(-time.Second).Unix(), "has expired"},
		{"iat", time.Now().Add(time.Hour).Unix(), "clocks"},
		{"iss", "https://other.invalid", "does not know the platform"},
		{"aud", "another-tool", "does not know the platform"},
		{"aud", []string{c.platform.ClientID, "another-tool"}, "another tool"},
		{"azp", "another-tool", "another tool"},
		{"nonce", "chosen", "another visit"},
		{"sub", "", "no person"},
		{"sub", "4\x00", "no text"},
		{ltitest.Claim + "context", nil, "no course"},
		{ltitest.Claim + "deployment_id", "77", `deployment "77" is not registered`},
		{ltitest.Claim + "version", "1.1", "LTI 1.3"},
		{ltitest.Claim + "message_type", "LtiSubmissionReviewRequest", "only launches"},
		{ltitest.Claim + "resource_link", nil, "only launches"},
	} {
		b := c.frame()
		change := func(claims map[string]any) { claims[fault.claim] = fault.value }
		refuses(b, c.token(b, c.link.Initiation(c.ada), change), fault.why)
	}

	b := c.frame()
	_, forged := c.platform.Forge(c.login(b, c.link.Initiation(c.ada)))
	refuses(b, fromPlatform(lti.LaunchPath, forged), "not signed by")
	refuses(b, fromPlatform(lti.LaunchPath, url.Values{"id_token": {"e30.e30."}}), "no launch")
	refuses(b, fromPlatform(lti.LaunchPath, url.Values{"error": {"login_required"}}), "signed out there")
	refuses(b, fromPlatform(lti.LaunchPath, url.Values{"state": {strings.Repeat("x", 1<<20)}}), "over the limit")
	refuses(b, rig.Request{Line: "GET " + lti.LaunchPath}, "only when a course platform sends you")
	refuses(b, rig.Request{Line: "GET /lti/login?iss=https://other.invalid&login_hint=1"}, "does not know the platform")

	launch := c.token(b, c.link.Initiation(c.ada))
	withItsCookie := &rig.Browser{Address: b.Address, Header: b.Header.Clone()}
	victim := c.frame()
	victim.Header.Set("Sec-Fetch-Dest", "document")
	refuses(victim, launch, "not begun in this browser")
	c.Visit(b, launch)
	c.is(b, "ada teacher ds")
	refuses(withItsCookie, launch, "used already")
	refuses(c.frame(), launch, "used already")

	c.distrust()
	refuses(c.frame(), fromPlatform(lti.LoginPath, c.link.Initiation(c.ada)), "does not know the platform")
}

func TestAPlatformMayChangeItsKeyAndItsOutageIsNotBlamedOnTheToken(t *testing.T) {
	c := on(t, ltitest.Moodle)
	c.enter(c.link.Initiation(c.ada))
	c.platform.RotateKey()
	b := c.frame()
	launch := c.token(b, c.link.Initiation(c.ann))
	c.platform.SetDown(true)
	c.Visit(b, launch).Says("refusal", "cannot fetch the platform's keys")
	c.platform.SetDown(false)
	c.Visit(b, launch)
	c.is(b, "s0 student ds")
}

func TestAFrameGetsCookiesThatSurviveThereAndAWindowOrdinaryOnes(t *testing.T) {
	c := on(t, ltitest.Moodle)
	for destination, isPartitioned := range map[string]bool{"iframe": true, "": true, "document": false} {
		b := c.frame()
		b.Header.Set("Sec-Fetch-Dest", destination)
		reply, err := b.Send(c.Context(), c.token(b, c.link.Initiation(c.ada)))
		c.Must(err)
		cookies := (&http.Response{Header: reply.Header}).Cookies()
		session := cookies[slices.IndexFunc(cookies, func(c *http.Cookie) bool { return c.Name == "mazejudge_session" })]
		survives := session.Partitioned && session.Secure && session.SameSite == http.SameSiteNoneMode
		if survives != isPartitioned || !session.HttpOnly {
			t.Errorf("in %q the cookie is %v", destination, session)
		}
	}
	policy := c.Open(c.frame(), "/-/sign-in").Header.Get("Content-Security-Policy")
	if !strings.HasSuffix(policy, "frame-ancestors 'none'") {
		t.Errorf("without a launch, the policy is %s", policy)
	}
}

func TestAFrameThatKeepsNoCookieOffersAWindowThatOpensOnce(t *testing.T) {
	onBoth(t, func(c *campus) {
		c.enter(c.link.Initiation(c.ada))
		b := c.frame()
		offer := c.Visit(b, c.token(c.frame(), c.link.Initiation(c.ann))).Says("as-whom", "Ann Lee")
		c.is(b, "nobody")
		if strings.Contains(offer.Header.Get("Content-Security-Policy"), "*") {
			c.Error("any site may frame the offer")
		}
		action, form := offer.Form("open-window")
		c.Visit(b, fromPlatform(action, form)).Says("refusal", "another site")
		c.is(b, "nobody")
		offer.Send("open-window")
		c.is(b, "s0 student ds")
		second := c.frame()
		c.Visit(second, rig.Form(action, form)).Says("refusal", "used already")
		c.is(second, "nobody")
	})
}

func TestPeopleAreNeverMerged(t *testing.T) {
	c := on(t, ltitest.Moodle)
	c.begin()
	guest := sitetest.Call[api.Person](c.Site, c.Teacher, "PUT "+rig.Course+"/people/s7", `{"name": "Cy Wu"}`)
	cy := c.course.Enrol(ltitest.Person{Name: "Cy Wu", Number: "s7"}, ltitest.Learner)
	_, b := c.enter(c.link.Initiation(cy))
	c.is(b, cy.ID+" student ds")
	c.is(c.Browser(c.As(guest.Code)), "s7 student ds")
	_, b = c.enter(c.link.Initiation(c.ann), func(claims map[string]any) { claims["sub"] = "s0" }) // her twin
	c.is(b, "s0-2 student ds")
	for _, line := range []string{"PUT /roster", "PUT /people/s0", "POST /people/s0/code"} {
		body := map[string]string{"PUT /roster": "id,name\ns0,Ann Lee"}[line]
		c.Refuses(c.Teacher, rig.Text(strings.Replace(line, " ", " "+rig.Course, 1), body), api.Conflict, "platform")
	}

	// Another site counts its ids from the same start.
	c.platform = ltitest.New(t, ltitest.Moodle)
	c.trust(c.platform)
	course := c.platform.Course("ds")
	initiation := course.Link("Mazes", nil, 50).Initiation(course.Enrol(ada, ltitest.Instructor))
	_, b = c.enter(initiation)
	c.is(b, "ada teacher ds-2")

	b = c.frame()
	asked, err := url.Parse(c.login(b, c.link.Initiation(c.ada)))
	c.Must(err)
	_, form := c.platform.Authorize(c.login(c.frame(), initiation), func(claims map[string]any) {
		claims["nonce"] = asked.Query().Get("nonce")
	})
	form.Set("state", asked.Query().Get("state"))
	c.Visit(b, fromPlatform(lti.LaunchPath, form)).Says("refusal", "another visit")
}

func TestAPlatformsTextStaysText(t *testing.T) {
	c := on(t, ltitest.Canvas)
	const markup = "<i>\"'&\x00\n数据"
	course := c.platform.Course(markup + strings.Repeat("长", 500))
	link := course.Link(markup, map[string]string{"assignment": "hw"}, 10)
	toMake, b := c.enter(link.Initiation(course.Enrol(ltitest.Person{Name: markup, Number: markup}, ltitest.Instructor)))
	toMake.Lacks("<i>").Says("who", `<i>"'& 数据`).Send("make", "problem=grid", "title=hw")
	c.Open(b, "/i/hw/platform").Lacks("<i>").Says("columns", `<i>"'& 数据`)
	c.Open(b, "/i/-/people").Lacks("<i>")
}
