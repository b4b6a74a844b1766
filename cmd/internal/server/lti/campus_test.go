package lti_test

import (
	"cmp"
	"encoding/json"
	"flag"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/lti"
	"example.com/mazejudge/cmd/internal/server/lti/ltitest"
	"example.com/mazejudge/cmd/internal/server/office"
	"example.com/mazejudge/cmd/internal/server/rig"
	"example.com/mazejudge/cmd/internal/server/sitetest"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/cmd/internal/server/store/storetest"
)

func TestMain(m *testing.M) {
	// These tests mostly wait, for a later second or for the next try. So more run at once than elsewhere.
	flag.Parse()
	if err := flag.Set("test.parallel", "8"); err != nil {
		panic(err)
	}
	sitetest.Main(m)
}

// A campus is a server and a platform. Its course, ds, has a teacher, two students, and an activity that shows hw.
type campus struct {
	*sitetest.Site
	kind     ltitest.Kind
	where    store.Location
	platform *ltitest.Platform
	course   *ltitest.Course
	link     *ltitest.Link
	ada      *ltitest.Member
	ann, bo  *ltitest.Member // with the ids s0 and s1
}

var (
	ada = ltitest.Person{Name: "Ada Park", Number: "ada"}
	ann = ltitest.Person{Name: "Ann Lee", Number: "s0", Email: "ann@example.invalid"}
)

// onBoth runs a test with Moodle on one database, and with Canvas on the other.
func onBoth(t *testing.T, test func(*campus)) {
	t.Parallel()
	t.Run("moodle", func(t *testing.T) { test(on(t, ltitest.Moodle)) })
	t.Run("canvas", func(t *testing.T) { test(on(t, ltitest.Canvas)) })
}

// on returns a campus whose platform is registered, and whose course nobody has entered.
func on(t *testing.T, kind ltitest.Kind) *campus {
	c := unregistered(t, kind)
	c.trust(c.platform)
	return c
}

func unregistered(t *testing.T, kind ltitest.Kind) *campus {
	t.Parallel()
	c := &campus{kind: kind, where: storetest.SQLite(t), platform: ltitest.New(t, kind)}
	if kind == ltitest.Canvas {
		c.where = storetest.Postgres(t)
	}
	c.Site = sitetest.Serve(t, c.where)
	c.course = c.platform.Course("ds")
	c.link = c.course.Link("Mazes", map[string]string{"assignment": "hw"}, 50)
	c.ada = c.course.Enrol(ada, ltitest.Instructor)
	c.ann = c.course.Enrol(ann, ltitest.Learner)
	c.bo = c.course.Enrol(ltitest.Person{Name: "Bo Chen", Number: "s1"}, ltitest.Learner)
	t.Cleanup(func() {
		for _, complaint := range c.platform.Complaints() {
			t.Error("the platform complains: " + complaint)
		}
		if strings.Contains(c.Logged(), ltitest.SessionKey) || strings.Contains(c.Logged(), "eyJ") {
			t.Error("the log has a claim or a token")
		}
	})
	return c
}

func (c *campus) trust(p *ltitest.Platform) {
	p.Trust(c.Teacher.Address)
	_, err := office.AddPlatform(c.Context(), c.Store, lti.Platform{
		Issuer: p.Issuer, ClientID: p.ClientID, Deployments: []string{p.Deployment},
		AuthURL: p.AuthURL, TokenURL: p.TokenURL, KeysURL: p.KeysURL,
	})
	c.Must(err)
}

func (c *campus) distrust() {
	_, err := office.RemovePlatform(c.Context(), c.Store, c.platform.Issuer, c.platform.ClientID)
	c.Must(err)
}

// begin has the teacher enter and publish the small problem, and returns once the roster has come.
func (c *campus) begin() (stopCalls func()) {
	c.Teacher = c.withCode(c.link, c.ada)
	c.CopyProblem()
	c.Set("")
	c.Publish()
	stopCalls = c.CallPlatforms()
	c.settle()
	return stopCalls
}

// frame returns a new browser whose requests are those of a frame.
func (c *campus) frame() *rig.Browser {
	return &rig.Browser{Address: c.Teacher.Address, Header: http.Header{"Sec-Fetch-Dest": {"iframe"}}}
}

// fromPlatform returns the request with which a platform's page sends a form.
func fromPlatform(path string, form url.Values) rig.Request {
	header := http.Header{"Content-Type": {"application/x-www-form-urlencoded"}, "Sec-Fetch-Site": {"cross-site"}}
	return rig.Request{Line: "POST " + path, Header: header, Body: []byte(form.Encode())}
}

// login returns the address at which the platform is asked for a token.
func (c *campus) login(b *rig.Browser, initiation url.Values) string {
	c.Helper()
	reply, err := b.Send(c.Context(), fromPlatform(lti.LoginPath, initiation))
	c.Must(err)
	if reply.Status != http.StatusSeeOther {
		c.Fatal(reply)
	}
	return reply.Header.Get("Location")
}

// A tamper changes a token's claims before they are signed.
type tamper = func(claims map[string]any)

// token returns the launch that a login in this browser leads to.
func (c *campus) token(b *rig.Browser, initiation url.Values, changes ...tamper) rig.Request {
	c.Helper()
	_, form := c.platform.Authorize(c.login(b, initiation), changes...)
	return fromPlatform(lti.LaunchPath, form)
}

// enter launches in a new browser, and returns the page that it lands on.
func (c *campus) enter(initiation url.Values, changes ...tamper) (*sitetest.Page, *rig.Browser) {
	c.Helper()
	b := c.frame()
	return c.Visit(b, c.token(b, initiation, changes...)), b
}

// withCode launches, and gets a code for the API.
func (c *campus) withCode(link *ltitest.Link, who *ltitest.Member) rig.Client {
	c.Helper()
	_, b := c.enter(link.Initiation(who))
	return c.As(c.Open(b, "/"+c.me(b).Courses[0].Slug+"/-/terminal").Send("code").Text("own-code"))
}

// me is empty for a browser that is not signed in.
func (c *campus) me(b *rig.Browser) (me api.Me) {
	c.Must(json.Unmarshal(c.Open(b, api.Prefix+"/me").Body, &me))
	return me
}

// is checks who a browser is, as "id role course", or "nobody".
func (c *campus) is(b *rig.Browser, want string) {
	c.Helper()
	got := "nobody"
	me := c.me(b)
	for _, course := range me.Courses {
		got = me.ID + " " + string(course.Role) + " " + course.Slug
	}
	if got != want || len(me.Courses) > 1 {
		c.Errorf("want %s, got %+v", want, me)
	}
}

// settle waits until no call to the platform is due, now or later.
func (c *campus) settle() {
	c.Helper()
	someDay := time.Now().AddDate(1, 0, 0)
	c.Until("nothing is due", func() bool {
		isQuiet, err := store.Fetch(c.Context(), c.Store, func(tx *store.Tx) (bool, error) {
			activities, activitiesErr := tx.ActivitiesDue(someDay)
			rosters, rostersErr := tx.RostersDue(someDay)
			return len(activities)+len(rosters) == 0, cmp.Or(activitiesErr, rostersErr)
		})
		c.Must(err)
		return isQuiet
	})
}

// teachersPage returns one as soon as it has a text.
func (c *campus) teachersPage(address, id, text string) (p *sitetest.Page) {
	c.Helper()
	b := c.Browser(c.Teacher)
	c.Until(address+" says "+text, func() bool {
		p = c.Open(b, address)
		return strings.Contains(p.Text(id), text)
	})
	return p
}
