package class

import (
	"reflect"
	"slices"

	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/judge/message"
)

var (
	hoursAreOlder = message.Define("late.hours-are-older", "late_hours was given for earlier work; "+
		"correct it, or confirm it by giving the same sheet again, with no download")
	hoursAreUnused = message.Define("late.hours-are-unused", "late_hours is not used, since work from --submit is on time")
	hoursAreNewest = message.Define("late.hours-are-newest",
		"late_hours is for the newest attempt; this one counts as no later than that")
	hoursMissChoice = message.Define("late.hours-miss-choice", "the chosen attempt keeps its earlier late_hours; "+
		"if that is wrong, give --score; if it is right, give --file again")
)

// A pin ties a value of late_hours to the attempt that was the newest when it was given.
type pin struct {
	Attempt attemptKey     `json:"attempt"`
	Late    gradebook.Span `json:"late"`
	// Decisions is the length of the log at that time.
	Decisions int `json:"decisions,omitempty"`
}

func (a adjustRecord) givesHours() bool {
	return slices.ContainsFunc(a.Rows, func(row adjustment) bool { return row.Late != nil })
}

// pinHours ties a new sheet's late_hours to attempts. One sheet often serves all term, so a value that
// was left as it was says nothing of newer work, unless the same sheet is given with no download.
func (c *course) pinHours(before adjustRecord, hasDownload bool) {
	held := map[*student][]pin{}
	for _, row := range before.Rows {
		for _, s := range c.find(row.Student) {
			held[s.now()] = row.Pins
		}
	}
	isSameRow := func(a, b adjustment) bool { return reflect.DeepEqual(a.Adjustment, b.Adjustment) }
	confirms := !hasDownload && slices.EqualFunc(before.Rows, c.state.Adjust.Rows, isSameRow)
	for i, row := range c.state.Adjust.Rows {
		found := c.find(row.Student)
		if row.Late != nil && len(found) == 1 {
			s := found[0].now()
			c.state.Adjust.Rows[i].Pins = s.withPin(held[s], pin{Late: *row.Late, Decisions: len(c.log)}, confirms)
		}
	}
}

func (s *student) withPin(held []pin, given pin, confirms bool) []pin {
	newest := s.newest()
	if newest == nil {
		return held
	}
	given.Attempt = newest.key()
	pins := slices.Clone(held)
	last := len(pins) - 1
	if last < 0 || pins[last].Late != given.Late {
		return append(slices.DeleteFunc(pins, s.isForNewest), given)
	}
	if confirms { // it may have been meant for this work from the start, so it moves
		pins[last].Attempt = given.Attempt
	}
	return pins
}

func (s *student) isForNewest(p pin) bool {
	newest := s.newest()
	return newest != nil && s.placeOf(p.Attempt) == s.placeOf(newest.key())
}

func (s *student) hasHours() bool {
	return slices.ContainsFunc(s.sheet, func(row *adjustment) bool { return row.Late != nil })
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
		switch {
		case row.Late == nil:
		case r.counted.IsMailed:
			isMeantForMail := len(row.Pins) == 0 || row.Pins[len(row.Pins)-1].Decisions > r.counted.mail.place
			if isMeantForMail && *row.Late > 0 {
				r.ask(hoursAreUnused)
			}
		case len(row.Pins) > 0:
			r.notePin(row.Pins[len(row.Pins)-1], policy)
		}
	}
}

func (r *result) notePin(last pin, policy gradebook.Policy) {
	isNewestCounted := r.counted == r.newest()
	newestMayCount := isNewestCounted || policy.Counts == gradebook.Best
	wasChosenBefore := r.chosenAttempt() == r.grade.Counted && r.last(chooseFile).place < last.Decisions
	switch {
	case !r.isForNewest(last) && newestMayCount:
		r.ask(hoursAreOlder)
	case !r.isForNewest(last) || isNewestCounted:
	case wasChosenBefore && r.hoursFor(r.grade.Counted) != nil:
		r.ask(hoursMissChoice)
	default:
		r.add(note{Message: hoursAreNewest, IsPrivate: true})
	}
}
