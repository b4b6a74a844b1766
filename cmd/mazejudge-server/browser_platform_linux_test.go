package main

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/mazejudge/cmd/internal/server/lti/ltitest"
	"example.com/mazejudge/cmd/internal/server/store/storetest"
)

// A proxy is where browsers reach the server. To them, localhost is another site than the platform's 127.0.0.1.
type proxy struct {
	origin string
	// dropsCookies acts as a browser that keeps no cookie of any kind in a frame.
	dropsCookies atomic.Bool
}

func (d *desk) startBehindProxy() *proxy {
	front := httptest.NewUnstartedServer(nil)
	p := &proxy{origin: "http://" + strings.Replace(front.Listener.Addr().String(), "127.0.0.1", "localhost", 1)}
	back, err := url.Parse(d.start(serve + "--data course --url " + p.origin).Address)
	storetest.Must(d.T, err)
	relay := httputil.NewSingleHostReverseProxy(back)
	front.Config.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if p.dropsCookies.Load() && r.Header.Get("Sec-Fetch-Dest") == "iframe" {
			r.Header.Del("Cookie")
		}
		relay.ServeHTTP(w, r)
	})
	front.Start()
	d.Cleanup(front.Close)
	return p
}

func TestACourseInAPlatformInChromium(t *testing.T) {
	d := judgingDesk(t)
	tool := d.startBehindProxy()
	browser := d.newTab("Asia/Shanghai",
		chromedp.Flag("test-third-party-cookie-phaseout", true),
		chromedp.Flag("disable-site-isolation-trials", true), // so that one connection reaches the frame too
	)
	platform := ltitest.New(t, ltitest.Moodle)
	platform.SetPageSize(2)
	course := platform.Course("ds")
	teacher := course.Enrol(ltitest.Person{Name: "Ada Park"}, ltitest.Instructor)
	student := course.Enrol(ltitest.Person{Name: markup, Number: "s0"}, ltitest.Learner)
	absent := course.Enrol(ltitest.Person{Name: "Bo Chen", Number: "s1"}, ltitest.Learner)

	invite := strings.TrimSpace(d.expect(0, tool.origin, "mazejudge-server platform invite --data course"))
	browser.do(chromedp.Navigate(platform.RegistrationPage(invite)))
	browser.shows("#status", "Closed")

	browser.inFrameOf(course.PickPage(teacher), "#make")
	browser.makeAssignmentInDialog()
	link := course.Links()[0]

	browser.inFrameOf(link.Page(student), "#hand-in")
	browser.checkThatThirdPartyCookiesAreBlocked()
	browser.shows("footer", "Asia/Shanghai")
	browser.handInInFrame()

	browser.inFrameOf(link.Page(teacher), ".tabs")
	browser.shows("#rows", "Bo Chen\tmissing")
	browser.pressInFrame(".crumbs [href='/ds']", `.tabs [href$="people"]`)
	browser.pressInFrame(`.tabs [href$="people"]`, "#platform-roster")
	browser.inspect()
	browser.pressInFrame(".crumbs [href='/ds']", "#assignments")
	browser.pressInFrame("#assignments a", "#rows")
	browser.pressInFrame(`.tabs [href$="platform"]`, "#columns")
	browser.shows("#tally-0", "delivered 1")
	browser.inspect()
	if link.Grade(student).Score != 100 || link.Grade(absent).HasScore {
		t.Errorf("the platform has %+v and %+v", link.Grade(student), link.Grade(absent))
	}

	tool.dropsCookies.Store(true)
	browser.inFrameOf(link.Page(absent), "#open-window")
	browser.value(element("#open-window") + ".click()")
	browser.isInFrame = false
	browser.do(chromedp.Navigate(tool.origin + "/-/sign-in"))
	browser.until(`document.querySelector("#who")?.innerText === "Bo Chen" || location.reload()`)

	browser.do(chromedp.Navigate(link.WindowPage(student)))
	browser.shows("#own-grade", "100 / 100")
	browser.press("#terminal")
	browser.press("#code button")
	code := browser.value(element("#own-code") + ".innerText")
	d.with("MAZEJUDGE_CODE="+code).expect(1, "WA", "mazejudge submit "+tool.origin+"/ds/hw1 wrong.c")
	if len(platform.Complaints()) > 0 {
		t.Error(platform.Complaints())
	}
}

// inFrameOf opens a platform's page, and checks ours in its frame once that has an element.
func (t *tab) inFrameOf(address, selector string) {
	t.Helper()
	t.isInFrame = false
	t.do(chromedp.Navigate(address))
	t.isInFrame = true
	t.awaitInFrame(selector)
	t.inspect()
}

// awaitInFrame also waits out the reload with which a page takes the browser's zone.
func (t *tab) awaitInFrame(selector string) {
	t.Helper()
	isInZone := `!document.querySelector("footer")?.innerText.includes("UTC")`
	t.until(element(selector) + ` && document.readyState === "complete" && ` + isInZone)
}

func (t *tab) pressInFrame(selector, thenShown string) {
	t.Helper()
	t.value(element(selector) + ".click()")
	t.awaitInFrame(thenShown)
}

func (t *tab) makeAssignmentInDialog() {
	t.fill("#title", "Mazes")
	t.value(element(`[value="grid"]`) + ".click()")
	t.pressInFrame("#make-assignment", "#status")
	t.shows("#status", "Links added: 1")
}

func (t *tab) checkThatThirdPartyCookiesAreBlocked() {
	kept := t.value(`(document.cookie = "probe=1; samesite=none; secure", document.cookie)`)
	if strings.Contains(kept, "probe") {
		t.Error("this Chromium keeps third-party cookies, so the test shows nothing")
	}
}

func (t *tab) handInInFrame() {
	source, err := os.ReadFile("../../submissions/grid/accepted/bfs.c")
	t.must(err)
	t.fill("#source", string(source))
	t.fill("#lang", "c")
	t.pressInFrame("#send", "#receipt")
	t.shows("#bearing", "100 / 100")
}
