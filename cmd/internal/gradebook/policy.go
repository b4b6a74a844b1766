package gradebook

import (
	"cmp"
	"time"

	"example.com/mazejudge/judge/message"
)

// A Policy is a course's rules for one assignment. Under the zero value, a grade is the judge's score.
type Policy struct {
	LatePenalty Rate `json:"late_penalty,omitzero"`
	// LateCap is the most that lateness costs. 0 means no cap.
	LateCap Percent `json:"late_cap,omitzero"`
	// Grace is the lateness that counts as none. Past it, all of it counts.
	Grace Span      `json:"grace,omitzero"`
	Due   time.Time `json:"due,omitzero"`
	// HandPoints are given by people, on top of the judge's.
	HandPoints Points `json:"hand_points,omitzero"`
	Counts     Choice `json:"counts,omitzero"`
}

// A Change holds the rules that are given anew. Those that are nil keep their values.
type Change struct {
	LatePenalty *Rate
	LateCap     *Percent
	Grace       *Span
	Due         *time.Time
	HandPoints  *Points
	Counts      *Choice
}

// With returns the policy after a change.
func (p Policy) With(c Change) Policy {
	return Policy{
		LatePenalty: *cmp.Or(c.LatePenalty, &p.LatePenalty),
		LateCap:     *cmp.Or(c.LateCap, &p.LateCap),
		Grace:       *cmp.Or(c.Grace, &p.Grace),
		Due:         *cmp.Or(c.Due, &p.Due),
		HandPoints:  *cmp.Or(c.HandPoints, &p.HandPoints),
		Counts:      *cmp.Or(c.Counts, &p.Counts),
	}
}

// A Choice says which of several attempts counts.
type Choice string

// The choices. The zero value means Last.
const (
	Last Choice = "last"
	Best Choice = "best"
)

var wantChoice = message.Define("policy.want-choice", "write last or best")

// UnmarshalText reads "last" or "best".
func (c *Choice) UnmarshalText(text []byte) error {
	typed := tidy(text)
	switch {
	case isNone(typed):
		*c = Last
	case Choice(typed) == Last, Choice(typed) == Best:
		*c = Choice(typed)
	default:
		return wantChoice.Err(message.BadInput)
	}
	return nil
}

// HasPenalty reports whether lateness can cost points.
func (p Policy) HasPenalty() bool { return p.LatePenalty.Share > 0 }

var (
	ruleNoPenalty = message.Define("policy.no-penalty", "no late penalty")
	ruleDaily     = message.Define("policy.daily-penalty", "each late day costs {share}")
	ruleHourly    = message.Define("policy.hourly-penalty", "each late hour costs {share}")
	ruleCap       = message.Define("policy.cap", "lateness costs at most {share}")
	ruleGrace     = message.Define("policy.grace", "grace of {time}")
	ruleDue       = message.Define("policy.due", "due {time}")
	ruleHand      = message.Define("policy.hand-points", "{points} points are given by hand")
	ruleLast      = message.Define("policy.last", "the last attempt counts")
	ruleBest      = message.Define("policy.best", "the best attempt counts")
)

// Rules says the policy in words, with the due time on the clocks of a zone.
func (p Policy) Rules(zone *time.Location) []message.Message {
	var rules []message.Message
	if !p.Due.IsZero() {
		rules = append(rules, ruleDue.Text("time", p.Due.In(zone).Format("2006-01-02 15:04:05 MST")))
	}
	switch {
	case !p.HasPenalty():
		rules = append(rules, ruleNoPenalty)
	case p.LatePenalty.Per == Day:
		rules = append(rules, ruleDaily.Text("share", p.LatePenalty.Share.String()))
	default:
		rules = append(rules, ruleHourly.Text("share", p.LatePenalty.Share.String()))
	}
	if p.LateCap > 0 {
		rules = append(rules, ruleCap.Text("share", p.LateCap.String()))
	}
	if p.Grace > 0 {
		rules = append(rules, ruleGrace.Part("time", p.Grace.InWords()))
	}
	if p.HandPoints > 0 {
		rules = append(rules, ruleHand.Text("points", p.HandPoints.String()))
	}
	if p.Counts == Best {
		return append(rules, ruleBest)
	}
	return append(rules, ruleLast)
}
