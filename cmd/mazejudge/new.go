package main

import (
	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/author"
	"example.com/mazejudge/cmd/internal/catalog"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/problems"
)

var (
	problemMade = message.Define("new.made",
		"Made {folder} from {problem}. Keep its problem.toml from students: it holds the secret seed.")
	afterNew = message.Define("new.next", "Next: edit statement.md, then run {command}")
)

func newCommand() *cobra.Command {
	var from string
	command := &cobra.Command{
		Use:   "new DIR",
		Short: "Start a problem of your own, with a fresh secret seed",
		Long: `Copy a problem into a new folder. Its generated cases differ from everyone else's,
and its graded groups are hidden.`,
		Example: "  mazejudge new hw3 --from maze",
		Args:    cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			folder := args[0]
			p, err := catalog.Open(from)
			if err != nil {
				return err
			}
			if err := author.New(command.Context(), folder, p.Problem, p.Files); err != nil {
				return err
			}
			made := problemMade.Text("folder", report.Line(folder)).Text("problem", report.Line(locale.Say(p.Label)))
			next := afterNew.Text("command", report.Command("mazejudge", "verify", folder))
			return say(made.String() + "\n" + next.String() + "\n")
		},
	}
	command.Flags().StringVar(&from, "from", "", "the `PROBLEM` to copy; see list")
	_ = command.MarkFlagRequired("from") // the flag exists
	completeFlag(command, "from", problems.Names()...)
	return command
}
