package lti

import (
	"encoding/json"
	"slices"
	"strings"
	"time"
)

// A Launch is a person's coming from a platform, once its token has been checked.
type Launch struct {
	// Nonce is that of no other launch. The token is good until Expiry, so it must be remembered until then.
	Nonce      string
	Expiry     time.Time
	Deployment string
	Family     Family
	Person     Person
	Context    Context
	// Origins are those from which the platform may show our pages in a frame.
	Origins []Origin

	// A launch is from an activity, or else it asks to pick what an activity is to show.
	Activity *Activity
	Pick     *Pick
}

// A ContextID is a platform's id for a course.
type ContextID string

// A Context is a platform's course.
type Context struct {
	ID           ContextID
	Label, Title string
	// RosterURL is empty if the tool may not read the roster.
	RosterURL string
}

// An Activity is one link to the tool in a platform's course.
type Activity struct {
	ID, Title string
	// LineItem is empty if it has no column in the grade book.
	LineItem LineItem
	// ShowsResults says that the tool may read that column.
	ShowsResults bool
	// Assignment is the name of ours that it shows. It may be empty.
	Assignment string
	// MadeIn is the course in which that name was picked. It is empty for a link that was made by hand.
	MadeIn ContextID
	// History has the courses that this one was copied from, the nearest first. Any teacher could have typed either.
	History []ContextID
}

// The custom parameters.
const (
	assignmentParameter = "assignment"
	historyParameter    = "context_history"
	madeInParameter     = "made_in"
)

// A messageType says what a token is for.
type messageType string

const (
	fromActivity messageType = "LtiResourceLinkRequest"
	askingToPick messageType = "LtiDeepLinkingRequest"
	picked       messageType = "LtiDeepLinkingResponse"
)

const version = "1.3.0"

// envelope has the claims of every message.
type envelope struct {
	Type       messageType `json:"https://purl.imsglobal.org/spec/lti/claim/message_type"`
	Version    string      `json:"https://purl.imsglobal.org/spec/lti/claim/version"`
	Deployment string      `json:"https://purl.imsglobal.org/spec/lti/claim/deployment_id"`
	Nonce      string      `json:"nonce"`
}

// launchClaims are never logged: a return address may hold the person's key to the platform.
type launchClaims struct {
	envelope
	names
	Subject Subject  `json:"sub"`
	Party   string   `json:"azp"`
	Roles   []string `json:"https://purl.imsglobal.org/spec/lti/claim/roles"`
	Context struct {
		ID           ContextID
		Label, Title string
	} `json:"https://purl.imsglobal.org/spec/lti/claim/context"`
	Link   struct{ ID, Title string } `json:"https://purl.imsglobal.org/spec/lti/claim/resource_link"`
	Custom map[string]json.RawMessage `json:"https://purl.imsglobal.org/spec/lti/claim/custom"`
	School struct {
		Number string `json:"person_sourcedid"`
	} `json:"https://purl.imsglobal.org/spec/lti/claim/lis"`
	Product struct {
		Family Family `json:"product_family_code"`
	} `json:"https://purl.imsglobal.org/spec/lti/claim/tool_platform"`
	Presentation struct {
		ReturnURL string `json:"return_url"`
	} `json:"https://purl.imsglobal.org/spec/lti/claim/launch_presentation"`
	Grades struct {
		LineItem LineItem
		Scope    []scope
	} `json:"https://purl.imsglobal.org/spec/lti-ags/claim/endpoint"`
	Roster struct {
		URL string `json:"context_memberships_url"`
	} `json:"https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice"`
	Pick Pick `json:"https://purl.imsglobal.org/spec/lti-dl/claim/deep_linking_settings"`
}

// known returns "" for a variable that has come back as it was written, since the platform has no value for it.
func known(value string) string {
	if strings.HasPrefix(value, "$") {
		return ""
	}
	return strings.TrimSpace(value)
}

func (c launchClaims) custom(name string) string {
	var value string
	_ = json.Unmarshal(c.Custom[name], &value) // what is missing, or no text, is empty
	return known(value)
}

func (c launchClaims) launch(p Platform, expiry time.Time) Launch {
	named := []string{c.Presentation.ReturnURL, c.Pick.ReturnURL, string(c.Grades.LineItem), c.Roster.URL}
	l := Launch{
		Nonce:      c.Nonce,
		Expiry:     expiry,
		Deployment: c.Deployment,
		Family:     c.Product.Family,
		Person:     Person{Subject: c.Subject, Name: c.name(), Number: known(c.School.Number), Role: roleAmong(c.Roles)},
		Context:    Context{ID: c.Context.ID, Label: c.Context.Label, Title: c.Context.Title, RosterURL: c.Roster.URL},
		Origins:    OriginsOf(slices.Concat([]string{p.Issuer, p.AuthURL}, p.ServiceURLs, named)...),
	}
	if c.Type == askingToPick {
		l.Pick = &c.Pick
		return l
	}
	l.Activity = &Activity{
		ID:           c.Link.ID,
		Title:        c.Link.Title,
		LineItem:     c.Grades.LineItem,
		ShowsResults: slices.Contains(c.Grades.Scope, resultScope),
		Assignment:   c.custom(assignmentParameter),
		MadeIn:       ContextID(c.custom(madeInParameter)),
		History:      c.history(),
	}
	return l
}

func (c launchClaims) history() []ContextID {
	const most = 20
	var history []ContextID
	for id := range strings.SplitSeq(c.custom(historyParameter), ",") {
		if id != "" && len(history) < most {
			history = append(history, ContextID(id))
		}
	}
	return history
}
