package main

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/author"
	"example.com/mazejudge/cmd/internal/catalog"
	"example.com/mazejudge/cmd/internal/remote"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge/message"
)

var (
	publishShort = message.Define("help.publish", "Send a problem to an assignment on a server")
	publishLong  = message.Define("help.publish-long", `Put a problem in force for the assignment whose page is at URL.
If the assignment or its course does not exist yet, it is made.
PROBLEM is a folder, a zip, or a built-in problem, which gets a secret seed.
Submissions that the change touches are judged again.`)
	publishing = message.Define("progress.publishing", "Publishing")
	published  = message.Define("publish.done", "Published {problem} at {page}")
	rejudging  = message.Define("publish.rejudging", "Judging {count:submission/submissions} again.")
)

func publishCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "publish URL PROBLEM",
		Short:   words(publishShort),
		Long:    words(publishLong),
		Example: "  mazejudge publish https://judge.example.edu/cs101/hw3 hw3",
		Args:    cobra.ExactArgs(2),
		RunE: func(command *cobra.Command, args []string) error {
			args = addressFirst(args)
			return publish(command.Context(), args[0], args[1])
		},
	}
}

func publish(ctx context.Context, page, problem string) error {
	address, err := remote.ParseAssignment(page)
	if err != nil {
		return err
	}
	p, err := catalog.Open(problem)
	if err != nil {
		return err
	}
	defer p.Close()
	warnOfDrivers(ctx, p)
	assignment, err := publishInView(ctx, address, p)
	if err != nil {
		return withCodeHint(err, address.Server)
	}
	for _, warning := range assignment.Warnings {
		warn(message.Verbatim(report.Line(warning)))
	}
	text := asLine(published.Part("problem", p.Label).Text("page", cmp.Or(assignment.Page, address.Page())))
	if assignment.Progress != nil && assignment.Progress.Waiting > 0 {
		text += asLine(rejudging.Int("count", assignment.Progress.Waiting))
	}
	return say(text)
}

// warnOfDrivers does the part of the audit that needs a compiler, which a server may not have.
func warnOfDrivers(ctx context.Context, p *catalog.Problem) {
	if len(p.Drivers) == 0 || p.Path == "" {
		return
	}
	var audit author.Audit
	if err := new(verifyFlags).tryDrivers(ctx, p, &audit); err != nil {
		warn(message.Of(err))
	}
	for _, fault := range audit.Faults {
		warn(message.Message(fault.Message))
	}
	for _, warning := range audit.Warnings {
		warn(message.Message(warning))
	}
}

func publishInView(ctx context.Context, address remote.Address, p *catalog.Problem) (api.Assignment, error) {
	waiting := spin(publishing)
	defer waiting.stop()
	client, err := connect(ctx, address, api.Teacher, waiting.tell)
	if err != nil {
		return api.Assignment{}, err
	}
	return client.Publish(ctx, address, p)
}
