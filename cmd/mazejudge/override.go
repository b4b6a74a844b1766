package main

import (
	"errors"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/class"
	"example.com/mazejudge/judge/message"
)

var notGradedAgain = message.Define("override.not-graded-again",
	"the decision is recorded, but grading again did not finish: {cause}")

func overrideCommand() *cobra.Command {
	var decision class.Decision
	var score float64
	var undo bool
	command := &cobra.Command{
		Use:   "override DIR ID",
		Short: "Set a student's score, or choose which file counts",
		Long: `Record a decision in a grading folder, and bring its sheets and pages up to date.
The decision stands through every regrade.`,
		Example: `  mazejudge override hw3-grades 4711 --score 85 --reason "appeal upheld"
  mazejudge override hw3-grades 4712 --file final/maze.cpp
  mazejudge override hw3-grades 4711 --clear`,
		Args: cobra.ExactArgs(2),
		RunE: func(command *cobra.Command, args []string) error {
			if command.Flags().Changed("score") {
				decision.Score = &score
			}
			request, err := class.Decide(args[0], args[1], decision, undo)
			if err != nil {
				return err
			}
			err = grade(command.Context(), request, args[0])
			// Other students may still need review, which is no fault of this command.
			if err != nil && !errors.Is(err, errAtFault) {
				return notGradedAgain.Wrap(message.KindOf(err), err)
			}
			return nil
		},
	}
	flags := command.Flags()
	flags.Float64Var(&score, "score", 0, "the `POINTS` to give, on the problem's scale")
	flags.StringVar(&decision.Reason, "reason", "", "why; the student's page shows this `TEXT`")
	flags.StringVar(&decision.File, "file", "", "the `NAME` of the program that counts")
	flags.BoolVar(&undo, "clear", false, "take back the decisions about this student")
	command.MarkFlagsOneRequired("score", "file", "clear")
	command.MarkFlagsMutuallyExclusive("score", "clear")
	command.MarkFlagsMutuallyExclusive("file", "clear")
	return command
}
