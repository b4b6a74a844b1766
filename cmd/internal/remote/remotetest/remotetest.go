// Package remotetest is a mock of the server, on loopback, for the tests of its client.
package remotetest

import (
	"io"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/judge"
)

// The codes that a new mock takes. Ann is a student of cs101, and Tess a teacher with no course.
const (
	AnnsCode  = "AAAAAAAAAAAAAAAAAAAA"
	TesssCode = "TTTTTTTTTTTTTTTTTTTT"
)

// A State is what a mock holds.
type State struct {
	People map[string]api.Me // by code
	// Made has the routes of the courses and assignments that exist, and the last body that each route was sent.
	Made map[string][]byte
	// Received are the submissions. The first has the id "1".
	Received []Received
	// Progress is what requests for a submission get, in turn. The last is repeated.
	Progress []api.Submission
	Text     string
	// Mishaps take the next requests, in turn.
	Mishaps []Mishap
	// Requests are lines such as "GET /api/v1/me?locale=en".
	Requests []string
}

// Received is one submission.
type Received struct {
	Key    string
	Fields map[string]string
	Files  map[string]string
}

// A Mishap answers in place of the mock, which is usual.
type Mishap func(w http.ResponseWriter, r *http.Request, usual http.Handler)

// None lets a request through.
func None(w http.ResponseWriter, r *http.Request, usual http.Handler) { usual.ServeHTTP(w, r) }

// Drop does what was asked, and closes the connection with no reply.
func Drop(_ http.ResponseWriter, r *http.Request, usual http.Handler) {
	usual.ServeHTTP(httptest.NewRecorder(), r)
	panic(http.ErrAbortHandler)
}

// Page answers with HTML, as a proxy or some other site does.
func Page(status int) Mishap {
	return func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		w.WriteHeader(status)
		_, _ = io.WriteString(w, "<html><h1>Welcome</h1></html>")
	}
}

// Refuse answers with the server's own refusal.
func Refuse(code api.Code, why string) Mishap {
	return func(w http.ResponseWriter, _ *http.Request, _ http.Handler) { refuse(w, code, why) }
}

// A Mock serves until its test ends.
type Mock struct {
	*httptest.Server
	lock  sync.Mutex
	state State
}

// New starts a mock.
func New(t *testing.T) *Mock {
	m := &Mock{state: State{
		People: map[string]api.Me{
			AnnsCode:  {ID: "ann", Name: "Ann", Courses: []api.Course{{Slug: "cs101", Title: "Mazes", Role: api.Student}}},
			TesssCode: {ID: "tess"},
		},
		Made:     map[string][]byte{},
		Progress: []api.Submission{Scored(api.Done, judge.Accepted)},
		Text:     "Score: 100/100\n",
	}}
	m.Server = httptest.NewUnstartedServer(m)
	m.Config.SetKeepAlivesEnabled(false) // on a reused connection, net/http would itself try again
	m.Start()
	t.Cleanup(m.Close)
	return m
}

// Scored returns a submission that has a report.
func Scored(state api.State, verdict judge.Verdict) api.Submission {
	report := &judge.Report{FormatVersion: 1, Verdict: verdict, Score: 100, MaxScore: 100}
	if verdict != judge.Accepted {
		report.Score = 40
		report.Counterexample = &judge.Counterexample{Input: "1 2\n3 4\n", File: "/on/the/server"}
	}
	return api.Submission{State: state, Report: &api.Report{Report: report}}
}

// Set changes the state.
func (m *Mock) Set(change func(*State)) {
	m.lock.Lock()
	defer m.lock.Unlock()
	change(&m.state)
}

// Suffer adds mishaps.
func (m *Mock) Suffer(mishaps ...Mishap) {
	m.Set(func(s *State) { s.Mishaps = append(s.Mishaps, mishaps...) })
}

// State is to be read while no request is under way.
func (m *Mock) State() (state State) {
	m.Set(func(s *State) { state = *s })
	return state
}

func (m *Mock) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	mishap := Mishap(None)
	m.Set(func(s *State) {
		s.Requests = append(s.Requests, r.Method+" "+r.URL.RequestURI())
		if len(s.Mishaps) > 0 {
			mishap = s.Mishaps[0]
			s.Mishaps = s.Mishaps[1:]
		}
	})
	mishap(w, r, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		m.Set(func(s *State) { s.serve(w, r) })
	}))
}
