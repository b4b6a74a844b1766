package main

import (
	"cmp"
	"context"
	"strings"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/catalog"
	"example.com/mazejudge/cmd/internal/class"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/judge/message"
)

var (
	signedScore = message.Define("override.signed-score",
		"--score {typed} sets the score to {points}; to add points instead, give --clear, "+
			"which takes back all their decisions, and then --add {points}")
	emptyValue = message.Define("override.empty-value", "it is empty")
)

var (
	overrideShort = message.Define("help.override",
		"Decide about one student: points, an extension, a comment, their work")
	overrideLong = message.Define("help.override-long",
		`Record a decision in a grading folder, and bring its sheets and pages up to date.
It needs only that folder, and judges nobody else. The decision stands through every regrade.`)
	overrideScoreHelp   = message.Define("help.override-score", "the `POINTS` of the grade, which is then final")
	overrideAddHelp     = message.Define("help.override-add", "`POINTS` to add, or with a minus to take off")
	overrideExtendHelp  = message.Define("help.override-extend", "an extension of this `LENGTH`, such as 48h")
	overrideCommentHelp = message.Define("help.override-comment", "a `TEXT` for the student's page")
	overrideReasonHelp  = message.Define("help.override-reason", "why; the student's page shows this `TEXT`")
	overrideFileHelp    = message.Define("help.override-file", "the `NAME` of the program that counts")
	overrideSubmitHelp  = message.Define("help.override-submit",
		"a `FILE`, folder or zip that came another way; it counts as on time")
	overrideWithdrawHelp = message.Define("help.override-withdraw", "the work held for this student is not theirs")
	overrideSameAsHelp   = message.Define("help.override-same-as", "this row's work belongs to the student with this `ID`")
	overrideClearHelp    = message.Define("help.override-clear", "take back the decisions about this student")
)

func overrideCommand() *cobra.Command {
	var ruling class.Ruling
	var typedScore string
	command := &cobra.Command{
		Use:   "override DIR ID",
		Short: words(overrideShort),
		Long:  words(overrideLong),
		Example: `  mazejudge override hw3-grades 4711 --extend 48h --reason "ill"
  mazejudge override hw3-grades 4711 --add 5 --reason "clear code"
  mazejudge override hw3-grades 4711 --score 85 --reason "appeal upheld"
  mazejudge override hw3-grades 4712 --file final/maze.cpp
  mazejudge override hw3-grades 4713 --submit from-mail.cpp
  mazejudge override hw3-grades 4711 --clear`,
		Args: cobra.ExactArgs(2),
		RunE: func(command *cobra.Command, args []string) error {
			ruling.ID = args[1]
			err := override(command.Context(), args[0], ruling)
			if err == nil && strings.HasPrefix(typedScore, "+") {
				warn(signedScore.Text("typed", typedScore).Text("points", ruling.Score.String()))
			}
			return err
		},
	}
	flags := command.Flags()
	flags.Func("score", words(overrideScoreHelp), func(text string) error {
		typedScore = strings.TrimSpace(text)
		return setTo(&ruling.Score)(text)
	})
	flags.Func("add", words(overrideAddHelp), func(text string) error {
		earlier := ruling.Add
		err := setTo(&ruling.Add)(text)
		if earlier != nil {
			*ruling.Add += *earlier
		}
		return err
	})
	flags.Func("extend", words(overrideExtendHelp), setTo(&ruling.Extend))
	flags.Func("comment", words(overrideCommentHelp), func(text string) error {
		ruling.Comment = &text
		return nil
	})
	flags.StringVar(&ruling.Reason, "reason", "", words(overrideReasonHelp))
	flags.Func("file", words(overrideFileHelp), setName(&ruling.File))
	flags.Func("submit", words(overrideSubmitHelp), setName(&ruling.Submit))
	flags.BoolVar(&ruling.Withdraw, "withdraw", false, words(overrideWithdrawHelp))
	flags.Func("same-as", words(overrideSameAsHelp), setName(&ruling.SameAs))
	flags.BoolVar(&ruling.Clear, "clear", false, words(overrideClearHelp))

	decisions := []string{"score", "add", "extend", "comment", "file", "submit"}
	standAlone := []string{"withdraw", "same-as", "clear"}
	command.MarkFlagsOneRequired(append(decisions, standAlone...)...)
	command.MarkFlagsMutuallyExclusive("score", "add")
	for _, decision := range decisions {
		command.MarkFlagsMutuallyExclusive(append([]string{decision}, standAlone...)...)
	}
	return command
}

func setName(field *string) func(string) error {
	return func(text string) error {
		*field = text
		if text == "" {
			return emptyValue.Err(message.BadInput)
		}
		return nil
	}
}

func override(ctx context.Context, out string, ruling class.Ruling) error {
	start := func(last class.Request, p *catalog.Problem, languages string) (grading.Grader, error) {
		sandbox := sandboxFlags{jobs: last.Jobs, isolation: last.Isolation, languages: languages}
		private := append(class.Places(out), ruling.Submit, out, neighbourhood(out))
		return sandbox.newGrader(ctx, p, private...)
	}
	summary, err := class.Override(ctx, out, ruling, start, *locales)
	if summary == nil {
		return err
	}
	// Other students may still need review, which is no fault of this command.
	return cmp.Or(err, say(summary.Text()))
}
