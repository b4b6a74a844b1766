package class

import (
	"slices"

	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/lms"
	"example.com/mazejudge/judge/message"
)

// Why it is not known whether some work is late.
var (
	noDueTime    = message.Define("late.no-due-time", "no due time is set; give --due")
	unreadTime   = message.Define("late.unread-time", "its time, {stamp}, cannot be read in this time zone or language")
	unreadStatus = message.Define("late.unread-status", "the worksheet's status can be read only in English")
	timeIsLost   = message.Define("late.time-is-lost",
		"an older mazejudge did not keep its time; grade its download again")
)

var (
	hoursAreOlder = message.Define("late.hours-are-older",
		"late_hours was given for earlier work; check it, and give the sheet again")
	hoursAreUnused = message.Define("late.hours-are-unused", "late_hours is not used, since work from --submit is on time")
)

// arrivalOf says when one of a student's attempts came, and if it is not known whether that was late, perhaps why.
func (m marker) arrivalOf(s *student, h *handIn) (gradebook.Arrival, message.Message) {
	unknown := gradebook.Arrival{Unknown: gradebook.WhetherLate}
	standing, isDescribed := h.Standings[s.id]
	hasDue := !m.state.Policy.Due.IsZero()
	switch {
	case isDescribed && standing.Stage == lms.Unread:
		return standing.Arrival, unreadStatus
	case isDescribed:
		return standing.Arrival, message.Message{}
	case h.Late:
		return gradebook.Arrival{Unknown: gradebook.HowLate}, message.Message{}
	case s.standing().Stage != "":
		return unknown, message.Message{}
	case h.isOfFirstFormat() && hasDue:
		return unknown, timeIsLost
	case h.Stamp == "":
		return gradebook.Arrival{}, message.Message{}
	case !hasDue && m.state.Policy.HasPenalty() && !m.sheetGivesHours:
		return unknown, noDueTime
	case !hasDue:
		return gradebook.Arrival{}, message.Message{}
	case h.Clock.IsZero():
		return unknown, unreadTime.Text("stamp", h.Stamp)
	}
	return gradebook.ArrivalAt(h.Clock, m.zone), unreadTime.Text("stamp", h.Stamp)
}

func (a adjustRecord) givesHours() bool {
	return slices.ContainsFunc(a.Rows, func(row adjustment) bool { return row.Late != nil })
}

// pinHours notes which work each student's late_hours was given for.
func (c *course) pinHours() {
	for i, row := range c.state.Adjust.Rows {
		found := c.find(row.Student)
		if row.Late == nil || len(found) != 1 {
			continue
		}
		last := found[0].now().newest()
		if last != nil {
			c.state.Adjust.Rows[i].Work = last.Digest
		}
	}
}

func (m marker) noteLateness(r *result) {
	if r.counted == nil || !m.state.Policy.HasPenalty() || r.grade.IsSet {
		return
	}
	if r.grade.Late.Unknown == gradebook.WhetherLate {
		_, why := m.arrivalOf(r.student, r.counted.handIn)
		r.ask(why)
	}
	for _, row := range r.sheet {
		switch {
		case row.Late == nil:
		case r.counted.IsMailed && *row.Late > 0 && row.Work == "":
			r.ask(hoursAreUnused)
		case !r.counted.IsMailed && row.Work != "" && row.Work != r.newest().Digest:
			r.ask(hoursAreOlder)
		}
	}
}
