package author

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

// folderVerdicts gives the verdict that each folder of examples stands for.
var folderVerdicts = map[string]judge.Verdict{
	"accepted":              judge.Accepted,
	"wrong_answer":          judge.WrongAnswer,
	"time_limit_exceeded":   judge.TimeLimitExceeded,
	"memory_limit_exceeded": judge.MemoryLimitExceeded,
	"output_limit_exceeded": judge.OutputLimitExceeded,
	"run_time_error":        judge.RunTimeError,
	"compile_error":         judge.CompileError,
}

// An Example is a program filed under the verdict that it should get.
type Example struct {
	Name     string        `json:"name"`
	Expected judge.Verdict `json:"expected"`
	Verdict  judge.Verdict `json:"verdict"`
	Score    float64       `json:"score"`
	// TimeShare is the part of its time limit that its slowest case took.
	TimeShare float64 `json:"time_share"`
}

var (
	exampleUnfit   = message.Define("audit.example-unfit", "{name} cannot be judged: {cause}")
	exampleStopped = message.Define("audit.example-stopped", "{name}: {cause}")
	exampleDiffers = message.Define("audit.example-differs", "{name} gets {verdict}, but its folder says {expected}")
	noSuchVerdict  = message.Define("audit.no-such-verdict", "{folder} names no verdict; the folders are {known}")
	noExamples     = message.Define("audit.no-examples",
		"{folder} holds no program; file each in a folder named one of {known}")
)

// JudgeExamples adds to the audit the programs in folder/VERDICT/.
func (a *Audit) JudgeExamples(
	ctx context.Context, grader grading.Grader, folder string, how grading.Reading, progress func(done, total int),
) error {
	examples, err := findExamples(folder)
	if err != nil {
		return err
	}
	a.Isolation = grader.Judge.Isolation()
	// One at a time, so that each one's share of its time limit is what a student would see.
	for i, example := range examples {
		progress(i, len(examples))
		work := grader.ReadPath(filepath.Join(folder, example.Name), how)
		attempt, err := grader.Score(ctx, work, judge.RunOptions{})
		if err != nil {
			return err
		}
		if attempt.Status() == grading.Error {
			return exampleStopped.Text("name", example.Name).Wrap(attempt.Obstacle.Kind, attempt.Err())
		}
		a.addExample(example, attempt)
	}
	return nil
}

func (a *Audit) addExample(example Example, attempt *grading.Attempt) {
	result := attempt.Result
	if result == nil {
		a.addFault(WrongVerdict, exampleUnfit.Text("name", example.Name).Part("cause", attempt.Obstacle.Message))
		return
	}
	example.Verdict = result.Verdict
	example.Score = result.Score
	for _, group := range result.Groups {
		for _, t := range group.Trials {
			example.TimeShare = max(example.TimeShare, t.CPUMS/result.Build.TimeLimitMS)
		}
	}
	a.Examples = append(a.Examples, example)
	if example.Verdict != example.Expected {
		a.addFault(WrongVerdict, exampleDiffers.
			Text("name", example.Name).
			Text("verdict", string(example.Verdict)).
			Text("expected", string(example.Expected)))
	}
}

func findExamples(folder string) (examples []Example, err error) {
	known := strings.Join(slices.Sorted(maps.Keys(folderVerdicts)), ", ")
	verdicts, err := os.ReadDir(folder)
	if err != nil {
		return nil, message.WithKind(message.BadInput, err)
	}
	for _, verdict := range verdicts {
		if !verdict.IsDir() || strings.HasPrefix(verdict.Name(), ".") {
			continue
		}
		inner := filepath.Join(folder, verdict.Name())
		expected, isVerdict := folderVerdicts[verdict.Name()]
		if !isVerdict {
			return nil, noSuchVerdict.Text("folder", inner).Text("known", known).Err(message.BadInput)
		}
		programs, err := os.ReadDir(inner)
		if err != nil {
			return nil, message.WithKind(message.BadInput, err)
		}
		for _, program := range programs {
			if !judge.IsClutter(program.Name()) && program.Name() != "__pycache__" {
				examples = append(examples, Example{Name: verdict.Name() + "/" + program.Name(), Expected: expected})
			}
		}
	}
	if len(examples) == 0 {
		return nil, noExamples.Text("folder", folder).Text("known", known).Err(message.BadInput)
	}
	return examples, nil
}

var (
	submissionTitle = message.Define("audit.submission", "Submission (isolation: {isolation})")
	verdictTitle    = message.Define("audit.verdict", "Verdict")
	scoreTitle      = message.Define("audit.score", "Score")
	timeTitle       = message.Define("audit.time-used", "Time used")
	timeMargin      = message.Define("audit.time-margin",
		"Time margin: the slowest accepted program, {name}, uses {share} of its limit.")
	marginIsThin = message.Define("audit.thin-margin",
		"That is over half, so a slower machine could fail it: raise the limit.")
)

func (a *Audit) examplesText(l locale.Locale) string {
	if len(a.Examples) == 0 {
		return ""
	}
	title := l.Say(submissionTitle.Text("isolation", string(a.Isolation)))
	text := "\n" + exampleRow(title, l.Say(verdictTitle), l.Say(scoreTitle), l.Say(timeTitle))
	for _, e := range a.Examples {
		text += exampleRow(report.Line(e.Name), string(e.Verdict), report.Points(e.Score), percent(e.TimeShare))
	}
	return text + a.marginText(l)
}

func exampleRow(name, verdict, score, time string) string {
	return fmt.Sprintf("  %s %s %s  %s\n",
		report.PadRight(name, 50), report.PadRight(verdict, 7), report.PadLeft(score, 5), time)
}

func (a *Audit) marginText(l locale.Locale) string {
	var slowest *Example
	for i, e := range a.Examples {
		isSlowest := slowest == nil || e.TimeShare > slowest.TimeShare
		if e.Verdict == judge.Accepted && isSlowest {
			slowest = &a.Examples[i]
		}
	}
	if slowest == nil {
		return ""
	}
	margin := timeMargin.Text("name", report.Line(slowest.Name)).Text("share", percent(slowest.TimeShare))
	text := "\n  " + l.Say(margin) + "\n"
	if slowest.TimeShare > 0.5 {
		text += "  " + l.Say(marginIsThin) + "\n"
	}
	return text
}

func percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }
