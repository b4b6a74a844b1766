package lti

import (
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/pem"
	"time"

	"github.com/go-jose/go-jose/v4"
	"github.com/go-jose/go-jose/v4/jwt"
)

// A Key is one with which the tool signs. Its JSON is a JWK, and is secret.
type Key struct{ jose.JSONWebKey }

// NewKey makes one of the kind that every platform takes.
func NewKey() (Key, error) {
	private, err := rsa.GenerateKey(rand.Reader, 2048)
	return Key{jose.JSONWebKey{Key: private, KeyID: rand.Text(), Algorithm: string(jose.RS256), Use: "sig"}}, err
}

// PEM returns the public half, for a platform that cannot fetch it.
func (k Key) PEM() ([]byte, error) {
	public, err := x509.MarshalPKIXPublicKey(k.Public().Key)
	return pem.EncodeToMemory(&pem.Block{Type: "PUBLIC KEY", Bytes: public}), err
}

// PublicKeys is what [KeysPath] serves.
type PublicKeys = jose.JSONWebKeySet

// Published returns the public halves.
func Published(keys []Key) PublicKeys {
	var set PublicKeys
	for _, key := range keys {
		set.Keys = append(set.Keys, key.Public())
	}
	return set
}

// signed returns a token from the client to an audience, with more claims. It is good for a few minutes.
func signed[T any](key Key, clientID, audience string, more T) (string, error) {
	options := new(jose.SignerOptions).WithType("JWT")
	signer, err := jose.NewSigner(jose.SigningKey{Algorithm: jose.RS256, Key: key.JSONWebKey}, options)
	if err != nil {
		return "", err
	}
	now := time.Now()
	return jwt.Signed(signer).Claims(jwt.Claims{
		Issuer:   clientID,
		Audience: jwt.Audience{audience},
		ID:       rand.Text(),
		IssuedAt: jwt.NewNumericDate(now.Add(-30 * time.Second)), // Moodle refuses one from its own future
		Expiry:   jwt.NewNumericDate(now.Add(4 * time.Minute)),
	}).Claims(more).Serialize()
}
