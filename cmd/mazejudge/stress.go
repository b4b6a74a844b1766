package main

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/disk"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

type stressFlags struct {
	sourceFlags
	ruleFlag
	judge.StressOptions
	json   bool
	output string
}

var wantDuration = message.Define("stress.want-duration", "--for must be a time such as 10s")

var (
	stressShort    = message.Define("help.stress", "Try fresh mazes until one fails, then shrink it")
	stressSeedHelp = message.Define("help.stress-seed",
		"choose the mazes by `N`, to repeat a search (default a new one)")
	stressForHelp    = message.Define("help.stress-for", "how long to go on if nothing fails")
	stressOutputHelp = message.Define("help.stress-output", "write the failing maze to `FILE`")
)

func stressCommand() *cobra.Command {
	var f stressFlags
	command := &cobra.Command{
		Use:   "stress PROBLEM SOURCE",
		Short: words(stressShort),
		Example: `  mazejudge stress maze main.cpp
  mazejudge stress maze main.cpp --for 1m --seed 7 -o failing.in`,
		Args:              cobra.ArbitraryArgs,
		ValidArgsFunction: completeProblem,
		RunE: func(command *cobra.Command, args []string) error {
			if !command.Flags().Changed("seed") {
				f.Seed = rand.Int64N(1_000_000)
			}
			typed, err := readProblemAndSource(command, args)
			if err != nil {
				return err
			}
			return f.stress(command.Context(), typed.problem, typed.source)
		},
	}
	flags := command.Flags()
	flags.BoolVar(&f.json, "json", false, words(runJSONHelp))
	flags.Int64Var(&f.Seed, "seed", 0, words(stressSeedHelp))
	flags.DurationVar(&f.For, "for", 10*time.Second, words(stressForHelp))
	flags.StringVarP(&f.output, "output", "o", "", words(stressOutputHelp))
	f.add(command)
	f.addRule(command)
	return command
}

func (f *stressFlags) stress(ctx context.Context, name, source string) error {
	if f.For <= 0 {
		return wantDuration.Err(message.BadInput)
	}
	if err := refuseOverwrite(f.output, source); err != nil {
		return err
	}
	p, err := f.open(name)
	if err != nil {
		return err
	}
	grader, err := f.newGrader(ctx, p, neighbourhood(source))
	if err != nil {
		return err
	}
	defer grader.Judge.Close()
	work := grader.ReadOwnPath(source, f.reading())
	test, err := grader.Stress(ctx, work, f.StressOptions)
	if err != nil {
		return err
	}
	warnOfMachine(test.Attempt)
	example := test.Report(locales.Data.Wording()).Counterexample
	if err := f.save(example); err != nil {
		return err
	}
	text := report.Stress(locales.Text, test, f.again(name, source, f.group, example))
	if err := sayUnlessJSON(f.json, text); err != nil {
		return err
	}
	added, err := awaitLines(test.Attempt, func() error { return grader.LocateStressed(ctx, test, work) })
	if err != nil {
		return err
	}
	result := test.Report(locales.Data.Wording())
	result.Counterexample = example // which names its file
	if err := show(f.json, result, func() string { return added }); err != nil {
		return err
	}
	return faultUnless(result.Verdict == judge.Accepted)
}

func (f *stressFlags) save(example *judge.Counterexample) error {
	if example == nil || f.output == "" {
		keepCounterexample(example)
		return nil
	}
	example.File = f.output
	return disk.Write(f.output, []byte(example.Input))
}
