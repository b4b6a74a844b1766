package class

import (
	"cmp"
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/lms"
	"example.com/mazejudge/judge/message"
)

// A student is whoever has a row, with their work and the decisions about them.
type student struct {
	id, name string
	member   *lms.Member // nil if not on the roster
	// sender is the id under which they handed in work of their own.
	sender string
	claims []claim // the oldest first

	decisions []*entry // those in force, the oldest first
	clearedAt int      // the place in the log before which nothing is in force
	sheet     []*adjustment
	// movedTo is the student whom this one turned out to be.
	movedTo *student
	// lostWork says that the teacher took work away from this student.
	lostWork bool
}

// A claim says that a hand-in is, or may be, a student's.
type claim struct {
	*handIn
	doubt message.Message
	team  []*lms.Member // nil unless the work is a team's
	mail  *entry        // the decision by which mailed work came
	// isMoved says that it came by --same-as.
	isMoved bool
}

// An enrolment says whose each hand-in is, and whom each decision is about.
type enrolment struct {
	directory *lms.Directory
	// everyone has the roster in its order, then each sender who is not on it.
	everyone []*student
	byID     map[string]*student
	byMember map[*lms.Member]*student
	bySender map[string][]*student
	// orphans are the ids of decisions and adjustments that are about nobody here.
	orphans []string
}

func enrol(roster *lms.Roster, handIns []*handIn, log []*entry) *enrolment {
	e := &enrolment{
		directory: lms.NewDirectory(roster),
		byID:      map[string]*student{},
		byMember:  map[*lms.Member]*student{},
		bySender:  map[string][]*student{},
	}
	if roster != nil {
		for _, m := range roster.Members {
			e.byMember[m] = e.add(m.ID, m.Name)
			e.byMember[m].member = m
		}
	}
	e.giveOut(slices.DeleteFunc(slices.Clone(handIns), func(h *handIn) bool { return h.IsMailed }))
	e.follow(log, handIns)
	return e
}

func (e *enrolment) add(id, name string) *student {
	s := &student{id: id, name: name}
	e.everyone = append(e.everyone, s)
	e.byID[id] = s
	return s
}

// students returns those who have a row.
func (e *enrolment) students() []*student {
	return slices.DeleteFunc(slices.Clone(e.everyone), (*student).isGone)
}

func (s *student) isGone() bool { return s.member == nil && len(s.claims) == 0 }

func sendersOf(handIns []*handIn) []lms.Sender {
	senders := make([]lms.Sender, len(handIns))
	for i, h := range handIns {
		senders[i] = h.Sender
	}
	return senders
}

func (e *enrolment) giveOut(handIns []*handIn) {
	for i, match := range e.directory.MatchAll(sendersOf(handIns)) {
		c := claim{handIn: handIns[i], doubt: match.Doubt}
		if match.IsTeam {
			c.team = match.Members
		}
		for _, m := range match.Members {
			e.give(e.byMember[m], c, c.doubt.IsZero())
		}
		if len(match.Members) == 0 {
			e.give(e.strayFor(c.Sender), c, true)
		}
	}
}

// give takes isTheirs as false where the sender may be another student.
func (e *enrolment) give(s *student, c claim, isTheirs bool) {
	s.claims = append(s.claims, c)
	if !isTheirs {
		return
	}
	id := c.Sender.ID
	if !slices.Contains(e.bySender[id], s) {
		e.bySender[id] = append(e.bySender[id], s)
	}
	if c.team == nil {
		s.sender = id
		s.name = cmp.Or(s.name, c.Sender.Name)
	}
}

// strayFor returns the row of a sender who is not on the roster. It never takes a member's id.
func (e *enrolment) strayFor(sender lms.Sender) *student {
	id := sender.ID
	for e.directory.Exact(id) != nil {
		id = cmp.Or(sender.Name, "other") + "_" + id
	}
	known := e.byID[id]
	if known != nil {
		return known
	}
	return e.add(id, sender.Name)
}

func (s *student) reference() reference { return reference{ID: s.id, Name: s.name, Sender: s.sender} }

// find returns the students whom a reference means: several if it was to a team, before a worksheet named its members.
func (e *enrolment) find(r reference) []*student {
	same := e.byID[r.ID]
	if same != nil && same.name == r.Name {
		return []*student{same}
	}
	if len(e.bySender[r.Sender]) > 0 {
		return e.bySender[r.Sender]
	}
	members := e.directory.Find(r.ID)
	switch {
	case len(members) == 1:
		return []*student{e.byMember[members[0]]}
	case same != nil && (same.member != nil || r.Name == ""):
		return []*student{same}
	}
	return nil
}

// now returns the student who has this one's row.
func (s *student) now() *student {
	for s.movedTo != nil {
		s = s.movedTo
	}
	return s
}

func (s *student) who() string { return strings.TrimSpace(s.id + " " + s.name) }
