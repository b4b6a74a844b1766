package gradebook

import (
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/judge/message"
)

// A Line is one step towards a grade.
type Line struct {
	What message.Message
	// Points is the step's number as it is shown, such as "+5". It is empty if the step has none.
	Points string
}

var (
	lineJudge     = message.Define("grade.judge", "the judge's score, of {most}")
	lineSheet     = message.Define("grade.sheet", "points from the teacher")
	lineHand      = message.Define("grade.hand", "points from the teacher, of {most}")
	lineNoHandYet = message.Define("grade.no-hand-points-yet", "points from the teacher, of {most}: not given yet")
	lineAdded     = message.Define("grade.added", "added by the teacher")
	lineTaken     = message.Define("grade.taken", "taken off by the teacher")
	lineSet       = message.Define("grade.set", "score set by the teacher")
	lineFloor     = message.Define("grade.floor", "a grade is never below 0")
	lineCeiling   = message.Define("grade.ceiling", "a grade is never above {most}")

	lineLate      = message.Define("grade.late", "handed in {time} late")
	lineLateRough = message.Define("grade.late-at-least", "handed in at least {time} late")
	lineLateOver  = message.Define("grade.late-over", "handed in more than {time} late")
	lineLateSome  = message.Define("grade.late-by-some-time", "handed in late")
	lineExtension = message.Define("grade.extension", "extension of {time}")
	lineGrace     = message.Define("grade.grace", "within the grace of {time}")
	lineDays      = message.Define("grade.late-days", "late penalty: {count:day/days} begun, at {share} of {most} each")
	lineHours     = message.Define("grade.late-hours", "late penalty: {count:hour/hours} begun, at {share} of {most} each")
	lineCapped    = message.Define("grade.capped", "{penalty}, but at most {share}")
)

// lines returns none where the grade is plainly the judge's score.
func (w *working) lines() []Line {
	g := w.grade
	if g.Status != grading.Graded {
		return nil
	}
	var lines []Line
	if g.JudgeScore != nil {
		lines = append(lines, Line{What: lineJudge.Text("most", w.JudgeMax.String()), Points: g.JudgeScore.String()})
	}
	if g.IsSet {
		lines = append(lines, Line{What: w.score.WithReason(lineSet), Points: w.score.Points.String()})
		return append(lines, w.boundLines(*w.score.Points)...)
	}
	lines = append(lines, w.adjustmentLines()...)
	lines = append(lines, w.latenessLines()...)
	lines = append(lines, w.boundLines(w.sum())...)
	if len(lines) == 1 {
		return nil
	}
	return lines
}

func (w *working) adjustmentLines() []Line {
	var lines []Line
	given := w.student.Sheet.Points
	switch {
	case w.lacksHandPoints():
		lines = append(lines, Line{What: lineNoHandYet.Text("most", w.HandPoints.String())})
	case given != nil && w.HandPoints > 0:
		lines = append(lines, Line{What: lineHand.Text("most", w.HandPoints.String()), Points: given.Signed()})
	case given != nil:
		lines = append(lines, Line{What: lineSheet, Points: given.Signed()})
	}
	for _, add := range w.adds {
		what := lineAdded
		if *add.Points < 0 {
			what = lineTaken
		}
		lines = append(lines, Line{What: add.WithReason(what), Points: add.Points.Signed()})
	}
	return lines
}

// lacksHandPoints does not take a deduction for the points that are still to come.
func (w *working) lacksHandPoints() bool {
	for _, add := range w.adds {
		if *add.Points >= 0 {
			return false
		}
	}
	return w.HandPoints > 0 && w.student.Sheet.Points == nil
}

func (w *working) latenessLines() []Line {
	var lines []Line
	late := w.grade.Late
	switch {
	case late.Unknown == HowLate:
		lines = append(lines, Line{What: lineLateSome})
	case late.isRough && late.Actual%Minute == Second: // a platform has cut it short
		lines = append(lines, Line{What: lineLateOver.Part("time", (late.Actual - Second).InWords())})
	case late.Actual > 0 && late.isRough:
		lines = append(lines, Line{What: lineLateRough.Part("time", late.Actual.InWords())})
	case late.Actual > 0:
		lines = append(lines, Line{What: lineLate.Part("time", late.Actual.InWords())})
	}
	if w.extension.Extension > 0 {
		lines = append(lines, Line{What: w.extensionInWords()})
	}
	if late.Counted == 0 && late.Actual > w.extension.Extension {
		lines = append(lines, Line{What: lineGrace.Part("time", w.Grace.InWords())})
	}
	if late.Penalty > 0 {
		lines = append(lines, Line{What: w.penaltyInWords(), Points: (-late.Penalty).Signed()})
	}
	return lines
}

func (w *working) extensionInWords() message.Message {
	return w.extension.WithReason(lineExtension.Part("time", w.extension.Extension.InWords()))
}

func (w *working) penaltyInWords() message.Message {
	rate := w.LatePenalty
	words := lineDays
	if rate.Per == Hour {
		words = lineHours
	}
	words = words.Int("count", rate.periodsIn(w.grade.Late.Counted))
	words = words.Text("share", rate.Share.String()).Text("most", w.Max().String())
	if w.grade.Late.isCapped {
		return lineCapped.Part("penalty", words).Text("share", w.mostLateShare().String())
	}
	return words
}

func (w *working) boundLines(sum Points) []Line {
	switch {
	case sum < 0:
		return []Line{{What: lineFloor, Points: (-sum).Signed()}}
	case sum > w.Max():
		return []Line{{What: lineCeiling.Text("most", w.Max().String()), Points: (w.Max() - sum).Signed()}}
	}
	return nil
}
