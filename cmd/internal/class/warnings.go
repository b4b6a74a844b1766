package class

import (
	"slices"

	"example.com/mazejudge/cmd/internal/lms"
	"example.com/mazejudge/judge/message"
)

var (
	rosterMatchesNobody = message.Define("summary.roster-matches-nobody",
		"no submission has the id of anyone on the roster; use the roster that belongs to this download")
	brightspaceNumbers = message.Define("summary.brightspace-numbers", "the numbers in Brightspace's file names are not "+
		"those of its gradebook; give a roster with id and name, whose ids are the first number of each file's name")
	decisionHasNoRow = message.Define("summary.decision-has-no-row",
		"there is an override or an adjustment for {id}, who has no row now")
	pagesLackDetails = message.Define("summary.pages-lack-details",
		"the judge's details are missing from {count:page/pages}, since a record was lost; run mazejudge grade again")
	timesNeedDue = message.Define("summary.times-need-due",
		"a late penalty is set, but no due time to hold the download's times against; give --due")
	noLateness = message.Define("summary.no-lateness", "a late penalty is set, but nothing says who was late; "+
		"give Moodle's worksheet with --roster, or late_hours with --adjust")
	dueIsUnused = message.Define("summary.due-is-unused",
		"--due is not used, since the download carries no times")
)

func (c *course) warnings(results []*result, lackingPages int) []message.Message {
	warnings := slices.Concat(c.state.Download.Warnings, c.state.Adjust.Warnings)
	if c.roster != nil {
		warnings = append(warnings, c.roster.Warnings...)
	}
	for _, r := range results {
		warnings = append(warnings, r.outcome.Warnings...)
	}
	warnings = append(warnings, c.rosterMismatch(results), c.latenessMismatch(results))
	for _, id := range c.orphans {
		warnings = append(warnings, decisionHasNoRow.Text("id", id))
	}
	if lackingPages > 0 {
		warnings = append(warnings, pagesLackDetails.Int("count", lackingPages))
	}
	return slices.DeleteFunc(warnings, message.Message.IsZero)
}

func (c *course) rosterMismatch(results []*result) message.Message {
	isMatched := func(r *result) bool { return r.member != nil && len(r.claims) > 0 }
	isStray := func(r *result) bool { return r.member == nil }
	switch {
	case c.roster == nil || slices.ContainsFunc(results, isMatched) || !slices.ContainsFunc(results, isStray):
		return message.Message{}
	case c.state.Download.Layout == lms.Brightspace:
		return brightspaceNumbers
	}
	return rosterMatchesNobody
}

func (c *course) hasTimes() bool {
	return slices.ContainsFunc(c.state.HandIns, func(h *handIn) bool { return h.Stamp != "" })
}

// latenessMismatch warns of a rule that would silently cost nobody anything.
func (c *course) latenessMismatch(results []*result) message.Message {
	policy := c.state.Policy
	isMarked := func(h *handIn) bool { return h.Sender.Layout == lms.Canvas || h.Late }
	isTold := func(r *result) bool { return r.standing().Stage != "" }
	isGiven := func(row adjustment) bool { return row.Late != nil }
	switch {
	case !policy.Due.IsZero() && !c.hasTimes():
		return dueIsUnused
	case !policy.HasPenalty() || !policy.Due.IsZero() || slices.ContainsFunc(c.state.Adjust.Rows, isGiven):
		return message.Message{}
	case c.hasTimes():
		return timesNeedDue
	case slices.ContainsFunc(c.state.HandIns, isMarked), slices.ContainsFunc(results, isTold):
		return message.Message{}
	}
	return noLateness
}
