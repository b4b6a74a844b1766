// Package web is the server's door for HTTP. It reads requests and writes replies; the office decides.
package web

import (
	"context"
	"io"
	"log/slog"
	"net/http"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"golang.org/x/sync/semaphore"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/cmd/internal/server/office"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/cmd/internal/server/view"
)

// A door has what all requests share.
type door struct {
	office *office.Office
	log    *slog.Logger
	// stopping ends when the server is to stop, and with it every wait for a result.
	stopping context.Context
	requests *prometheus.HistogramVec
	uploads  uploads
	// publicURL is empty unless the operator has given it.
	publicURL string
	origins   *http.CrossOriginProtection
}

// New returns the handler of every public route. When ctx ends, requests that wait for a result are answered.
// publicURL is where people reach the server. Without it, pages take the address that the browser has used.
func New(
	ctx context.Context, o *office.Office, publicURL string, log *slog.Logger, registry prometheus.Registerer,
) http.Handler {
	d := &door{office: o, log: log, stopping: ctx, publicURL: publicURL, origins: http.NewCrossOriginProtection()}
	_ = d.origins.AddTrustedOrigin(publicURL) // for a proxy that changes the host; it fails only for none
	d.uploads.ofPerson = map[store.PersonID]*semaphore.Weighted{}
	d.requests = promauto.With(registry).NewHistogramVec(prometheus.HistogramOpts{
		Name: "mazejudge_request_seconds", Help: "How long each request took.",
	}, []string{"route", "status"})
	// A course's name could match any first word, so each kind of path has its own router.
	mux := http.NewServeMux()
	mux.Handle("/api/", d.apiRouter())
	mux.Handle("/lti/", d.platformRouter())
	mux.Handle("/-/", d.pageRouter(ownPages))
	mux.Handle("/", d.pageRouter(coursePages))
	mux.Handle("GET /healthz", Health(o.Check))
	mux.Handle("GET /-/assets/{name}", http.HandlerFunc(serveAsset))
	mux.Handle("GET /favicon.ico", http.RedirectHandler(view.AssetAddress("icon.svg"), http.StatusFound))
	return mux
}

func (d *door) handler(serve func(*exchange) error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		began := time.Now()
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store")
		x := &exchange{door: d, w: w, r: r, ctx: r.Context(), line: d.log}
		x.locale, _ = locale.Parse(r.URL.Query().Get(api.LocaleParameter)) // any other gives English
		x.session = x.cookieSession()
		x.isInFrame = destinationOf(r) == "iframe"
		x.framers = x.keptFramers()
		// Nothing but a page may be taken for one. A page sets its own policy.
		w.Header().Set("Content-Security-Policy", "default-src 'none'; sandbox; "+x.framers.policy())
		if err := serve(x); err != nil {
			x.fail(err)
		}
		took := time.Since(began)
		d.requests.WithLabelValues(r.Pattern, strconv.Itoa(x.status)).Observe(took.Seconds())
		level := slog.LevelInfo
		if x.status >= http.StatusInternalServerError {
			level = slog.LevelError
		}
		x.line.Log(x.ctx, level, "request",
			"route", r.Pattern, "status", x.status, "ms", took.Milliseconds(), "from", x.from())
	})
}

// Health answers 200 while check passes, and otherwise 503. It gives no cause, since anyone may ask.
func Health(check func(context.Context) error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), 5*time.Second)
		defer cancel()
		w.Header().Set("Cache-Control", "no-store")
		if check(ctx) != nil {
			http.Error(w, "the database cannot be used", http.StatusServiceUnavailable)
			return
		}
		_, _ = io.WriteString(w, "ok\n") // the caller may have gone
	})
}
