package office

import (
	"context"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge/message"
)

var hasOtherCode = message.Define("server.has-other-code",
	"you have not come from a course platform, so use the access code that you signed in with")

var roleIsUnconfirmed = message.Define("server.role-is-unconfirmed",
	"the platform's roster does not list you as a teacher, so you can work here only in the browser")

// MakeOwnCode gives a person from a platform a code for the terminal, from the visit's mint. Their last one ends.
func (o *Office) MakeOwnCode(ctx context.Context, v *Visit, session Session) (string, error) {
	code := v.Mint.codeFor(v.person.ID)
	return code, o.store.Write(ctx, func(tx *store.Tx) error {
		m, err := tx.Member(v.member.ID)
		switch {
		case err != nil:
			return err
		case !m.IsFromPlatform():
			return Refuse(api.Conflict, hasOtherCode)
		case isUnconfirmed(m):
			return Refuse(api.WrongRole, roleIsUnconfirmed)
		case m.HasLeft:
			return Refuse(api.BadCode, sessionIsOver)
		}
		return tx.SetOwnCode(v.person.ID, hashOf(code), session.hash())
	})
}
