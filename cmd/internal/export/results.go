package export

import (
	"fmt"
	"strings"

	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge"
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

// Results makes a test of each group. Without a report, unclear says why nothing could be judged.
func Results(p *judge.Problem, result *judge.Report, unclear error) GradescopeResults {
	results := GradescopeResults{OutputFormat: "text", TestOutputFormat: "text", TestNameFormat: "text", StdoutVisibility: "hidden", Tests: []gradescopeTest{}}
	if unclear != nil {
		results.Output = "Nothing was judged: " + report.Plain(unclear.Error()) + ". Please submit again."
		return results
	}
	results.Score, results.Output = result.Score, fmt.Sprintf("%s (%s), isolation: %s\n\n", report.Line(result.Build.Main), result.Language, result.Isolation)
	if result.Verdict == judge.CompileError {
		results.Output += report.Plain(result.CompileLog)
	} else if result.Verdict != judge.Accepted {
		results.Output += report.Run{Report: result, Problem: p}.Lesson()
	}
	for _, group := range result.Groups {
		test := gradescopeTest{Name: group.Name, Score: group.Score, MaxScore: group.MaxScore, Status: "passed", Visibility: "visible"}
		if group.Hidden {
			test.Visibility = "hidden"
		}
		for _, c := range result.Cases {
			if strings.HasPrefix(c.Name, group.Name+"/") {
				if test.Output += strings.TrimSpace(fmt.Sprintf("%s: %s %s %s", c.Name, c.Verdict, c.Reason, report.Line(c.Message))) + "\n"; c.Verdict != judge.Accepted {
					test.Status = "failed"
				}
			}
		}
		results.Tests = append(results.Tests, test)
	}
	return results
}
