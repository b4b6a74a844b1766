package ltitest

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"net/url"

	"github.com/go-jose/go-jose/v4/jwt"
)

const linkType = "ltiResourceLink"

type pickSettings struct {
	ReturnURL string   `json:"deep_link_return_url"`
	Types     []string `json:"accept_types"`
	Targets   []string `json:"accept_presentation_document_targets"`
	Multiple  bool     `json:"accept_multiple"`
	Data      string   `json:"data,omitempty"`
}

type pickResponse struct {
	jwt.Claims
	Nonce      string        `json:"nonce"`
	Deployment string        `json:"https://purl.imsglobal.org/spec/lti/claim/deployment_id"`
	Type       string        `json:"https://purl.imsglobal.org/spec/lti/claim/message_type"`
	Version    string        `json:"https://purl.imsglobal.org/spec/lti/claim/version"`
	Data       string        `json:"https://purl.imsglobal.org/spec/lti-dl/claim/data"`
	Items      []contentItem `json:"https://purl.imsglobal.org/spec/lti-dl/claim/content_items"`
}

type contentItem struct {
	Type   string            `json:"type"`
	Title  string            `json:"title"`
	URL    string            `json:"url"`
	Custom map[string]string `json:"custom"`
	Window struct {
		TargetName string `json:"targetName"`
	} `json:"window"`
	LineItem *struct {
		Label      string  `json:"label"`
		Maximum    float64 `json:"scoreMaximum"`
		ResourceID string  `json:"resourceId"`
		Tag        string  `json:"tag"`
	} `json:"lineItem"`
}

// pickSettings differ so that both sides of the specification are tried:
// one kind takes several items, and the other takes one and wants its data back.
func (p *Platform) pickSettings(l *launch) pickSettings {
	query := url.Values{"launch": {l.id}, "sesskey": {SessionKey}}
	return pickSettings{
		ReturnURL: p.base + p.paths.picked + "?" + query.Encode(),
		Types:     []string{linkType},
		Targets:   []string{"iframe", "window"},
		Multiple:  p.kind == Moodle,
		Data:      byKind(p, "", "data-"+l.id),
	}
}

func (p *Platform) servePicked(w http.ResponseWriter, r *http.Request) error {
	response, err := verified[pickResponse](&p.toolKeys, r.PostFormValue("JWT"))
	if errors.Is(err, errNoKeys) {
		return p.answerWithoutKeys(w)
	}
	if err != nil {
		return err
	}

	p.mu.Lock()
	defer p.mu.Unlock()
	named := launch{id: r.URL.Query().Get("launch")}
	l := p.launches[named.hint()]
	if l == nil || l.link != nil {
		return breach(http.StatusBadRequest, "this is not the return address of a deep linking request")
	}
	if err := p.checkPicked(l, response); err != nil {
		return err
	}
	for _, item := range response.Items {
		l.member.course.addLink(item.link())
	}
	return show(w, page{Title: "Content added", Status: fmt.Sprintf("Links added: %d", len(response.Items))})
}

func (p *Platform) checkPicked(l *launch, response pickResponse) error {
	settings := p.pickSettings(l)
	var c checklist
	c.equal("iss", response.Issuer, p.ClientID)
	c.require(response.Audience.Contains(p.Issuer), "aud is not the platform's issuer")
	c.requireFresh(response.Claims)
	p.requireUnspent(&c, "nonce", response.Nonce)
	c.equal("deployment_id", response.Deployment, l.member.course.deployment)
	c.equal("message_type", response.Type, "LtiDeepLinkingResponse")
	c.equal("version", response.Version, version)
	c.equal("data", response.Data, settings.Data)
	c.require(settings.Multiple || len(response.Items) <= 1, "there are several items, but accept_multiple is false")
	for _, item := range response.Items {
		c.equal("an item's type", item.Type, linkType)
		c.equal("the host of an item's url", host(cmp.Or(item.URL, p.tool.launchURL)), host(p.tool.launchURL))
		c.require(item.LineItem == nil || item.LineItem.Maximum > 0, "a lineItem has no positive scoreMaximum")
	}
	return c.verdict(http.StatusBadRequest)
}

func (item contentItem) link() Link {
	link := Link{Title: item.Title, Custom: item.Custom, URL: item.URL, Window: item.Window.TargetName}
	if item.LineItem != nil {
		link.Maximum = item.LineItem.Maximum
		link.item = lineItem{label: item.LineItem.Label, resourceID: item.LineItem.ResourceID, tag: item.LineItem.Tag}
	}
	return link
}

// host gives the host and port of a web address, or "" for anything else.
func host(address string) string {
	u, err := url.Parse(address)
	isWeb := err == nil && (u.Scheme == "http" || u.Scheme == "https")
	if !isWeb {
		return ""
	}
	return u.Host
}
