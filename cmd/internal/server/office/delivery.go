package office

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/store"
)

// A delivery is a hand-in, held against its assignment's rules.
type delivery struct {
	*Visit
	HandIn
	sha256 string

	owner store.Member
	allowance
	isRepeat bool
	receipt  api.Submission
}

// admit holds the hand-in against the rules. A repeat gets its receipt here, even after the assignment has closed.
func (d *delivery) admit(tx *store.Tx) error {
	if err := d.read(tx); err != nil {
		return err
	}
	at := slices.IndexFunc(d.earlier, func(s store.Submission) bool { return d.Key != "" && s.RepeatKey == d.Key })
	switch {
	case at >= 0 && d.earlier[at].Fingerprint != d.fingerprint():
		return Refuse(api.KeyReused, keyReused)
	case at >= 0:
		d.isRepeat = true
		return d.writeReceipt(tx, d.earlier[at])
	case d.assignment.IsDeleted:
		return Refuse(api.NotFound, noAssignment.Text("name", d.assignment.Slug))
	case d.OnlyIfNew && d.isSameAsLast():
		d.isRepeat = true
		return d.writeReceipt(tx, d.earlier[len(d.earlier)-1])
	case !d.assignment.HasProblem():
		return Refuse(api.NoProblem, noProblemYet)
	case d.member.Role.IsStaff():
		return nil
	}
	return cmp.Or(d.checkTime(d.At), d.checkAttempts(), d.checkCooldown(d.At))
}

func (d *delivery) isSameAsLast() bool {
	if len(d.earlier) == 0 {
		return false
	}
	last := d.earlier[len(d.earlier)-1]
	return last.Sender == d.member.ID && last.Fingerprint == d.fingerprint()
}

// fingerprint has all that could change the result. The digest of a lone file lacks its name.
func (d *delivery) fingerprint() string {
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%q %q %q", d.sha256, d.Files[0].Name, d.Reading)))
}

func (d *delivery) read(tx *store.Tx) (err error) {
	d.owner, err = d.subject(tx, d.Student, SubmitForOthers)
	if err == nil {
		d.assignment, err = tx.Assignment(d.assignment.ID)
		d.rules = d.assignment.Rules
		d.zone = d.Zone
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

func (d *delivery) writeReceipt(tx *store.Tx, s store.Submission) (err error) {
	d.receipt, err = d.status(tx, s, d.owner)
	if d.owner.Role == api.Student {
		d.receipt.Late = !s.IsFromStaff() && d.assignment.Book().IsLate(s.At, d.decisions)
		d.receipt.AttemptsLeft = d.attemptsLeft()
	}
	return err
}
