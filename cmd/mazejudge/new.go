package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/author"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/problems"
)

func newCommand() *cobra.Command {
	var from string
	command := &cobra.Command{
		Use:     "new DIR",
		Short:   "Start a problem of your own, with a fresh secret seed",
		Long:    "Copy a problem into a new folder. Its generated cases differ from everyone else's,\nand its graded groups are hidden.",
		Example: "  mazejudge new hw3 --from maze",
		Args:    cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			p, err := openProblem(from)
			if err != nil {
				return err
			}
			if err := author.New(args[0], p.Problem, p.files); err != nil {
				return err
			}
			return say(fmt.Sprintf("Made %s from %s. Keep its problem.toml from students: it holds the secret seed.\nNext: edit statement.md, then run %s\n",
				report.Line(args[0]), report.Line(p.label), report.Command("mazejudge", "verify", args[0])))
		},
	}
	command.Flags().StringVar(&from, "from", "", "the `PROBLEM` to copy; see list")
	_ = command.MarkFlagRequired("from") // the flag exists
	completeFlag(command, "from", problems.Names()...)
	return command
}
