package web

import (
	"net/http"
	"strings"
	"time"

	"golang.org/x/text/language"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/cmd/internal/server/office"
)

// The cookies that hold no secret. The page's script sets the zone's.
const (
	localeCookie = "mazejudge_locale"
	zoneCookie   = "mazejudge_zone"
)

func (d *door) isBehindTLS() bool { return strings.HasPrefix(d.publicURL, "https://") }

// ownCookie gives a name a prefix where it can, with which no other host of the university can set it.
func (d *door) ownCookie(name string) string {
	if d.isBehindTLS() {
		return "__Host-" + name
	}
	return name
}

func (d *door) sessionCookie() string { return d.ownCookie("mazejudge_session") }

func (x *exchange) cookie(name string) string {
	cookie, err := x.r.Cookie(name)
	if err != nil {
		return ""
	}
	return cookie.Value
}

func (x *exchange) cookieSession() office.Session { return office.Session(x.cookie(x.sessionCookie())) }

// A cookieKind says where a cookie is sent.
type cookieKind int

const (
	// ordinary ones go to our pages in a window of their own.
	ordinary cookieKind = iota
	// partitioned ones also go into a frame, and with a platform's forms, but only under one top-level site.
	// No other kind does where third-party cookies are blocked. A browser takes them only from HTTPS, or from localhost.
	partitioned
)

// setCookie makes one that lasts until the browser closes, if keep is 0. Less than that removes it.
// A browser could hold both kinds under one name, so the other kind is removed.
func (x *exchange) setCookie(name, value string, keep time.Duration) {
	kind, other := ordinary, partitioned
	if x.isInFrame {
		kind, other = partitioned, ordinary
	}
	if x.cookie(name) != "" {
		x.setCookieOf(other, name, "", -time.Second)
	}
	x.setCookieOf(kind, name, value, keep)
}

func (x *exchange) setCookieOf(kind cookieKind, name, value string, keep time.Duration) {
	cookie := &http.Cookie{
		Name: name, Value: value, Path: "/", MaxAge: int(keep.Seconds()),
		HttpOnly: true, Secure: x.isBehindTLS(), SameSite: http.SameSiteLaxMode,
	}
	if kind == partitioned {
		cookie.Secure = true
		cookie.SameSite = http.SameSiteNoneMode
		cookie.Partitioned = true
	}
	http.SetCookie(x.w, cookie)
}

// readersLocale takes the one that a link names, and keeps that. Otherwise it is the one kept, or the browser's.
func (x *exchange) readersLocale() locale.Locale {
	named, isNamed := locale.Parse(x.query(api.LocaleParameter))
	if isNamed {
		x.setCookie(localeCookie, string(named), 365*24*time.Hour)
		return named
	}
	wanted := []string{x.cookie(localeCookie)}
	tags, _, _ := language.ParseAcceptLanguage(x.r.Header.Get("Accept-Language")) // what cannot be read names none
	for _, tag := range tags {
		wanted = append(wanted, tag.String())
	}
	return locale.FirstSpoken(wanted)
}

// zoneNamed returns UTC for one that it does not know. Every time on a page says which it is in.
func zoneNamed(name string) *time.Location {
	zone, err := time.LoadLocation(name)
	if err != nil || zone == time.Local {
		return time.UTC
	}
	return zone
}
