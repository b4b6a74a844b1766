package main

import (
	"context"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/cli"
	"example.com/mazejudge/cmd/internal/server/queue"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

var (
	workShort = message.Define("server.help-work", "Only judge, for a server elsewhere")
	workLong  = message.Define("server.help-work-long",
		`Judge the submissions in a database, in the languages that this machine has.
Any number of workers may share one PostgreSQL database.`)
	noSandbox = message.Define("server.no-sandbox", "this machine has no sandbox, and a program could read every "+
		"grade; judge on Linux, where mazejudge doctor says what is missing, or give serve --no-judge")
	passwordIsSeen = message.Define("server.password-is-seen", "at the isolation level landlock, a program can read "+
		"this command line; give the database's address in MAZEJUDGE_DATABASE, not with --database")
)

func workCommand() *cobra.Command {
	var f processFlags
	command := &cobra.Command{
		Use:     "work",
		Short:   cli.Words(workShort),
		Long:    cli.Words(workLong),
		Example: "  MAZEJUDGE_DATABASE=postgres://judge:secret@db/judge mazejudge-server work",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			return f.run(command.Context(), func(ctx context.Context, p *process) error { return p.work(ctx) })
		},
	}
	f.add(command)
	return command
}

// work returns once the worker takes jobs.
func (p *process) work(ctx context.Context) error {
	j, err := p.flags.newJudge(ctx)
	if err != nil {
		return err
	}
	worker := &queue.Worker{
		Queue: p.queue, Store: p.store, Shelf: p.shelf, Judge: j, Languages: j.Installed(),
		Pace: queue.UsualPace, Log: p.log, Metrics: p.metrics,
	}
	wait, err := worker.Start(ctx)
	if err != nil {
		j.Close()
		return err
	}
	p.log.Info("judging", "jobs", j.Jobs(), "isolation", j.Isolation(), "languages", worker.Languages)
	p.parts.Go(func() error {
		wait()
		j.Close()
		return nil
	})
	return nil
}

// newJudge refuses a machine on which a program could reach the data.
func (f *processFlags) newJudge(ctx context.Context) (*judge.Judge, error) {
	options := judge.Options{Jobs: f.jobs, Fair: true}
	if f.data != "" {
		options.Hide = []string{f.data}
	}
	j, err := judge.New(ctx, options)
	if err != nil {
		return nil, err
	}
	switch {
	case j.Isolation() == judge.LimitsOnly:
		err = noSandbox.Err(message.MachineLacks)
	case j.Isolation() == judge.Landlock && store.HasPassword(f.database):
		err = passwordIsSeen.Err(message.BadInput)
	default:
		return j, nil
	}
	j.Close()
	return nil, err
}
