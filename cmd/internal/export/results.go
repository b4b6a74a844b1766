package export

import (
	"fmt"
	"strings"

	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

var (
	nothingJudged = message.Define("gradescope.nothing-judged", "Nothing was judged: {cause}. Please submit again.")
	tellStaff     = message.Define("gradescope.tell-staff", "Please tell the course staff: {doubt}.")
	judgedAs      = message.Define("gradescope.judged-as", "{file} ({language}), isolation: {level}")
	hiddenCase    = message.Define("gradescope.hidden-case", "case {n}")
	caseResult    = message.Define("gradescope.case-result", "{case}: {result}")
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
func Results(a *grading.Attempt, l locale.Locale) (*GradescopeResults, error) {
	wording := l.Catalogue() // students there type no command, so it has no hints of flags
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
		results.Output = report.Plain(nothingJudged.Part("cause", a.Obstacle.Message).In(wording))
		return results, nil
	}
	results.Score = a.Result.Score
	results.Output = overallOutput(a, wording)
	for _, group := range a.Result.Groups {
		results.Tests = append(results.Tests, testOf(group, wording))
	}
	return results, nil
}

func overallOutput(a *grading.Attempt, wording message.Wording) string {
	r := a.Result
	header := judgedAs.Text("file", report.Line(r.Build.Main)).Text("language", r.Language).
		Text("level", string(r.Isolation))
	output := header.In(wording) + "\n\n"
	for _, doubt := range r.Doubts {
		output += report.Wrap(tellStaff.Part("doubt", doubt).In(wording), "") + "\n"
	}
	for _, note := range r.Notes {
		output += report.Wrap(note.In(wording), "") + "\n"
	}
	if r.Verdict == judge.CompileError {
		return output + report.Plain(r.Cure.In(wording)+"\n"+r.CompilerText)
	}
	return output + report.Lesson(a, wording)
}

func testOf(group judge.GroupScore, wording message.Wording) gradescopeTest {
	test := gradescopeTest{
		Name:       group.Name,
		Score:      group.Score,
		MaxScore:   group.MaxScore,
		Status:     "passed",
		Visibility: "visible",
	}
	if group.Hidden {
		test.Visibility = "after_published"
	}
	for i, t := range group.Trials {
		name := message.Verbatim(t.Name)
		if group.Hidden { // a name such as open-9x9 may be all that there is to its maze
			name = hiddenCase.Int("n", i+1)
		}
		result := fmt.Sprintf("%s %s %s", t.Verdict, t.Reason, report.Line(t.Message.In(wording)))
		test.Output += caseResult.Part("case", name).Text("result", strings.TrimSpace(result)).In(wording) + "\n"
		if t.Verdict != judge.Accepted {
			test.Status = "failed"
		}
	}
	return test
}
