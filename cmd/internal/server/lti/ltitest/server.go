package ltitest

import (
	"crypto/rand"
	"net/http"
	"net/http/httptest"
	"testing"
)

// New starts a platform on 127.0.0.1, until the test ends. To a browser, a tool on localhost is another site.
// No tool is registered yet: see [Platform.Trust] and [Platform.RegistrationAddress].
func New(t testing.TB, kind Kind) *Platform {
	server := httptest.NewUnstartedServer(nil)
	base := "http://" + server.Listener.Addr().String()
	paths := pathsOf[kind]
	p := &Platform{
		Issuer:   base,
		ClientID: rand.Text(),
		AuthURL:  base + paths.auth,
		TokenURL: base + paths.token,
		KeysURL:  base + paths.keys,

		t:        t,
		kind:     kind,
		paths:    paths,
		base:     base,
		closing:  make(chan struct{}),
		key:      signingKey{id: rand.Text()},
		invites:  map[string]bool{},
		launches: map[string]*launch{},
		nonces:   map[string]*launch{},
		spent:    map[string]bool{},
		tokens:   map[string][]string{},
		pages:    map[string]func() page{},
	}
	p.Deployment = byKind(p, "1", "1:5f3c9a")
	server.Config.Handler = p.routes()
	server.Start()
	t.Cleanup(func() {
		close(p.closing)
		server.Close()
	})
	return p
}

type endpoint func(http.ResponseWriter, *http.Request) error

func (p *Platform) routes() http.Handler {
	endpoints := map[string]endpoint{
		"GET " + p.paths.configuration:         p.serveConfiguration,
		"POST " + p.paths.registration:         p.serveRegistration,
		"GET " + p.paths.keys:                  p.serveKeys,
		"GET " + p.paths.auth:                  p.serveAuth,
		"POST " + p.paths.auth:                 p.serveAuth,
		"POST " + p.paths.picked:               p.servePicked,
		"POST " + p.paths.token:                p.serveToken,
		"GET " + p.paths.lineItems:             p.serveLineItems,
		"GET " + p.paths.lineItem:              p.serveLineItem,
		"GET " + p.paths.lineItem + "/results": p.serveResults,
		"POST " + p.paths.lineItem + "/scores": p.serveScore,
		"GET " + p.paths.roster:                p.serveRoster,
		"GET /page/{id}":                       p.servePage,
		"GET /return":                          serveReturn,
		"/":                                    serveUnknown,
	}
	mux := http.NewServeMux()
	for pattern, serve := range endpoints {
		mux.Handle(pattern, p.handler(serve))
	}
	mux.HandleFunc("GET /favicon.ico", func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(http.StatusNoContent)
	})
	return mux
}

func (p *Platform) handler(serve endpoint) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var down bool
		p.locked(func() { down = p.down })
		if down {
			http.Error(w, "The site is down for maintenance.", http.StatusServiceUnavailable)
			return
		}
		if err := serve(w, r); err != nil {
			status := p.note(r.Method+" "+r.URL.Path, err)
			w.Header().Set("Content-Type", jsonType)
			w.WriteHeader(status)
			_ = reply(w, jsonType, map[string]string{"error": err.Error()})
		}
	}
}

func serveUnknown(_ http.ResponseWriter, r *http.Request) error {
	return breach(http.StatusNotFound, "nothing answers %s %s", r.Method, r.URL.RequestURI())
}
