package office

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"net/netip"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/width"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge/message"
)

// codeAlphabet is Crockford's base 32, which has no I, L, O or U. A code has 20 of its signs, and so 100 bits.
const (
	codeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	codeLength   = 20
	codeGroup    = 5
)

func newCode() string {
	var signs [codeLength]byte
	_, _ = rand.Read(signs[:]) // it never fails
	var code strings.Builder
	for i, random := range signs {
		if i > 0 && i%codeGroup == 0 {
			code.WriteByte('-')
		}
		code.WriteByte(codeAlphabet[int(random)%len(codeAlphabet)])
	}
	return code.String()
}

var misread = strings.NewReplacer("O", "0", "I", "1", "L", "1")

// hashOf forgives what people get wrong when they copy a code from paper. A code is random, so it needs no slow hash.
func hashOf(code string) store.CodeHash {
	isSeparator := func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Dash, r) }
	signs := strings.Join(strings.FieldsFunc(width.Narrow.String(code), isSeparator), "")
	hash := sha256.Sum256([]byte(misread.Replace(strings.ToUpper(signs))))
	return hash[:]
}

func giveCode(tx *store.Tx, person store.PersonID) (string, error) {
	code := newCode()
	return code, tx.SetCode(person, hashOf(code))
}

var (
	noCode      = message.Define("server.no-code", "send an access code, in the header Authorization: Bearer CODE")
	unknownCode = message.Define("server.unknown-code",
		"this server has no such access code; check it, or ask your teacher for a new one")
	manyGuesses = message.Define("server.many-guesses",
		"this access code is wrong, like many others from your address; a right one is taken at once")
)

// Identify returns whoever holds a code.
func (o *Office) Identify(ctx context.Context, code string, from netip.Addr) (store.Person, error) {
	if code == "" {
		return store.Person{}, Refuse(api.BadCode, noCode)
	}
	person, err := store.Fetch(ctx, o.store, func(tx *store.Tx) (store.Person, error) {
		return tx.PersonWithCode(hashOf(code))
	})
	switch {
	case !errors.Is(err, store.ErrNotFound):
		return person, err
	case o.guesses.allows(networkOf(from), time.Now()):
		return person, Refuse(api.BadCode, unknownCode)
	}
	return person, &Refusal{Code: api.TooManyGuesses, Why: manyGuesses, RetryAfter: guessEvery}
}

var noID = message.Define("server.no-id", "the id is empty")

// MakeTeacher returns the new code of a teacher, whose old one then ends. An empty name keeps the one that they have.
func MakeTeacher(ctx context.Context, s *store.Store, login, name string) (code string, err error) {
	login = strings.TrimSpace(login)
	if err := cmp.Or(checkID(login), checkLine("--name", name)); err != nil {
		return "", err
	}
	return store.Change(ctx, s, func(tx *store.Tx) (string, error) {
		teacher, err := tx.Teacher(login)
		if err != nil && !errors.Is(err, store.ErrNotFound) {
			return "", err
		}
		teacher.Login = cmp.Or(teacher.Login, login)
		teacher.Name = cmp.Or(name, teacher.Name)
		if err := tx.SavePerson(&teacher); err != nil {
			return "", err
		}
		return giveCode(tx, teacher.ID)
	})
}

func checkID(id string) error {
	if id == "" {
		return Refuse(api.BadRequest, noID)
	}
	return checkLine("id", id)
}
