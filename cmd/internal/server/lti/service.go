package lti

import (
	"context"
	"errors"
	"maps"
	"net/http"
	"net/url"

	"github.com/go-jose/go-jose/v4/jwt"
	"golang.org/x/oauth2"
	"golang.org/x/oauth2/clientcredentials"

	"example.com/mazejudge/judge/message"
)

// A Service is a platform's grade book and rosters.
type Service struct {
	Client   *Client
	Platform Platform
	Key      Key
}

// A scope is one thing that a platform lets the tool do.
type scope string

const (
	scoreScope  scope = "https://purl.imsglobal.org/spec/lti-ags/scope/score"
	resultScope scope = "https://purl.imsglobal.org/spec/lti-ags/scope/result.readonly"
	rosterScope scope = "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly"
)

// A grant names a token. Each has one scope, since Canvas gives none at all if one of several is not allowed.
type grant struct {
	tokenURL, clientID string
	scope              scope
}

// do makes a call with a token. If the platform has forgotten the one that it gave, it gets another.
func (s Service) do(ctx context.Context, needed scope, c call) (reply, error) {
	g := grant{tokenURL: s.Platform.TokenURL, clientID: s.Platform.ClientID, scope: needed}
	known := s.Client.token(g)
	if known.Valid() {
		c.token = known.AccessToken
		r, err := fence(s.Platform.Origins()).do(ctx, c)
		if !HasStatus(err, http.StatusUnauthorized) {
			return r, err
		}
	}
	fresh, err := s.newToken(ctx, needed)
	s.Client.keepToken(g, fresh)
	if err != nil {
		return reply{}, err
	}
	c.token = fresh.AccessToken
	return fence(s.Platform.Origins()).do(ctx, c)
}

// HasStatus reports whether an error is a platform's reply with that status.
func HasStatus(err error, status int) bool {
	fault, isFault := errors.AsType[*Fault](err)
	return isFault && fault.Status == status
}

func (c *Client) token(g grant) *oauth2.Token {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.tokens[g]
}

func (c *Client) keepToken(g grant, token *oauth2.Token) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.tokens == nil {
		c.tokens = map[grant]*oauth2.Token{}
	}
	c.tokens[g] = token
}

var noToken = message.Define("server.lti-no-token",
	"the platform does not let this server in ({status}, from {address}); its administrator should check that "+
		"address, that the platform can fetch the tool's keys, and that the tool may use this service")

// newToken signs afresh each time, since an assertion is good only once.
func (s Service) newToken(ctx context.Context, needed scope) (*oauth2.Token, error) {
	p := s.Platform
	assertion, err := signed(s.Key, p.ClientID, p.TokenURL, jwt.Claims{Subject: p.ClientID})
	if err != nil {
		return nil, err
	}
	request := clientcredentials.Config{
		TokenURL:  p.TokenURL,
		Scopes:    []string{string(needed)},
		AuthStyle: oauth2.AuthStyleInParams,
		EndpointParams: url.Values{
			"client_assertion_type": {"urn:ietf:params:oauth:client-assertion-type:jwt-bearer"},
			"client_assertion":      {assertion},
		},
	}
	token, err := request.Token(context.WithValue(ctx, oauth2.HTTPClient, clientOver(fence(p.Origins()))))
	refusal, isRefusal := errors.AsType[*oauth2.RetrieveError](err)
	switch {
	case err == nil:
		return token, nil
	case !isRefusal:
		return nil, &Fault{Why: unanswered(err).Why, Patience: Outage} // the call itself was never made
	}
	words := wordsOf(refusal.Response, refusal.Body)
	if refusal.Response.StatusCode >= http.StatusInternalServerError {
		return nil, &Fault{Why: answered.Text("status", words), Patience: Outage}
	}
	return nil, &Fault{Why: noToken.Text("status", words).Text("address", p.TokenURL), Patience: Outage}
}

// below returns an address with a longer path, and the same query.
func below(address, word string) string {
	u, err := url.Parse(address)
	if err != nil {
		return address // the call says that it cannot be read
	}
	return u.JoinPath(word).String()
}

// withQuery adds to an address's own parameters.
func withQuery(address string, more url.Values) string {
	u, err := url.Parse(address)
	if err != nil {
		return address
	}
	query := u.Query()
	maps.Copy(query, more)
	u.RawQuery = query.Encode()
	return u.String()
}
