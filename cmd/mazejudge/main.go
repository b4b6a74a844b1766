// Mazejudge grades programs that find the shortest path through a maze.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge/message"
)

// version is set by the release build.
var version string

const (
	exitFault       = 1 // the thing examined is at fault
	exitUsage       = 2
	exitJudge       = 3
	exitInterrupted = 130
)

// errFault ends a command that has already said what is wrong with the thing examined.
var errFault = errors.New("at fault")

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the process at once
	os.Exit(execute(ctx))
}

func execute(ctx context.Context) int {
	root := newRoot()
	started := false
	root.PersistentPreRunE = func(command *cobra.Command, _ []string) error {
		err := errors.Join(command.ValidateRequiredFlags(), command.ValidateFlagGroups())
		started = err == nil
		return err
	}
	command, err := root.ExecuteContextC(ctx)
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errFault):
		return exitFault
	case ctx.Err() != nil:
		warn("interrupted")
		return exitInterrupted
	}
	warn(err.Error())
	switch {
	case !started:
		fmt.Fprintf(os.Stderr, "Usage: %s\nSee: %s --help\n", command.UseLine(), command.CommandPath())
		return exitUsage
	case message.KindOf(err) == message.BadInput, message.KindOf(err) == message.BadSubmission:
		return exitUsage
	}
	return exitJudge
}

func warn(message string) { fmt.Fprintln(os.Stderr, "mazejudge:", report.Plain(message)) }

func newRoot() *cobra.Command {
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:   "mazejudge",
		Short: "Grade programs that find the shortest path through a maze",
		Long: `Grade programs that find the shortest path through a maze.

PROBLEM is a folder that holds problem.toml, or the name of a built-in problem.
SOURCE is one file, a folder or a zip. An input file of - is standard input.

Exit codes: 0 accepted or done, 1 the thing examined is at fault,
2 wrong usage or unreadable input, 3 the judge itself failed.`,
		Example:       "  mazejudge show maze\n  mazejudge run maze main.cpp",
		Version:       buildVersion(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	for _, group := range []struct {
		title    string
		commands []*cobra.Command
	}{
		{"For students:", []*cobra.Command{runCommand(), stressCommand()}},
		{"For anyone:", []*cobra.Command{listCommand(), showCommand(), solveCommand(), checkCommand(), doctorCommand()}},
		{"For authors:", []*cobra.Command{newCommand(), caseCommand(), genCommand(), verifyCommand(), exportCommand()}},
		{"For teachers:", []*cobra.Command{gradeCommand(), overrideCommand(), autogradeCommand()}},
	} {
		root.AddGroup(&cobra.Group{ID: group.title, Title: group.title})
		for _, command := range group.commands {
			command.GroupID = group.title
			root.AddCommand(command)
		}
	}
	return root
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); version == "" && ok {
		return info.Main.Version
	}
	return version
}
