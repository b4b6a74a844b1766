package main

import (
	"strings"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/author"
	"example.com/mazejudge/cmd/internal/report"
)

func caseCommand() *cobra.Command {
	var force bool
	add := &cobra.Command{
		Use:   "add PROBLEM GROUP/NAME FILE",
		Short: "Add a maze to a problem, with the reference's answer",
		Long: `Validate a maze, then write cases/GROUP/NAME.in and .ans.
FILE is in the problem's own format, or is a drawing in # . S and E.`,
		Example: "  mazejudge case add hw3 edge/corridor corridor.txt\n  printf 'S.#\\n..E\\n' | mazejudge case add hw3 basic/tiny -",
		Args:    cobra.ExactArgs(3),
		RunE: func(_ *cobra.Command, args []string) error {
			p, err := openFolder(args[0])
			if err != nil {
				return err
			}
			g, best, err := p.readMaze(args[2])
			if err != nil {
				return err
			}
			name := strings.TrimSuffix(strings.ReplaceAll(args[1], `\`, "/"), ".in")
			if err := author.AddCase(p.folder, p.Problem, name, g, force); err != nil {
				return err
			}
			catches := "It catches none of the known mistakes."
			if caught := author.Catches(p.Problem, g); len(caught) > 0 {
				catches = "It catches: " + strings.Join(caught, ", ") + "."
			}
			return say("Added " + report.Maze(name, p.Format, g, best) + "\n" + report.Wrap(catches, ""))
		},
	}
	add.Flags().BoolVar(&force, "force", false, "replace a case of the same name")
	command := &cobra.Command{
		Use: "case", Short: "Add a case to a problem", Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error { return usagef("say what to do: %s", add.UseLine()) },
	}
	command.AddCommand(add)
	return command
}
