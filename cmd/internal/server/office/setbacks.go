package office

import (
	"time"

	"example.com/mazejudge/cmd/internal/server/lti"
	"example.com/mazejudge/cmd/internal/server/store"
)

// setbackAfter adds a failed call to a run of them, and says whether to try again.
func setbackAfter(s store.Setback, fault *lti.Fault, now time.Time) (next store.Setback, goesOn bool) {
	if s.Tries == 0 || s.Patience != fault.Patience {
		s.Since = now
		s.Patience = fault.Patience
	}
	s.Why = fault.Why
	s.Tries++
	const mostTries = 2500 // over a week, for faults whose kind keeps changing
	return s, now.Sub(s.Since) < s.Patience && s.Tries < mostTries
}

// pauseAfter is the wait before the next try. It doubles from two seconds to five minutes.
func pauseAfter(s store.Setback) time.Duration {
	return min(time.Second<<min(s.Tries, 9), 5*time.Minute)
}

// storedNow is the present as the database gives it back.
func storedNow() time.Time { return time.Now().UTC().Truncate(time.Microsecond) }
