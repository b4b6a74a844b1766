package main

import (
	"strings"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/author"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge/message"
)

var (
	caseNeedsVerb   = message.Define("case.needs-verb", "say what to do: {usage}")
	caseAdded       = message.Define("case.added", "Added {maze}")
	catchesMistakes = message.Define("case.catches", "It catches: {mistakes}.")
	catchesNothing  = message.Define("case.catches-nothing", "It catches none of the known mistakes.")
)

func caseCommand() *cobra.Command {
	add := caseAddCommand()
	command := &cobra.Command{
		Use:   "case",
		Short: "Add a case to a problem",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			return caseNeedsVerb.Text("usage", add.UseLine()).Err(message.BadInput)
		},
	}
	command.AddCommand(add)
	return command
}

func caseAddCommand() *cobra.Command {
	var force bool
	command := &cobra.Command{
		Use:   "add PROBLEM GROUP/NAME FILE",
		Short: "Add a maze to a problem, with the reference's answer",
		Long: `Validate a maze, then write cases/GROUP/NAME.in and .ans.
FILE is in the problem's own format, or is a drawing in # . S and E.`,
		Example: `  mazejudge case add hw3 edge/corridor corridor.txt
  printf 'S.#\n..E\n' | mazejudge case add hw3 basic/tiny -`,
		Args: cobra.ExactArgs(3),
		RunE: func(command *cobra.Command, args []string) error {
			p, err := openFolder(args[0])
			if err != nil {
				return err
			}
			g, best, err := readMaze(command.Context(), p.Format, args[2])
			if err != nil {
				return err
			}
			name := strings.TrimSuffix(strings.ReplaceAll(args[1], `\`, "/"), ".in")
			newCase := author.NewCase{Name: name, Grid: g, Replace: force}
			caught, err := author.AddCase(command.Context(), p.Folder, p.Problem, newCase)
			if err != nil {
				return err
			}
			added := caseAdded.Text("maze", report.Maze(name, p.Format, g, best))
			return say(added.String() + "\n" + report.Wrap(whatIsCaught(caught).String(), ""))
		},
	}
	command.Flags().BoolVar(&force, "force", false, "replace a case of the same name")
	return command
}

func whatIsCaught(mistakes []string) message.Message {
	if len(mistakes) == 0 {
		return catchesNothing
	}
	return catchesMistakes.Text("mistakes", strings.Join(mistakes, ", "))
}
