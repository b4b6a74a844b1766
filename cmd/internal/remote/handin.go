package remote

import (
	"context"
	"errors"
	"net/http"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/judge/message"
)

var (
	notHandedIn   = message.Define("remote.not-handed-in", "{cause}\nYour work was not handed in.")
	maybeHandedIn = message.Define("remote.maybe-handed-in", `{cause}
It is not known whether your work arrived. Run the same command again: the same files will not count twice.`)
	maybeAndUnsaved = message.Define("remote.maybe-and-unsaved", `{cause}
It is not known whether your work arrived. Before you hand it in again, type:
  mazejudge result {page}`)
	stoppedEarly = message.Define("remote.stopped-early", "stopped before a receipt came")
)

// refusalsOfWork come only after the server has looked for the key, so they show that no earlier try arrived.
var refusalsOfWork = []api.Code{
	api.NotOpen, api.Closed, api.NoProblem, api.OutOfAttempts, api.TooSoon, api.NoProgram, api.KeyReused,
}

// NotHandedIn adds to an error that the work did not go in.
func NotHandedIn(err error) error { return notHandedIn.Wrap(message.KindOf(err), err) }

// HandIn sends work, and returns the receipt. An error says whether the work may have arrived.
// cache is the folder that keeps the key while there is no answer.
func (c Client) HandIn(ctx context.Context, a Address, work Work, cache string) (api.Submission, error) {
	t := takeTicket(cache, a, c.Code, work)
	post := request{method: http.MethodPost, route: a.assignmentRoute() + "/submissions", key: t.key}
	post.contentType, post.body = work.form()
	mayHaveArrived := t.isOld
	receipt, err := persist(ctx, c, func() (api.Submission, error) {
		receipt, err := ask(ctx, c, post, isSubmission)
		f, isFailure := errors.AsType[*failure](err)
		mayHaveArrived = mayHaveArrived || isFailure && f.mayHaveActed
		return receipt, err
	})
	if err == nil {
		t.discard()
		return receipt, nil
	}
	if ctx.Err() != nil {
		err = stoppedEarly.Err(message.Passing)
	}
	switch {
	case !mayHaveArrived, IsRefusal(err, refusalsOfWork...):
		t.discard()
		return receipt, NotHandedIn(err)
	case t.file == "":
		return receipt, maybeAndUnsaved.Text("page", a.Page()).Wrap(message.KindOf(err), err)
	}
	return receipt, maybeHandedIn.Wrap(message.KindOf(err), err)
}

func isSubmission(s api.Submission) bool {
	isHollow := s.Report != nil && s.Report.Report == nil
	return s.ID != "" && !isHollow
}
