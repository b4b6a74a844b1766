package gradebook

import (
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/judge/message"
)

// A Note is something for the teacher to know about a grade.
type Note struct {
	message.Message
	Urgency Urgency
}

// An Urgency says whether a note asks for attention.
type Urgency int

// The urgencies, the least first.
const (
	Informs Urgency = iota
	// Reminds is for what is still to do for many students, such as their hand points.
	Reminds
	// Asks is for a grade that is not known, or may be stale.
	Asks
)

var (
	noteLate      = message.Define("row.late", "late")
	noteHowLate   = message.Define("grade.how-late", "the download does not say how late; give late_hours with --adjust")
	noteMaybeLate = message.Define("grade.maybe-late", "it is not known whether it is late; give late_hours with --adjust")
	noteEarlier   = message.Define("grade.earlier-late",
		"it is not known how late attempt {number} was; late_hours is for the newest, so you may need --score")
	noteRough = message.Define("grade.rough-time",
		"the time is not exact, and the penalty may be {most} instead of {least}; give late_hours with --adjust")
	noteAdded      = message.Define("grade.note-added", "the teacher added {points}")
	noteTaken      = message.Define("grade.note-taken", "the teacher took off {points}")
	noteNoHandYet  = message.Define("grade.note-no-hand-points", "no hand points yet")
	noteOverHand   = message.Define("grade.over-hand-points", "the sheet gives {points} points, of {most} by hand")
	notePointsIdle = message.Define("grade.points-without-work", "has points from the teacher, but no work")
	noteUnjudged   = message.Define("grade.unjudged-attempt", "attempt {number} has no score, and may be better")

	judgeGave      = message.Define("row.judge-gave", "{decision} (the judge gave {points})")
	workChanged    = message.Define("row.changed-since", "the submission has changed since then")
	judgeChanged   = message.Define("grade.judge-changed", "the judge gave {before} when the score was set")
	judgeGaveNone  = message.Define("grade.judge-gave-none", "the judge had given no score when the score was set")
	maximumChanged = message.Define("grade.maximum-changed", "the maximum was {before} when the score was set")
	overMaximum    = message.Define("grade.over-maximum", "that was {points}, which is more than the maximum")
	pointsChanged  = message.Define("grade.points-changed",
		"the teacher's points have changed since then, and are not added to a score that was set")
)

func informs(m message.Message) Note { return Note{Message: m} }

func asks(m message.Message) Note { return Note{Message: m, Urgency: Asks} }

func (w *working) notes() []Note {
	var notes []Note
	if w.grade.IsSet {
		notes = w.notesOfSetScore()
	}
	if w.grade.Late.IsLate() {
		notes = append(notes, informs(noteLate))
	}
	if w.extension.Extension > 0 {
		notes = append(notes, informs(w.extensionInWords()))
	}
	if w.grade.IsSet {
		return notes
	}
	notes = append(notes, w.doubtsOfLateness()...)
	notes = append(notes, w.doubtsOfBest()...)
	return append(notes, w.notesOfPoints()...)
}

func (w *working) notesOfSetScore() []Note {
	now := w.grade.basis
	set := w.score.WithReason(lineSet)
	if now.JudgeScore != nil {
		set = judgeGave.Part("decision", set).Text("points", now.JudgeScore.String())
	}
	notes := []Note{informs(set)}
	then := w.score.Basis
	if then == nil {
		return notes
	}
	switch {
	case then.Work != now.Work:
		notes = append(notes, asks(workChanged))
	case now.JudgeScore != nil && then.JudgeScore == nil:
		notes = append(notes, asks(judgeGaveNone))
	case now.JudgeScore != nil && *now.JudgeScore != *then.JudgeScore:
		notes = append(notes, asks(judgeChanged.Text("before", then.JudgeScore.String())))
	}
	switch {
	case then.Max != now.Max:
		notes = append(notes, asks(maximumChanged.Text("before", then.Max.String())))
	case *w.score.Points > now.Max:
		notes = append(notes, asks(overMaximum.Text("points", w.score.Points.String())))
	}
	if then.Adjustment != now.Adjustment {
		notes = append(notes, asks(pointsChanged))
	}
	return notes
}

func (w *working) doubtsOfLateness() []Note {
	late := w.grade.Late
	isInDoubt := w.isUndecided(late) || late.mostPenalty != late.Penalty
	switch {
	case isInDoubt && !w.isNewest(w.grade.Counted):
		return []Note{asks(noteEarlier.Int("number", w.grade.Counted+1))}
	case w.isUndecided(late) && late.Unknown == HowLate:
		return []Note{asks(noteHowLate)}
	case w.isUndecided(late):
		return []Note{asks(noteMaybeLate)}
	case late.mostPenalty != late.Penalty:
		return []Note{asks(noteRough.Text("least", late.Penalty.String()).Text("most", late.mostPenalty.String()))}
	}
	return nil
}

func (w *working) doubtsOfBest() []Note {
	if w.Counts != Best || w.grade.Status != grading.Graded {
		return nil
	}
	var notes []Note
	for i, attempt := range w.student.Attempts {
		if attempt.Status != grading.Graded && w.mostWorth(i) > w.mostWorth(w.grade.Counted) {
			notes = append(notes, asks(noteUnjudged.Int("number", i+1)))
		}
	}
	return notes
}

func (w *working) notesOfPoints() []Note {
	var notes []Note
	for _, add := range w.adds {
		what := noteAdded.Text("points", add.Points.String())
		if *add.Points < 0 {
			what = noteTaken.Text("points", (-*add.Points).String())
		}
		notes = append(notes, informs(add.WithReason(what)))
	}
	given := w.student.Sheet.Points
	switch {
	case w.grade.Status == Missing && w.grade.Adjustment != 0:
		notes = append(notes, asks(notePointsIdle))
	case w.grade.Status == grading.Graded && w.lacksHandPoints():
		notes = append(notes, Note{Message: noteNoHandYet, Urgency: Reminds})
	case given != nil && w.HandPoints > 0 && *given > w.HandPoints:
		notes = append(notes, asks(noteOverHand.Text("points", given.String()).Text("most", w.HandPoints.String())))
	}
	return notes
}
