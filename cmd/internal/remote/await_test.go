package remote

import (
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/remote/remotetest"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

func (s *session) await(progress ...api.Submission) (*api.Report, error) {
	s.mock.Set(func(state *remotetest.State) { state.Progress = progress })
	return s.Await(s.Context(), "1")
}

func TestWaitingOutlastsARestart(t *testing.T) {
	s := newSession(t)
	where := s.mock.Listener.Addr().String()
	s.mock.Close()
	record := s.Notice
	s.Notice = func(m message.Message) {
		record(m)
		listener, err := net.Listen("tcp", where)
		must(t, err)
		restarted := &httptest.Server{Listener: listener, Config: &http.Server{Handler: s.mock}}
		restarted.Start()
		t.Cleanup(restarted.Close)
	}
	s.mock.Suffer(remotetest.Page(502), remotetest.Drop)
	got, err := s.await(remotetest.Scored(api.Done, judge.Accepted))
	if err != nil || got.Score != 100 {
		t.Error(got, err)
	}
	s.wantsNotices("cannot connect")
}

func TestWhatHoldsUpAResultIsToldOnce(t *testing.T) {
	queued := api.Submission{State: api.Queued, Message: "no worker has Rust"}
	scored := remotetest.Scored(api.Judging, judge.WrongAnswer)
	done := remotetest.Scored(api.Done, judge.WrongAnswer)

	slow := newSession(t)
	_, err := slow.await(queued, queued, scored, scored, scored, done)
	must(t, err)
	slow.wantsNotices("no worker has Rust", "score: 40/100")
	asked := slow.mock.State().Requests
	if strings.Contains(asked[0], "wait=") || !strings.Contains(asked[1], "wait=score") {
		t.Errorf("only the first request must be answered at once: %q", asked)
	}

	quick := newSession(t)
	_, err = quick.await(scored, done)
	must(t, err)
	quick.wantsNotices()
}

func TestAFailedJudgeGivesNoReport(t *testing.T) {
	_, err := newSession(t).await(api.Submission{State: api.Error, Message: "the disk is full"})
	wantsError(t, err, message.Passing, "could not judge this: the disk is full")
	if !IsJudgeFailure(err) {
		t.Error("it is not known as the judge's failure")
	}
}

func TestTheTextCannotSteerATerminal(t *testing.T) {
	s := newSession(t)
	s.mock.Set(func(state *remotetest.State) { state.Text = "a\x1b[2J\nb\n" })
	got, err := s.Text(t.Context(), "1")
	if err != nil || got != `a\x1b[2J`+"\nb\n" {
		t.Errorf("%q, %v", got, err)
	}
	s.mock.Suffer(remotetest.Page(200))
	_, err = s.Text(t.Context(), "1")
	wantsError(t, err, message.BadInput, "does not answer as a mazejudge server")
}
