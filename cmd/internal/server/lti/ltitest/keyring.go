package ltitest

import (
	"crypto/rsa"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"sync"
	"time"

	"github.com/go-jose/go-jose/v4"
	"github.com/go-jose/go-jose/v4/jwt"
)

var errNoKeys = errors.New("the tool's keys cannot be fetched")

var keyClient = &http.Client{
	Transport:     &http.Transport{DisableKeepAlives: true},
	Timeout:       10 * time.Second,
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// keyring holds the tool's public keys. It has its own lock, since it waits for the tool.
type keyring struct {
	mu      sync.Mutex
	address string
	pasted  *rsa.PublicKey
	blocked bool
	cached  jose.JSONWebKeySet
}

func (k *keyring) locked(f func()) {
	k.mu.Lock()
	defer k.mu.Unlock()
	f()
}

// verified gives the claims of a JWT that the tool has signed.
func verified[T any](k *keyring, raw string) (T, error) {
	var claims T
	token, err := jwt.ParseSigned(raw, []jose.SignatureAlgorithm{jose.RS256})
	if err != nil {
		return claims, breach(http.StatusBadRequest, "not a JWT signed with RS256: %v", err)
	}
	key, err := k.find(token.Headers[0].KeyID)
	if err != nil {
		return claims, err
	}
	if err := token.Claims(key, &claims); err != nil {
		return claims, breach(http.StatusBadRequest, "bad signature or claims: %v", err)
	}
	return claims, nil
}

func (k *keyring) find(id string) (*rsa.PublicKey, error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.pasted != nil {
		return k.pasted, nil
	}
	if id == "" {
		return nil, breach(http.StatusBadRequest, "the JWT has no kid")
	}
	if len(k.cached.Key(id)) == 0 {
		if err := k.fetch(); err != nil {
			return nil, err
		}
	}
	matches := k.cached.Key(id)
	if len(matches) != 1 {
		return nil, breach(http.StatusBadRequest, "%d of the tool's keys have the kid %q", len(matches), id)
	}
	key, isPublic := matches[0].Key.(*rsa.PublicKey)
	if !isPublic || key.N.BitLen() < keyBits {
		return nil, breach(http.StatusBadRequest, "%q is not a public RSA key of %d bits or more", id, keyBits)
	}
	return key, nil
}

func (k *keyring) fetch() error {
	if k.blocked || !isLoopback(k.address) {
		return errNoKeys
	}
	response, err := keyClient.Get(k.address)
	if err != nil {
		return fmt.Errorf("%w: %w", errNoKeys, err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		return errNoKeys
	}
	k.cached, err = decode[jose.JSONWebKeySet](body)
	return err
}

// isLoopback keeps a test from reaching another host, whatever address the tool registered.
func isLoopback(address string) bool {
	u, err := url.Parse(address)
	return err == nil && slices.Contains([]string{"localhost", "127.0.0.1", "::1"}, u.Hostname())
}

// requireFresh checks the dates of a JWT of the tool's. Like Moodle, it allows for no difference between clocks.
func (c *checklist) requireFresh(claims jwt.Claims) {
	now := time.Now()
	c.require(claims.IssuedAt != nil, "iat is missing")
	c.require(!claims.IssuedAt.Time().After(now), "iat is in the future")
	c.require(!claims.NotBefore.Time().After(now), "nbf is in the future")
	c.require(claims.Expiry.Time().After(now), "exp is missing or past")
}

// requireUnspent checks a value that may be used once, and spends it.
func (p *Platform) requireUnspent(c *checklist, name, value string) {
	c.require(value != "", name+" is missing")
	c.require(!p.spent[name+" "+value], name+" was used before")
	p.spent[name+" "+value] = value != ""
}
