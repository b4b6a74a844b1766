package web

import (
	"fmt"
	"net/http"
	"net/url"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/lti"
	"example.com/mazejudge/cmd/internal/server/office"
	"example.com/mazejudge/cmd/internal/server/view"
	"example.com/mazejudge/judge/message"
)

const (
	windowPath      = "/lti/window"
	ticketParameter = "ticket"
	// loginCookie has the state after it, so that several launches can be under way.
	loginCookie = "mazejudge_login_"
	loginTime   = 10 * time.Minute
)

var (
	openFromPlatform = message.Define("site.open-from-platform",
		"this address works only when a course platform sends you to it")
	platformRefuses = message.Define("site.platform-refuses",
		"the platform has not confirmed who you are ({cause}); you may have been signed out there")
	loginIsLost = message.Define("site.login-is-lost",
		"this launch was not begun in this browser, or was used already, or your browser blocks all cookies of {address}")
)

// platformRouter has the routes to which a platform, or its pages, send requests. None goes by the session.
func (d *door) platformRouter() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET "+lti.KeysPath, d.handler((*exchange).getKeys))
	mux.Handle("GET "+lti.RegisterPath, d.fromPlatform((*browser).register))
	mux.Handle("GET "+lti.LoginPath, d.fromPlatform((*browser).login))
	mux.Handle("POST "+lti.LoginPath, d.fromPlatform((*browser).login))
	mux.Handle("POST "+lti.LaunchPath, d.fromPlatform((*browser).launch))
	mux.Handle("POST "+windowPath, d.fromPlatform((*browser).openWindow))
	mux.Handle("/", d.fromPlatform(func(*browser) error { return office.Refuse(api.NotFound, openFromPlatform) }))
	return mux
}

// fromPlatform logs a refusal's id, for the operator. Its words may hold what a token claims.
func (d *door) fromPlatform(serve func(*browser) error) http.Handler {
	return d.forBrowser(func(b *browser) error {
		b.frame.IsBare = true
		b.framers = anySite
		const room = 2 * smallForm // Canvas lists a person's every role
		err := b.readForm(room, 0)
		if err == nil {
			err = serve(b)
		}
		if err != nil {
			b.line = b.line.With("why", message.Of(err).ID())
		}
		return err
	})
}

func (x *exchange) getKeys() error {
	keys, err := x.office.PublicKeys(x.ctx)
	return reply200(x, keys, err)
}

// RegisterAddress returns where an invite lets a platform register itself.
func RegisterAddress(origin string, invite office.Ticket) string {
	return origin + view.With(lti.RegisterPath, "invite", string(invite))
}

func (b *browser) register() error {
	invite := office.Ticket(b.query("invite"))
	offer := lti.Offer{ConfigurationURL: b.query("openid_configuration"), Token: b.query("registration_token")}
	if offer.ConfigurationURL == "" { // a person has opened it, or a program that previews links
		return b.showInvite(invite)
	}
	p, err := b.office.Register(b.ctx, invite, offer, b.frame.Origin)
	if err != nil {
		return err
	}
	b.line = b.line.With("issuer", p.Issuer, "client_id", p.ClientID)
	return render(b, "registered", p)
}

func (b *browser) showInvite(invite office.Ticket) error {
	if err := b.office.CheckInvite(b.ctx, invite); err != nil {
		return err
	}
	return render(b, "invite", invite)
}

func (b *browser) login() error {
	given := b.frame.Form.Values
	if b.r.Method != http.MethodPost {
		given = b.r.URL.Query()
	}
	if given.Get("iss") == "" || given.Get("login_hint") == "" {
		return office.Refuse(api.BadRequest, openFromPlatform)
	}
	sender := lti.Sender{Issuer: given.Get("iss")}
	if given.Get("client_id") != "" {
		sender.ClientIDs = []string{given.Get("client_id")}
	}
	p, err := b.office.PlatformOf(b.ctx, sender, given.Get("lti_deployment_id"))
	if err != nil {
		return err
	}
	login := lti.NewLogin()
	b.setCookieOf(partitioned, b.ownCookie(loginCookie+string(login.State())), login.Secret, loginTime)
	return b.goTo(login.Address(p.Platform, b.frame.Origin, given))
}

// launch signs in only the browser that began the login. Otherwise a student could have another's browser
// take a launch of their own, and so be handed that one's work.
func (b *browser) launch() error {
	if b.text("error") != "" {
		return office.Refuse(api.BadCode, platformRefuses.Text("cause", fmt.Sprintf("%.40s", b.text("error"))))
	}
	state := lti.State(b.text("state"))
	a, err := b.office.CheckLaunch(b.ctx, b.text("id_token"), state)
	if err != nil {
		return err
	}
	cookie := b.ownCookie(loginCookie + string(state))
	isOwn := b.cookie(cookie) != "" && lti.Login{Secret: b.cookie(cookie)}.State() == state
	b.isInFrame = destinationOf(b.r) != "document" // where that is not known, the cookie must serve in both
	switch {
	case isOwn:
		b.setCookieOf(partitioned, cookie, "", -time.Second)
		return b.land(a, true)
	case !b.isInFrame:
		return office.Refuse(api.BadCode, loginIsLost.Text("address", b.frame.Origin))
	case a.Pick != nil: // the answer must come from this very frame
		return b.land(a, false)
	}
	return b.offerWindow(a)
}

// offerWindow asks for a click on a page that names the person, and that only their platform can frame.
func (b *browser) offerWindow(a office.Arrival) error {
	ticket, err := b.office.Park(b.ctx, a)
	if err != nil {
		return err
	}
	b.framers = a.Origins
	return render(b, "window", view.Window{Action: windowPath, Name: a.Person.Name, Ticket: ticket})
}

func (b *browser) openWindow() error {
	if err := b.checkOrigin(); err != nil {
		return err
	}
	a, err := b.office.Parked(b.ctx, office.Ticket(b.text(ticketParameter)))
	if err != nil {
		return err
	}
	return b.land(a, true)
}

func (b *browser) land(a office.Arrival, signsIn bool) error {
	a.Locale = b.locale
	landing, err := b.office.Land(b.ctx, a, signsIn)
	if err == nil && signsIn {
		err = b.takeSession(landing.Session, 0)
	}
	if err != nil {
		return err
	}
	if signsIn {
		b.keepFramers(a.Origins)
	}
	address, done := landingPage(a, landing)
	return b.finish(nil, address, done)
}

func landingPage(a office.Arrival, l office.Landing) (address string, done notice) {
	links := view.Links{CourseSlug: l.Course, AssignmentSlug: l.Assignment}
	isTeacher := l.Role == api.Teacher
	switch {
	case l.Ticket != "":
		return view.With(links.InCourse("pick"), ticketParameter, string(l.Ticket)), none
	case !l.IsMade && isTeacher:
		suggested := url.Values{"slug": {l.Assignment}, "title": {a.Activity.Title}}
		return links.InCourse("new") + "?" + suggested.Encode(), toBeMade
	case !l.IsMade:
		return links.ToCourse(), notReady
	case isTeacher && l.Copy == office.WholeCopy:
		return links.To("rules"), copied
	case isTeacher && l.Copy == office.FreshCopy:
		return links.To("rules"), copiedAfresh
	}
	return links.To(), none
}
