package class

import (
	"slices"
	"time"

	"example.com/mazejudge/cmd/internal/lms"
)

// A freshness says how this run came by its roster.
type freshness struct {
	isGiven bool
	// isNew says that the folder has not seen its content, and isDownloadedAnew that it has not seen this copy.
	isNew, isDownloadedAnew bool
}

// cameWith reports whether the worksheet was downloaded together with some work. An old content
// shows that only when both were downloaded once more, as the row asked.
func (f freshness) cameWith(work *handIn) bool {
	return work.isDownloadedAnew && (f.isNew || f.isDownloadedAnew && work.wasHeld)
}

// noteEdition lets known work that is downloaded anew, but given without a worksheet, wait for one.
func (h *handIn) noteEdition(d *delivery, fresh freshness) {
	h.awaitsWorksheet = h.Undescribed == d.edition
	switch {
	case fresh.isGiven && h.awaitsWorksheet:
		h.Undescribed = ""
	case !fresh.isGiven && h.isDownloadedAnew && len(h.Standings) > 0:
		h.Undescribed = d.edition
	}
}

// heedWorksheet notes on a student's work what the worksheet says of it, since the next worksheet
// may speak of another attempt.
func (s *student) heedWorksheet(fresh freshness, zone *time.Location) {
	work := s.subjectOfWorksheet()
	now := s.standing()
	if work == nil {
		return
	}
	held := work.Standings[s.id]
	if now.Stage == lms.Reopened && fresh.isNew && len(held) > 0 {
		work.describe(s.id, held.With(held.Last().Extended(now.ExtendedTo, zone), true))
	}
	if !knowsOfWork(now) {
		return
	}
	other := s.otherWorkOf(now, work.handIn)
	areAPair := fresh.cameWith(work.handIn) && len(held) == 0
	switch {
	case other == nil:
	case now.Modified == "" && (fresh.isNew || areAPair): // a translated worksheet has no time by which to tell
	case areAPair: // so it was taken for the other's by mistake
		other.Standings[s.id] = other.Standings[s.id].Without(now)
	default:
		return
	}
	isOfKnownChange := len(held) == 0 || held.Covers(now)
	wasAwaited := work.awaitsWorksheet && now.Time().Before(held.Last().Time())
	// Only a download shows that the files of another time are the same.
	if isOfKnownChange || work.isDownloadedAnew || wasAwaited {
		work.describe(s.id, held.With(now, fresh.isNew))
	}
}

// subjectOfWorksheet returns the work that has come with this run, or else the newest, or nil.
func (s *student) subjectOfWorksheet() *claim {
	if s.isKnownChange(s.standing()) {
		return s.lastDownloaded()
	}
	for i, c := range slices.Backward(s.claims) {
		if c.doubt.IsZero() && c.isDownloadedAnew {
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
func (s *student) otherWorkOf(now lms.Standing, h *handIn) *handIn {
	for _, c := range s.claims {
		if c.Digest != h.Digest && c.Standings[s.id].Covers(now) {
			return c.handIn
		}
	}
	return nil
}
