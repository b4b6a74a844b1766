package remote

import (
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/remote/remotetest"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

// A session is Ann's client of a mock.
type session struct {
	*testing.T
	Client
	mock    *remotetest.Mock
	address Address
	cache   string
	notices []string
}

func newSession(t *testing.T) *session {
	s := &session{T: t, mock: remotetest.New(t), cache: t.TempDir()}
	s.address = Address{Server: Server(s.mock.URL), Course: "cs101", Assignment: "hw3"}
	s.Client = Client{
		Server:   s.address.Server,
		Code:     remotetest.AnnsCode,
		Patience: Patience{Outage: time.Minute, Pause: time.Millisecond, Explanation: time.Minute},
		Notice:   func(m message.Message) { s.notices = append(s.notices, m.String()) },
	}
	return s
}

func (s *session) handIn(source string) (api.Submission, error) {
	work := Work{Submission: judge.Submission{Files: []judge.File{{Name: "a.c", Data: []byte(source)}}}}
	return s.HandIn(s.Context(), s.address, work, s.cache)
}

// wantsNotices takes a part of each.
func (s *session) wantsNotices(parts ...string) {
	s.Helper()
	if !slices.EqualFunc(s.notices, parts, strings.Contains) {
		s.Errorf("told %q, want %q", s.notices, parts)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantsError(t *testing.T, err error, kind message.Kind, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || message.KindOf(err) != kind || !strings.Contains(err.Error(), part) {
			t.Errorf("got %v (%s), want %q (%s)", err, message.KindOf(err), part, kind)
		}
	}
}
