package lti

import (
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"net/url"
)

// A Login is the first half of a launch. The browser keeps its secret, from which the state and the nonce follow.
// So the server stores nothing for a stranger, and can tell the browser that asked for a token from any other.
type Login struct{ Secret string }

// NewLogin returns one with a random secret.
func NewLogin() Login { return Login{Secret: rand.Text()} }

// A State names a login. The platform sends it back beside the token.
type State string

// State returns the login's.
func (l Login) State() State { return State(digest("state " + l.Secret)) }

// nonce differs for each platform, so that none can answer another's login.
func (s State) nonce(p Platform) string {
	return digest(fmt.Sprintf("nonce %q %q %q", s, p.Issuer, p.ClientID))
}

func digest(text string) string { return fmt.Sprintf("%.20x", sha256.Sum256([]byte(text))) }

// Address returns where the browser asks for the token. hints is what the platform sent, and tool is our own origin.
func (l Login) Address(p Platform, tool string, hints url.Values) string {
	query := url.Values{
		"scope":         {"openid"},
		"response_type": {"id_token"},
		"response_mode": {"form_post"},
		"prompt":        {"none"},
		"client_id":     {p.ClientID},
		"redirect_uri":  {tool + LaunchPath},
		"state":         {string(l.State())},
		"nonce":         {l.State().nonce(p)},
	}
	for _, hint := range []string{"login_hint", "lti_message_hint"} {
		if hints.Has(hint) {
			query.Set(hint, hints.Get(hint))
		}
	}
	return withQuery(p.AuthURL, query)
}
