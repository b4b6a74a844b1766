package class

import (
	"slices"

	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/lms"
	"example.com/mazejudge/judge/message"
)

var (
	isDraft       = message.Define("row.draft", "this is a draft, which was never submitted for grading")
	reopenedEmpty = message.Define("row.reopened-empty",
		"the attempt was reopened in Moodle, and the earlier files are not in the download; give them with --submit")
	reopenedHeld = message.Define("row.reopened",
		"the attempt was reopened in Moodle; the work from before counts")
	notInDownload = message.Define("row.not-in-download",
		"the worksheet says that there is work, but none is here; grade a download that has it")
	worksheetDiffers = message.Define("row.other-worksheet",
		"the worksheet and this work are of different times; download both again, and grade them together")
	changedInMoodle = message.Define("row.changed-in-moodle",
		"the worksheet has a change of {now}, but the work here is of {held}; download both again")
)

// standing returns what the worksheet says of a student now.
func (s *student) standing() lms.Standing {
	if s.member == nil {
		return lms.Standing{}
	}
	return s.member.Standing
}

// lastDownloaded returns the newest work that came through the platform, or nil.
func (s *student) lastDownloaded() *claim {
	for i, c := range slices.Backward(s.claims) {
		if !c.IsMailed && c.doubt.IsZero() {
			return &s.claims[i]
		}
	}
	return nil
}

// noteWorksheet says where the worksheet and the work that is held do not agree.
func (r *result) noteWorksheet() {
	now := r.standing()
	last := r.lastDownloaded()
	switch {
	case len(r.claims) == 0:
		r.noteAbsence()
		return
	case r.counted == nil || r.counted.IsMailed:
		return
	}
	if r.counted.Standings[r.id].Submitted().Stage == lms.Draft {
		r.add(note{Message: isDraft, Urgency: gradebook.Asks})
	}
	held := last.Standings[r.id]
	isDescribed := len(held) > 0
	isChanged := isDescribed && knowsOfWork(now) && !r.isKnownChange(now)
	switch {
	case now.Stage == lms.Reopened:
		r.ask(reopenedHeld)
	case now.Stage != "" && !isDescribed && r.chosenAttempt() < 0:
		r.ask(worksheetDiffers)
	case isChanged:
		r.ask(changedInMoodle.Text("now", now.Modified).Text("held", held.Last().Modified))
	}
}

func (r *result) noteAbsence() {
	stage := r.standing().Stage
	switch {
	case r.lostWork:
	case stage == lms.Reopened:
		r.ask(reopenedEmpty)
	case stage == lms.Submitted, stage == lms.Draft:
		r.ask(notInDownload)
	}
}
