package remote

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/remote/remotetest"
	"example.com/mazejudge/judge/message"
)

const (
	saysUnknown = "not known whether your work arrived"
	saysNot     = "was not handed in"
)

func (s *session) wantsReceived(count int) {
	s.Helper()
	got := s.mock.State().Received
	if len(got) != count {
		s.Errorf("the server has %v, want %d", got, count)
	}
}

func TestLostRepliesGiveOneSubmission(t *testing.T) {
	s := newSession(t)
	s.mock.Suffer(remotetest.Drop, remotetest.Page(502), remotetest.Refuse(api.Unavailable, "busy"), remotetest.Drop)
	_, err := s.handIn("a")
	must(t, err)
	s.wantsReceived(1)
	s.wantsNotices("was lost; trying again")

	_, err = s.handIn("a") // after a receipt, the same files are a new attempt
	must(t, err)
	s.wantsReceived(2)
}

func TestACommandWithNoReceiptCanBeRunAgain(t *testing.T) {
	s := newSession(t)
	s.Patience.Outage = 0
	s.mock.Suffer(remotetest.Drop, remotetest.Page(200), remotetest.Refuse(api.TooManyGuesses, "wait"))
	_, err := s.handIn("a")
	wantsError(t, err, message.Passing, saysUnknown, "same command")
	for range 2 { // neither refusal shows what became of the first try
		_, err = s.handIn("a")
		wantsError(t, err, message.BadInput, saysUnknown)
	}
	_, err = s.handIn("a")
	must(t, err)
	s.wantsReceived(1)
}

func TestGoingBackToUnansweredWorkIsANewAttempt(t *testing.T) {
	s := newSession(t)
	s.Patience.Outage = 0
	s.mock.Suffer(remotetest.Drop)
	_, err := s.handIn("a")
	wantsError(t, err, message.Passing, saysUnknown)
	for _, work := range []string{"b", "a"} {
		_, err = s.handIn(work)
		must(t, err)
	}
	s.wantsReceived(3)
}

func TestARefusalOfTheWorkSettlesAnEarlierTry(t *testing.T) {
	s := newSession(t)
	s.mock.Suffer(remotetest.Page(504), remotetest.Refuse(api.Closed, "it has closed"))
	_, err := s.handIn("a")
	wantsError(t, err, message.BadInput, "it has closed", saysNot)
	left, err := os.ReadDir(filepath.Join(s.cache, "unanswered"))
	if err != nil || len(left) != 0 {
		t.Error(left, err)
	}
}

func TestWithNoCacheNoSafeRepeatIsPromised(t *testing.T) {
	s := newSession(t)
	s.cache = ""
	s.mock.Suffer(remotetest.Page(500))
	_, err := s.handIn("a")
	wantsError(t, err, message.Passing, saysUnknown, "mazejudge result "+s.address.Page())
}

func TestWhatCannotPassIsSentOnce(t *testing.T) {
	for want, mishap := range map[string]remotetest.Mishap{
		"mazejudge server does (HTTP 200)": remotetest.Page(200),
		"mazejudge server does (HTTP 404)": remotetest.Page(404),
		"takes nothing so big":             remotetest.Page(413),
		"too many requests":                remotetest.Page(429),
		`wait\x1b[2J\n30 s`:                remotetest.Refuse(api.TooSoon, "wait\x1b[2J\n30 s"),
		"mazejudge server does": func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
			_, _ = io.WriteString(w, `{"ok": true}`)
		},
	} {
		s := newSession(t)
		s.mock.Suffer(mishap)
		_, err := s.handIn("a")
		wantsError(t, err, message.BadInput, want, saysNot)
		s.wantsReceived(0)
	}
}

func TestNoRedirectIsFollowed(t *testing.T) {
	s := newSession(t)
	other := remotetest.New(t)
	s.mock.Suffer(func(w http.ResponseWriter, r *http.Request, _ http.Handler) {
		http.Redirect(w, r, other.URL+r.URL.RequestURI(), http.StatusTemporaryRedirect)
	})
	_, err := s.handIn("a")
	wantsError(t, err, message.BadInput, "leads on to "+other.URL+",", saysNot)
	if len(other.State().Requests) > 0 {
		t.Error(other.State().Requests)
	}
}

func TestWithNoConnectionTheWorkDidNotArrive(t *testing.T) {
	s := newSession(t)
	s.Server = Server(strings.Replace(s.mock.URL, "http:", "https:", 1))
	_, err := s.handIn("a")
	wantsError(t, err, message.BadInput, "does not speak https", saysNot)

	untrusted := httptest.NewTLSServer(s.mock)
	defer untrusted.Close()
	s.Server = Server(untrusted.URL)
	_, err = s.handIn("a")
	wantsError(t, err, message.Passing, "is not trusted", saysNot)
	s.wantsNotices()

	s.Server = s.address.Server
	s.Patience.Outage = 0
	s.mock.Close()
	_, err = s.handIn("a")
	wantsError(t, err, message.Passing, "cannot connect", saysNot)
}

func TestRetryAfterIsRead(t *testing.T) {
	f := Client{}.refusal(reply{status: http.StatusServiceUnavailable, header: http.Header{"Retry-After": {"7"}}})
	if !f.mayPass || f.retryAfter != 7*time.Second {
		t.Errorf("%+v", *f)
	}
}
