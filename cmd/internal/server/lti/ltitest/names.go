package ltitest

import "strings"

// The scopes that a platform can grant.
const (
	ScopeScore         = "https://purl.imsglobal.org/spec/lti-ags/scope/score"
	ScopeResults       = "https://purl.imsglobal.org/spec/lti-ags/scope/result.readonly"
	ScopeLineItems     = "https://purl.imsglobal.org/spec/lti-ags/scope/lineitem"
	ScopeReadLineItems = "https://purl.imsglobal.org/spec/lti-ags/scope/lineitem.readonly"
	ScopeRoster        = "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly"
)

var (
	gradeScopes = []string{ScopeLineItems, ScopeReadLineItems, ScopeResults, ScopeScore}
	allScopes   = append([]string{ScopeRoster}, gradeScopes...)
)

// Claim begins the names of LTI's core claims, as in Claim+"deployment_id".
const Claim = "https://purl.imsglobal.org/spec/lti/claim/"

// The names of the services' claims.
const (
	ClaimGrades      = "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint"
	ClaimRoster      = "https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice"
	ClaimDeepLinking = "https://purl.imsglobal.org/spec/lti-dl/claim/deep_linking_settings"
)

const (
	version       = "1.3.0"
	launchMessage = "LtiResourceLinkRequest"
	pickMessage   = "LtiDeepLinkingRequest"

	jsonType      = "application/json; charset=utf-8"
	htmlType      = "text/html; charset=utf-8"
	scoreType     = "application/vnd.ims.lis.v1.score+json"
	resultsType   = "application/vnd.ims.lis.v2.resultcontainer+json"
	lineItemType  = "application/vnd.ims.lis.v2.lineitem+json"
	lineItemsType = "application/vnd.ims.lis.v2.lineitemcontainer+json"
	rosterType    = "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"
)

// paths are a product's routes, as patterns for a ServeMux.
type paths struct {
	configuration, registration string
	auth, token, keys, picked   string
	lineItems, lineItem, roster string
	gradeQuery                  string // ends the addresses of line items
}

var pathsOf = map[Kind]paths{
	Moodle: {
		configuration: "/mod/lti/openid-configuration.php",
		registration:  "/mod/lti/openid-registration.php",
		auth:          "/mod/lti/auth.php",
		token:         "/mod/lti/token.php",
		keys:          "/mod/lti/certs.php",
		picked:        "/mod/lti/contentitem_return.php",
		lineItems:     "/mod/lti/services.php/{course}/lineitems",
		lineItem:      "/mod/lti/services.php/{course}/lineitems/{item}/lineitem",
		roster:        "/mod/lti/services.php/CourseSection/{course}/bindings/1/memberships",
		gradeQuery:    "?type_id=1",
	},
	Canvas: {
		configuration: "/api/lti/security/openid-configuration",
		registration:  "/api/lti/registrations",
		auth:          "/api/lti/authorize_redirect",
		token:         "/login/oauth2/token",
		keys:          "/api/lti/security/jwks",
		picked:        "/deep_linking_response",
		lineItems:     "/api/lti/courses/{course}/line_items",
		lineItem:      "/api/lti/courses/{course}/line_items/{item}",
		roster:        "/api/lti/courses/{course}/names_and_roles",
	},
}

func (c *Course) address(pattern string) string {
	return c.p.base + strings.Replace(pattern, "{course}", c.ID, 1)
}

func (l *Link) lineItemAddress() string {
	paths := l.course.p.paths
	return strings.Replace(l.course.address(paths.lineItem), "{item}", l.item.id, 1) + paths.gradeQuery
}
