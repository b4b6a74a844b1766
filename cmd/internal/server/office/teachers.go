package office

import (
	"cmp"
	"context"
	"crypto/hmac"
	"errors"
	"strings"
	"sync"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge/message"
)

// MakeTeacher returns the new code of a teacher, whose old one then ends. An empty name keeps the one that they have.
func MakeTeacher(ctx context.Context, s *store.Store, login, name string) (code string, err error) {
	return store.Change(ctx, s, func(tx *store.Tx) (string, error) { return makeTeacher(tx, login, name) })
}

func makeTeacher(tx *store.Tx, login, name string) (code string, err error) {
	login = strings.TrimSpace(login)
	if err := cmp.Or(checkID(login), checkLine("--name", name)); err != nil {
		return "", err
	}
	teacher, err := tx.Teacher(login)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return "", err
	}
	teacher.Login = cmp.Or(teacher.Login, login)
	teacher.Name = cmp.Or(name, teacher.Name)
	if err := tx.SavePerson(&teacher); err != nil {
		return "", err
	}
	return Mint(nil).giveCode(tx, teacher.ID)
}

// An invitation makes the first teacher. It ends with its process, or once the database has anyone.
type invitation struct {
	token string

	mu sync.Mutex
	// The form that took it gets the same code for a while, so that a double click or a reload shuts nobody out.
	form, code string
	takenAt    time.Time
}

const invitationRepeats = 10 * time.Minute

var invitationIsVoid = message.Define("server.invitation-is-void",
	"this one-time address is used, or is not from the server's last start; sign in, or get a code with "+
		"mazejudge-server teacher")

// Invitation returns the token that makes the first teacher, or "" if the database has anyone.
func (o *Office) Invitation(ctx context.Context) (string, error) {
	isUsed, err := store.Fetch(ctx, o.store, (*store.Tx).HasPeople)
	if err != nil || isUsed {
		return "", err
	}
	return o.invitation.token, nil
}

// CheckInvitation refuses a token that can make no teacher.
func (o *Office) CheckInvitation(ctx context.Context, token string) error {
	return o.store.Read(ctx, func(tx *store.Tx) error { return o.invitation.check(tx, token) })
}

func (i *invitation) check(tx *store.Tx, token string) error {
	isUsed, err := tx.HasPeople()
	isRightToken := hmac.Equal([]byte(token), []byte(i.token))
	if err == nil && (isUsed || !isRightToken) {
		return Refuse(api.NotFound, invitationIsVoid)
	}
	return err
}

// A Founder is whoever follows the invitation. Form is a secret of the form that they send.
type Founder struct{ Token, Form, Login, Name string }

// MakeFirstTeacher returns their code.
func (o *Office) MakeFirstTeacher(ctx context.Context, f Founder) (string, error) {
	i := &o.invitation
	i.mu.Lock()
	defer i.mu.Unlock()
	isSameForm := f.Form != "" && hmac.Equal([]byte(f.Token+f.Form), []byte(i.token+i.form))
	if isSameForm && time.Since(i.takenAt) < invitationRepeats {
		return i.code, nil
	}
	code, err := store.Change(ctx, o.store, func(tx *store.Tx) (string, error) {
		if err := cmp.Or(i.check(tx, f.Token), checkLine("name", f.Name)); err != nil {
			return "", err
		}
		return makeTeacher(tx, f.Login, f.Name)
	})
	if err == nil {
		i.form = f.Form
		i.code = code
		i.takenAt = time.Now()
	}
	return code, err
}
