package ltitest

import (
	"crypto/rand"
	"errors"
	"net/http"
	"strings"

	"github.com/go-jose/go-jose/v4/jwt"
)

const tokenSeconds = 3600

type tokenReply struct {
	AccessToken string `json:"access_token"`
	TokenType   string `json:"token_type"`
	ExpiresIn   int    `json:"expires_in"`
	Scope       string `json:"scope"`
}

// ExpireTokens ends every access token before its time. The services answer those with 401.
func (p *Platform) ExpireTokens() {
	p.locked(func() { clear(p.tokens) })
}

func (p *Platform) serveToken(w http.ResponseWriter, r *http.Request) error {
	var c checklist
	c.equal("Content-Type", mediaType(r), "application/x-www-form-urlencoded")
	c.equal("grant_type", r.PostFormValue("grant_type"), "client_credentials")
	c.equal("client_assertion_type", r.PostFormValue("client_assertion_type"),
		"urn:ietf:params:oauth:client-assertion-type:jwt-bearer")
	c.require(r.PostFormValue("scope") != "", "scope is missing")
	if err := c.verdict(http.StatusBadRequest); err != nil {
		return err
	}

	assertion, err := verified[jwt.Claims](&p.toolKeys, r.PostFormValue("client_assertion"))
	if errors.Is(err, errNoKeys) {
		return p.answerWithoutKeys(w)
	}
	if err != nil {
		return err
	}

	p.mu.Lock()
	defer p.mu.Unlock()
	if err := p.checkAssertion(assertion); err != nil {
		return err
	}
	asked := strings.Fields(r.PostFormValue("scope"))
	scopes := p.tool.granted(asked)
	askedTooMuch := p.kind == Canvas && len(scopes) < len(asked)
	if len(scopes) == 0 || askedTooMuch {
		return refuse(http.StatusBadRequest, "invalid_scope")
	}
	token := rand.Text()
	p.tokens[token] = scopes
	return reply(w, byKind(p, htmlType, jsonType), tokenReply{
		AccessToken: token,
		TokenType:   "Bearer",
		ExpiresIn:   tokenSeconds,
		Scope:       strings.Join(scopes, " "),
	})
}

func (p *Platform) answerWithoutKeys(w http.ResponseWriter) error {
	if p.kind == Canvas {
		return refuse(http.StatusBadRequest, "invalid_client")
	}
	w.Header().Set("Content-Type", htmlType)
	w.WriteHeader(http.StatusNotFound)
	return show(w, page{Title: "Error", Status: "Something went wrong."})
}

func (p *Platform) checkAssertion(assertion jwt.Claims) error {
	var c checklist
	c.equal("iss", assertion.Issuer, p.ClientID)
	c.equal("sub", assertion.Subject, p.ClientID)
	c.require(assertion.Audience.Contains(p.TokenURL), "aud is not the token URL")
	c.requireFresh(assertion)
	p.requireUnspent(&c, "jti", assertion.ID)
	return c.verdict(http.StatusBadRequest)
}

// admit checks that a request to a service has a token with one of the scopes, and finds its course.
func (p *Platform) admit(r *http.Request, scopes ...string) (*Course, error) {
	token := bearer(r)
	held, isLive := p.tokens[token]
	switch {
	case token == "":
		return nil, breach(http.StatusUnauthorized, "there is no bearer token")
	case !isLive:
		return nil, refuse(http.StatusUnauthorized, "the token is unknown or has expired")
	case len(common(held, scopes)) == 0:
		return nil, breach(http.StatusUnauthorized, "the token lacks the scope %s", scopes[0])
	case len(p.tool.granted(scopes)) == 0:
		return nil, refuse(http.StatusUnauthorized, "the scope has been withdrawn")
	}
	course := find(p.courses, func(c *Course) bool { return c.ID == r.PathValue("course") })
	if course == nil {
		return nil, refuse(http.StatusNotFound, "there is no such course")
	}
	return course, nil
}

// requireHeader asks for a media type to the letter, with no parameters and no alternatives.
func requireHeader(r *http.Request, name, want string) error {
	var c checklist
	c.equal(name, r.Header.Get(name), want)
	return c.verdict(http.StatusBadRequest)
}
