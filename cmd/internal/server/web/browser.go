package web

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"
	"strings"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/cmd/internal/server/lti"
	"example.com/mazejudge/cmd/internal/server/office"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/cmd/internal/server/view"
	"example.com/mazejudge/judge/message"
)

// A browser is an exchange whose reply is a page.
type browser struct {
	*exchange
	frame *view.Frame
	// refusedWith is the status of a page that shows a refusal.
	refusedWith int
	// identify says who sends the request. Most pages go by the cookie.
	identify func() (store.Person, error)
	// picking is that of the ticket, on the pages that go by one.
	picking office.Picking
	// mayPostTo has the other sites to which the page's form may go.
	mayPostTo []lti.Origin
}

// pagePolicy lets a page load only our own files. A chart's bars have their widths in attributes.
const pagePolicy = "default-src 'none'; style-src 'self'; style-src-attr 'unsafe-inline'; script-src 'self'; " +
	"img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'self'"

// The parameters that say something of one request, and are no part of a page's address.
const (
	noticeParameter = "done"
	seenParameter   = "seen"
)

func (d *door) forBrowser(serve func(*browser) error) http.Handler {
	return d.handler(func(x *exchange) error {
		b := newBrowser(x)
		err := serve(b)
		if err == nil {
			return nil
		}
		return b.showTrouble(err)
	})
}

func newBrowser(x *exchange) *browser {
	x.locale = x.readersLocale()
	x.w.Header().Set("Referrer-Policy", "same-origin")
	here := x.r.URL.RequestURI()
	for _, passing := range []string{noticeParameter, seenParameter, api.LocaleParameter} {
		here = view.With(here, passing, "")
	}
	return &browser{exchange: x, identify: x.recognise, frame: &view.Frame{
		Locale:       x.locale,
		Zone:         zoneNamed(x.cookie(zoneCookie)),
		Origin:       cmp.Or(x.publicURL, "http://"+x.r.Host),
		Here:         here,
		Form:         view.Form{Values: url.Values{}},
		LanguageName: x.office.LanguageName,
		HasPlatform:  len(x.framers) > 0,
		Notice:       notices[notice(x.query(noticeParameter))],
	}}
}

// enter is admit for a page.
func (b *browser) enter(action office.Action) error {
	if action == anyone {
		return nil
	}
	err := b.admit(b.identify, action)
	b.frame.Place = office.Place{Person: b.visitor, ID: b.visitor.Login}
	b.frame.Visit = b.visit
	if err != nil {
		return b.rewordedForPlatform(err)
	}
	b.visit.Say = b.say
	b.visit.Zone = b.frame.Zone
	if b.query(view.ViewParameter) == view.AsStudent && action.IsForStudents() {
		b.visit.AsStudent()
	}
	place := b.visit.Place()
	b.frame.Place = place
	b.frame.Links = view.Links{
		CourseSlug: place.Course.Slug, AssignmentSlug: place.Assignment.Slug, KeepsPreview: place.IsPreview,
	}
	return nil
}

func (p page) show(b *browser) error {
	p.prepare(b)
	course := b.r.PathValue("course")
	if course != "" && !office.CanBeCourse(course) { // such as /metrics, for which nobody should be asked to sign in
		return b.showNothing()
	}
	err := b.enter(p.action)
	switch {
	case isRefusedAs(err, api.BadCode):
		return b.goTo(view.With(signInPath, nextParameter, b.frame.Here))
	case err != nil:
		return err
	}
	return p.serve(b)
}

func isRefusedAs(err error, code api.Code) bool {
	refusal, isRefusal := errors.AsType[*office.Refusal](err)
	return isRefusal && refusal.Code == code
}

func render[T any](b *browser, name string, it T) error {
	content, err := view.Render(b.frame, name, it)
	if err != nil {
		return err
	}
	b.w.Header().Set("Content-Security-Policy", pagePolicy+spaced(b.mayPostTo)+"; "+b.framers.policy())
	b.send(cmp.Or(b.refusedWith, http.StatusOK), "text/html; charset=utf-8", content)
	return nil
}

// renderAnswer renders what a call to the office returns.
func renderAnswer[T any](b *browser, name string, call func(context.Context, *office.Visit) (T, error)) error {
	it, err := call(b.ctx, b.visit)
	if err != nil {
		return err
	}
	return render(b, name, it)
}

func (b *browser) goTo(address string) error {
	b.status = http.StatusSeeOther
	http.Redirect(b.w, b.r, address, b.status)
	return nil
}

// finish sends the browser on with a notice, unless there is an error.
func (b *browser) finish(err error, address string, done notice) error {
	if err != nil {
		return err
	}
	return b.goTo(view.With(address, noticeParameter, string(done)))
}

func (b *browser) say(m message.Message) string { return report.Sentence(m, view.Wording(b.locale)) }

var noPage = message.Define("site.no-page", "there is no page at this address")

func (b *browser) showNothing() error {
	typed := b.r.URL.EscapedPath()
	if b.r.Method == http.MethodGet && strings.HasSuffix(typed, "/") {
		return b.goTo(ownAddress(strings.TrimSuffix(typed, "/")))
	}
	_ = b.enter(office.SeeSelf) // it only puts their name on the page
	return office.Refuse(api.NotFound, noPage)
}

func (b *browser) showTrouble(err error) error {
	refusal := b.refusalOf(err)
	if refusal == nil {
		return nil
	}
	b.refusedWith = refusal.Code.Status()
	b.frame.Form = view.Form{}
	b.frame.Notice = message.Message{}
	b.frame.Live = nil
	isShutOut := b.visit == nil && isForGood(refusal) && !refusal.IsAssignmentMissing()
	return render(b, "trouble", view.Trouble{
		Why: b.say(refusal.Why), MaySignIn: isShutOut, IsOfRegistration: b.r.URL.Path == lti.RegisterPath,
	})
}

func (b *browser) hasSeen(stamp office.Stamp) bool { return b.query(seenParameter) == string(stamp) }

// sayUnchanged answers a script that has seen the page as it is.
func (b *browser) sayUnchanged() error {
	b.status = http.StatusNoContent
	b.w.WriteHeader(b.status)
	return nil
}
