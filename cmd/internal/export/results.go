package export

import (
	"fmt"
	"strings"

	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

var (
	nothingJudged = message.Define("gradescope.nothing-judged", "Nothing was judged: {cause}. Please submit again.")
	tellStaff     = message.Define("gradescope.tell-staff", "Please tell the course staff: {doubt}.")
)

// GradescopeResults is results.json. Its text is never marked as HTML, so a student's output stays text.
type GradescopeResults struct {
	Score            float64          `json:"score"`
	Output           string           `json:"output"`
	OutputFormat     string           `json:"output_format"`
	TestOutputFormat string           `json:"test_output_format"`
	TestNameFormat   string           `json:"test_name_format"`
	StdoutVisibility string           `json:"stdout_visibility"`
	Tests            []gradescopeTest `json:"tests"`
}

type gradescopeTest struct {
	Name       string  `json:"name"`
	Score      float64 `json:"score"`
	MaxScore   float64 `json:"max_score"`
	Status     string  `json:"status"`
	Output     string  `json:"output"`
	Visibility string  `json:"visibility"`
}

// Results makes a test of each group. Gradescope has no review, so what the student can mend by handing in
// again scores 0 and is told why. Any other obstacle is an error, and gives no score.
// Students there type no command, so the wording is the library's.
func Results(a *grading.Attempt) (*GradescopeResults, error) {
	results := &GradescopeResults{
		OutputFormat:     "text",
		TestOutputFormat: "text",
		TestNameFormat:   "text",
		StdoutVisibility: "hidden",
		Tests:            []gradescopeTest{},
	}
	if a.Obstacle != nil {
		if !grading.ConsequenceOf(a.Obstacle.Kind).StudentCanMend {
			return nil, a.Err()
		}
		results.Output = report.Plain(nothingJudged.Part("cause", a.Obstacle.Message).String())
		return results, nil
	}
	results.Score = a.Result.Score
	results.Output = overallOutput(a)
	for _, group := range a.Result.Groups {
		results.Tests = append(results.Tests, testOf(group))
	}
	return results, nil
}

func overallOutput(a *grading.Attempt) string {
	r := a.Result
	output := fmt.Sprintf("%s (%s), isolation: %s\n\n", report.Line(r.Build.Main), r.Language, r.Isolation)
	for _, doubt := range r.Doubts {
		output += report.Wrap(tellStaff.Part("doubt", doubt).String(), "") + "\n"
	}
	if r.Verdict == judge.CompileError {
		return output + report.Plain(r.Cure.String()+"\n"+r.CompilerText)
	}
	return output + report.Lesson(a, nil)
}

func testOf(group judge.GroupScore) gradescopeTest {
	test := gradescopeTest{
		Name:       group.Name,
		Score:      group.Score,
		MaxScore:   group.MaxScore,
		Status:     "passed",
		Visibility: "visible",
	}
	if group.Hidden {
		test.Visibility = "hidden"
	}
	for _, t := range group.Trials {
		line := fmt.Sprintf("%s: %s %s %s", t.Name, t.Verdict, t.Reason, report.Line(t.Message.String()))
		test.Output += strings.TrimSpace(line) + "\n"
		if t.Verdict != judge.Accepted {
			test.Status = "failed"
		}
	}
	return test
}
