package web_test

import (
	"bytes"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/prometheus/client_golang/prometheus"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/rig"
	"example.com/mazejudge/cmd/internal/server/sitetest"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/cmd/internal/server/store/storetest"
	"example.com/mazejudge/cmd/internal/server/web"
	"example.com/mazejudge/judge/message"
)

func onSQLite(t *testing.T) *sitetest.Site {
	t.Parallel()
	return sitetest.New(t, storetest.SQLite(t))
}

func TestTheInvitationMakesOneTeacher(t *testing.T) {
	storetest.Each(t, func(t *testing.T, where store.Location) {
		s := sitetest.Serve(t, where)
		token, err := s.Office.Invitation(s.Context())
		s.Must(err)
		b := s.Browser(s.As(""))
		s.Open(b, web.WelcomeAddress("", token+"x")).Says("refusal", "one-time address")
		s.Visit(b, rig.Form("/-/welcome/begin", url.Values{"id": {"eve"}})).Says("refusal", "one-time address")
		form := s.Open(b, web.WelcomeAddress("", token))
		rival := s.Open(s.Browser(s.As("")), web.WelcomeAddress("", token))
		welcomed := form.Send("begin", "id= ", "name=Ada").Says("refusal", "empty").Send("begin", "id=ada")
		code := welcomed.Text("own-code")
		welcomed.Again().Says("own-code", code).Follow("go-on").Says("who", "Ada")
		rival.Send("begin", "id=eve").Says("refusal", "is used").Lacks(code)
		token, err = s.Office.Invitation(s.Context())
		if token != "" || err != nil || sitetest.Call[api.Me](s, s.As(code), "GET /me", "").ID != "ada" {
			t.Errorf("the invitation is %q: %v", token, err)
		}
	})
}

func TestASessionEndsWithItsTimeItsCodeOrASignOut(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		for _, end := range []func(*rig.Browser){
			func(*rig.Browser) { s.Execute("UPDATE sessions SET ends_at = 1") },
			func(b *rig.Browser) { s.Open(b, "/ds").Send("sign-out") },
			func(*rig.Browser) {
				for range 20 {
					s.Browser(s.Students[0])
				}
			},
			func(*rig.Browser) { s.Do(s.Teacher, "POST "+rig.Course+"/people/s0/code", "") },
		} {
			b := s.Browser(s.Students[0])
			thief := &rig.Browser{Address: b.Address, Header: b.Header.Clone()}
			s.Open(thief, "/").Says("who", "Student 0")
			end(b)
			s.Open(thief, "/ds").Says("in", "Access code")
		}
	})
}

func TestSigningInLeadsOnlyToThisServer(t *testing.T) {
	s := onSQLite(t)
	b := s.Browser(s.As(""))
	form := s.Open(b, "/DS/hw/").Send("in", "code=wrong").Says("refusal", "no such access code").Lacks("wrong")
	form.Send("in", "code= "+strings.ToLower(s.Students[0].Code)).Says("standing", "Nothing is handed in")
	elsewhere := []string{"//other.invalid", "https://other.invalid", `/\other.invalid`, "///other.invalid", "x:y"}
	for _, next := range elsewhere {
		reply, err := b.Send(s.Context(), rig.Text("GET /-/sign-in?sent=1&next="+url.QueryEscape(next), ""))
		s.Must(err)
		to := reply.Header.Get("Location")
		if to != "/" && to != "/%5Cother.invalid" {
			t.Errorf("%s leads to %s", next, to)
		}
	}
	s.Open(s.Browser(s.As("")), "/-/sign-in?sent=1").Says("refusal", "allow cookies")
}

func TestTheCookieIsForThisHostAndNoScript(t *testing.T) {
	s := onSQLite(t)
	for publicURL, want := range map[string]string{
		"":                      `^mazejudge_session=\w{26}; Path=/; HttpOnly; SameSite=Lax$`,
		"https://judge.invalid": `^__Host-mazejudge_session=\w{26}; Path=/; HttpOnly; Secure; SameSite=Lax$`,
	} {
		handler := web.New(t.Context(), s.Office, publicURL, slog.New(slog.DiscardHandler), prometheus.NewRegistry())
		request := httptest.NewRequest(http.MethodPost, "/-/sign-in/in", strings.NewReader("code="+s.Teacher.Code))
		request.Header.Set("Origin", publicURL) // and the host is another, as behind some proxies
		reply := httptest.NewRecorder()
		handler.ServeHTTP(reply, request)
		got := reply.Header().Get("Set-Cookie")
		if !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("at %q the cookie is %q", publicURL, got)
		}
	}
}

func TestEachFieldAtFaultIsOfAMessage(t *testing.T) {
	for _, id := range web.FieldsAtFault() {
		if message.English()[id] == "" {
			t.Errorf("%s is no message", id)
		}
	}
}

func TestAStrangersFormIsCarriedOnlyUpToItsLimit(t *testing.T) {
	s := onSQLite(t)
	handler := web.New(t.Context(), s.Office, "", slog.New(slog.DiscardHandler), prometheus.NewRegistry())
	for size, isCarried := range map[int]bool{1 << 20: true, 4<<20 + 1: false} {
		form := rig.Form("/ds/hw/hand-in", url.Values{"source": {strings.Repeat("a", size)}})
		request, err := http.NewRequest(http.MethodPost, "/ds/hw/hand-in", bytes.NewReader(form.Body))
		s.Must(err)
		request.Header = form.Header
		reply := httptest.NewRecorder() // a server may hang up on a body that it does not read
		handler.ServeHTTP(reply, request)
		if reply.Code != http.StatusUnauthorized || (reply.Body.Len() > size) != isCarried {
			t.Errorf("%d bytes give %d, with %d bytes", size, reply.Code, reply.Body.Len())
		}
	}
}
