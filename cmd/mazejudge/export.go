package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/export"
	"example.com/mazejudge/cmd/internal/report"
)

func exportCommand() *cobra.Command {
	var target, output, binary string
	command := &cobra.Command{
		Use:   "export PROBLEM",
		Short: "Package a problem for students, DOMjudge or Kattis, or Gradescope",
		Example: `  mazejudge export hw3 --to student -o hw3-kit.zip
  mazejudge export hw3 --to icpc -o hw3.zip
  mazejudge export hw3 --to gradescope -o autograder.zip`,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completeProblem,
		RunE: func(_ *cobra.Command, args []string) error {
			p, err := openProblem(args[0])
			if err != nil {
				return err
			}
			if err := refuseOverwrite(output, p.onDisk, binary); err != nil {
				return err
			}
			p.warnOfStrays()
			advice, err := export.Write(output, export.Target(target), export.Source{Problem: p.Problem, Files: p.files, Binary: binary})
			if err != nil {
				return err
			}
			return say(fmt.Sprintf("Wrote %s.\n%s", report.Line(output), report.Wrap(advice, "")))
		},
	}
	flags := command.Flags()
	flags.StringVar(&target, "to", "", "the `KIND` of package: student, icpc or gradescope")
	flags.StringVarP(&output, "output", "o", "", "the zip `FILE` to write")
	flags.StringVar(&binary, "binary", "", "the Linux build of mazejudge in `FILE`, for Gradescope (default this one, if it fits)")
	_, _ = command.MarkFlagRequired("to"), command.MarkFlagRequired("output") // the flags exist
	completeFlag(command, "to", "student", "icpc", "gradescope")
	return command
}
