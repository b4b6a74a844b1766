package remote

import (
	"context"
	"net/url"
	"strings"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge/message"
)

var (
	judgeFailed = message.Define("remote.judge-failed", "the server could not judge this: {cause}")
	scoredSoFar = message.Define("remote.scored", "score: {score}/{most}, {verdict}; waiting for the explanation")
)

// Await returns a submission's report, once its failure has been explained.
// Meanwhile it tells why the submission waits, and the score if the explanation is slow to come.
func (c Client) Await(ctx context.Context, id string) (*api.Report, error) {
	s, err := c.poll(ctx, id, api.UntilScored)
	if err == nil && !s.Has(api.UntilDone) {
		s, err = c.awaitExplanation(ctx, s)
	}
	if err != nil {
		return nil, err
	}
	if s.State == api.Error {
		return nil, judgeFailed.Text("cause", report.Line(s.Message)).Err(message.Passing)
	}
	return s.Report, nil
}

// IsJudgeFailure reports whether [Client.Await] failed because the submission will get no result.
func IsJudgeFailure(err error) bool { return message.Of(err).ID() == judgeFailed.ID() }

func (c Client) awaitExplanation(ctx context.Context, scored api.Submission) (api.Submission, error) {
	soon, cancel := context.WithTimeout(ctx, c.Patience.Explanation)
	defer cancel()
	s, err := ask(soon, c, waitFor(scored.ID, api.UntilDone), isSubmission)
	if err == nil && s.Has(api.UntilDone) {
		return s, nil
	}
	r := scored.Report
	c.Notice(scoredSoFar.Text("score", report.Points(r.Score)).Text("most", report.Points(r.MaxScore)).
		Part("verdict", report.VerdictWords(r.Verdict)))
	return c.poll(ctx, scored.ID, api.UntilDone)
}

func (c Client) poll(ctx context.Context, id string, goal api.Goal) (api.Submission, error) {
	var told string
	look := request{route: submissionRoute(id)} // the first is not held, so that a hold-up is told at once
	for {
		s, err := persist(ctx, c, func() (api.Submission, error) { return ask(ctx, c, look, isSubmission) })
		if err != nil || s.Has(goal) {
			return s, err
		}
		if s.Message != "" && s.Message != told {
			c.Notice(message.Verbatim(report.Line(s.Message)))
			told = s.Message
		}
		if look.wait != "" { // a server that is shutting down holds no request
			sleep(ctx, c.Patience.Pause)
		}
		look = waitFor(id, goal)
	}
}

func submissionRoute(id string) string { return "/submissions/" + url.PathEscape(id) }

func waitFor(id string, goal api.Goal) request {
	return request{route: submissionRoute(id), wait: goal}
}

// Text returns what run would print of a submission, made harmless to a terminal.
func (c Client) Text(ctx context.Context, id string) (string, error) {
	get := request{route: submissionRoute(id) + "/text"}
	got, err := persist(ctx, c, func() (reply, error) { return c.send(ctx, get) })
	if err != nil {
		return "", err
	}
	if !strings.HasPrefix(got.header.Get("Content-Type"), "text/plain") {
		return "", c.foreign(got)
	}
	return report.Plain(string(got.body)), nil
}
