package lti

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"github.com/go-jose/go-jose/v4"
	"github.com/go-jose/go-jose/v4/jwt"
	"golang.org/x/time/rate"

	"example.com/mazejudge/judge/message"
)

var (
	notAToken = message.Define("server.lti-not-a-token", "what has come is no launch from a course platform")
	notSigned = message.Define("server.lti-not-signed",
		"this launch is not signed by the platform that it names")
	noKeys = message.Define("server.lti-no-keys",
		"this server cannot fetch the platform's keys from {address} now, so it cannot check the launch")
	isExpired = message.Define("server.lti-expired",
		"this launch has expired, or the clocks of the platform and this server differ")
	isForOthers = message.Define("server.lti-for-others",
		"this launch was made for another tool, or for another visit")
	notSpoken = message.Define("server.lti-not-spoken",
		"this server takes only launches of an activity and deep linking, in LTI 1.3")
	notInCourse = message.Define("server.lti-not-in-course",
		"the launch names no person or no course; the tool works only inside a course")
	noDeployment = message.Define("server.lti-no-deployment",
		"the deployment {id:quoted} is not registered here; whoever runs this server can add it with mazejudge-server "+
			"platform add")
)

// A Sender is whom a token claims to be from and for. Nothing of it is checked yet.
type Sender struct {
	Issuer    string
	ClientIDs []string
}

// SenderOf serves to find the platform that can check a token.
func SenderOf(token string) (Sender, error) {
	var claims jwt.Claims
	parsed, err := jwt.ParseSigned(token, []jose.SignatureAlgorithm{jose.RS256})
	if err == nil {
		err = parsed.UnsafeClaimsWithoutVerification(&claims)
	}
	if err != nil {
		return Sender{}, notAToken.Err(message.BadInput)
	}
	return Sender{Issuer: claims.Issuer, ClientIDs: claims.Audience}, nil
}

// Verify checks all but two things: that the launch is new, and that the browser holds the secret of its state.
// An error is of the kind [message.Passing] if the token may well be good.
func (c *Client) Verify(ctx context.Context, p Platform, token string, state State) (Launch, error) {
	keys := &watchedKeys{KeySet: c.keysOf(p)}
	verified, err := oidc.NewVerifier(p.Issuer, keys, &oidc.Config{ClientID: p.ClientID}).Verify(ctx, token)
	_, hasExpired := errors.AsType[*oidc.TokenExpiredError](err)
	switch {
	case keys.fetchErr != nil: // its words may hold the platform's reply, and anyone can ask for this page
		return Launch{}, noKeys.Text("address", p.KeysURL).Err(message.Passing)
	case hasExpired:
		return Launch{}, isExpired.Err(message.BadInput)
	case err != nil:
		return Launch{}, notSigned.Err(message.BadInput)
	}
	var claims launchClaims
	if err := verified.Claims(&claims); err != nil {
		return Launch{}, notAToken.Err(message.BadInput)
	}
	fault := claims.fault(p, verified, state)
	if !fault.IsZero() {
		return Launch{}, fault.Err(message.BadInput)
	}
	return claims.launch(p, verified.Expiry), nil
}

// fault is zero if there is none.
func (c launchClaims) fault(p Platform, token *oidc.IDToken, state State) message.Message {
	const mostSkew = 5 * time.Minute
	isOursAlone := c.Party == "" && len(token.Audience) == 1
	isForUs := isOursAlone || c.Party == p.ClientID
	switch {
	case !isForUs, c.Nonce != state.nonce(p):
		return isForOthers
	case time.Until(token.IssuedAt) > mostSkew:
		return isExpired
	case c.Deployment == "", !p.HasDeployment(c.Deployment):
		return noDeployment.Text("id", c.Deployment)
	case c.Version != version, !c.isWhole():
		return notSpoken
	case c.Subject == "", c.Context.ID == "":
		return notInCourse
	}
	return message.Message{}
}

func (c launchClaims) isWhole() bool {
	switch c.Type {
	case fromActivity:
		return c.Link.ID != ""
	case askingToPick:
		return OriginOf(c.Pick.ReturnURL) != "" && slices.Contains(c.Pick.Types, linkItem)
	}
	return false
}

// watchedKeys tell keys that cannot be fetched from a wrong signature, which the verifier's error does not.
type watchedKeys struct {
	oidc.KeySet
	fetchErr error
}

func (w *watchedKeys) VerifySignature(ctx context.Context, token string) ([]byte, error) {
	payload, err := w.KeySet.VerifySignature(ctx, token)
	w.fetchErr = errors.Unwrap(err) // only that error has a cause
	return payload, err
}

// A keySet is dropped after a while, so that a key which the platform has withdrawn opens nothing.
type keySet struct {
	oidc.KeySet
	until time.Time
}

func (c *Client) keysOf(p Platform) oidc.KeySet {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.keySets == nil {
		c.keySets = map[string]*keySet{}
	}
	set := c.keySets[p.KeysURL]
	if set == nil || time.Now().After(set.until) {
		const burst = 20
		transport := paced{fence: OriginsOf(p.KeysURL), turns: rate.NewLimiter(1, burst)}
		remote := oidc.NewRemoteKeySet(oidc.ClientContext(context.Background(), clientOver(transport)), p.KeysURL)
		set = &keySet{KeySet: remote, until: time.Now().Add(time.Hour)}
		c.keySets[p.KeysURL] = set
	}
	return set.KeySet
}

// paced keeps strangers from flooding a platform through us: each wrong signature has its keys fetched again.
type paced struct {
	fence
	turns *rate.Limiter
}

func (p paced) RoundTrip(request *http.Request) (*http.Response, error) {
	if err := p.turns.Wait(request.Context()); err != nil {
		return nil, err
	}
	return p.fence.RoundTrip(request)
}
