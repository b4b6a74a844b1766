package class

import (
	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/lms"
	"example.com/mazejudge/judge/message"
)

// countsFrom returns what Moodle said of some work when it was first submitted, or the zero standing.
// Where the last attempt counts, files that a student has gone back to count from their return.
func (m marker) countsFrom(s *student, h *handIn) lms.Standing {
	history := h.Standings[s.id]
	if len(history) < 2 || m.state.Policy.Counts == gradebook.Best || s.chosenAttempt() >= 0 {
		return history.Submitted()
	}
	for _, c := range s.claims {
		changed := c.Standings[s.id].Last().Time()
		if c.Digest != h.Digest && changed.Before(history.Last().Time()) {
			history = history.Since(changed)
		}
	}
	return history.Submitted()
}

// lastChange returns the newest word of Moodle on a student's work, or the zero standing.
func (s *student) lastChange() lms.Standing {
	var last lms.Standing
	for _, c := range s.claims {
		standing := c.Standings[s.id].Last()
		if standing.Stage != "" && !standing.Time().Before(last.Time()) {
			last = standing
		}
	}
	return last
}

var worksheetsDiffer = message.Define("late.worksheets-differ", "two worksheets differ on how late this is, "+
	"as with an extension; grade with the newest worksheet, or give late_hours")

func (s *student) isLatenessDisputed() bool {
	held := s.lastChange()
	now := s.standing()
	isContradicted := knowsOfWork(now) && now.Modified == held.Modified && now.Arrival.Late != held.Arrival.Late
	return (held.IsDisputed || isContradicted) && !s.hasHours()
}
