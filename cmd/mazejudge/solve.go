package main

import (
	"os"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/disk"
	"example.com/mazejudge/judge/message"
)

var (
	solveShort      = message.Define("help.solve", "Print the reference answer for a maze")
	solveOutputHelp = message.Define("help.solve-output", "write the answer to `FILE`")
)

func solveCommand() *cobra.Command {
	var output string
	command := &cobra.Command{
		Use:               "solve PROBLEM [INPUT]",
		Short:             words(solveShort),
		Example:           "  mazejudge solve maze my.in\n  mazejudge solve grid -o my.ans < my.in",
		Args:              cobra.RangeArgs(1, 2),
		ValidArgsFunction: completeProblem,
		RunE: func(command *cobra.Command, args []string) error {
			input := "-"
			if len(args) == 2 {
				input = args[1]
			}
			if err := refuseOverwrite(output, input); err != nil {
				return err
			}
			p, err := openMeant(args[0])
			if err != nil {
				return err
			}
			mazes, err := readMazes(command.Context(), p.Format, input)
			if err != nil {
				return err
			}
			if output != "" && output != "-" {
				return disk.Write(output, p.Format.AnswerTo(mazes))
			}
			_, err = os.Stdout.Write(p.Format.AnswerTo(mazes))
			return err
		},
	}
	command.Flags().StringVarP(&output, "output", "o", "", words(solveOutputHelp))
	return command
}
