package web

import (
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/office"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge/message"
)

var fromOtherSite = message.Define("server.from-other-site",
	"this request comes from another site, so nothing is done; open the page on this server, and send it from there")

// admit is the one way in, for the API and the pages.
func (x *exchange) admit(identify func() (store.Person, error), action office.Action) (err error) {
	arrived := time.Now()
	x.visit = nil
	x.visitor, err = identify()
	if err != nil {
		return err
	}
	x.line = x.line.With("person", x.visitor.ID)
	visit, err := x.office.Enter(x.ctx, x.visitor, action, office.Target{
		Course:     x.r.PathValue("course"),
		Assignment: x.r.PathValue("assignment"),
		Submission: x.r.PathValue("submission"),
	})
	if err != nil {
		return err
	}
	x.heldUp = time.Since(arrived)
	x.visit = visit
	x.visit.Locale = x.locale
	x.line = x.line.With("path", x.r.URL.Path) // not before: a mistyped address may hold a code
	return nil
}

// recognise goes by the cookie, which a browser also sends when another site tells it to.
func (x *exchange) recognise() (store.Person, error) {
	if err := x.checkOrigin(); err != nil {
		return store.Person{}, err
	}
	return x.office.Recognise(x.ctx, x.session)
}

func (x *exchange) checkOrigin() error {
	if x.origins.Check(x.r) != nil {
		return office.Refuse(api.OtherSite, fromOtherSite)
	}
	return nil
}
