package office

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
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

// A Mint is a secret from which codes follow, one for each person. Whoever holds it can see them again,
// though they are not stored. Without one, codes are random.
type Mint []byte

func (m Mint) codeFor(person store.PersonID) string {
	if m == nil {
		m = Mint(rand.Text())
	}
	signs := keyed(m, fmt.Sprint(person))[:codeLength]
	var code strings.Builder
	for i, random := range signs {
		if i > 0 && i%codeGroup == 0 {
			code.WriteByte('-')
		}
		code.WriteByte(codeAlphabet[int(random)%len(codeAlphabet)])
	}
	return code.String()
}

func keyed(secret []byte, text string) []byte {
	sum := hmac.New(sha256.New, secret)
	sum.Write([]byte(text))
	return sum.Sum(nil)
}

var misread = strings.NewReplacer("O", "0", "I", "1", "L", "1")

// hashOf forgives what people get wrong when they copy a code from paper. A code is random, so it needs no slow hash.
func hashOf(code string) store.CodeHash {
	isSeparator := func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Dash, r) }
	signs := strings.Join(strings.FieldsFunc(width.Narrow.String(code), isSeparator), "")
	hash := sha256.Sum256([]byte(misread.Replace(strings.ToUpper(signs))))
	return hash[:]
}

func (m Mint) giveCode(tx *store.Tx, person store.PersonID) (string, error) {
	code := m.codeFor(person)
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
