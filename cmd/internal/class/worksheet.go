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

// heedWorksheet notes on a student's work what the worksheet says of it, since the next worksheet
// may speak of another attempt. isNew says that the folder has not seen this worksheet before.
func (s *student) heedWorksheet(isNew bool) {
	work := s.subjectOfWorksheet()
	now := s.standing()
	if work == nil || !knowsOfWork(now) {
		return
	}
	held := work.Standings[s.id]
	other := s.otherWorkOf(now, work.handIn, isNew)
	if other != nil && isNew && work.isDownloadedAnew && len(held) == 0 { // they came together, so the other was a mistake
		other.Standings[s.id] = other.Standings[s.id].Without(now)
		other = nil
	}
	isOfKnownChange := len(held) == 0 || held.Covers(now)
	// Only a download shows that the files of another time are the same.
	isShownAgain := work.isDownloadedAnew || work.awaitsWorksheet && now.Time().Before(held.Last().Time())
	if other == nil && (isOfKnownChange || isShownAgain) {
		work.describe(s.id, held.With(now, isNew))
	}
}

// subjectOfWorksheet returns the work that has come with this run, or else the newest, or nil.
func (s *student) subjectOfWorksheet() *claim {
	for i, c := range slices.Backward(s.claims) {
		if c.doubt.IsZero() && c.isDownloadedAnew && !s.isKnownChange(s.standing()) {
			return &s.claims[i]
		}
	}
	return s.lastDownloaded()
}

func (s *student) isKnownChange(now lms.Standing) bool {
	return slices.ContainsFunc(s.claims, func(c claim) bool { return c.Standings[s.id].Covers(now) })
}

func knowsOfWork(s lms.Standing) bool {
	return s.Stage != "" && s.Stage != lms.NotSubmitted && s.Stage != lms.Reopened
}

func (h *handIn) describe(id string, history lms.History) {
	if h.Standings == nil {
		h.Standings = map[string]lms.History{}
	}
	h.Standings[id] = history
}

// otherWorkOf returns an attempt with other files that a standing was made for, or nil.
// A translated worksheet gives no time of change, so there it is enough that the worksheet is an old one.
func (s *student) otherWorkOf(now lms.Standing, h *handIn, isNew bool) *handIn {
	if now.Modified == "" && isNew {
		return nil
	}
	for _, c := range s.claims {
		if c.Digest != h.Digest && c.Standings[s.id].Covers(now) {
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
