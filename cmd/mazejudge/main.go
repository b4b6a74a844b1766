// Mazejudge grades programs that find the shortest path through a maze.
package main

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/disk"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/judge/message"
)

// version is set by the release build.
var version string

// errAtFault ends a command that has already said what is wrong with the thing examined.
var errAtFault = errors.New("at fault")

var interrupted = message.Define("main.interrupted", "interrupted")

// timeToTidy is how long an interrupted command may take to undo its work.
// Each should stop at once; this is for a call into the system that cannot be cancelled.
const timeToTidy = 5 * time.Second

func main() {
	var err error
	locales, err = chooseLocales(os.Args[1:])
	isCompleting := len(os.Args) > 1 && strings.HasPrefix(os.Args[1], cobra.ShellCompRequestCmd) // so it is half typed
	if err != nil && !isCompleting {
		tell(message.Of(err))
		os.Exit(int(grading.ExitBadInput))
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, func() {
		stop() // a second Ctrl-C ends the process at once
		time.Sleep(timeToTidy)
		disk.Abandon()
		tell(interrupted)
		os.Exit(int(grading.ExitInterrupted))
	})
	os.Exit(int(execute(ctx)))
}

func execute(ctx context.Context) grading.ExitCode {
	root := newRoot()
	argumentsFit := false
	root.PersistentPreRunE = func(command *cobra.Command, _ []string) error {
		err := cmp.Or(command.ValidateRequiredFlags(), command.ValidateFlagGroups())
		argumentsFit = err == nil
		return err
	}
	command, err := root.ExecuteContextC(ctx)
	_, isUsageMistake := errors.AsType[usageMistake](err)
	switch {
	case err == nil:
		return grading.ExitDone
	case errors.Is(err, errAtFault):
		return grading.ExitAtFault
	case ctx.Err() != nil:
		tell(interrupted)
		return grading.ExitInterrupted
	case !argumentsFit, isUsageMistake:
		tellOfUsage(command, err)
		return grading.ExitBadInput
	}
	tell(message.Of(err))
	return grading.ConsequenceOf(message.KindOf(err)).ExitCode
}

var (
	rootShort = message.Define("help.root", "Grade programs that find the shortest path through a maze")
	rootLong  = message.Define("help.root-long", `Grade programs that find the shortest path through a maze.

PROBLEM is a folder that holds problem.toml, or the name of a built-in problem.
SOURCE is one file, a folder or a zip. An input file of - is standard input.

Exit codes: 0 accepted or done, 1 the thing examined is at fault,
2 wrong usage or unreadable input, 3 the judge itself failed.`)
	doubleClicked = message.Define("help.double-clicked", `mazejudge is used by typing commands.
Open its folder, type cmd into the address bar, and press Enter. Then type, with your own file's name:
  .\mazejudge.exe run main.cpp`)
	forStudents = message.Define("help.for-students", "For students:")
	forAnyone   = message.Define("help.for-anyone", "For anyone:")
	forAuthors  = message.Define("help.for-authors", "For authors:")
	forTeachers = message.Define("help.for-teachers", "For teachers:")
)

func newRoot() *cobra.Command {
	cobra.EnableCommandSorting = false
	cobra.MousetrapHelpText = words(doubleClicked) + "\n"
	cobra.MousetrapDisplayDuration = time.Minute
	root := &cobra.Command{
		Use:           "mazejudge",
		Short:         words(rootShort),
		Long:          words(rootLong),
		Example:       "  mazejudge show maze\n  mazejudge run maze main.cpp",
		Version:       buildVersion(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	addGroup(root, words(forStudents), runCommand(), stressCommand())
	addGroup(root, words(forAnyone), listCommand(), showCommand(), solveCommand(), checkCommand(), doctorCommand())
	addGroup(root, words(forAuthors), newCommand(), caseCommand(), genCommand(), verifyCommand(), exportCommand())
	addGroup(root, words(forTeachers), gradeCommand(), overrideCommand(), autogradeCommand())
	addLocaleFlag(root)
	addBuiltIns(root)
	root.SetUsageFunc(writeUsage)
	return root
}

func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title})
	for _, command := range commands {
		command.GroupID = title
		root.AddCommand(command)
	}
}

func buildVersion() string {
	info, known := debug.ReadBuildInfo()
	if version == "" && known {
		return info.Main.Version
	}
	return version
}
