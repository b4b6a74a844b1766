package class

import (
	"slices"

	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/judge/message"
)

var (
	hoursAreOlder = message.Define("late.hours-are-older",
		"late_hours was given for earlier work; check it, and give the sheet again")
	hoursAreUnused = message.Define("late.hours-are-unused", "late_hours is not used, since work from --submit is on time")
	hoursAreNewest = message.Define("late.hours-are-newest", "late_hours is for the newest attempt, not for this one")
)

// A pin ties a value of late_hours to the attempt that was the newest when it was given.
type pin struct {
	Attempt attemptKey     `json:"attempt"`
	Late    gradebook.Span `json:"late"`
}

func (a adjustRecord) givesHours() bool {
	return slices.ContainsFunc(a.Rows, func(row adjustment) bool { return row.Late != nil })
}

// pinHours ties a new sheet's late_hours to attempts. It takes the sheet and the last batch from before this run.
func (c *course) pinHours(before adjustRecord, lastBatch int) {
	held := map[*student][]pin{}
	for _, row := range before.Rows {
		for _, s := range c.find(row.Student) {
			held[s.now()] = row.Pins
		}
	}
	for i, row := range c.state.Adjust.Rows {
		found := c.find(row.Student)
		if row.Late != nil && len(found) == 1 {
			s := found[0].now()
			c.state.Adjust.Rows[i].Pins = s.withPin(held[s], *row.Late, lastBatch)
		}
	}
}

func (s *student) withPin(held []pin, late gradebook.Span, lastBatch int) []pin {
	newest := s.newest()
	if newest == nil {
		return held
	}
	// One sheet often serves all term, so a value that was left as it was says nothing of work that has only now come.
	isLeftOver := len(held) > 0 && held[len(held)-1].Late == late && newest.Batch > lastBatch
	if isLeftOver {
		return held
	}
	isForNewest := func(p pin) bool { return s.placeOf(p.Attempt) == s.placeOf(newest.key()) }
	return append(slices.DeleteFunc(slices.Clone(held), isForNewest), pin{Attempt: newest.key(), Late: late})
}

// hoursFor returns the late_hours that was given for the attempt at a place, or nil.
func (s *student) hoursFor(place int) *gradebook.Span {
	var late *gradebook.Span
	for _, row := range s.sheet {
		for _, p := range row.Pins {
			if s.placeOf(p.Attempt) == place {
				late = &p.Late
			}
		}
	}
	return late
}

// noteHours needs an attempt that counts.
func (r *result) noteHours(policy gradebook.Policy) {
	for _, row := range r.sheet {
		newest := r.newest()
		isStale := len(row.Pins) > 0 && newest != nil && row.Pins[len(row.Pins)-1].Attempt.Digest != newest.Digest
		switch {
		case row.Late == nil:
		case r.counted.IsMailed && *row.Late > 0 && len(row.Pins) == 0:
			r.ask(hoursAreUnused)
		case r.counted.IsMailed:
		case isStale && (r.counted == newest || policy.Counts == gradebook.Best):
			r.ask(hoursAreOlder)
		case !isStale && r.counted != newest:
			r.add(note{Message: hoursAreNewest, IsPrivate: true})
		}
	}
}
