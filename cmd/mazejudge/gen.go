package main

import (
	"context"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/author"
	"example.com/mazejudge/cmd/internal/catalog"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge/message"
)

var (
	casesWritten   = message.Define("gen.wrote", "Wrote {count:case/cases} to {folder}.")
	answersWritten = message.Define("gen.answered", "Answered {count:case file/case files}; {changed} changed.")
	genNeedsOutput = message.Define("gen.needs-output",
		"{problem} cannot be changed; give -o DIR to write its cases there")
)

var (
	genShort      = message.Define("help.gen", "Rewrite every .ans from the reference, or write out all cases")
	genOutputHelp = message.Define("help.gen-output",
		"write all cases, generated ones too, as `DIR`/GROUP/NAME.in and .ans")
)

func genCommand() *cobra.Command {
	var output string
	command := &cobra.Command{
		Use:               "gen PROBLEM",
		Short:             words(genShort),
		Example:           "  mazejudge gen hw3\n  mazejudge gen maze -o all-cases",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completeProblem,
		RunE: func(command *cobra.Command, args []string) error {
			p, err := catalog.Open(args[0])
			if err != nil {
				return err
			}
			warnOfStrays(p)
			if output == "" {
				return rewriteAnswers(command.Context(), p)
			}
			return writeAllCases(command.Context(), p, output)
		},
	}
	command.Flags().StringVarP(&output, "output", "o", "",
		words(genOutputHelp))
	return command
}

func rewriteAnswers(ctx context.Context, p *catalog.Problem) error {
	if p.Folder == "" {
		return genNeedsOutput.Part("problem", p.Label).Err(message.BadInput)
	}
	changed, total, err := author.RewriteAnswers(ctx, p.Folder, p.Problem)
	if err != nil {
		return err
	}
	return say(words(answersWritten.Int("count", total).Int("changed", changed)) + "\n")
}

func writeAllCases(ctx context.Context, p *catalog.Problem, output string) error {
	if err := author.WriteCases(ctx, p.Problem, p.Folder, output); err != nil {
		return err
	}
	return say(words(casesWritten.Int("count", len(p.Cases())).Text("folder", report.Line(output))) + "\n")
}
