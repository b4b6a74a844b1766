package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/author"
	"example.com/mazejudge/cmd/internal/report"
)

func genCommand() *cobra.Command {
	var output string
	command := &cobra.Command{
		Use:               "gen PROBLEM",
		Short:             "Rewrite every .ans from the reference, or write out all cases",
		Example:           "  mazejudge gen hw3\n  mazejudge gen maze -o all-cases",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completeProblem,
		RunE: func(_ *cobra.Command, args []string) error {
			p, err := openProblem(args[0])
			if err != nil {
				return err
			}
			p.warnOfStrays()
			if output != "" {
				if err := author.WriteCases(p.Problem, p.folder, output); err != nil {
					return err
				}
				return say(fmt.Sprintf("Wrote %s to %s.\n", report.Count(len(p.Cases()), "case"), report.Line(output)))
			}
			if p.folder == "" {
				return usagef("%s cannot be changed; give -o DIR to write its cases there", p.label)
			}
			changed, total, err := author.RewriteAnswers(p.folder, p.Problem)
			if err != nil {
				return err
			}
			return say(fmt.Sprintf("Answered %s; %d changed.\n", report.Count(total, "case file"), changed))
		},
	}
	command.Flags().StringVarP(&output, "output", "o", "", "write all cases, generated ones too, as `DIR`/GROUP/NAME.in and .ans")
	return command
}
