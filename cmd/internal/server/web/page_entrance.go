package web

import (
	"net/url"
	"strings"
	"time"

	"example.com/mazejudge/cmd/internal/server/office"
	"example.com/mazejudge/cmd/internal/server/view"
	"example.com/mazejudge/judge/message"
)

const (
	nextParameter  = "next"
	tokenParameter = "token"
	// sentParameter says that the cookie has just been sent, so that a browser which drops it can be told why.
	sentParameter = "sent"
)

var cookieIsLost = message.Define("site.cookie-is-lost",
	"your browser has not kept the sign-in; allow cookies for this site, and use the address {address}")

// ownAddress returns the start page in place of any address that is not on this server.
func ownAddress(address string) string {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Scheme != "" || parsed.Host != "" {
		return "/"
	}
	own := parsed.RequestURI()
	if !strings.HasPrefix(own, "/") || strings.HasPrefix(own, "//") {
		return "/"
	}
	return own
}

func (b *browser) showSignIn() error {
	next := ownAddress(b.query(nextParameter))
	isSignedIn := b.enter(office.SeeSelf) == nil
	switch {
	case b.query(sentParameter) == "":
	case isSignedIn:
		return b.goTo(next)
	default:
		b.frame.Form.Refusal = b.say(cookieIsLost.Text("address", b.frame.Origin))
	}
	return render(b, "sign-in", view.With(signInPath+"/in", nextParameter, next))
}

func (b *browser) signIn() error {
	if err := b.beginSession(b.text("code")); err != nil {
		return about("code", err)
	}
	return b.goTo(view.With(b.frame.Here, sentParameter, "1"))
}

func (b *browser) beginSession(code string) error {
	stay, keep := office.ShortStay, time.Duration(0)
	if b.text(view.StayField) != "" {
		stay, keep = office.LongStay, office.LongStay
	}
	session, err := b.office.SignIn(b.ctx, code, b.from(), stay)
	if err != nil {
		return err
	}
	return b.takeSession(session, keep)
}

// takeSession also ends the one that the browser had.
func (b *browser) takeSession(session office.Session, keep time.Duration) error {
	if err := b.office.SignOut(b.ctx, b.session); err != nil {
		return err
	}
	b.session = session
	b.setCookie(b.sessionCookie(), string(session), keep)
	return nil
}

func (b *browser) signOut() error {
	b.setCookie(b.sessionCookie(), "", -time.Second)
	return b.finish(b.office.SignOut(b.ctx, b.session), signInPath, signedOut)
}

// WelcomeAddress returns where an invitation's token makes the first teacher.
func WelcomeAddress(origin, token string) string {
	return origin + view.With(welcomePath, tokenParameter, token)
}

func (b *browser) showWelcome() error {
	token := b.query(tokenParameter)
	if err := b.office.CheckInvitation(b.ctx, token); err != nil {
		return err
	}
	return render(b, "welcome", view.With(welcomePath+"/begin", tokenParameter, token))
}

func (b *browser) makeFirstTeacher() error {
	code, err := b.office.MakeFirstTeacher(b.ctx, office.Founder{
		Token: b.query(tokenParameter), Form: b.text("secret"), Login: b.text("id"), Name: b.text("name"),
	})
	if err == nil {
		err = b.beginSession(code)
	}
	if err == nil {
		err = b.enter(office.SeeSelf)
	}
	if err != nil {
		return err
	}
	return render(b, "welcomed", code)
}
