package main

import (
	"strings"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/author"
	"example.com/mazejudge/cmd/internal/cli"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge/message"
)

var (
	caseNeedsVerb   = message.Define("case.needs-verb", "say what to do: {add}, or {remove}")
	caseAdded       = message.Define("case.added", "Added {maze}")
	caseRemoved     = message.Define("case.removed", "Removed {name}. See what the other cases catch with: {command}")
	catchesMistakes = message.Define("case.catches", "It catches: {mistakes}.")
	catchesNothing  = message.Define("case.catches-nothing", "It catches none of the known mistakes.")
)

var (
	caseShort       = message.Define("help.case", "Add a case to a problem, or remove one")
	caseAddHelp     = message.Define("help.case-add", "Add a maze to a problem, with the reference's answer")
	caseAddLongHelp = message.Define("help.case-add-long", `Validate a maze, then write cases/GROUP/NAME.in and .ans.
FILE is in the problem's own format, or is a drawing in # . S and E.
Where an input may hold several mazes, a blank line parts their drawings.`)
	caseForceHelp  = message.Define("help.case-force", "replace a case of the same name")
	caseRemoveHelp = message.Define("help.case-remove", "Remove a stored case, with its answer")
)

func caseCommand() *cobra.Command {
	add := caseAddCommand()
	remove := caseRemoveCommand()
	command := &cobra.Command{
		Use:   "case",
		Short: words(caseShort),
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			return caseNeedsVerb.Text("add", cli.UseLine(add)).Text("remove", cli.UseLine(remove)).Err(message.BadInput)
		},
	}
	command.AddCommand(add, remove)
	return command
}

func caseAddCommand() *cobra.Command {
	var force bool
	command := &cobra.Command{
		Use:   "add PROBLEM GROUP/NAME FILE",
		Short: words(caseAddHelp),
		Long:  words(caseAddLongHelp),
		Example: `  mazejudge case add hw3 edge/corridor corridor.txt
  printf 'S.#\n..E\n' | mazejudge case add hw3 basic/tiny -`,
		Args: cobra.ExactArgs(3),
		RunE: func(command *cobra.Command, args []string) error {
			p, err := openFolder(args[0])
			if err != nil {
				return err
			}
			mazes, err := readMazes(command.Context(), p.Format, args[2])
			if err != nil {
				return err
			}
			name := caseName(args[1])
			newCase := author.NewCase{Name: name, Mazes: mazes, Replace: force}
			caught, err := author.AddCase(command.Context(), p.Folder, p.Problem, newCase)
			if err != nil {
				return err
			}
			added := caseAdded.Text("maze", report.Mazes(locales.Text, name, p.Format, mazes))
			return say(words(added) + "\n" + report.Wrap(words(whatIsCaught(caught)), ""))
		},
	}
	command.Flags().BoolVar(&force, "force", false, words(caseForceHelp))
	return command
}

func caseRemoveCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "remove PROBLEM GROUP/NAME",
		Short:             words(caseRemoveHelp),
		Example:           "  mazejudge case remove hw3 edge/corridor",
		Args:              cobra.ExactArgs(2),
		ValidArgsFunction: completeCase,
		RunE: func(_ *cobra.Command, args []string) error {
			p, err := openFolder(args[0])
			if err != nil {
				return err
			}
			name := caseName(args[1])
			warning, err := author.RemoveCase(p.Folder, p.Problem, name)
			if err != nil {
				return err
			}
			warn(warning)
			verify := report.Command("mazejudge", "verify", args[0])
			return say(words(caseRemoved.Text("name", report.Line(name)).Text("command", verify)) + "\n")
		},
	}
}

// caseName takes a name that is typed as its file's.
func caseName(typed string) string {
	return strings.TrimSuffix(strings.ReplaceAll(typed, `\`, "/"), ".in")
}

func whatIsCaught(mistakes []message.Message) message.Message {
	if len(mistakes) == 0 {
		return catchesNothing
	}
	return catchesMistakes.Part("mistakes", locale.List(mistakes...))
}
