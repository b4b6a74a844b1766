package main

import (
	"context"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/catalog"
	"example.com/mazejudge/cmd/internal/class"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

var someNotJudged = message.Define("grade.some-not-judged",
	"some submissions could not be judged; mend the cause and run the command again")

func gradeCommand() *cobra.Command {
	var sandbox sandboxFlags
	var request class.Request
	var out string
	command := &cobra.Command{
		Use:   "grade PROBLEM SUBMISSIONS",
		Short: "Grade a whole class, from a folder or a download",
		Long: `Grade a folder or zip with a file, folder or zip for each student, or a download
from Moodle, Canvas, Blackboard or Brightspace. Run it again to grade only what changed.`,
		Example:           "  mazejudge grade hw3 submissions.zip --roster gradebook.csv --out hw3-grades",
		Args:              cobra.ExactArgs(2),
		ValidArgsFunction: completeProblem,
		RunE: func(command *cobra.Command, args []string) error {
			request.Problem = args[0]
			request.Submissions = args[1]
			request.Encoding = sandbox.encoding
			request.Isolation = sandbox.isolation
			request.Jobs = sandbox.jobs
			return grade(command.Context(), request, out)
		},
	}
	flags := command.Flags()
	flags.StringVar(&out, "out", "", "the `DIR` for the grades and the pages")
	flags.StringVar(&request.Roster, "roster", "",
		"a CSV `FILE` with id and name, a Moodle worksheet or a Canvas gradebook")
	flags.StringVar(&request.GradeColumn, "grade-column", "",
		"the `NAME` of the roster's column to fill in, where there is a choice")
	flags.StringVar(&request.Layout, "layout", "",
		"the `KIND` of download, if its names mislead: plain, moodle, canvas, blackboard or brightspace")
	_ = command.MarkFlagRequired("out") // the flag exists
	completeFlag(command, "layout", "plain", "moodle", "canvas", "blackboard", "brightspace")
	sandbox.add(command, judge.Landlock)
	return command
}

func grade(ctx context.Context, request class.Request, out string) error {
	p, err := catalog.Open(request.Problem)
	if err != nil {
		return err
	}
	warnOfStrays(p)
	sandbox := sandboxFlags{jobs: request.Jobs, isolation: request.Isolation, encoding: request.Encoding}
	grader, err := sandbox.newGrader(ctx, p, request.Submissions, request.Roster, out, neighbourhood(out))
	if err != nil {
		return err
	}
	defer grader.Judge.Close()
	progress, done := report.Progress("Grading")
	summary, err := class.Grade(ctx, class.Setup{Request: request, Grader: grader, Out: out, Progress: progress})
	done()
	if err != nil {
		return err
	}
	if err := say(summary.Text()); err != nil {
		return err
	}
	if summary.Count(grading.Error) > 0 {
		return someNotJudged.Err(message.MachineLacks)
	}
	return faultUnless(summary.Count(grading.Review) == 0)
}
