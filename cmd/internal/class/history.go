package class

import (
	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/lms"
)

// countsFrom returns what Moodle said of some work when it was first submitted, or the zero standing.
// Where the last attempt counts, files that a student has gone back to count from their return.
func (m marker) countsFrom(s *student, h *handIn) lms.Standing {
	history := h.Standings[s.id]
	countsAsLast := m.state.Policy.Counts != gradebook.Best && h == s.claims[len(s.claims)-1].handIn
	if len(history) < 2 || !countsAsLast {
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

// lastStanding returns the newest word of Moodle on a student's work, or the zero standing.
func (s *student) lastStanding() lms.Standing {
	var last lms.Standing
	for _, c := range s.claims {
		standing := c.Standings[s.id].Last()
		if standing.Stage != "" && !standing.Time().Before(last.Time()) {
			last = standing
		}
	}
	return last
}
