package gradebook

import (
	"slices"
	"strings"
	"time"
	_ "time/tzdata" // without it, a zone that the machine lacks is silently taken for UTC

	"example.com/mazejudge/judge/message"
)

var (
	wantTime = message.Define("policy.want-time",
		`write a date and a time, such as "2026-03-01 23:59" or 2026-03-01T23:59:00+08:00, or none`)
	skippedTime = message.Define("policy.skipped-time", "the clocks skip that time here; name one before or after it")
	twiceTime   = message.Define("policy.time-comes-twice",
		"that time comes twice here, since the clocks go back; write {first} or {second}")
)

// ParseDue reads a time in RFC 3339, or as the clocks of a zone show it. "none" gives the zero time.
func ParseDue(text string, zone *time.Location) (time.Time, error) {
	if isNone(tidy([]byte(text))) {
		return time.Time{}, nil
	}
	typed := strings.ToUpper(strings.Join(strings.Fields(text), "T"))
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04Z07:00"} {
		due, err := time.Parse(layout, typed)
		if err == nil {
			return due, nil
		}
	}
	for _, layout := range []string{"2006-01-02T15:04", "2006-01-02T15:04:05"} {
		shown, err := time.Parse(layout, typed)
		if err == nil {
			return onlyMoment(shown, zone)
		}
	}
	return time.Time{}, wantTime.Err(message.BadInput)
}

func onlyMoment(shown time.Time, zone *time.Location) (time.Time, error) {
	moments := momentsOf(shown, zone)
	switch len(moments) {
	case 0:
		return time.Time{}, skippedTime.Err(message.BadInput)
	case 1:
		return moments[0], nil
	}
	twice := twiceTime.Text("first", moments[0].Format(time.RFC3339)).Text("second", moments[1].Format(time.RFC3339))
	return time.Time{}, twice.Err(message.BadInput)
}

// momentsOf returns, in order, each moment at which a zone's clocks show a time. That time is given as if in UTC.
// There are two when the clocks go back, and none when they go forward.
func momentsOf(shown time.Time, zone *time.Location) []time.Time {
	var moments []time.Time
	for _, nearby := range []time.Time{shown.AddDate(0, 0, -1), shown.AddDate(0, 0, 1)} {
		_, offset := nearby.In(zone).Zone()
		moment := shown.Add(-time.Duration(offset) * time.Second).In(zone)
		_, offsetThen := moment.Zone()
		if offsetThen == offset {
			moments = append(moments, moment)
		}
	}
	return slices.CompactFunc(moments, time.Time.Equal)
}

// ArrivalAt is the arrival of work when a zone's clocks showed a time, which is given as if in UTC.
func ArrivalAt(shown time.Time, zone *time.Location) Arrival {
	moments := momentsOf(shown, zone)
	if len(moments) == 0 { // so the time is of some other zone
		return Arrival{Unknown: WhetherLate}
	}
	return Arrival{At: moments[0], Slack: Span(moments[len(moments)-1].Sub(moments[0]))}
}
