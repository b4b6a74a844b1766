package class

import (
	"slices"

	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/lms"
	"example.com/mazejudge/judge/message"
)

// follow gives each decision to its student, and carries out those that say whose work is whose.
func (e *enrolment) follow(log []*entry, handIns []*handIn) {
	about := make([][]*student, len(log))
	for place, d := range log {
		d.place = place
		about[place] = e.find(d.Student)
		if len(about[place]) == 0 && d.Kind == submit {
			about[place] = []*student{e.strayFor(lms.Sender{ID: d.Student.ID, Name: d.Student.Name})}
		}
		e.noteDecision(d, about[place])
	}
	mailed := map[string]*handIn{}
	for _, h := range handIns {
		if h.IsMailed {
			mailed[h.Sender.ID+" "+h.Digest] = h
		}
	}
	for place, d := range log {
		if d.Team != "" {
			e.giveToTeam(d, about[place], log[place:])
			continue
		}
		for _, s := range about[place] {
			if place >= s.clearedAt {
				e.carryOut(d, s, mailed)
			}
		}
	}
}

func (e *enrolment) noteDecision(d *entry, about []*student) {
	for _, s := range about {
		if d.Kind == gradebook.Clear {
			s.clearedAt = d.place + 1
		}
	}
	isLost := len(about) == 0 && d.Kind != withdraw && d.Team == ""
	e.orphans = slices.DeleteFunc(e.orphans, func(id string) bool { return isLost && id == d.Student.ID })
	if isLost && d.Kind != gradebook.Clear {
		e.orphans = append(e.orphans, d.Student.ID)
	}
}

// giveToTeam lets a choice outlast the member under whose id it was made. Only clearing that id takes it back.
func (e *enrolment) giveToTeam(d *entry, about []*student, later []*entry) {
	hasCleared := func(s *student) bool { return s.clearedAt > d.place }
	clears := func(other *entry) bool { return other.Kind == gradebook.Clear && other.Student.ID == d.Student.ID }
	if slices.ContainsFunc(about, hasCleared) || slices.ContainsFunc(later, clears) {
		return
	}
	for _, s := range e.bySender[d.Team] {
		s.decisions = append(s.decisions, d)
	}
}

func (e *enrolment) carryOut(d *entry, s *student, mailed map[string]*handIn) {
	s = s.now()
	s.decisions = append(s.decisions, d)
	switch d.Kind {
	case submit:
		h := mailed[d.Student.ID+" "+d.Work[0]]
		if h != nil {
			s.claims = slices.DeleteFunc(s.claims, func(c claim) bool { return c.handIn == h })
			s.claims = append(s.claims, claim{handIn: h, mail: d})
		}
	case withdraw:
		s.giveUp(d.Work)
	case sameAs:
		owners := e.find(*d.Owner)
		if len(owners) != 1 {
			e.orphans = append(e.orphans, d.Owner.ID)
			return
		}
		e.move(s, owners[0].now(), d.Work)
	}
}

// giveUp takes some work from a student, and returns it. No digests mean all of it.
func (s *student) giveUp(digests []string) []claim {
	var kept, given []claim
	for _, c := range s.claims {
		if len(digests) == 0 || slices.Contains(digests, c.Digest) {
			given = append(given, c)
		} else {
			kept = append(kept, c)
		}
	}
	s.claims = kept
	s.lostWork = s.lostWork || len(given) > 0
	return given
}

// move settles whose some work is. A sender who is not on the roster is the owner under another name,
// so all their work goes, later work too, and the decisions about them.
func (e *enrolment) move(from, owner *student, digests []string) {
	isOtherName := from.member == nil && from != owner
	if isOtherName {
		digests = nil
	}
	for _, c := range from.giveUp(digests) {
		if !c.doubt.IsZero() {
			e.dropDoubtfulClaims(c.handIn)
		}
		isHeld := func(held claim) bool { return held.handIn == c.handIn }
		if !slices.ContainsFunc(owner.claims, isHeld) {
			c.doubt = message.Message{}
			c.isMoved = from != owner
			owner.claims = append(owner.claims, c)
		}
	}
	if isOtherName {
		from.movedTo = owner
		owner.takeOver(from.decisions)
	}
}

func (e *enrolment) dropDoubtfulClaims(h *handIn) {
	for _, s := range e.everyone {
		s.claims = slices.DeleteFunc(s.claims, func(c claim) bool { return c.handIn == h && !c.doubt.IsZero() })
	}
}

func (s *student) takeOver(decisions []*entry) {
	for _, d := range decisions {
		if d.place >= s.clearedAt {
			s.decisions = append(s.decisions, d)
		}
	}
	slices.SortFunc(s.decisions, func(a, b *entry) int { return a.place - b.place })
}

// last returns the newest decision of a kind that is in force, or nil.
func (s *student) last(kind gradebook.Kind) *entry {
	for _, d := range slices.Backward(s.decisions) {
		if d.Kind == kind {
			return d
		}
	}
	return nil
}
