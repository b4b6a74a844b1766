package main

import (
	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge"
)

func checkCommand() *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:               "check PROBLEM INPUT OUTPUT",
		Short:             "Judge a saved output; runs nothing",
		Example:           "  mazejudge check maze my.in my.out\n  ./a.out < my.in | mazejudge check maze my.in -",
		Args:              cobra.ExactArgs(3),
		ValidArgsFunction: completeProblem,
		RunE: func(_ *cobra.Command, args []string) error {
			if args[1] == "-" && args[2] == "-" {
				return usagef("only one of INPUT and OUTPUT can be standard input")
			}
			p, err := openProblem(args[0])
			if err != nil {
				return err
			}
			g, _, err := p.readMaze(args[1])
			if err != nil {
				return err
			}
			output, _, err := openInput(args[2])
			if err != nil {
				return err
			}
			defer output.Close()
			result, err := p.Check(g, output)
			if err != nil {
				return err
			}
			result.Name = args[1]
			if err := show(asJSON, result, func() string { return report.Check(p.Problem, g, result) }); err != nil {
				return err
			}
			return faultUnless(result.Verdict == judge.Accepted)
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print the result as one JSON case object")
	return command
}
