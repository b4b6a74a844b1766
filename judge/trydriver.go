package judge

import (
	"context"
	"errors"
	"slices"

	"example.com/mazejudge/judge/internal/check"
	"example.com/mazejudge/judge/internal/toolchain"
	"example.com/mazejudge/judge/internal/trial"
	"example.com/mazejudge/judge/message"
)

var (
	starterUnfit = message.Define("driver.starter-unfit", "starter/{language} does not fit its driver: {cause}")
	noStarter    = message.Define("driver.no-starter",
		"driver/{language} was only partly tried; add a file to starter/{language} with an empty body for each function")
	starterUnbuilt = message.Define("driver.starter-unbuilt",
		"driver/{language} was only partly tried, since it does not build with starter/{language}. {cure}")
	starterCrashes = message.Define("driver.starter-crashes",
		"driver/{language} was only partly tried, since it crashes with starter/{language}: {crash}")
	needsNoStudent = message.Define("driver.needs-no-student",
		"driver/{language} gives a right answer without any student's code; take your own solution out of it")
	failsWhenBig = message.Define("driver.fails-when-big",
		"driver/{language} runs with its starter on the first case, but crashes on {case}; "+
			"make its arrays big enough for the limits")
	printsOtherForm = message.Define("driver.prints-other-form",
		"with starter/{language}, the driver's output is not in the problem's format ({cause}); "+
			"see that it prints the answer and no more")
)

// TryDriver builds the driver of one language with its starter, and runs that on the first case and the largest.
// An error is a [message.BadInput] if the problem is at fault. The warning says why the trial proves little, if so.
func (j *Judge) TryDriver(ctx context.Context, p *Problem, language string) (warning message.Message, err error) {
	driver, isDriven := j.known().driversOf(p)[language]
	switch {
	case !j.languages.Has(language) && p.Drivers[language] == nil:
		return warning, j.known().refuseFolder("starter/" + language)
	case !j.languages.Has(language):
		return warning, j.known().refuseFolder("driver/" + language)
	case !isDriven:
		return warning, nil
	}
	l, _ := j.languages.Named(language)
	alone, err := driver.Alone(toolchain.Languages{l}.Kinds()[0])
	if err != nil && message.KindOf(err) == message.BadSubmission {
		err = starterUnfit.Text("language", language).Wrap(message.BadInput, err)
	}
	if err != nil {
		return warning, err
	}
	plan, err := j.planOf(p, alone)
	if err != nil {
		return warning, err
	}
	s := newSession(p, plan)
	s.Judge = j
	return s.tryDriver(ctx, language)
}

func (s *session) tryDriver(ctx context.Context, language string) (warning message.Message, err error) {
	var first *Case
	if s.problem.Validate() == nil {
		first = s.problem.Cases()[0]
	}
	outcome, err := s.runStarter(ctx, s.plan, first)
	failure, isRefusal := errors.AsType[*toolchain.CompileError](err)
	crash := s.plan.DriverCrash(outcome.Stderr)
	hasStarter := s.plan.Source.Driven.HasStarter()
	switch {
	case err != nil && !isRefusal:
		return warning, err
	case crash != nil && (crash.IsCertain || hasStarter && s.plan.BlamesDriver(crash)):
		return warning, crash.Err()
	case !hasStarter && outcome.Verdict == trial.AC:
		return warning, needsNoStudent.Text("language", language).Err(message.BadInput)
	case !hasStarter:
		return noStarter.Text("language", language), nil
	case isRefusal:
		return starterUnbuilt.Text("language", language).Part("cure", failure.Cure), nil
	case first == nil:
		return warning, nil
	case outcome.Verdict == trial.RE:
		return starterCrashes.Text("language", language).Part("crash", outcome.Words()), nil
	case outcome.Reason == check.Malformed:
		warning = printsOtherForm.Text("language", language).Part("cause", outcome.Words())
	}
	return warning, s.tryLargest(ctx, language)
}

// tryLargest runs the starter on the case with the most rows, and on that with the most columns.
func (s *session) tryLargest(ctx context.Context, language string) error {
	var tallest, widest *Case
	mostRows, mostCols := 0, 0
	for _, c := range s.problem.Cases() {
		task, err := c.load()
		if err != nil {
			return err
		}
		for _, maze := range task.Mazes {
			if maze.Grid.Rows() > mostRows {
				tallest, mostRows = c, maze.Grid.Rows()
			}
			if maze.Grid.Cols() > mostCols {
				widest, mostCols = c, maze.Grid.Cols()
			}
		}
	}
	for _, c := range slices.Compact([]*Case{tallest, widest}) {
		outcome, err := s.runStarter(ctx, s.plan, c)
		if err != nil {
			return err
		}
		if outcome.Verdict == trial.RE {
			return failsWhenBig.Text("language", language).Text("case", c.Name).Err(message.BadInput)
		}
	}
	return nil
}
