package ltitest

import (
	"cmp"
	"io"
	"net/http"
	"slices"
	"strings"
)

// registration is the tool's request, and with the ids added, the platform's reply.
type registration struct {
	ClientID        string            `json:"client_id"`
	ApplicationType string            `json:"application_type"`
	GrantTypes      []string          `json:"grant_types"`
	ResponseTypes   []string          `json:"response_types"`
	Redirects       []string          `json:"redirect_uris"`
	LoginURL        string            `json:"initiate_login_uri"`
	Name            string            `json:"client_name"`
	KeysURL         string            `json:"jwks_uri"`
	AuthMethod      string            `json:"token_endpoint_auth_method"`
	Scope           string            `json:"scope"`
	Tool            toolConfiguration `json:"https://purl.imsglobal.org/spec/lti-tool-configuration"`
}

type toolConfiguration struct {
	Domain     string            `json:"domain"`
	Target     string            `json:"target_link_uri"`
	Custom     map[string]string `json:"custom_parameters,omitempty"`
	Claims     []string          `json:"claims"`
	Messages   []message         `json:"messages"`
	Deployment string            `json:"deployment_id,omitempty"`
}

func (p *Platform) serveRegistration(w http.ResponseWriter, r *http.Request) error {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return err
	}
	request, err := decode[registration](body)
	if err != nil {
		return err
	}
	if err := p.checkRegistration(r, request); err != nil {
		return err
	}
	if err := p.spendInvite(bearer(r)); err != nil {
		return err
	}
	t := request.tool(p.kind)
	p.install(request.KeysURL, t)

	request.ClientID = p.ClientID
	request.Scope = strings.Join(t.scopes, " ")
	// Canvas deploys the tool in a later step, so the first launch is the first news of the id.
	request.Tool.Deployment = byKind(p, p.Deployment, "")
	return reply(w, jsonType, request)
}

func (p *Platform) spendInvite(token string) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.invites[token] {
		return refuse(http.StatusUnauthorized, "the registration token is unknown or used")
	}
	delete(p.invites, token)
	return nil
}

func (p *Platform) checkRegistration(r *http.Request, request registration) error {
	var c checklist
	c.require(bearer(r) != "", "there is no bearer token")
	c.equal("Content-Type", mediaType(r), "application/json")
	c.equal("application_type", request.ApplicationType, "web")
	c.equal("token_endpoint_auth_method", request.AuthMethod, "private_key_jwt")
	c.require(slices.Contains(request.GrantTypes, "implicit"), "grant_types lacks implicit")
	c.require(slices.Contains(request.GrantTypes, "client_credentials"), "grant_types lacks client_credentials")
	c.require(slices.Contains(request.ResponseTypes, "id_token"), "response_types lacks id_token")
	c.require(request.Name != "", "client_name is missing")
	c.require(host(request.LoginURL) != "", "initiate_login_uri is no web address")
	c.require(host(request.KeysURL) != "", "jwks_uri is no web address")
	c.require(len(request.Redirects) > 0, "redirect_uris is missing")
	for _, address := range request.Redirects {
		c.require(host(address) != "", "one of redirect_uris is no web address")
	}
	c.require(request.Tool.Domain != "", "domain is missing")
	c.equal("the host of target_link_uri", host(request.Tool.Target), request.Tool.Domain)
	c.require(request.Tool.Claims != nil, "claims is missing")
	c.require(request.Tool.Messages != nil, "messages is missing")
	for _, m := range request.Tool.Messages {
		c.require(m.Type == launchMessage || m.Type == pickMessage, "a message has the unknown type "+m.Type)
	}
	if p.kind == Canvas {
		for _, scope := range strings.Fields(request.Scope) {
			c.require(scope == "openid" || slices.Contains(allScopes, scope), "unknown scope "+scope)
		}
	}
	return c.verdict(byKind(p, http.StatusBadRequest, http.StatusUnprocessableEntity))
}

func (r registration) tool(kind Kind) tool {
	t := tool{
		loginURL:   r.LoginURL,
		launchURL:  r.Tool.Target,
		redirects:  r.Redirects,
		scopes:     common(allScopes, strings.Fields(r.Scope)),
		custom:     r.Tool.Custom,
		seesNames:  len(common(r.Tool.Claims, []string{"name", "given_name", "family_name"})) > 0,
		seesEmails: slices.Contains(r.Tool.Claims, "email"),
	}
	// Moodle has one switch for these three.
	if kind == Moodle && len(t.granted(gradeScopes)) > 0 {
		t.scopes = distinct(append(t.scopes, ScopeScore, ScopeResults, ScopeReadLineItems))
	}
	for _, m := range r.Tool.Messages {
		if m.Type == pickMessage {
			t.pickURL = cmp.Or(m.Target, r.Tool.Target)
		}
	}
	return t
}
