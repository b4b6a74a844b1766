package class

import (
	"cmp"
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

// heedWorksheet notes on a student's newest work what the worksheet says of it, since the next worksheet
// may speak of another attempt. isNew says that the folder has not seen this worksheet before.
func (s *student) heedWorksheet(isNew bool) {
	last := s.lastDownloaded()
	now := s.standing()
	if last == nil || !knowsOfWork(now) {
		return
	}
	held, isHeld := last.Standings[s.id]
	other := s.otherWorkOf(now, last.handIn)
	if other != nil && isNew && last.isDownloadedAnew && !isHeld { // they came together, so the other was a mistake
		delete(other.Standings, s.id)
		other = nil
	}
	switch {
	case other != nil:
	case !isHeld, held.Modified == now.Modified:
		now.SavedAgain = held.SavedAgain
		last.describe(s.id, now)
	case !held.Covers(now) && last.isDownloadedAnew: // only a new download shows that the files are still the same
		last.describe(s.id, ofSameFiles(held, now))
	}
}

func knowsOfWork(s lms.Standing) bool {
	return s.Stage != "" && s.Stage != lms.NotSubmitted && s.Stage != lms.Reopened
}

func (h *handIn) describe(id string, standing lms.Standing) {
	if h.Standings == nil {
		h.Standings = map[string]lms.Standing{}
	}
	h.Standings[id] = standing
}

// ofSameFiles joins two standings of the same files. They count from when they were first submitted.
func ofSameFiles(one, other lms.Standing) lms.Standing {
	if other.Time().Before(one.Time()) {
		one, other = other, one
	}
	if one.Stage == lms.Draft {
		return other
	}
	one.SavedAgain = cmp.Or(other.SavedAgain, other.Modified)
	return one
}

// otherWorkOf returns an attempt with other files that a standing was made for, or nil.
func (s *student) otherWorkOf(now lms.Standing, h *handIn) *handIn {
	for _, c := range s.claims {
		if c.Digest != h.Digest && now.Modified != "" && c.Standings[s.id].Covers(now) {
			return c.handIn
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
	if r.counted.Standings[r.id].Stage == lms.Draft {
		r.add(note{Message: isDraft, Urgency: gradebook.Asks})
	}
	held, isDescribed := last.Standings[r.id]
	isKnown := func(c claim) bool { return c.Standings[r.id].Covers(now) }
	isChanged := isDescribed && knowsOfWork(now) && !slices.ContainsFunc(r.claims, isKnown)
	switch {
	case now.Stage == lms.Reopened:
		r.ask(reopenedHeld)
	case now.Stage != "" && !isDescribed && r.chosenAttempt() < 0:
		r.ask(worksheetDiffers)
	case isChanged:
		r.ask(changedInMoodle.Text("now", now.Modified).Text("held", held.Modified))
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
