package main

import (
	"strings"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/author"
	"example.com/mazejudge/cmd/internal/catalog"
	"example.com/mazejudge/cmd/internal/cli"
	"example.com/mazejudge/cmd/internal/export"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge/message"
)

var packageWritten = message.Define("export.wrote", "Wrote {file}.")

var (
	exportShort      = message.Define("help.export", "Package a problem for students, DOMjudge or Kattis, or Gradescope")
	exportToHelp     = message.Define("help.export-to", "the `KIND` of package: student, icpc or gradescope")
	exportOutputHelp = message.Define("help.export-output", "the zip `FILE` to write")
	exportWithHelp   = message.Define("help.export-with",
		"put the release's binaries from `DIR` into a student kit, so that students install nothing")
	exportBinaryHelp = message.Define("help.export-binary",
		"the Linux build of mazejudge in `FILE`, for Gradescope (default this one, if it fits)")
)

func exportCommand() *cobra.Command {
	var target, output, binary, with string
	command := &cobra.Command{
		Use:   "export PROBLEM",
		Short: words(exportShort),
		Example: `  mazejudge export hw3 --to student -o hw3-kit.zip --with dist
  mazejudge export hw3 --to icpc -o hw3.zip
  mazejudge export hw3 --to gradescope -o autograder.zip`,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completeProblem,
		RunE: func(command *cobra.Command, args []string) error {
			p, err := catalog.Open(args[0])
			if err != nil {
				return err
			}
			if err := refuseOverwrite(output, p.Path, binary); err != nil {
				return err
			}
			warnOfStrays(p)
			p = p.In(locales.Text)
			source := export.Source{Problem: p.Problem, Files: p.Files, Binary: binary, With: with}
			advice, err := export.Write(command.Context(), output, export.Target(target), source)
			if err != nil {
				return err
			}
			warn(author.SeedWarning(p.Problem))
			text := words(packageWritten.Text("file", report.Line(output))) + "\n"
			for paragraph := range strings.Lines(words(advice)) {
				text += report.Wrap(paragraph, "")
			}
			return say(text)
		},
	}
	flags := command.Flags()
	flags.StringVar(&target, "to", "", words(exportToHelp))
	flags.StringVarP(&output, "output", "o", "", words(exportOutputHelp))
	flags.StringVar(&binary, "binary", "", words(exportBinaryHelp))
	flags.StringVar(&with, "with", "", words(exportWithHelp))
	_ = command.MarkFlagRequired("to") // the flags exist
	_ = command.MarkFlagRequired("output")
	cli.CompleteFlag(command, "to", string(export.Student), string(export.ICPC), string(export.Gradescope))
	return command
}
