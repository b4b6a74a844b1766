package web

import (
	"net/http"
	"strings"

	"example.com/mazejudge/cmd/internal/server/lti"
)

// framers are the sites that may show a page in a frame. Without any, none may.
type framers []lti.Origin

// anySite is for a page that can do nothing, and so can safely say anywhere why a launch has failed.
var anySite = framers{"*"}

func (f framers) policy() string {
	if len(f) == 0 {
		return "frame-ancestors 'none'"
	}
	return "frame-ancestors" + spaced(f)
}

// spaced puts a space before each.
func spaced(origins []lti.Origin) string {
	var list strings.Builder
	for _, origin := range origins {
		list.WriteString(" " + string(origin))
	}
	return list.String()
}

// framersCookie has the platform's sites from a browser's last launch. It is apart from the session,
// so that a page can still say in the frame that the sign-in has ended, or that the database is down.
const framersCookie = "mazejudge_framers"

func (x *exchange) keepFramers(sites framers) {
	x.setCookieOf(partitioned, x.ownCookie(framersCookie), strings.ReplaceAll(spaced(sites), " ", "|"), 0)
}

func (x *exchange) keptFramers() framers {
	return lti.OriginsOf(strings.Split(x.cookie(x.ownCookie(framersCookie)), "|")...)
}

// destinationOf returns "document" for a window of its own, "iframe" for a frame, and "" if the browser does not say.
func destinationOf(r *http.Request) string { return r.Header.Get("Sec-Fetch-Dest") }
