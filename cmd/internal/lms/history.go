package lms

import (
	"slices"
	"time"
)

// A History has what worksheets have said of the same files: a standing for each save, the oldest first.
type History []Standing

// Last returns the zero standing if there is none.
func (h History) Last() Standing {
	if len(h) == 0 {
		return Standing{}
	}
	return h[len(h)-1]
}

func (h History) placeOf(now Standing) int {
	return slices.IndexFunc(h, func(held Standing) bool { return held.Modified == now.Modified })
}

// Covers reports whether a worksheet's standing is of a change that is known.
func (h History) Covers(now Standing) bool { return h.placeOf(now) >= 0 }

// With returns the history after a worksheet. isNew says that this worksheet has not been given before.
// One that has, changes what is known only to settle a dispute.
func (h History) With(now Standing, isNew bool) History {
	h = slices.Clone(h)
	at := h.placeOf(now)
	switch {
	case at < 0:
		h = append(h, now)
		slices.SortStableFunc(h, func(a, b Standing) int { return a.Time().Compare(b.Time()) })
	case isNew:
		now.IsDisputed = now.Arrival.Late > h[at].Arrival.Late
		h[at] = now
	case h[at].IsDisputed && now.Arrival.Late < h[at].Arrival.Late:
		h[at] = now
	}
	return h
}

// Without returns the history less a change that was not of these files after all.
func (h History) Without(now Standing) History {
	return slices.DeleteFunc(slices.Clone(h), func(held Standing) bool { return held.Modified == now.Modified })
}

// Since returns the changes from a time on.
func (h History) Since(start time.Time) History {
	return slices.DeleteFunc(slices.Clone(h), func(held Standing) bool { return held.Time().Before(start) })
}

// Submitted returns the standing from which the files count: the first that is no draft, or else the last.
func (h History) Submitted() Standing {
	at := slices.IndexFunc(h, func(s Standing) bool { return s.Stage != Draft })
	if at < 0 {
		return h.Last()
	}
	return h[at]
}
