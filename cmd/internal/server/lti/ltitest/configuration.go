package ltitest

import (
	"crypto/rand"
	"net/http"
	"net/url"
	"strings"
)

type openIDConfiguration struct {
	Issuer         string                `json:"issuer"`
	Auth           string                `json:"authorization_endpoint"`
	Token          string                `json:"token_endpoint"`
	Keys           string                `json:"jwks_uri"`
	Registration   string                `json:"registration_endpoint"`
	AuthMethods    []string              `json:"token_endpoint_auth_methods_supported"`
	AuthAlgorithms []string              `json:"token_endpoint_auth_signing_alg_values_supported"`
	Algorithms     []string              `json:"id_token_signing_alg_values_supported"`
	Scopes         []string              `json:"scopes_supported"`
	ResponseTypes  []string              `json:"response_types_supported"`
	SubjectTypes   []string              `json:"subject_types_supported"`
	Claims         []string              `json:"claims_supported"`
	Platform       platformConfiguration `json:"https://purl.imsglobal.org/spec/lti-platform-configuration"`
}

type platformConfiguration struct {
	Product  Kind      `json:"product_family_code"`
	Version  string    `json:"version"`
	Messages []message `json:"messages_supported"`
}

type message struct {
	Type       string   `json:"type"`
	Target     string   `json:"target_link_uri,omitempty"`
	Placements []string `json:"placements,omitempty"`
}

// RegistrationAddress is where an administrator's browser goes, once the tool's invitation is pasted in.
// Its registration token is good for one registration.
func (p *Platform) RegistrationAddress(invite string) string {
	token := rand.Text()
	p.locked(func() { p.invites[token] = true })
	configuration := p.base + p.paths.configuration
	if p.kind == Canvas {
		configuration += "?registration_token=" + token
	}
	query := url.Values{"openid_configuration": {configuration}, "registration_token": {token}}
	if strings.Contains(invite, "?") {
		return invite + "&" + query.Encode()
	}
	return invite + "?" + query.Encode()
}

func (p *Platform) serveConfiguration(w http.ResponseWriter, r *http.Request) error {
	// Canvas looks for the token in the query that it wrote itself, and not in a header.
	if p.kind == Canvas && !r.URL.Query().Has("registration_token") {
		return breach(http.StatusUnauthorized, "the query of openid_configuration was lost")
	}
	placements := []string{"ContentArea"}
	if p.kind == Canvas {
		placements = append(placements, "https://canvas.instructure.com/lti/assignment_selection")
	}
	return reply(w, jsonType, openIDConfiguration{
		Issuer:         p.Issuer,
		Auth:           p.AuthURL,
		Token:          p.TokenURL,
		Keys:           p.KeysURL,
		Registration:   p.base + p.paths.registration,
		AuthMethods:    []string{"private_key_jwt"},
		AuthAlgorithms: []string{"RS256"},
		Algorithms:     []string{"RS256"},
		Scopes:         append([]string{"openid"}, allScopes...),
		ResponseTypes:  []string{"id_token"},
		SubjectTypes:   []string{"public"},
		Claims:         []string{"sub", "iss", "name", "given_name", "family_name", "email"},
		Platform: platformConfiguration{
			Product:  p.kind,
			Version:  "test",
			Messages: []message{{Type: launchMessage}, {Type: pickMessage, Placements: placements}},
		},
	})
}
