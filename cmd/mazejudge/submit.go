package main

import (
	"context"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/cmd/internal/remote"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

type submitFlags struct {
	choiceFlags
	encoding     string
	json, noWait bool
	student      string
}

var (
	submitShort = message.Define("help.submit", "Hand in a program to a course's server")
	submitLong  = message.Define("help.submit-long",
		`Hand in a program to the assignment whose page is at URL, and wait for the result.
It is printed as run prints it, with the same exit codes.
Log in first, or put your access code into MAZEJUDGE_CODE.`)
	submitStudentHelp = message.Define("help.submit-student", "for staff: hand in for the student with this `ID`")
	submitNoWaitHelp  = message.Define("help.submit-no-wait", "end with the receipt, and wait for no result")

	handingIn    = message.Define("progress.handing-in", "Handing in")
	awaiting     = message.Define("progress.awaiting", "Waiting for the result")
	handedIn     = message.Define("submit.receipt", "handed in for {student} at {time}, as submission {id}")
	isLate       = message.Define("submit.late", "it is late")
	attemptsLeft = message.Define("submit.attempts-left", "{count:attempt/attempts} left")
	seePage      = message.Define("submit.see-page", "your work is handed in; see its result at {page}")
	noResult     = message.Define("submit.no-result", "{cause}\nYour work is handed in; see its result at {page}")
	mazeSaved    = message.Define("submit.maze-saved", "The failing input is saved in {file}")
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
	receipt.Report = nil // which a repeated key may bring
	tell(receiptWords(receipt))
	if f.noWait {
		return f.presentReceipt(address, receipt)
	}
	waiting.show(awaiting)
	result, text, err := f.await(ctx, client, receipt.ID)
	waiting.stop()
	switch {
	case err == nil:
		return f.present(receipt, result, text)
	case ctx.Err() != nil:
		tell(seePage.Text("page", address.Page()))
		return err
	case remote.IsJudgeFailure(err):
		return err
	}
	return noResult.Text("page", address.Page()).Wrap(message.KindOf(err), err)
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

func receiptWords(receipt api.Submission) message.Message {
	when := receipt.SubmittedAt.Local().Format("2006-01-02 15:04:05 -07:00")
	clauses := []message.Message{
		handedIn.Text("student", report.Line(receipt.Student)).Text("time", when).Text("id", report.Line(receipt.ID)),
	}
	if receipt.Late {
		clauses = append(clauses, isLate)
	}
	if receipt.AttemptsLeft != nil {
		clauses = append(clauses, attemptsLeft.Int("count", *receipt.AttemptsLeft))
	}
	return locale.Clauses(clauses...)
}

// await returns no text for JSON.
func (f *submitFlags) await(
	ctx context.Context, client remote.Client, id string,
) (result *api.Report, text string, err error) {
	result, err = client.Await(ctx, id)
	switch {
	case err != nil:
	case !f.json:
		text, err = client.Text(ctx, id)
	case locales.Data != locales.Text: // what was told meanwhile was for the user, but this is for a script
		client.Locale = locales.Data
		result, err = client.Await(ctx, id)
	}
	return result, text, err
}

// A submitReport is what --json prints.
type submitReport struct {
	*api.Report
	Submission api.Submission `json:"submission"`
}

// A receiptReport is what --json prints with --no-wait.
type receiptReport struct {
	FormatVersion int            `json:"format_version"`
	Submission    api.Submission `json:"submission"`
}

func (f *submitFlags) presentReceipt(address remote.Address, receipt api.Submission) error {
	tell(seePage.Text("page", address.Page()))
	return show(f.json, receiptReport{FormatVersion: 1, Submission: receipt}, func() string { return "" })
}

func (f *submitFlags) present(receipt api.Submission, result *api.Report, text string) error {
	example := result.Counterexample
	keepCounterexample(example)
	if example != nil && example.File != "" {
		text += asLine(mazeSaved.Text("file", example.File))
	}
	receipt.State = api.Done
	receipt.Message = ""
	if err := show(f.json, submitReport{Report: result, Submission: receipt}, func() string { return text }); err != nil {
		return err
	}
	return faultUnless(result.Verdict == judge.Accepted)
}
