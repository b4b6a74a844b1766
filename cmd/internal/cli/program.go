// Package cli is what our programs share of a command line: help and errors in the user's language, signals, and
// exit codes. A process runs one [Program].
package cli

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/disk"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/judge/message"
)

// A Program is one of our binaries.
type Program struct {
	Name string
	// Version is that of a release. Without one, the module's is shown.
	Version string
	// Root makes the root command with its help and its subcommands. It may be called more than once.
	Root func() *cobra.Command
	// TimeToTidy is how long a command may go on after a signal has cancelled its context.
	// One that returns nil within that time ends with exit code 0.
	TimeToTidy time.Duration
	// Meant may say what to type in place of arguments that name no command. It is optional.
	Meant func(args []string) message.Message
}

// ErrAtFault ends a command that has already said what is wrong with the thing examined.
var ErrAtFault = errors.New("at fault")

var interrupted = message.Define("main.interrupted", "interrupted")

// Main runs the command that the process's arguments name, and exits.
func (p Program) Main() {
	programName = p.Name
	var err error
	Locales, err = p.chooseLocales(os.Args[1:])
	isCompleting := len(os.Args) > 1 && strings.HasPrefix(os.Args[1], cobra.ShellCompRequestCmd) // so it is half typed
	if err != nil && !isCompleting {
		Tell(message.Of(err))
		os.Exit(int(grading.ExitBadInput))
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, func() {
		stop() // a second Ctrl-C ends the process at once
		time.Sleep(p.TimeToTidy)
		disk.Abandon()
		Tell(interrupted)
		os.Exit(int(grading.ExitInterrupted))
	})
	os.Exit(int(p.execute(ctx)))
}

func (p Program) execute(ctx context.Context) grading.ExitCode {
	root := p.Command()
	argumentsFit := false
	root.PersistentPreRunE = func(command *cobra.Command, _ []string) error {
		err := cmp.Or(command.ValidateRequiredFlags(), command.ValidateFlagGroups())
		argumentsFit = err == nil
		return err
	}
	command, err := root.ExecuteContextC(ctx)
	_, isUsageMistake := errors.AsType[UsageMistake](err)
	switch {
	case err == nil:
		return grading.ExitDone
	case errors.Is(err, ErrAtFault):
		return grading.ExitAtFault
	case ctx.Err() != nil:
		Tell(interrupted)
		return grading.ExitInterrupted
	case !argumentsFit, isUsageMistake:
		p.tellOfUsage(command, err)
		return grading.ExitBadInput
	}
	Tell(message.Of(err))
	return grading.ConsequenceOf(message.KindOf(err)).ExitCode
}
