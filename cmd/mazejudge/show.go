package main

import (
	"strings"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/catalog"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/cmd/internal/statement"
	"example.com/mazejudge/cmd/internal/stumble"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

var (
	noStatement = message.Define("show.no-statement", "{problem} has no statement.md")
	noSuchCase  = message.Define("show.no-such-case",
		"{problem} has no one case called {name:quoted}; list them with: {command}")
)

var (
	showShort     = message.Define("help.show", "Print a problem's statement, or draw one of its cases")
	showCasesHelp = message.Define("help.show-cases", "list the names of the cases")
)

func showCommand() *cobra.Command {
	var list bool
	command := &cobra.Command{
		Use:   "show PROBLEM [CASE]",
		Short: words(showShort),
		Example: `  mazejudge show maze
  mazejudge show maze --cases
  mazejudge show maze shortest/ring`,
		Args: func(command *cobra.Command, args []string) error {
			return cobra.RangeArgs(1, 2)(command, orAround(args))
		},
		ValidArgsFunction: completeCase,
		RunE: func(_ *cobra.Command, args []string) error {
			args = orAround(args)
			p, err := openMeant(args[0])
			switch {
			case err != nil:
				return err
			case len(args) == 2:
				return showCase(p, args[1])
			case list:
				return say(report.Plain(strings.Join(caseNames(p), "\n")) + "\n")
			case p.Statement == "":
				return noStatement.Part("problem", p.Label).Err(message.BadInput)
			}
			p = p.In(locales.Text)
			filled, err := statement.Fill(p.Problem, p.Files)
			if err != nil {
				return err
			}
			return say(report.Plain(filled))
		},
	}
	command.Flags().BoolVar(&list, "cases", false, words(showCasesHelp))
	return command
}

// orAround lets a student inside an unpacked kit leave its name out.
func orAround(args []string) []string {
	if len(args) == 0 && stumble.Around() != "" {
		return []string{stumble.Around()}
	}
	return args
}

func showCase(p *catalog.Problem, name string) error {
	var found []*judge.Case
	for _, c := range p.Cases() {
		if c.Name == name || strings.HasSuffix(c.Name, "/"+name) {
			found = append(found, c)
		}
	}
	if len(found) != 1 {
		listCases := report.Command(ownName(), "show", p.Name, "--cases")
		return noSuchCase.Part("problem", p.Label).Text("name", name).Text("command", listCases).Err(message.BadInput)
	}
	mazes, err := found[0].Mazes()
	if err != nil {
		return err
	}
	return say(report.Mazes(locales.Text, found[0].Name, p.Format, mazes))
}

func caseNames(p *catalog.Problem) (names []string) {
	for _, c := range p.Cases() {
		names = append(names, c.Name)
	}
	return names
}

func completeCase(command *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	if len(args) == 1 {
		if p, err := catalog.Open(args[0]); err == nil {
			return caseNames(p), cobra.ShellCompDirectiveNoFileComp
		}
	}
	return completeProblem(command, args, typed)
}
