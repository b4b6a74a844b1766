package class

import (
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

// arrivalOf says when one of a student's attempts came, and if it is not known whether that was late, perhaps why.
func (m marker) arrivalOf(s *student, h *handIn) (gradebook.Arrival, message.Message) {
	unknown := gradebook.Arrival{Unknown: gradebook.WhetherLate}
	standing := m.countsFrom(s, h)
	hasDue := !m.state.Policy.Due.IsZero()
	switch {
	case standing.Stage == lms.Unread:
		return standing.Arrival, unreadStatus
	case standing.Stage != "":
		return standing.ArrivalGiven(s.lastStanding(), m.zone), message.Message{}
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

func (m marker) noteLateness(r *result) {
	if r.counted == nil || !m.state.Policy.HasPenalty() || r.grade.IsSet {
		return
	}
	if r.grade.Late.Unknown == gradebook.WhetherLate {
		_, why := m.arrivalOf(r.student, r.counted.handIn)
		r.ask(why)
	}
	if !r.counted.IsMailed && !r.hasHours() {
		r.ask(m.disputeOf(r))
	}
	r.noteHours(m.state.Policy)
}
