package class

import (
	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/judge/message"
)

var (
	wasLessLate = message.Define("late.was-less-late", "an earlier worksheet had this work less late, "+
		"as with an extension; if that one is right, grade with it again; if not, give late_hours")
	worksheetIsOld = message.Define("late.worksheet-is-old", "this worksheet differs on how late the work is "+
		"from one that you gave after it, which counts; grade with that one again, or give late_hours")
	twoExtensions = message.Define("late.two-extensions", "the extension in Moodle and that of --extend add up; "+
		"if they are the same one, give --extend 0; if not, give late_hours")
)

// disputeOf says where the sources of a grade's lateness do not agree, if they do not.
func (m marker) disputeOf(r *result) message.Message {
	held := r.lastStanding()
	now := r.standing()
	isContradicted := knowsOfWork(now) && now.Modified == held.Modified && now.Arrival.Late != held.Arrival.Late
	extension := r.last(gradebook.Extend)
	isExtendedTwice := extension != nil && extension.Extension > 0 && held.ExtendedTo != ""
	switch {
	case held.IsDisputed, m.countsFrom(r.student, r.counted.handIn).IsDisputed:
		return wasLessLate
	case isContradicted:
		return worksheetIsOld
	case isExtendedTwice && r.grade.Late.Actual > 0:
		return twoExtensions
	}
	return message.Message{}
}
