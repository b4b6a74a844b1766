package export

import (
	"encoding/json"

	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/judge/message"
)

var (
	noGradeName = message.Define("gradescope.no-grade-name", "No grade: the judge did not finish")
	noGradeText = message.Define("gradescope.no-grade",
		"This is not a grade. The judge did not finish, so a score that is shown here says nothing about your program. "+
			"Please tell the course staff.")
)

// noGrade is the results.json that stands when the judge fails. Gradescope wants a score or tests, and has no
// way to say "not graded". So it has one test of the kind that only informs, and no number anywhere.
func noGrade(l locale.Locale) []byte {
	type remark struct {
		Name   string `json:"name"`
		Status string `json:"status"`
		Output string `json:"output"`
	}
	results := struct {
		Output       string   `json:"output"`
		OutputFormat string   `json:"output_format"`
		Tests        []remark `json:"tests"`
		// ExtraData marks it for the staff's scripts, in any language.
		ExtraData map[string]bool `json:"extra_data"`
	}{
		Output:       l.Say(noGradeText),
		OutputFormat: "text",
		Tests:        []remark{{Name: l.Say(noGradeName), Status: "failed", Output: l.Say(noGradeText)}},
		ExtraData:    map[string]bool{"no_grade": true},
	}
	data, _ := json.MarshalIndent(results, "", "  ") // plain data cannot fail
	return append(data, '\n')
}
