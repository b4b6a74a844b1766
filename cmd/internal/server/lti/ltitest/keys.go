package ltitest

import (
	"crypto/rand"
	"crypto/rsa"
	"net/http"
	"sync"

	"github.com/go-jose/go-jose/v4"
	"github.com/go-jose/go-jose/v4/jwt"
)

const keyBits = 2048

// Making a key is slow, so all platforms share two. Each names them differently.
var sharedKeys = [2]func() *rsa.PrivateKey{sync.OnceValue(generateKey), sync.OnceValue(generateKey)}

func generateKey() *rsa.PrivateKey {
	key, err := rsa.GenerateKey(rand.Reader, keyBits)
	if err != nil {
		panic(err)
	}
	return key
}

type signingKey struct {
	id    string
	index int // in sharedKeys
}

// other is a different key under the same name.
func (k signingKey) other() signingKey {
	return signingKey{id: k.id, index: 1 - k.index}
}

func (k signingKey) jwk() *jose.JSONWebKey {
	return &jose.JSONWebKey{Key: sharedKeys[k.index](), KeyID: k.id, Algorithm: string(jose.RS256), Use: "sig"}
}

func (k signingKey) sign(claims map[string]any) (string, error) {
	options := new(jose.SignerOptions).WithType("JWT")
	signer, err := jose.NewSigner(jose.SigningKey{Algorithm: jose.RS256, Key: k.jwk()}, options)
	if err != nil {
		return "", err
	}
	return jwt.Signed(signer).Claims(claims).Serialize()
}

// RotateKey replaces the platform's key, and stops publishing the old one.
func (p *Platform) RotateKey() {
	p.locked(func() {
		p.key = p.key.other()
		p.key.id = rand.Text()
	})
}

func (p *Platform) serveKeys(w http.ResponseWriter, _ *http.Request) error {
	var key signingKey
	p.locked(func() { key = p.key })
	return reply(w, jsonType, jose.JSONWebKeySet{Keys: []jose.JSONWebKey{key.jwk().Public()}})
}
