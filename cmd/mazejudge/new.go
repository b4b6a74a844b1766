package main

import (
	"context"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/author"
	"example.com/mazejudge/cmd/internal/catalog"
	"example.com/mazejudge/cmd/internal/cli"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/problems"
)

var (
	problemMade = message.Define("new.made",
		"Made {folder} from {problem}. Keep its problem.toml from students: it holds the secret seed.")
	afterNew     = message.Define("new.next", "Next: edit statement.md, then run {command}")
	wantTwoFiles = message.Define("new.want-two-files",
		"give the folder, and then the example's two files: mazejudge new DIR --example INPUT OUTPUT")
	exampleOrCopy = message.Define("new.example-or-copy", "give --from or --example, not both")
	needsSource   = message.Define("new.needs-source", "give --from PROBLEM, or --example INPUT OUTPUT")
	needsExample  = message.Define("new.needs-example",
		"{flag} goes only with --example; a copy has its format in problem.toml")
)

var (
	newShort = message.Define("help.new", "Start a problem of your own, with a fresh secret seed")
	newLong  = message.Define("help.new-long",
		`Copy a problem into a new folder, or make one from the example in your handout.
Its generated cases differ from everyone else's, and its graded groups are hidden.

--example takes two files, the input and the output, and finds their format. Where several
formats fit, it lists the flags that settle which is meant. The other flags go with it.`)
	newFromHelp    = message.Define("help.new-from", "the `PROBLEM` to copy; see list")
	newExampleHelp = message.Define("help.new-example", "the two files of an example: `INPUT OUTPUT`")
)

func newCommand() *cobra.Command {
	var from, input string
	command := &cobra.Command{
		Use:     "new DIR",
		Short:   words(newShort),
		Long:    words(newLong),
		Example: "  mazejudge new hw3 --from maze\n  mazejudge new hw3 --example in.txt out.txt",
		Args:    newArguments,
		RunE: func(command *cobra.Command, args []string) error {
			if !command.Flags().Changed("example") {
				return copyProblem(command.Context(), args[0], from)
			}
			request := exampleRequest{folder: args[0], input: input, output: args[1], given: givenSettings(command)}
			return request.run(command.Context())
		},
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringVar(&from, "from", "", words(newFromHelp))
	flags.StringVar(&input, "example", "", words(newExampleHelp))
	addFormatFlags(command)
	cli.CompleteFlag(command, "from", problems.Names()...)
	return command
}

// newArguments counts the example's output among them, since a flag takes only one word.
func newArguments(command *cobra.Command, args []string) error {
	hasExample, hasFrom := command.Flags().Changed("example"), command.Flags().Changed("from")
	settings := givenSettings(command).Arguments()
	switch {
	case hasExample && hasFrom:
		return exampleOrCopy.Err(message.BadInput)
	case hasExample && len(args) != 2:
		return wantTwoFiles.Err(message.BadInput)
	case hasExample:
		return nil
	case len(settings) > 0:
		return needsExample.Text("flag", settings[0]).Err(message.BadInput)
	case !hasFrom && len(args) == 1:
		return needsSource.Err(message.BadInput)
	}
	return cobra.ExactArgs(1)(command, args)
}

func copyProblem(ctx context.Context, folder, from string) error {
	p, err := catalog.Open(from)
	if err != nil {
		return err
	}
	p = p.In(locales.Text)
	if err := author.New(ctx, folder, p.Problem, p.Files); err != nil {
		return err
	}
	made := problemMade.Text("folder", report.Line(folder)).Text("problem", report.Line(words(p.Label)))
	next := afterNew.Text("command", report.Command("mazejudge", "verify", folder))
	return say(words(made) + "\n" + words(next) + "\n")
}
