package ltitest

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"
)

const launchLifetime = 60 * time.Second

type contextClaim struct {
	ID    string `json:"id"`
	Label string `json:"label"`
	Title string `json:"title"`
}

func (c *Course) claim() contextClaim {
	return contextClaim{ID: c.ID, Label: c.Title, Title: c.Title}
}

func (p *Platform) claims(l *launch, nonce string) map[string]any {
	now := time.Now()
	course := l.member.course
	claims := map[string]any{
		"iss":                     p.Issuer,
		"aud":                     p.ClientID,
		"sub":                     l.member.ID,
		"iat":                     now.Unix(),
		"exp":                     now.Add(launchLifetime).Unix(),
		"nonce":                   nonce,
		Claim + "version":         version,
		Claim + "deployment_id":   course.deployment,
		Claim + "target_link_uri": l.target,
		Claim + "context":         course.claim(),
		Claim + "roles":           l.member.launchRoles(),
		Claim + "custom":          p.custom(l),
		Claim + "tool_platform":   map[string]string{"name": "Test University", "product_family_code": string(p.kind)},
	}
	if p.kind == Canvas {
		claims["azp"] = p.ClientID
	}
	p.addPerson(claims, l.member.details())
	p.addServices(claims, l)
	p.addMessage(claims, l)
	return claims
}

func (p *Platform) addPerson(claims map[string]any, d details) {
	known := map[string]string{"name": d.Name, "given_name": d.Given, "family_name": d.Family, "email": d.Email}
	for name, value := range known {
		if value != "" {
			claims[name] = value
		}
	}
	number := d.Number
	if p.kind == Canvas && number == "" && p.tool.seesNames {
		// Canvas fills this claim from a variable, and leaves that as written if the person has no number.
		number = "$Person.sourcedId"
	}
	claims[Claim+"lis"] = map[string]string{"person_sourcedid": number}
}

func (p *Platform) addServices(claims map[string]any, l *launch) {
	course := l.member.course
	scopes := p.tool.granted(gradeScopes)
	if len(scopes) > 0 {
		grades := map[string]any{"scope": scopes, "lineitems": course.address(p.paths.lineItems) + p.paths.gradeQuery}
		if l.link != nil && l.link.isGraded() {
			grades["lineitem"] = l.link.lineItemAddress()
		}
		claims[ClaimGrades] = grades
	}
	if slices.Contains(p.tool.scopes, ScopeRoster) {
		claims[ClaimRoster] = map[string]any{
			"context_memberships_url": course.address(p.paths.roster),
			"service_versions":        byKind(p, []string{"1.0", "2.0"}, []string{"2.0"}),
		}
	}
}

func (p *Platform) addMessage(claims map[string]any, l *launch) {
	presentation := map[string]string{"locale": "en"}
	claims[Claim+"launch_presentation"] = presentation
	if l.link == nil {
		claims[Claim+"message_type"] = pickMessage
		claims[ClaimDeepLinking] = p.pickSettings(l)
		return
	}
	claims[Claim+"message_type"] = launchMessage
	claims[Claim+"resource_link"] = map[string]string{"id": l.link.ID, "title": l.link.Title}
	presentation["return_url"] = p.base + "/return?sesskey=" + SessionKey
	presentation["document_target"] = "iframe"
	if l.window {
		presentation["document_target"] = "window"
	}
}

// SessionKey stands for the user's secret in the addresses that a launch names. It belongs in no log.
const SessionKey = "secret-session-key"

var notAlphanumeric = regexp.MustCompile(`[^a-z0-9]`)

// custom gives the tool's parameters and the link's, with the variables that the platform knows filled in.
func (p *Platform) custom(l *launch) map[string]string {
	written := map[string]string{}
	maps.Copy(written, p.tool.custom)
	if l.link != nil {
		maps.Copy(written, l.link.Custom)
	}
	variables := l.variables()
	custom := map[string]string{}
	for name, value := range written {
		filled, isKnown := variables[value]
		if isKnown {
			value = filled
		}
		custom[name] = value
		if p.kind == Moodle {
			// Moodle also sends each name as LTI 1.1 spelled it.
			custom[notAlphanumeric.ReplaceAllString(strings.ToLower(name), "_")] = value
		}
	}
	return custom
}

func (l *launch) variables() map[string]string {
	course := l.member.course
	variables := map[string]string{
		"$Context.id":         course.ID,
		"$Context.title":      course.Title,
		"$Context.id.history": strings.Join(course.history, ","),
		"$User.id":            l.member.ID,
	}
	// Canvas leaves a variable as written if it has no value for it.
	number := l.member.details().Number
	if number != "" || course.p.kind == Moodle {
		variables["$Person.sourcedId"] = number
	}
	if l.link != nil {
		variables["$ResourceLink.id"] = l.link.ID
		variables["$ResourceLink.title"] = l.link.Title
	}
	return variables
}

// plain turns the claims into the maps and slices that decoded JSON has, so that a test can reach into any of them.
func plain(claims map[string]any) (map[string]any, error) {
	data, err := json.Marshal(claims)
	if err != nil {
		return nil, err
	}
	var decoded map[string]any
	err = json.Unmarshal(data, &decoded)
	return decoded, err
}
