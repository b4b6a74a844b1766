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

// sessionCookie has a prefix where it can, with which no other host of the university can set it.
func (d *door) sessionCookie() string {
	if d.isBehindTLS() {
		return "__Host-mazejudge_session"
	}
	return "mazejudge_session"
}

func (x *exchange) cookie(name string) string {
	cookie, err := x.r.Cookie(name)
	if err != nil {
		return ""
	}
	return cookie.Value
}

func (x *exchange) cookieSession() office.Session { return office.Session(x.cookie(x.sessionCookie())) }

// setCookie makes one that lasts until the browser closes, if keep is 0. Less than that removes it.
func (x *exchange) setCookie(name, value string, keep time.Duration) {
	http.SetCookie(x.w, &http.Cookie{
		Name: name, Value: value, Path: "/", MaxAge: int(keep.Seconds()),
		HttpOnly: true, Secure: x.isBehindTLS(), SameSite: http.SameSiteLaxMode,
	})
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
