package lms

import (
	"time"

	"example.com/mazejudge/cmd/internal/gradebook"
)

// gapDoubt is how wrong the time between two changes may be: they have no seconds, and the clocks may have changed.
const gapDoubt = gradebook.Hour + gradebook.Minute

// ArrivalGiven allows for a later due time that only a later change shows. A worksheet tells of one attempt,
// but the due time by which it reckons holds for the earlier ones too. Its times are read in zone.
func (s Standing) ArrivalGiven(later Standing, zone *time.Location) gradebook.Arrival {
	isLater := !s.Time().IsZero() && later.Time().After(s.Time())
	switch {
	case !isLater || later.Arrival.Unknown != "":
		return s.Arrival
	case later.Arrival.Late == 0:
		return gradebook.Arrival{}
	case !readMoodleDate(later.ExtendedTo).IsZero():
		return s.Extended(later.ExtendedTo, zone).Arrival
	}
	gap := spanBetween(s.Time(), later.Time())
	least := max(later.Arrival.Late-gap-gapDoubt, 0)
	most := max(later.Arrival.Late+later.Arrival.Slack-gap+gapDoubt, 0)
	if s.Arrival.Late <= most {
		return s.Arrival
	}
	return gradebook.Arrival{Late: least, Slack: most - least}
}

// Extended returns the standing under an extension that ends at a time, in Moodle's words. It is never made later.
func (s Standing) Extended(until string, zone *time.Location) Standing {
	end := readMoodleDate(until)
	if until == s.ExtendedTo || end.IsZero() || s.Time().IsZero() {
		return s
	}
	due := gradebook.ArrivalAt(end, zone)
	came := gradebook.ArrivalAt(s.Time(), zone)
	late := spanBetween(due.At, came.At)
	least := max(late-due.Slack, 0)
	most := max(late+came.Slack+gradebook.Minute-gradebook.Second, 0) // the time of a change has no seconds
	areOfZone := due.Unknown == "" && came.Unknown == ""
	if areOfZone && least < s.Arrival.Late {
		s.Arrival = gradebook.Arrival{Late: least, Slack: most - least}
		s.ExtendedTo = until
	}
	return s
}

func spanBetween(start, end time.Time) gradebook.Span {
	return min(max(gradebook.Span(end.Sub(start)), -gradebook.LongestSpan), gradebook.LongestSpan)
}
