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
	noLateness = message.Define("summary.no-lateness", "a late penalty is set, but nothing says who was late; "+
		"give Moodle's worksheet with --roster, or late_hours with --adjust")
	dueInOtherZone = message.Define("summary.due-in-other-zone",
		"--due is at {offset}, but the download's times are read as {zone}; "+
			"if they are not of that zone, give --due again with TZ set to theirs, as in TZ=Asia/Shanghai")
	mayBeTeams = message.Define("summary.may-be-teams", "the roster has no names to check Moodle's numbers against; "+
		"if students worked in teams, these grades are wrong, so give Moodle's worksheet with --roster")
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
	isUnchecked := func(r *result) bool { return r.member != nil && r.member.Name == "" && r.hasOwnNumber() }
	switch {
	case !c.roster.IsWorksheet() && slices.ContainsFunc(results, isUnchecked):
		return mayBeTeams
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
	switch {
	case !policy.Due.IsZero():
		return c.dueMismatch()
	case !policy.HasPenalty() || c.state.Adjust.givesHours() || c.hasTimes():
		return message.Message{}
	case slices.ContainsFunc(c.state.HandIns, isMarked), slices.ContainsFunc(results, isTold):
		return message.Message{}
	}
	return noLateness
}

func (c *course) dueMismatch() message.Message {
	const offset = "-07:00"
	due := c.state.Policy.Due
	switch {
	case !c.hasTimes() && !slices.ContainsFunc(c.state.HandIns, (*handIn).isOfFirstFormat):
		return dueIsUnused
	case due.Format(offset) != due.In(c.zone).Format(offset):
		return dueInOtherZone.Text("offset", due.Format(offset)).Text("zone", c.zone.String())
	}
	return message.Message{}
}
