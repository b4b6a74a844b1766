package main

import (
	"context"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/author"
	"example.com/mazejudge/cmd/internal/catalog"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

type verifyFlags struct {
	sandboxFlags
	json        bool
	fix         bool
	submissions string
}

var caseAddedByFix = message.Define("verify.case-added", "added {name}")

var (
	verifyShort = message.Define("help.verify", "Audit a problem's inputs, answers and strength")
	verifyLong  = message.Define("help.verify-long",
		`Check that the cases are valid, distinct and answered, then try models of the
common mistakes on them. A mistake that no graded case catches is a fault.`)
	verifyJSONHelp        = message.Define("help.verify-json", "print the audit as JSON")
	verifyFixHelp         = message.Define("help.verify-fix", "first add cases that catch the mistakes which none catches")
	verifySubmissionsHelp = message.Define("help.verify-submissions",
		"judge the programs in `DIR`/VERDICT/, which must each get that verdict")
)

func verifyCommand() *cobra.Command {
	var f verifyFlags
	command := &cobra.Command{
		Use:   "verify PROBLEM",
		Short: words(verifyShort),
		Long:  words(verifyLong),
		Example: `  mazejudge verify hw3
  mazejudge verify hw3 --fix
  mazejudge verify maze --submissions submissions/maze`,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completeProblem,
		RunE: func(command *cobra.Command, args []string) error {
			return f.verify(command.Context(), args[0])
		},
	}
	flags := command.Flags()
	flags.BoolVar(&f.json, "json", false, words(verifyJSONHelp))
	flags.BoolVar(&f.fix, "fix", false, words(verifyFixHelp))
	flags.StringVar(&f.submissions, "submissions", "",
		words(verifySubmissionsHelp))
	f.add(command, judge.LimitsOnly)
	return command
}

func (f *verifyFlags) verify(ctx context.Context, name string) error {
	if f.fix {
		if err := strengthen(ctx, name); err != nil {
			return err
		}
	}
	p, err := catalog.Open(name)
	if err != nil {
		return err
	}
	audit, err := author.Verify(ctx, p.Problem, p.Files)
	if err != nil {
		return err
	}
	if err := f.tryDrivers(ctx, p, audit); err != nil {
		return err
	}
	for _, warning := range audit.Warnings {
		warn(message.Message(warning))
	}
	if f.submissions != "" {
		if err := f.judgeExamples(ctx, p, audit); err != nil {
			return err
		}
	}
	text := func() string { return audit.Text(locales.Text, p.Label) }
	if err := show(f.json, audit.In(locales.Data), text); err != nil {
		return err
	}
	return faultUnless(len(audit.Faults) == 0)
}

// strengthen names each case that it has added, even if it then fails.
func strengthen(ctx context.Context, name string) error {
	p, err := openFolder(name)
	if err != nil {
		return err
	}
	added, err := author.Strengthen(ctx, p.Folder, p.Problem)
	for _, name := range added {
		tell(caseAddedByFix.Text("name", name))
	}
	return err
}

func (f *verifyFlags) tryDrivers(ctx context.Context, p *catalog.Problem, audit *author.Audit) error {
	warn(p.UnusedFolder())
	if len(p.Drivers) == 0 {
		return nil
	}
	grader, err := f.newGrader(ctx, p)
	if err != nil {
		return err
	}
	defer grader.Judge.Close()
	return audit.TryDrivers(ctx, grader.Judge, p.Problem)
}

func (f *verifyFlags) judgeExamples(ctx context.Context, p *catalog.Problem, audit *author.Audit) error {
	if author.Validate(ctx, p.Problem) != nil {
		return ctx.Err() // if that is nil, the problem cannot judge, and the audit says why
	}
	grader, err := f.newGrader(ctx, p, f.submissions)
	if err != nil {
		return err
	}
	defer grader.Judge.Close()
	progress, done := report.Progress(locales.Text, judging)
	defer done()
	return audit.JudgeExamples(ctx, grader, f.submissions, grading.Reading{Encoding: f.encoding}, progress)
}
