package main

import (
	"context"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/remote"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

type submitFlags struct {
	choiceFlags
	encoding string
	resultFlags
	noWait  bool
	student string
}

var (
	submitShort = message.Define("help.submit", "Hand in a program to a course's server")
	submitLong  = message.Define("help.submit-long",
		`Hand in a program to the assignment whose page is at URL, and wait for the result.
It is printed as run prints it, with the same exit codes.
Log in first, or put your access code into MAZEJUDGE_CODE.`)
	submitStudentHelp = message.Define("help.submit-student", "for staff: hand in for the student with this `ID`")
	submitNoWaitHelp  = message.Define("help.submit-no-wait", "end with the receipt, and wait for no result")

	handingIn = message.Define("progress.handing-in", "Handing in")
)

func submitCommand() *cobra.Command {
	var f submitFlags
	command := &cobra.Command{
		Use:     "submit URL SOURCE",
		Short:   words(submitShort),
		Long:    words(submitLong),
		Example: "  mazejudge submit https://judge.example.edu/cs101/hw3 main.cpp",
		Args:    cobra.ArbitraryArgs,
		RunE: func(command *cobra.Command, args []string) error {
			address, source, err := readAddressAndSource(command, args)
			if err != nil {
				return err
			}
			return withCodeHint(f.submit(command.Context(), address, source), address.Server)
		},
	}
	flags := command.Flags()
	flags.BoolVar(&f.json, "json", false, words(runJSONHelp))
	flags.StringVar(&f.student, "student", "", words(submitStudentHelp))
	flags.BoolVar(&f.noWait, "no-wait", false, words(submitNoWaitHelp))
	f.addChoice(command)
	addEncodingFlag(command, &f.encoding)
	return command
}

func (f *submitFlags) submit(ctx context.Context, address remote.Address, source string) error {
	work, err := f.read(source)
	if err != nil {
		return err
	}
	waiting := spin(handingIn)
	defer waiting.stop()
	client, err := connect(ctx, address, f.leastRole(), waiting.tell)
	if err != nil {
		return remote.NotHandedIn(err)
	}
	receipt, err := client.HandIn(ctx, address, work, judge.CacheFolder())
	waiting.stop()
	if err != nil {
		if ctx.Err() != nil { // an interrupted command's error is not shown
			tell(message.Of(err))
		}
		return err
	}
	tell(receiptWords(receipt))
	if f.noWait {
		return f.presentReceipt(address, receipt)
	}
	return f.follow(ctx, client, address, receipt, waiting)
}

func (f *submitFlags) read(source string) (remote.Work, error) {
	languages, err := judge.LoadLanguages()
	if err != nil {
		return remote.Work{}, err
	}
	work, err := remote.ReadWork(source, f.readingIn(f.encoding), languages.IsSource)
	work.Student = f.student
	return work, err
}

func (f *submitFlags) leastRole() api.Role {
	if f.student != "" {
		return api.Assistant
	}
	return api.Student
}

// A receiptReport is what --json prints with --no-wait.
type receiptReport struct {
	FormatVersion int            `json:"format_version"`
	Submission    api.Submission `json:"submission"`
}

func (f *submitFlags) presentReceipt(address remote.Address, receipt api.Submission) error {
	tell(seeLater.Text("command", resultLine(address, receipt)))
	return show(f.json, receiptReport{FormatVersion: 1, Submission: receipt}, func() string { return "" })
}
