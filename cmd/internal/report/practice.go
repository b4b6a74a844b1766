package report

import (
	"strings"

	"example.com/mazejudge/cmd/internal/catalog"
	"example.com/mazejudge/judge/message"
)

var (
	onlyPractice = message.Define("report.practice",
		"A kit's score is for practice, and is not your grade: your teacher judges on other mazes.")
	allHidden = message.Define("report.practice-all-hidden",
		"A kit's score is for practice, and is not your grade: all {points} points are in hidden groups, "+
			"which your teacher judges on other mazes.")
	hiddenPoints = message.Define("report.practice-hidden",
		"A kit's score is for practice, and is not your grade: {points} of the {most} points are in hidden groups "+
			"({groups}), which your teacher judges on other mazes.")
)

// PracticeNote says what a kit's score is worth. It says nothing of any other problem's.
func PracticeNote(practice *catalog.Practice, maxScore float64) message.Message {
	switch {
	case practice == nil || maxScore == 0:
		return message.Message{}
	case practice.HiddenPoints == 0:
		return onlyPractice
	case practice.HiddenPoints == maxScore:
		return allHidden.Text("points", Points(maxScore))
	}
	return hiddenPoints.Text("points", Points(practice.HiddenPoints)).Text("most", Points(maxScore)).
		Text("groups", strings.Join(practice.HiddenGroups, ", "))
}
