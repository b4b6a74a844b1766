package ltitest

import (
	"crypto/rsa"
	"crypto/x509"
	"encoding/pem"
	"maps"
	"slices"

	"github.com/go-jose/go-jose/v4"
)

// tool is what the platform has been told about the tool.
type tool struct {
	loginURL, launchURL string
	pickURL             string // empty if the tool does no deep linking
	redirects           []string
	scopes              []string
	custom              map[string]string
	seesNames           bool
	seesEmails          bool
}

// Trust registers the tool by hand, with every scope. Its routes are /lti/login, /lti/launch and /lti/jwks.
func (p *Platform) Trust(toolURL string) {
	launchURL := toolURL + "/lti/launch"
	p.install(toolURL+"/lti/jwks", tool{
		loginURL:   toolURL + "/lti/login",
		launchURL:  launchURL,
		pickURL:    launchURL,
		redirects:  []string{launchURL},
		scopes:     allScopes,
		seesNames:  true,
		seesEmails: true,
	})
}

func (p *Platform) install(keysURL string, t tool) {
	p.locked(func() { p.tool = t })
	p.toolKeys.locked(func() {
		p.toolKeys.address = keysURL
		p.toolKeys.cached = jose.JSONWebKeySet{}
	})
}

// LoginURL is where the registered tool takes initiations. It is empty until a tool is registered.
func (p *Platform) LoginURL() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.tool.loginURL
}

// Grant replaces the scopes of the registered tool. Launches name no service for which it has no scope.
func (p *Platform) Grant(scopes ...string) {
	p.locked(func() { p.tool.scopes = slices.Clone(scopes) })
}

// SetCustom replaces the custom parameters that come with every launch of the registered tool.
func (p *Platform) SetCustom(custom map[string]string) {
	p.locked(func() { p.tool.custom = maps.Clone(custom) })
}

// HideNames keeps names and email addresses from the registered tool. Canvas then hides students' numbers too.
func (p *Platform) HideNames() {
	p.locked(func() {
		p.tool.seesNames = false
		p.tool.seesEmails = false
	})
}

// BlockKeys keeps the platform from fetching the tool's keys, as Moodle does for a private address.
func (p *Platform) BlockKeys() {
	p.toolKeys.locked(func() { p.toolKeys.blocked = true })
}

// PasteKey gives the platform the tool's key as a PEM "PUBLIC KEY", to use instead of fetching one.
func (p *Platform) PasteKey(text string) {
	p.t.Helper()
	block, _ := pem.Decode([]byte(text))
	if block == nil || block.Type != "PUBLIC KEY" {
		p.t.Fatal("the pasted text holds no PUBLIC KEY")
		return
	}
	parsed, err := x509.ParsePKIXPublicKey(block.Bytes)
	key, isRSA := parsed.(*rsa.PublicKey)
	if !isRSA {
		p.t.Fatalf("the pasted key is not an RSA key: %v", err)
	}
	p.toolKeys.locked(func() { p.toolKeys.pasted = key })
}

// granted gives those of the scopes that the tool has.
func (t tool) granted(scopes []string) []string {
	return common(scopes, t.scopes)
}

func common(these, those []string) []string {
	return slices.DeleteFunc(slices.Clone(these), func(s string) bool { return !slices.Contains(those, s) })
}
