package lti

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"example.com/mazejudge/judge/message"
)

// An Offer is what an administrator's browser brings from a platform that is ready to register the tool.
type Offer struct{ ConfigurationURL, Token string }

// configuration is what a platform says of itself.
type configuration struct {
	Issuer          string  `json:"issuer"`
	AuthURL         string  `json:"authorization_endpoint"`
	TokenURL        string  `json:"token_endpoint"`
	KeysURL         string  `json:"jwks_uri"`
	RegistrationURL string  `json:"registration_endpoint"`
	Scopes          []scope `json:"scopes_supported"`
	Product         struct {
		Family Family `json:"product_family_code"`
	} `json:"https://purl.imsglobal.org/spec/lti-platform-configuration"`
}

type registration struct {
	ApplicationType string            `json:"application_type"`
	Name            string            `json:"client_name"`
	ResponseTypes   []string          `json:"response_types"`
	GrantTypes      []string          `json:"grant_types"`
	LoginURL        string            `json:"initiate_login_uri"`
	LaunchURLs      []string          `json:"redirect_uris"`
	KeysURL         string            `json:"jwks_uri"`
	AuthMethod      string            `json:"token_endpoint_auth_method"`
	Scopes          string            `json:"scope"`
	Tool            toolConfiguration `json:"https://purl.imsglobal.org/spec/lti-tool-configuration"`
}

type toolConfiguration struct {
	Domain        string            `json:"domain"`
	LaunchURL     string            `json:"target_link_uri"`
	Custom        map[string]string `json:"custom_parameters"`
	Claims        []string          `json:"claims"`
	Messages      []offeredMessage  `json:"messages"`
	CanvasPrivacy string            `json:"https://canvas.instructure.com/lti/privacy_level,omitempty"`
}

type offeredMessage struct {
	Type       messageType `json:"type"`
	LaunchURL  string      `json:"target_link_uri"`
	Label      string      `json:"label"`
	Placements []string    `json:"placements,omitempty"`
}

type registered struct {
	ClientID string `json:"client_id"`
	Tool     struct {
		Deployment string `json:"deployment_id"`
	} `json:"https://purl.imsglobal.org/spec/lti-tool-configuration"`
}

const (
	toolName = "mazejudge"
	// historyVariable becomes the ids of the courses that one was copied from.
	historyVariable = "$Context.id.history"
)

var otherIssuer = message.Define("server.lti-other-issuer",
	"the platform calls itself {issuer:quoted}, but its configuration is at {origin}; register it by hand, with "+
		"mazejudge-server platform add")

// Register takes up the offer. tool is our own origin.
func (o Offer) Register(ctx context.Context, tool string) (Platform, error) {
	const mediaType = "application/json"
	if err := CheckAddresses(o.ConfigurationURL); err != nil {
		return Platform{}, err
	}
	home := OriginOf(o.ConfigurationURL)
	request := call{address: o.ConfigurationURL, mediaType: mediaType, token: o.Token}
	c, err := decoded[configuration](fence{home}.do(ctx, request))
	if err != nil {
		return Platform{}, err
	}
	if OriginOf(c.Issuer) != home { // or else it could pass for another platform
		return Platform{}, otherIssuer.Text("issuer", c.Issuer).Text("origin", string(home)).Err(message.BadInput)
	}
	if err := CheckAddresses(c.AuthURL, c.TokenURL, c.KeysURL, c.RegistrationURL); err != nil {
		return Platform{}, err
	}
	request.address = c.RegistrationURL
	request.body, _ = json.Marshal(c.registration(tool)) // it holds only text
	answer, err := decoded[registered](fence{OriginOf(c.RegistrationURL)}.do(ctx, request))
	if err == nil && answer.ClientID == "" {
		err = unreadable()
	}
	return c.platform(answer), err
}

func (c configuration) platform(answer registered) Platform {
	p := Platform{
		Issuer: c.Issuer, ClientID: answer.ClientID, AuthURL: c.AuthURL, TokenURL: c.TokenURL, KeysURL: c.KeysURL,
	}
	if answer.Tool.Deployment != "" {
		p.Deployments = []string{answer.Tool.Deployment}
	}
	if !slices.Contains(p.Origins(), OriginOf(c.RegistrationURL)) {
		p.ServiceURLs = []string{string(OriginOf(c.RegistrationURL))}
	}
	return p
}

// registration asks for no mail addresses, since the tool has no use for them.
func (c configuration) registration(tool string) registration {
	var scopes []string
	for _, wanted := range []scope{scoreScope, resultScope, rosterScope} {
		if c.Scopes == nil || slices.Contains(c.Scopes, wanted) {
			scopes = append(scopes, string(wanted))
		}
	}
	_, domain, _ := strings.Cut(tool, "://")
	settings := toolConfiguration{
		Domain:    domain,
		LaunchURL: tool + LaunchPath,
		Custom:    map[string]string{historyParameter: historyVariable},
		Claims:    []string{"iss", "sub", "name", "given_name", "family_name"},
		Messages:  []offeredMessage{{Type: askingToPick, LaunchURL: tool + LaunchPath, Label: toolName}},
	}
	if c.Product.Family == Canvas {
		settings.CanvasPrivacy = "name_only"
		settings.Messages[0].Placements = []string{"assignment_selection", "link_selection"}
	}
	return registration{
		ApplicationType: "web",
		Name:            toolName,
		ResponseTypes:   []string{"id_token"},
		GrantTypes:      []string{"implicit", "client_credentials"},
		LoginURL:        tool + LoginPath,
		LaunchURLs:      []string{tool + LaunchPath},
		KeysURL:         tool + KeysPath,
		AuthMethod:      "private_key_jwt",
		Scopes:          strings.Join(scopes, " "),
		Tool:            settings,
	}
}
