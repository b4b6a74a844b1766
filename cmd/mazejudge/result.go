package main

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/cmd/internal/remote"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

var (
	resultShort = message.Define("help.result", "Show the result of what you have handed in")
	resultLong  = message.Define("help.result-long",
		`Show the result of your newest submission to the assignment at URL, or of the one with that ID.
It waits, prints and ends as submit does, and hands nothing in.`)

	awaiting     = message.Define("progress.awaiting", "Waiting for the result")
	handedIn     = message.Define("submit.receipt", "handed in for {student} at {time}, as submission {id}")
	isLate       = message.Define("submit.late", "it is late")
	attemptsLeft = message.Define("submit.attempts-left", "{count:attempt/attempts} left")
	seeLater     = message.Define("submit.see-later", "your work is handed in; to see its result, type:\n  {command}")
	noResult     = message.Define("submit.no-result",
		"{cause}\nYour work is handed in; to see its result, type:\n  {command}")
	mazeSaved = message.Define("submit.maze-saved", "The failing input is saved in {file}")
)

// resultFlags are shared with submit.
type resultFlags struct{ json bool }

func resultCommand() *cobra.Command {
	var f resultFlags
	command := &cobra.Command{
		Use:               "result URL [ID]",
		Short:             words(resultShort),
		Long:              words(resultLong),
		Example:           "  mazejudge result https://judge.example.edu/cs101/hw3",
		Args:              cobra.RangeArgs(1, 2),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, args []string) error {
			address, err := remote.ParseAssignment(args[0])
			if err != nil {
				return err
			}
			id := strings.Join(args[1:], "")
			return withCodeHint(f.lookUp(command.Context(), address, id), address.Server)
		},
	}
	command.Flags().BoolVar(&f.json, "json", false, words(runJSONHelp))
	return command
}

func (f *resultFlags) lookUp(ctx context.Context, address remote.Address, id string) error {
	waiting := spin(awaiting)
	defer waiting.stop()
	client, err := connect(ctx, address, api.Student, waiting.tell)
	if err != nil {
		return err
	}
	receipt, err := client.Find(ctx, address, id)
	if err != nil {
		return err
	}
	waiting.stop()
	tell(receiptWords(receipt))
	return f.follow(ctx, client, address, receipt, waiting)
}

func resultLine(address remote.Address, receipt api.Submission) string {
	return report.Command(ownName(), "result", address.Page(), receipt.ID)
}

// follow waits for a submission's result, and prints it.
func (f *resultFlags) follow(
	ctx context.Context, client remote.Client, address remote.Address, receipt api.Submission, waiting *spinner,
) error {
	receipt.Report = nil // the output has it once
	waiting.show(awaiting)
	result, text, err := f.await(ctx, client, receipt.ID)
	waiting.stop()
	switch {
	case err == nil:
		standing := func() string { return standingText(ctx, client, address, receipt.ID, result.Score) }
		return f.present(receipt, result, text, standing)
	case ctx.Err() != nil:
		tell(seeLater.Text("command", resultLine(address, receipt)))
		return err
	case remote.IsJudgeFailure(err):
		return err
	}
	return noResult.Text("command", resultLine(address, receipt)).Wrap(message.KindOf(err), err)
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
func (f *resultFlags) await(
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

func (f *resultFlags) present(receipt api.Submission, result *api.Report, text string, standing func() string) error {
	example := result.Counterexample
	keepCounterexample(example)
	if example != nil && example.File != "" {
		text += asLine(mazeSaved.Text("file", example.File))
	}
	receipt.State = api.Done
	receipt.Message = ""
	whole := submitReport{Report: result, Submission: receipt}
	if err := show(f.json, whole, func() string { return text + standing() }); err != nil {
		return err
	}
	return faultUnless(result.Verdict == judge.Accepted)
}
