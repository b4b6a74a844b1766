package main

import (
	"context"

	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/remote"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge/message"
)

var (
	gradeIsNow  = message.Define("submit.grade", "Your grade for the assignment is now {score}/{most}.")
	otherCounts = message.Define("submit.other-counts", "The submission that counts is {id}, and not this one.")
	teacherSays = message.Define("submit.comment", "Your teacher's comment: {comment}")
)

// standingText says how a student's grade differs from the score that was just shown, if it does.
func standingText(ctx context.Context, client remote.Client, address remote.Address, id string, shown float64) string {
	assignment, err := client.Assignment(ctx, address)
	own := assignment.Own
	if err != nil || own == nil { // the result is shown all the same
		return ""
	}
	var text string
	isWorthSaying := own.Score != nil && (len(own.Steps) > 0 || *own.Score != gradebook.PointsOf(shown).Rounded())
	if isWorthSaying {
		text = "\n" + asLine(gradeIsNow.Text("score", own.Score.String()).Text("most", assignment.MaxScore.String()))
	}
	if isWorthSaying && own.Counted != "" && own.Counted != id {
		text += asLine(otherCounts.Text("id", report.Line(own.Counted)))
	}
	for _, step := range own.Steps {
		text += "  " + report.PadLeft(report.Line(step.Points), 7) + "  " + report.Line(step.What) + "\n"
	}
	if own.Comment != "" {
		text += report.Plain(words(teacherSays.Text("comment", own.Comment))) + "\n"
	}
	return text
}
