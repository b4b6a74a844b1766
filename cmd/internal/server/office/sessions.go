package office

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"net/netip"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge/message"
)

// A Session is the secret in the cookie of a browser that has signed in.
type Session string

// How long a session lasts: on a computer that others may use, and on one's own.
const (
	ShortStay = 12 * time.Hour
	LongStay  = 30 * 24 * time.Hour
)

func (s Session) hash() store.TokenHash { return tokenHash(string(s)) }

func tokenHash(secret string) store.TokenHash {
	hash := sha256.Sum256([]byte(secret))
	return hash[:]
}

// Mint returns the one for a batch of codes. Only this session has it, since the database holds only its hash.
func (s Session) Mint(batch string) Mint { return keyed([]byte(s), batch) }

var sessionIsOver = message.Define("server.session-is-over", "your sign-in has ended; sign in again")

// SignIn begins a session for whoever holds a code.
func (o *Office) SignIn(ctx context.Context, code string, from netip.Addr, stay time.Duration) (Session, error) {
	if _, err := o.Identify(ctx, code, from); err != nil { // a wrong code keeps nobody from writing
		return "", err
	}
	session := Session(rand.Text())
	return session, o.store.Write(ctx, func(tx *store.Tx) error {
		person, err := tx.PersonWithCode(hashOf(code))
		switch {
		case errors.Is(err, store.ErrNotFound): // it has just been replaced
			return Refuse(api.BadCode, unknownCode)
		case err != nil:
			return err
		}
		return tx.AddSession(session.hash(), person.ID, time.Now().Add(stay))
	})
}

// Recognise returns whoever has a session.
func (o *Office) Recognise(ctx context.Context, session Session) (store.Person, error) {
	person, err := store.Fetch(ctx, o.store, func(tx *store.Tx) (store.Person, error) {
		return tx.PersonWithSession(session.hash(), time.Now())
	})
	if errors.Is(err, store.ErrNotFound) {
		return person, Refuse(api.BadCode, sessionIsOver)
	}
	return person, err
}

// SignOut ends a session, if there is one.
func (o *Office) SignOut(ctx context.Context, session Session) error {
	_, err := o.Recognise(ctx, session)
	switch {
	case isOurs(err):
		return err
	case err != nil: // so a stranger keeps nobody from writing
		return nil
	}
	return o.store.Write(ctx, func(tx *store.Tx) error { return tx.EndSession(session.hash()) })
}
