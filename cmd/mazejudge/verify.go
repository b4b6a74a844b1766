package main

import (
	"context"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/author"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge"
)

type verifyFlags struct {
	sandboxFlags
	json, fix   bool
	submissions string
}

func verifyCommand() *cobra.Command {
	var f verifyFlags
	command := &cobra.Command{
		Use:   "verify PROBLEM",
		Short: "Audit a problem's inputs, answers and strength",
		Long: `Check that the cases are valid, distinct and answered, then play models of the
common mistakes against them. A mistake that no graded case catches is a fault.`,
		Example:           "  mazejudge verify hw3\n  mazejudge verify hw3 --fix\n  mazejudge verify maze --submissions submissions/maze",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completeProblem,
		RunE:              func(command *cobra.Command, args []string) error { return f.verify(command.Context(), args[0]) },
	}
	flags := command.Flags()
	flags.BoolVar(&f.json, "json", false, "print the audit as JSON")
	flags.BoolVar(&f.fix, "fix", false, "first add cases that catch the mistakes which none catches")
	flags.StringVar(&f.submissions, "submissions", "", "judge the programs in `DIR`/VERDICT/, which must each get that verdict")
	f.add(command, judge.LimitsOnly)
	return command
}

func (f *verifyFlags) verify(ctx context.Context, name string) error {
	if f.fix {
		p, err := openFolder(name)
		if err != nil {
			return err
		}
		added, err := author.Strengthen(p.folder, p.Problem)
		for _, name := range added {
			warn("added " + name)
		}
		if err != nil {
			return err
		}
	}
	p, err := openProblem(name)
	if err != nil {
		return err
	}
	audit := author.Verify(p.Problem, p.files)
	if f.submissions != "" && p.Validate() == nil {
		j, err := f.newJudge(ctx, p, f.submissions)
		if err != nil {
			return err
		}
		defer j.Close()
		progress, done := report.Progress("Judging")
		err = audit.JudgeExamples(ctx, j, p.Problem, f.submissions, f.encoding, progress)
		if done(); err != nil {
			return err
		}
	}
	if err := show(f.json, audit, func() string { return audit.Text(p.label) }); err != nil {
		return err
	}
	return faultUnless(len(audit.Faults) == 0)
}
