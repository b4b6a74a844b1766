// Package lti speaks LTI 1.3 to a course platform, as a tool. It stores nothing, and knows no course of ours.
package lti

import (
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"example.com/mazejudge/judge/message"
)

// The tool's routes.
const (
	RegisterPath = "/lti/register"
	LoginPath    = "/lti/login"
	LaunchPath   = "/lti/launch"
	KeysPath     = "/lti/jwks"
)

// A Platform is one registration of this tool. Issuer and ClientID together name it. It is stored as JSON.
type Platform struct {
	Issuer   string `json:"issuer"`
	ClientID string `json:"client_id"`
	// Deployments is empty if the platform named none when it registered the tool. Then any is taken.
	Deployments []string `json:"deployments,omitempty"`
	AuthURL     string   `json:"auth_url"`
	TokenURL    string   `json:"token_url"`
	KeysURL     string   `json:"keys_url"`
	// ServiceURLs are on further hosts that may be called. A school's Canvas has its grade book on such a one.
	ServiceURLs []string `json:"service_urls,omitempty"`
}

// HasDeployment reports whether launches from one are taken.
func (p Platform) HasDeployment(id string) bool {
	return len(p.Deployments) == 0 || slices.Contains(p.Deployments, id)
}

// Origins returns the only ones that the server calls for this platform.
func (p Platform) Origins() []Origin {
	return OriginsOf(append([]string{p.Issuer, p.AuthURL, p.TokenURL, p.KeysURL}, p.ServiceURLs...)...)
}

// An Origin is a scheme, a host and a port. It has no sign that means something in a header or a cookie.
type Origin string

var hostPattern = regexp.MustCompile(`^([a-z0-9._-]+|\[[0-9a-f:.]+\])(:\d+)?$`)

// OriginOf returns "" for what is no address on the web.
func OriginOf(address string) Origin {
	u, err := url.Parse(address)
	if err != nil {
		return ""
	}
	usualPort, isWeb := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
	host := strings.TrimSuffix(strings.ToLower(u.Host), usualPort)
	if !isWeb || u.User != nil || !hostPattern.MatchString(host) {
		return ""
	}
	return Origin(u.Scheme + "://" + host)
}

// OriginsOf returns each once, and passes over what has none.
func OriginsOf(addresses ...string) []Origin {
	var origins []Origin
	for _, address := range addresses {
		origin := OriginOf(address)
		if origin != "" && !slices.Contains(origins, origin) {
			origins = append(origins, origin)
		}
	}
	return origins
}

var notSecure = message.Define("server.lti-not-secure",
	"{address:quoted} must be a whole address that begins with https://")

// CheckAddresses refuses one at which others could read or change what is sent.
func CheckAddresses(addresses ...string) error {
	for _, address := range addresses {
		if !isSecure(address) {
			return notSecure.Text("address", address).Err(message.BadInput)
		}
	}
	return nil
}

func isSecure(address string) bool {
	u, err := url.Parse(address)
	if err != nil || OriginOf(address) == "" {
		return false
	}
	number, _ := netip.ParseAddr(u.Hostname()) // a name gives none
	return u.Scheme == "https" || number.IsLoopback() || u.Hostname() == "localhost"
}

// Check refuses a platform that could not be called safely.
func (p Platform) Check() error {
	return CheckAddresses(append([]string{p.AuthURL, p.TokenURL, p.KeysURL}, p.ServiceURLs...)...)
}

// A Family is a kind of platform, as it names itself.
type Family string

// The families that need something of their own.
const (
	Canvas Family = "canvas"
	Moodle Family = "moodle"
)
