package remote

import (
	"context"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/judge/message"
)

var nothingHandedIn = message.Define("remote.nothing-handed-in", "you have handed nothing in to {page}")

// Find returns the submission with an id or, for none, the user's newest to the assignment.
func (c Client) Find(ctx context.Context, a Address, id string) (api.Submission, error) {
	if id != "" {
		return ask(ctx, c, request{route: submissionRoute(id)}, isSubmission)
	}
	me, err := c.Me(ctx)
	if err != nil {
		return api.Submission{}, err
	}
	own := request{route: a.assignmentRoute() + "/submissions", student: me.ID} // staff would get everyone's
	list, err := ask(ctx, c, own, func(list api.Submissions) bool { return list.Submissions != nil })
	switch {
	case err != nil:
		return api.Submission{}, err
	case len(list.Submissions) == 0:
		return api.Submission{}, nothingHandedIn.Text("page", a.Page()).Err(message.BadInput)
	}
	return list.Submissions[len(list.Submissions)-1], nil
}

// Assignment returns it as the user sees it. It asks just once.
func (c Client) Assignment(ctx context.Context, a Address) (api.Assignment, error) {
	return ask(ctx, c, request{route: a.assignmentRoute()}, isAssignment)
}
