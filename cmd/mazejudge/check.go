package main

import (
	"context"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

type checkFlags struct {
	ruleFlag
	json bool
}

var twoStandardInputs = message.Define("check.two-standard-inputs",
	"only one of INPUT and OUTPUT can be standard input")

var (
	checkShort    = message.Define("help.check", "Judge a saved output; runs nothing")
	checkJSONHelp = message.Define("help.check-json", "print the result as one JSON case object")
)

func checkCommand() *cobra.Command {
	var f checkFlags
	command := &cobra.Command{
		Use:               "check PROBLEM INPUT OUTPUT",
		Short:             words(checkShort),
		Example:           "  mazejudge check maze my.in my.out\n  ./a.out < my.in | mazejudge check maze my.in -",
		Args:              cobra.ExactArgs(3),
		ValidArgsFunction: completeProblem,
		RunE: func(command *cobra.Command, args []string) error {
			return f.check(command.Context(), args[0], args[1], args[2])
		},
	}
	command.Flags().BoolVar(&f.json, "json", false, words(checkJSONHelp))
	f.addRule(command)
	return command
}

func (f *checkFlags) check(ctx context.Context, name, inputFile, outputFile string) error {
	if inputFile == "-" && outputFile == "-" {
		return twoStandardInputs.Err(message.BadInput)
	}
	p, err := f.open(name)
	if err != nil {
		return err
	}
	mazes, err := readMazes(ctx, p.Format, inputFile)
	if err != nil {
		return err
	}
	output, err := openInput(ctx, outputFile)
	if err != nil {
		return err
	}
	defer output.close()
	trial, err := p.CheckAnswers(mazes, output)
	if err != nil {
		return err
	}
	trial.Name = inputFile
	text := func() string { return report.Check(locales.Text, p.Format, mazes, &trial) }
	if err := show(f.json, trial.In(locales.Data.Wording()), text); err != nil {
		return err
	}
	return faultUnless(trial.Verdict == judge.Accepted)
}
