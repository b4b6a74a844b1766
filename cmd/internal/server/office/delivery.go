package office

import (
	"cmp"
	"slices"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge/message"
)

var (
	notOpen       = message.Define("server.not-open", "the assignment opens at {time}")
	isClosed      = message.Define("server.closed", "the assignment closed at {time}")
	outOfAttempts = message.Define("server.out-of-attempts", "you have used your {count:attempt/attempts}")
	coolingDown   = message.Define("server.cooling-down", "there must be {cooldown} between two submissions; wait {time}")
)

// A delivery is a hand-in, held against its assignment's rules.
type delivery struct {
	*Visit
	HandIn
	sha256 string

	owner     store.Member
	earlier   []store.Submission
	decisions []gradebook.Decision
	receipt   api.Submission
}

// admit refuses the hand-in, or writes the receipt of one that has come before, or does nothing.
// A repeat gets its receipt even after the assignment has closed.
func (d *delivery) admit(tx *store.Tx) error {
	if err := d.read(tx); err != nil {
		return err
	}
	at := slices.IndexFunc(d.earlier, func(s store.Submission) bool { return d.Key != "" && s.RepeatKey == d.Key })
	switch {
	case at >= 0 && d.earlier[at].SHA256 != d.sha256:
		return Refuse(api.KeyReused, keyReused)
	case at >= 0:
		return d.writeReceipt(tx, d.earlier[at])
	case !d.assignment.HasProblem():
		return Refuse(api.NoProblem, noProblemYet)
	case d.member.Role.IsStaff():
		return nil
	}
	return cmp.Or(d.checkTime(), d.checkAttempts())
}

func (d *delivery) read(tx *store.Tx) (err error) {
	d.owner, err = d.subject(tx, d.Student, SubmitForOthers)
	if err == nil {
		d.assignment, err = tx.Assignment(d.assignment.ID)
	}
	if err == nil {
		d.earlier, err = tx.SubmissionsOf(d.assignment.ID, d.owner.ID)
	}
	if err == nil {
		d.decisions, err = tx.DecisionsOn(d.assignment.ID, d.owner.ID)
	}
	return err
}

// subject returns the visitor, unless an id names someone else. That needs an action.
func (v *Visit) subject(tx *store.Tx, id string, forOthers Action) (store.Member, error) {
	if id == "" || store.Fold(id) == store.Fold(v.member.RosterID) {
		return v.member, nil
	}
	if err := v.require(forOthers); err != nil {
		return store.Member{}, err
	}
	return v.student(tx, id)
}

func (d *delivery) checkTime() error {
	rules := d.assignment.Rules
	closes := rules.Closes.Add(time.Duration(gradebook.Extension(d.decisions)))
	switch {
	case d.At.Before(rules.Opens):
		return Refuse(api.NotOpen, notOpen.Text("time", onClock(rules.Opens)))
	case !rules.Closes.IsZero() && d.At.After(closes):
		return Refuse(api.Closed, isClosed.Text("time", onClock(closes)))
	}
	return nil
}

// used returns the submissions that took an attempt: not those that staff sent, nor those that the judge failed on.
func (d *delivery) used() []store.Submission {
	isFree := func(s store.Submission) bool { return s.Sender != s.Member || s.Failures > 0 }
	return slices.DeleteFunc(slices.Clone(d.earlier), isFree)
}

// allowed returns how many attempts the owner has in all.
func (d *delivery) allowed() (count int, isLimited bool) {
	limit := d.assignment.Rules.Attempts
	return limit + gradebook.ExtraAttempts(d.decisions), limit > 0 && d.owner.Role == api.Student
}

func (d *delivery) checkAttempts() error {
	used := d.used()
	allowed, isLimited := d.allowed()
	if isLimited && len(used) >= allowed {
		return Refuse(api.OutOfAttempts, outOfAttempts.Int("count", allowed))
	}
	cooldown := d.assignment.Rules.Cooldown
	if len(used) == 0 || cooldown == 0 {
		return nil
	}
	wait := used[len(used)-1].At.Add(time.Duration(cooldown)).Sub(d.At)
	if wait <= 0 {
		return nil
	}
	why := coolingDown.Part("cooldown", cooldown.InWords()).Part("time", inWords(wait))
	return &Refusal{Code: api.TooSoon, Why: why, RetryAfter: wait}
}

func (d *delivery) writeReceipt(tx *store.Tx, s store.Submission) (err error) {
	d.receipt, err = d.status(tx, s, d.owner)
	isStudentsOwn := s.Sender == s.Member && d.owner.Role == api.Student
	d.receipt.Late = isStudentsOwn && d.assignment.Book().IsLate(s.At, d.decisions)
	allowed, isLimited := d.allowed()
	if isLimited {
		d.receipt.AttemptsLeft = new(max(0, allowed-len(d.used())))
	}
	return err
}
