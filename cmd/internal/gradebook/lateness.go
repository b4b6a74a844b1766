package gradebook

import (
	"cmp"
	"time"
)

// An Arrival says when work came. The zero value is on time.
type Arrival struct {
	// At is held against the policy's due time.
	At time.Time `json:"at,omitzero"`
	// Late is what a platform says, where it gives no time.
	Late Span `json:"late,omitzero"`
	// Slack is how much later the work may have come, as when a platform leaves out the minutes.
	Slack   Span    `json:"slack,omitzero"`
	Unknown Unknown `json:"unknown,omitzero"`
}

// An Unknown is what a platform does not say of an arrival.
type Unknown string

// The unknowns.
const (
	HowLate     Unknown = "how-late"
	WhetherLate Unknown = "whether-late"
)

// Lateness is how late an attempt is, and what that costs.
type Lateness struct {
	// Actual is counted from the due time. Counted is what is left of it after the extension and the grace.
	Actual, Counted Span
	Unknown         Unknown
	Penalty         Points

	// mostPenalty is the penalty if all of the arrival's slack was used.
	mostPenalty Points
	isRough     bool
	isCapped    bool
}

// IsLate reports whether the work is known to be late.
func (l Lateness) IsLate() bool { return l.Counted > 0 || l.Unknown == HowLate }

func (b Book) latenessOf(arrival Arrival, extension Span) Lateness {
	if arrival.Unknown != "" {
		return Lateness{Unknown: arrival.Unknown}
	}
	least, most := b.bounds(arrival)
	l := Lateness{Actual: least, Counted: b.counted(least, extension), isRough: most > least}
	l.Penalty, l.isCapped = b.penalty(l.Counted)
	l.mostPenalty, _ = b.penalty(b.counted(most, extension))
	return l
}

// bounds returns the least and the most by which work is late.
func (b Book) bounds(arrival Arrival) (least, most Span) {
	late := arrival.Late
	if !arrival.At.IsZero() {
		if b.Due.IsZero() {
			return 0, 0
		}
		late = Span(arrival.At.Sub(b.Due))
	}
	late = min(late, LongestSpan)
	return max(late, 0), max(late+arrival.Slack, 0)
}

func (b Book) counted(late, extension Span) Span {
	if late-extension <= b.Grace {
		return 0
	}
	return late - extension
}

func (b Book) penalty(late Span) (cost Points, isCapped bool) {
	if !b.HasPenalty() {
		return 0, false
	}
	most := b.mostLateShare()
	share := b.LatePenalty.Share * Percent(b.LatePenalty.periodsIn(late))
	return min(share, most).of(b.Max()), share > most
}

func (p Policy) mostLateShare() Percent { return cmp.Or(p.LateCap, 100) }

// isUndecided reports whether a penalty may be due, of a size that nobody knows.
func (b Book) isUndecided(l Lateness) bool { return l.Unknown != "" && b.HasPenalty() }

// IsLate reports whether work that comes at a time is late, after a student's extension and the grace.
func (b Book) IsLate(at time.Time, log []Decision) bool {
	return b.latenessOf(Arrival{At: at}, Extension(log)).IsLate()
}
