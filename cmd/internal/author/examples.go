package author

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/cmd/internal/tree"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

// folderVerdicts gives the verdict that each folder of examples stands for.
var folderVerdicts = map[string]judge.Verdict{
	"accepted": judge.Accepted, "wrong_answer": judge.WrongAnswer, "time_limit_exceeded": judge.TimeLimitExceeded,
	"memory_limit_exceeded": judge.MemoryLimitExceeded, "output_limit_exceeded": judge.OutputLimitExceeded,
	"run_time_error": judge.RunTimeError, "compile_error": judge.CompileError,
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

// JudgeExamples adds to the audit the programs in folder/VERDICT/.
func (a *Audit) JudgeExamples(ctx context.Context, j *judge.Judge, p *judge.Problem, folder, encoding string, progress func(done, total int)) error {
	examples, err := findExamples(folder)
	if err != nil {
		return err
	}
	names, _ := tree.Encoding(encoding) // the judge's set-up has checked it
	a.Isolation = j.Isolation()
	for i, example := range examples {
		progress(i, len(examples))
		files, err := tree.Reader{Names: names}.Submission(filepath.Join(folder, example.Name), j.IsSource)
		var result *judge.Report
		if err == nil {
			result, err = j.Run(ctx, p, judge.Submission{Files: files, Encoding: encoding}, judge.RunOptions{Quick: true})
		}
		if message.KindOf(err) == message.BadSubmission {
			a.fault("wrong-verdict", "%s cannot be judged: %v", example.Name, err)
			continue
		} else if err != nil {
			return fmt.Errorf("%s: %w", example.Name, err)
		}
		example.Verdict, example.Score = result.Verdict, result.Score
		for _, c := range result.Cases {
			example.TimeShare = max(example.TimeShare, c.CPUMS/result.Build.TimeLimitMS)
		}
		if a.Examples = append(a.Examples, example); example.Verdict != example.Expected {
			a.fault("wrong-verdict", "%s gets %s, but its folder says %s", example.Name, example.Verdict, example.Expected)
		}
	}
	return nil
}

func findExamples(folder string) (examples []Example, err error) {
	known := strings.Join(slices.Sorted(maps.Keys(folderVerdicts)), ", ")
	verdicts, err := os.ReadDir(folder)
	if err != nil {
		return nil, refuse("%w", err)
	}
	for _, verdict := range verdicts {
		if !verdict.IsDir() || strings.HasPrefix(verdict.Name(), ".") {
			continue
		}
		expected, isVerdict := folderVerdicts[verdict.Name()]
		if !isVerdict {
			return nil, refuse("%s names no verdict; the folders are %s", filepath.Join(folder, verdict.Name()), known)
		}
		programs, err := os.ReadDir(filepath.Join(folder, verdict.Name()))
		if err != nil {
			return nil, refuse("%w", err)
		}
		for _, program := range programs {
			if !judge.IsClutter(program.Name()) && program.Name() != "__pycache__" {
				examples = append(examples, Example{Name: verdict.Name() + "/" + program.Name(), Expected: expected})
			}
		}
	}
	if len(examples) == 0 {
		return nil, refuse("%s holds no program; file each in a folder named one of %s", folder, known)
	}
	return examples, nil
}

func (a *Audit) examplesText() string {
	if len(a.Examples) == 0 {
		return ""
	}
	text := fmt.Sprintf("\n  %-50s %-7s %5s  %s\n", "Submission (isolation: "+string(a.Isolation)+")", "Verdict", "Score", "Time used")
	var slowest *Example
	for i, e := range a.Examples {
		text += fmt.Sprintf("  %-50s %-7s %5s  %.0f%%\n", report.Line(e.Name), e.Verdict, report.Points(e.Score), 100*e.TimeShare)
		if e.Verdict == judge.Accepted && (slowest == nil || e.TimeShare > slowest.TimeShare) {
			slowest = &a.Examples[i]
		}
	}
	if slowest == nil {
		return text
	}
	margin := fmt.Sprintf("\n  Time margin: the slowest accepted program, %s, uses %.0f%% of its limit.\n", report.Line(slowest.Name), 100*slowest.TimeShare)
	if slowest.TimeShare > 0.5 {
		margin += "  That is over half, so a slower machine could fail it: raise the limit.\n"
	}
	return text + margin
}
