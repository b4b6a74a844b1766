package office

import (
	"bytes"
	"cmp"
	"context"
	"slices"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge/message"
)

// A holder is a member with the hash of their code, which is nil if they have none.
type holder struct {
	store.Member
	code store.CodeHash
}

func (v *Visit) holders(tx *store.Tx) ([]holder, error) {
	all, membersErr := tx.Members(v.course.ID)
	codes, codesErr := tx.CodesIn(v.course.ID)
	holders := make([]holder, len(all))
	for i, m := range all {
		holders[i] = holder{Member: m, code: codes[m.Person.ID]}
	}
	return holders, cmp.Or(membersErr, codesErr)
}

func (h holder) hasCodeFrom(mint Mint) bool {
	return bytes.Equal(h.code, hashOf(mint.codeFor(h.Person.ID)))
}

// Minted returns the people of the course whose codes are from some mints, and still hold.
func (o *Office) Minted(ctx context.Context, v *Visit, mints []Mint) ([]api.Person, error) {
	holders, err := store.Fetch(ctx, o.store, v.holders)
	var people []api.Person
	for _, h := range holders {
		at := slices.IndexFunc(mints, h.hasCodeFrom)
		if at >= 0 {
			person := personOf(h.Member)
			person.Code = mints[at].codeFor(h.Person.ID)
			people = append(people, person)
		}
	}
	return people, err
}

// A Renewal gives new codes to one person, or without an id to every student on the roster.
type Renewal struct {
	ID string
	// Of stands for the codes that are to end. An old form must not bring back a code that has ended since.
	Of    Stamp
	Count int
}

var codesHaveChanged = message.Define("server.codes-have-changed",
	"the access codes have changed since this question was asked, so nothing is done; begin again")

func (v *Visit) toRenew(tx *store.Tx, id string) ([]holder, Renewal, error) {
	holders, err := v.holders(tx)
	isLeftOut := func(h holder) bool { return h.Place == 0 || h.IsFromPlatform() }
	if err == nil && id != "" {
		var m store.Member
		m, err = v.changeable(tx, id)
		isLeftOut = func(h holder) bool { return h.ID != m.ID }
	}
	holders = slices.DeleteFunc(holders, isLeftOut)
	var codes []byte
	for _, h := range holders {
		codes = append(codes, h.code...)
	}
	renewal := Renewal{ID: id, Of: stampOf(string(codes)), Count: len(holders)}
	return holders, renewal, orRefuse(err, noPerson.Text("id", id))
}

// PlanRenewal returns one of the codes as they are now.
func (o *Office) PlanRenewal(ctx context.Context, v *Visit, id string) (Renewal, error) {
	return store.Fetch(ctx, o.store, func(tx *store.Tx) (Renewal, error) {
		_, renewal, err := v.toRenew(tx, id)
		return renewal, err
	})
}

// Renew takes the codes from the visit's mint. If it has done so already, it changes nothing.
func (o *Office) Renew(ctx context.Context, v *Visit, planned Renewal) error {
	return o.store.Write(ctx, func(tx *store.Tx) error {
		holders, now, err := v.toRenew(tx, planned.ID)
		isDone := slices.ContainsFunc(holders, func(h holder) bool { return h.hasCodeFrom(v.Mint) })
		switch {
		case err != nil, isDone:
			return err
		case now.Of != planned.Of:
			return Refuse(api.Conflict, codesHaveChanged)
		}
		for _, h := range holders {
			if _, err := v.Mint.giveCode(tx, h.Person.ID); err != nil {
				return err
			}
		}
		return nil
	})
}
