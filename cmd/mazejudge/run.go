package main

import (
	"context"
	"errors"
	"path/filepath"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/disk"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/cmd/internal/watch"
	"example.com/mazejudge/judge"
)

type runFlags struct {
	sourceFlags
	json, all, quick, watch bool
	input, html             string
}

func runCommand() *cobra.Command {
	var f runFlags
	command := &cobra.Command{
		Use:   "run PROBLEM SOURCE",
		Short: "Judge a program, and explain its first failure",
		Long: `Build a program, run it in a sandbox on every case, and print its score.
After a failure, find the smallest maze that shows it, and name the mistake.`,
		Example:           "  mazejudge run maze main.cpp\n  mazejudge run grid project/ --html report.html\n  mazejudge run maze Main.java --watch",
		Args:              cobra.ExactArgs(2),
		ValidArgsFunction: completeProblem,
		RunE: func(command *cobra.Command, args []string) error {
			return f.run(command.Context(), args[0], args[1])
		},
	}
	flags := command.Flags()
	flags.BoolVar(&f.json, "json", false, "print the report as JSON")
	flags.StringVar(&f.input, "input", "", "judge on the maze in `FILE` only")
	flags.BoolVar(&f.all, "all", false, "run every case, even after a failure in its group")
	flags.BoolVar(&f.quick, "quick", false, "search for no counterexample")
	flags.BoolVar(&f.watch, "watch", false, "judge again each time the source is saved")
	flags.StringVar(&f.html, "html", "", "also write the report to `FILE` as a web page")
	f.add(command)
	return command
}

func (f *runFlags) run(ctx context.Context, name, source string) error {
	p, err := openProblem(name)
	if err != nil {
		return err
	}
	p.warnOfStrays()
	if err := refuseOverwrite(f.html, source, f.input); err != nil {
		return err
	}
	if f.input != "" {
		g, _, err := p.readMaze(f.input)
		if err != nil {
			return err
		}
		p.Problem = p.WithOnly(filepath.Base(f.input), g)
	}
	j, err := f.newJudge(ctx, p, neighbourhood(source))
	if err != nil {
		return err
	}
	defer j.Close()
	if !f.watch {
		return f.judge(ctx, j, p, source)
	}
	return usage(watch.Saves(ctx, source, j.IsSource, func(ctx context.Context) {
		report.ClearScreen()
		if err := f.judge(ctx, j, p, source); err != nil && !errors.Is(err, errFault) && ctx.Err() == nil {
			warn(err.Error())
		}
		if ctx.Err() == nil {
			warn("watching " + source + " for changes; Ctrl-C ends it")
		}
	}))
}

func (f *runFlags) judge(ctx context.Context, j *judge.Judge, p *problem, source string) error {
	submission, err := f.read(j, source)
	if err != nil {
		return err
	}
	progress, done := report.Progress("Judging")
	result, err := j.Run(ctx, p.Problem, submission, judge.RunOptions{All: f.all, Quick: f.quick, Progress: progress})
	if done(); err != nil {
		return withMainHint(err)
	}
	for _, warning := range result.Warnings {
		warn("warning: " + warning)
	}
	keepCounterexample(result.Counterexample)
	run := report.Run{Report: result, Problem: p.Problem, Label: p.label, Again: f.again(p.Name, source)}
	if err := show(f.json, result, run.Text); err != nil {
		return err
	}
	if f.html != "" {
		if err := disk.Stream(f.html, report.Page{Run: run}.Write); err != nil {
			return err
		}
	}
	return faultUnless(result.Verdict == judge.Accepted)
}

// keepCounterexample saves a maze where it can overwrite nothing of the student's.
func keepCounterexample(example *judge.Counterexample) {
	if example == nil {
		return
	}
	var err error
	if example.File, err = disk.Keep(judge.CacheFolder(), []byte(example.Input)); err != nil {
		warn("warning: the failing maze was not saved: " + err.Error())
	}
}
