package main

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/disk"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge"
)

type stressFlags struct {
	sourceFlags
	judge.StressOptions
	json   bool
	output string
}

func stressCommand() *cobra.Command {
	var f stressFlags
	command := &cobra.Command{
		Use:               "stress PROBLEM SOURCE",
		Short:             "Try fresh mazes until one fails, then shrink it",
		Example:           "  mazejudge stress maze main.cpp\n  mazejudge stress maze main.cpp --for 1m --seed 7 -o failing.in",
		Args:              cobra.ExactArgs(2),
		ValidArgsFunction: completeProblem,
		RunE: func(command *cobra.Command, args []string) error {
			if !command.Flags().Changed("seed") {
				f.Seed = rand.Int64N(1_000_000)
			}
			return f.stress(command.Context(), args[0], args[1])
		},
	}
	flags := command.Flags()
	flags.BoolVar(&f.json, "json", false, "print the report as JSON")
	flags.Int64Var(&f.Seed, "seed", 0, "choose the mazes by `N`, to repeat a search (default a new one)")
	flags.DurationVar(&f.For, "for", 10*time.Second, "how long to go on if nothing fails")
	flags.StringVarP(&f.output, "output", "o", "", "write the failing maze to `FILE`")
	f.add(command)
	return command
}

func (f *stressFlags) stress(ctx context.Context, name, source string) error {
	if f.For <= 0 {
		return usagef("--for must be a time such as 10s")
	}
	if err := refuseOverwrite(f.output, source); err != nil {
		return err
	}
	p, err := openProblem(name)
	if err != nil {
		return err
	}
	j, err := f.newJudge(ctx, p, neighbourhood(source))
	if err != nil {
		return err
	}
	defer j.Close()
	submission, err := f.read(j, source)
	if err != nil {
		return err
	}
	result, err := j.Stress(ctx, p.Problem, submission, f.StressOptions)
	if err != nil {
		return withMainHint(err)
	}
	if example := result.Counterexample; example != nil && f.output != "" {
		if example.File, err = f.output, disk.Write(f.output, []byte(example.Input)); err != nil {
			return err
		}
	} else {
		keepCounterexample(example)
	}
	if err := show(f.json, result, func() string { return report.Stress(p.Problem, p.label, result, f.again(name, source)) }); err != nil {
		return err
	}
	return faultUnless(result.Verdict == judge.Accepted)
}
