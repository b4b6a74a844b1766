package main

import (
	"context"
	"errors"
	"path/filepath"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/catalog"
	"example.com/mazejudge/cmd/internal/cli"
	"example.com/mazejudge/cmd/internal/disk"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/cmd/internal/watch"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

type runFlags struct {
	sourceFlags
	ruleFlag
	json, all, quick, watch bool
	input, html             string
	typed                   problemAndSource
}

var (
	judging         = message.Define("progress.judging", "Judging")
	watching        = message.Define("run.watching", "watching {source} for changes; Ctrl-C ends it")
	mazeNotSaved    = message.Define("run.maze-not-saved", "the failing maze was not saved: {cause}")
	groupNeedsInput = message.Define("run.group-needs-input",
		"--group says by which group's rule to judge a maze of your own, so it needs --input")
)

var (
	runShort = message.Define("help.run", "Judge a program, and explain its first failure")
	runLong  = message.Define("help.run-long", `Build a program, run it in a sandbox on every case, and print its score.
After a failure, find the smallest maze that shows it, and name the mistake.
Then look for the line that is at fault.
Inside an unpacked kit, PROBLEM may be left out.`)
	runJSONHelp  = message.Define("help.run-json", "print the report as JSON")
	runInputHelp = message.Define("help.run-input", "judge on the maze in `FILE` only")
	runAllHelp   = message.Define("help.run-all", "run every case, even after a failure in its group")
	runQuickHelp = message.Define("help.run-quick", "search for no counterexample, and for no faulty line")
	runWatchHelp = message.Define("help.run-watch", "judge again each time the source is saved")
	runHTMLHelp  = message.Define("help.run-html", "also write the report to `FILE` as a web page")
)

func runCommand() *cobra.Command {
	var f runFlags
	command := &cobra.Command{
		Use:   "run PROBLEM SOURCE",
		Short: words(runShort),
		Long:  words(runLong),
		Example: `  mazejudge run maze main.cpp
  mazejudge run grid project/ --html report.html
  mazejudge run maze Main.java --watch`,
		Args:              cobra.ArbitraryArgs,
		ValidArgsFunction: completeProblem,
		RunE: func(command *cobra.Command, args []string) error {
			var err error
			f.typed, err = readProblemAndSource(command, args)
			if err != nil {
				return err
			}
			return f.run(command.Context(), f.typed.problem, f.typed.source)
		},
	}
	flags := command.Flags()
	flags.BoolVar(&f.json, "json", false, words(runJSONHelp))
	flags.StringVar(&f.input, "input", "", words(runInputHelp))
	flags.BoolVar(&f.all, "all", false, words(runAllHelp))
	flags.BoolVar(&f.quick, "quick", false, words(runQuickHelp))
	flags.BoolVar(&f.watch, "watch", false, words(runWatchHelp))
	flags.StringVar(&f.html, "html", "", words(runHTMLHelp))
	f.add(command)
	f.addRule(command)
	return command
}

func (f *runFlags) run(ctx context.Context, name, source string) error {
	if f.group != "" && f.input == "" {
		return groupNeedsInput.Err(message.BadInput)
	}
	p, err := f.open(name)
	if err != nil {
		return err
	}
	warnOfStrays(p)
	if err := refuseOverwrite(f.html, source, f.input); err != nil {
		return err
	}
	if f.input != "" {
		mazes, err := readMazes(ctx, p.Format, f.input)
		if err != nil {
			return err
		}
		p = p.WithOnly(filepath.Base(f.input), mazes)
	}
	grader, err := f.newGrader(ctx, p, neighbourhood(source))
	if err != nil {
		return err
	}
	defer grader.Judge.Close()
	if !f.watch {
		return f.judge(ctx, grader, source)
	}
	return watch.Saves(ctx, source, grader.Judge.IsSource, func(ctx context.Context) {
		f.judgeSave(ctx, grader, source)
	})
}

// judgeSave says what goes wrong and carries on, since the next save may mend it.
func (f *runFlags) judgeSave(ctx context.Context, grader grading.Grader, source string) {
	report.ClearScreen()
	err := f.judge(ctx, grader, source)
	if ctx.Err() != nil {
		return
	}
	if err != nil && !errors.Is(err, cli.ErrAtFault) {
		tell(message.Of(err))
	}
	tell(watching.Text("source", source))
}

// gradeInView shows a bar meanwhile, and takes it down to say something.
func (f *runFlags) gradeInView(
	ctx context.Context, grader grading.Grader, work grading.Work,
) (*grading.Attempt, error) {
	progress, done := report.Progress(locales.Text, judging)
	defer func() { done() }()
	return grader.Grade(ctx, work, judge.RunOptions{
		All:      f.all,
		Quick:    f.quick,
		Progress: func(finished, total int) { progress(finished, total) },
		Notice: func(notice message.Message) {
			done()
			tell(notice)
			progress, done = report.Progress(locales.Text, judging)
		},
	})
}

func (f *runFlags) judge(ctx context.Context, grader grading.Grader, source string) error {
	work := grader.ReadOwnPath(source, f.reading())
	attempt, err := f.gradeInView(ctx, grader, work)
	if err != nil {
		return err
	}
	if attempt.Result == nil {
		return attempt.Err()
	}
	warnOfMachine(attempt)
	if err := f.present(ctx, grader, attempt, work, source); err != nil {
		return err
	}
	if f.html != "" {
		if err := disk.Stream(f.html, report.Page{Attempt: attempt, Locale: locales.Text}.Write); err != nil {
			return err
		}
	}
	return faultUnless(attempt.Result.Verdict == judge.Accepted)
}

// present shows the score and the counterexample at once, and the faulty line when it has been found.
func (f *runFlags) present(
	ctx context.Context, grader grading.Grader, attempt *grading.Attempt, work grading.Work, source string,
) error {
	example := attempt.Report(locales.Data.Wording()).Counterexample
	keepCounterexample(example)
	again := f.again(grader.Problem.Name, source, f.group, example)
	if err := sayUnlessJSON(f.json, report.Text(locales.Text, attempt, again)); err != nil {
		return err
	}
	var added string
	var err error
	if !f.quick {
		added, err = awaitLines(attempt, func() error {
			return grader.Locate(ctx, attempt, work, judge.RunOptions{All: f.all})
		})
	}
	if err != nil {
		return err
	}
	result := attempt.Report(locales.Data.Wording())
	result.Counterexample = example // which names its file
	whole := runReport{Report: result, Practice: attempt.Problem.Practice}
	return show(f.json, whole, func() string { return added + f.otherProblemText(grader.Problem, attempt) })
}

// A runReport is what --json prints.
type runReport struct {
	*judge.Report
	Practice *catalog.Practice `json:"practice,omitempty"`
}

func warnOfMachine(attempt *grading.Attempt) {
	warn(attempt.Result.Warnings...)
	warn(attempt.Result.Doubts...)
	warn(attempt.Unexplained)
}

// keepCounterexample saves a maze where it can overwrite nothing of the student's.
func keepCounterexample(example *judge.Counterexample) {
	if example == nil {
		return
	}
	var err error
	example.File, err = disk.Keep(judge.CacheFolder(), []byte(example.Input))
	if err != nil {
		warn(mazeNotSaved.Part("cause", message.Of(err)))
	}
}
