package class

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge/message"
)

// A dating gives the place in time of an attempt, or 0 if it does not know it.
type dating func(claim) int64

// dating returns the platform's word on the order of a student's attempts, or nil if it has none on them all.
func (s *student) dating() dating {
	seconds := func(t time.Time) int64 { return max(t.Unix(), 0) }
	for _, date := range []dating{
		func(c claim) int64 { return seconds(c.Clock) },
		func(c claim) int64 { return seconds(c.Standings[s.id].Last().Time()) },
		func(c claim) int64 { return c.Serial },
	} {
		if !slices.ContainsFunc(s.claims, func(c claim) bool { return !c.IsMailed && date(c) == 0 }) {
			return date
		}
	}
	return nil
}

// arrange puts the attempts in order: by the platform's word, else by their downloads.
// What the teacher gave comes last.
func (s *student) arrange() {
	if len(s.claims) < 2 {
		return
	}
	date := s.dating()
	slices.SortStableFunc(s.claims, func(a, b claim) int {
		switch {
		case a.IsMailed && b.IsMailed:
			return a.mail.place - b.mail.place
		case a.IsMailed:
			return 1
		case b.IsMailed:
			return -1
		case date != nil && date(a) != date(b):
			return cmp.Compare(date(a), date(b))
		}
		return a.Batch - b.Batch
	})
}

// newest returns the work that came last through the platform, or nil.
func (s *student) newest() *claim {
	for i, c := range slices.Backward(s.claims) {
		if !c.IsMailed {
			return &s.claims[i]
		}
	}
	return nil
}

// areInOrder reports whether it is known that one attempt came before another, which stands after it.
func (s *student) areInOrder(one, other claim) bool {
	date := s.dating()
	haveOwnDates := date != nil && date(one) != date(other)
	return other.IsMailed || one.Batch != other.Batch || haveOwnDates
}

// rivals returns the attempts of which nobody knows which came last, or nil if that is known or was decided.
func (s *student) rivals() []claim {
	if len(s.claims) < 2 || s.chosenAttempt() >= 0 {
		return nil
	}
	last := s.claims[len(s.claims)-1]
	var rivals []claim
	for _, c := range s.claims[:len(s.claims)-1] {
		if !s.areInOrder(c, last) && c.Digest != last.Digest {
			rivals = append(rivals, c)
		}
	}
	if len(rivals) == 0 {
		return nil
	}
	return append(rivals, last)
}

// labelOf tells one of a student's attempts from the others.
func (s *student) labelOf(c claim) string {
	hasSameSender := func(other claim) bool { return other.handIn != c.handIn && other.Sender.ID == c.Sender.ID }
	switch {
	case c.Stamp != "":
		return c.Stamp
	case !slices.ContainsFunc(s.claims, hasSameSender):
		return c.Sender.ID
	}
	return s.numberOf(c)
}

func (s *student) numberOf(c claim) string {
	at := slices.IndexFunc(s.claims, func(other claim) bool { return other.handIn == c.handIn })
	return fmt.Sprint("attempt-", at+1)
}

// mayCount returns the attempts that can count under a policy.
func (s *student) mayCount(policy gradebook.Policy) []claim {
	rivals := s.rivals()
	switch {
	case policy.Counts == gradebook.Best:
		return s.claims
	case rivals != nil:
		return rivals
	case len(s.claims) == 0:
		return nil
	}
	return []claim{s.claims[s.foremost()]}
}

var (
	downloadIsOlder = message.Define("row.download-is-older", "the last download has what looks like earlier work, "+
		"which does not count; if it should, give --file {file}")
	mayBeOlder = message.Define("row.may-be-older", "this replaces work that scored {points}, only because its "+
		"download was graded later; if the other is newer, give --file {file}")
)

// doubtOfOrder says why the attempt that is taken for the last may not be, where that would matter.
func (s *student) doubtOfOrder() message.Message {
	if len(s.claims) < 2 || s.chosenAttempt() >= 0 {
		return message.Message{}
	}
	last := s.claims[len(s.claims)-1]
	isDated := s.dating() != nil
	if last.IsMailed || isDated && last.Serial == 0 { // an old file that is handed in again keeps its serial
		return message.Message{}
	}
	for _, c := range slices.Backward(s.claims[:len(s.claims)-1]) {
		if c.IsCurrent && !last.IsCurrent && c.Digest != last.Digest {
			return downloadIsOlder.Text("file", s.mainFileOf(c))
		}
	}
	before := s.claims[len(s.claims)-2]
	isFromSamePlace := slices.ContainsFunc(before.Origins, func(origin string) bool {
		return slices.Contains(last.Origins, origin)
	})
	if isDated || isFromSamePlace || before.Outcome == nil || last.Outcome == nil {
		return message.Message{}
	}
	// A rise is what a new attempt is for. But format 1 has lost the times that could tell.
	rise := last.Outcome.Score - before.Outcome.Score
	if rise < 0 || rise > 0 && before.isOfFirstFormat() && (last.Stamp != "" || last.Serial != 0) {
		return mayBeOlder.Text("points", report.Points(before.Outcome.Score)).Text("file", s.mainFileOf(before))
	}
	return message.Message{}
}

// mainFileOf returns what to give --file for an attempt.
func (s *student) mainFileOf(c claim) string {
	name := "NAME"
	if c.Outcome != nil {
		name = cmp.Or(c.Outcome.Main, name)
	}
	return report.Command(s.labelOf(c) + "/" + name)
}
