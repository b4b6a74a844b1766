package ltitest

import (
	"encoding/json"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
)

func TestEveryPartOfAnAuthenticationRequestIsNeeded(t *testing.T) {
	b := newBench(t, Moodle)
	initiation := b.link.Initiation(b.student)
	same(t, "whole", post(b.AuthURL, b.authRequest(initiation)).status, http.StatusOK)
	for name := range b.authRequest(initiation) {
		request := b.authRequest(initiation)
		request.Del(name)
		same(t, "without "+name, post(b.AuthURL, request).status, http.StatusBadRequest)
	}
	same(t, "complaints", len(b.Complaints()), len(b.authRequest(initiation)))
}

func TestOnlyTheCurrentKeyVerifies(t *testing.T) {
	b := newBench(t, Moodle)
	redirect := b.redirect(b.link.Initiation(b.student))
	_, old := b.Authorize(redirect)
	b.RotateKey()
	_, current := b.Authorize(redirect)
	_, forged := b.Forge(redirect)
	for name, form := range map[string]url.Values{"old": old, "current": current, "forged": forged} {
		_, err := b.open(form)
		same(t, name+" verifies", err == nil, name == "current")
	}
}

func TestLaunchInACopiedCourse(t *testing.T) {
	eachKind(t, func(t *testing.T, b *bench) {
		next := b.course.Copy()
		learner := next.Enrol(Person{Name: "Tess Teacher"}, Learner)
		claims := b.launch(next.Links()[0].Initiation(learner))
		same(t, "user", learner.ID, b.teacher.ID)
		same(t, "history", claims.Custom["from"], b.course.ID)
		same(t, "unknown variable", claims.Custom["other"], "$Unknown")
		same(t, "teaches here", slices.Contains(claims.Roles, membership+"Instructor"), false)
		elsewhere := slices.Contains(claims.Roles, vocabulary+"institution/person#Instructor")
		same(t, "teaches elsewhere", elsewhere, b.kind == Canvas)
	})
}

func TestDeepLinking(t *testing.T) {
	const deepLinking = "https://purl.imsglobal.org/spec/lti-dl/claim/"
	b := newBench(t, Canvas)
	settings := b.launch(b.course.PickInitiation(b.teacher)).Settings
	respond := func(nonce string, changes object) int {
		token := b.signed(with(object{
			"aud":                         b.Issuer,
			"nonce":                       nonce,
			Claim + "deployment_id":       b.Deployment,
			Claim + "message_type":        "LtiDeepLinkingResponse",
			Claim + "version":             version,
			deepLinking + "data":          settings.Data,
			deepLinking + "content_items": []object{{"type": linkType, "lineItem": object{"scoreMaximum": 50}}},
		}, changes))
		return post(settings.ReturnURL, url.Values{"JWT": {token}}).status
	}
	for _, name := range []string{"iss", "aud", Claim + "deployment_id", Claim + "version", deepLinking + "data"} {
		same(t, "wrong "+name, respond(name, object{name: "wrong"}), http.StatusBadRequest)
	}
	same(t, "good", respond("once", nil), http.StatusOK)
	same(t, "repeated", respond("once", nil), http.StatusBadRequest)
	same(t, "links", len(b.course.Links()), 2)
	same(t, "maximum", b.course.Links()[1].Maximum, 50)
}

func TestDynamicRegistration(t *testing.T) {
	eachKind(t, func(t *testing.T, b *bench) {
		query := must(url.Parse(b.RegistrationAddress(b.toolURL + "/lti/register?invite=1"))).Query()
		configuration := must(decode[openIDConfiguration](send(query.Get("openid_configuration"), "", "", "").body))
		register := func(grants ...string) response {
			body := must(json.Marshal(registration{
				ApplicationType: "web",
				GrantTypes:      grants,
				ResponseTypes:   []string{"id_token"},
				Redirects:       []string{b.toolURL},
				LoginURL:        b.toolURL + "/new",
				Name:            "Tool",
				KeysURL:         b.toolURL,
				AuthMethod:      "private_key_jwt",
				Tool: toolConfiguration{
					Domain: host(b.toolURL), Target: b.toolURL, Claims: []string{}, Messages: []message{},
				},
			}))
			return send(configuration.Registration, query.Get("registration_token"), jsonType, string(body))
		}
		same(t, "one grant", register("implicit").status, byKind(b.Platform, 400, 422))
		answer := must(decode[registration](register("implicit", "client_credentials").body))
		same(t, "client", answer.ClientID, b.ClientID)
		same(t, "deployment is told", answer.Tool.Deployment != "", b.kind == Moodle)
		same(t, "login", b.LoginURL(), b.toolURL+"/new")
		same(t, "again", register("implicit", "client_credentials").status, http.StatusUnauthorized)
	})
}

func TestPagePostsTheInitiationIntoAFrame(t *testing.T) {
	b := newBench(t, Moodle)
	form := `action="` + b.LoginURL() + `" target="tool"`
	same(t, "framed", strings.Contains(string(send(b.link.Page(b.student), "", "", "").body), form), true)
	same(t, "window", strings.Contains(string(send(b.link.WindowPage(b.student), "", "", "").body), "iframe"), false)
}
