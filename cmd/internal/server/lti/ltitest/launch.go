package ltitest

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

// launch is a user's click, from the initiation on.
type launch struct {
	id     string
	member *Member
	link   *Link // nil for deep linking
	target string
	window bool // rather than an iframe
}

// Initiation is the form that the user's browser posts to the tool's login address, to open the link.
func (l *Link) Initiation(user *Member) url.Values {
	l.course.p.t.Helper()
	return l.course.initiate(launch{member: user, link: l})
}

// PickInitiation is like [Link.Initiation], for deep linking. Anyone may ask, so that the tool's own guard is tested.
// The tool's response is to be posted to the address that the launch names. [Course.Links] then has the new links.
func (c *Course) PickInitiation(user *Member) url.Values {
	c.p.t.Helper()
	return c.initiate(launch{member: user})
}

func (c *Course) initiate(l launch) url.Values {
	p := c.p
	p.t.Helper()
	p.mu.Lock()
	defer p.mu.Unlock()
	l.id = rand.Text()
	l.target = p.tool.pickURL
	if l.link != nil {
		l.target = cmp.Or(l.link.URL, p.tool.launchURL)
	}
	if l.target == "" {
		p.t.Error("no tool is registered for this kind of launch")
	}
	if l.member.course != c {
		p.t.Errorf("user %s was enrolled in another course than %q", l.member.ID, c.Title)
	}
	p.launches[l.hint()] = &l
	return url.Values{
		"iss":               {p.Issuer},
		"client_id":         {p.ClientID},
		"lti_deployment_id": {c.deployment},
		"login_hint":        {l.member.ID},
		"lti_message_hint":  {l.hint()},
		"target_link_uri":   {l.target},
	}
}

// hint is JSON, as Moodle's is, and so survives only if the tool escapes it.
func (l *launch) hint() string {
	return fmt.Sprintf(`{"launchid":%q,"check":"a&b +c"}`, l.id)
}

// Authorize answers the authentication request that the tool redirected to, with the form that the browser would
// post back. Each tamper may change the claims before they are signed. A bad request fails the test.
func (p *Platform) Authorize(redirect string, tamper ...func(claims map[string]any)) (action string, form url.Values) {
	p.t.Helper()
	return p.mustAuthorize(redirect, false, tamper)
}

// Forge is like Authorize, but signs with a key that is not the platform's, under the name of the one that is.
func (p *Platform) Forge(redirect string) (action string, form url.Values) {
	p.t.Helper()
	return p.mustAuthorize(redirect, true, nil)
}

func (p *Platform) mustAuthorize(redirect string, forged bool, tamper []func(map[string]any)) (string, url.Values) {
	p.t.Helper()
	address, query, _ := strings.Cut(redirect, "?")
	request, err := url.ParseQuery(query)
	if err != nil || address != p.AuthURL {
		p.t.Fatalf("the tool redirected to %q, which is no request to %s", redirect, p.AuthURL)
	}
	form, err := p.authorize(request, forged, tamper)
	if err != nil {
		p.note("authentication request", err)
		p.t.Fatalf("the authentication request is refused: %v", err)
	}
	return request.Get("redirect_uri"), form
}

func (p *Platform) serveAuth(w http.ResponseWriter, r *http.Request) error {
	if err := r.ParseForm(); err != nil {
		return breach(http.StatusBadRequest, "unreadable request: %v", err)
	}
	form, err := p.authorize(r.Form, false, nil)
	if err != nil {
		return err
	}
	return show(w, page{Title: "Launching", Action: r.Form.Get("redirect_uri"), Form: form})
}

func (p *Platform) authorize(request url.Values, forged bool, tamper []func(map[string]any)) (url.Values, error) {
	claims, key, err := p.answer(request)
	if err != nil {
		return nil, err
	}
	for _, change := range tamper {
		change(claims)
	}
	if forged {
		key = key.other()
	}
	token, err := key.sign(claims)
	return url.Values{"id_token": {token}, "state": {request.Get("state")}}, err
}

// answer checks an authentication request, and gives the claims that are due and the key to sign them with.
// The same request may come twice, so that a test can have two tokens with one nonce.
func (p *Platform) answer(request url.Values) (map[string]any, signingKey, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	l := p.launches[request.Get("lti_message_hint")]
	if l == nil {
		return nil, p.key, breach(http.StatusBadRequest, "lti_message_hint is missing or changed")
	}
	nonce := request.Get("nonce")
	earlier := p.nonces[nonce]

	var c checklist
	c.equal("scope", request.Get("scope"), "openid")
	c.equal("response_type", request.Get("response_type"), "id_token")
	c.equal("response_mode", request.Get("response_mode"), "form_post")
	c.equal("prompt", request.Get("prompt"), "none")
	c.equal("client_id", request.Get("client_id"), p.ClientID)
	c.equal("login_hint", request.Get("login_hint"), l.member.ID)
	c.require(slices.Contains(p.tool.redirects, request.Get("redirect_uri")), "redirect_uri is not registered")
	c.require(request.Get("state") != "", "state is missing")
	c.require(nonce != "", "nonce is missing")
	c.require(earlier == nil || earlier == l, "nonce was used for another launch")
	if err := c.verdict(http.StatusBadRequest); err != nil {
		return nil, p.key, err
	}
	p.nonces[nonce] = l
	claims, err := plain(p.claims(l, nonce))
	return claims, p.key, err
}
