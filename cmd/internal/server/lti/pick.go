package lti

import (
	"crypto/rand"
	"encoding/json"
	"math"
)

// A Pick is a platform's request for deep linking: a teacher is to choose what an activity shows.
type Pick struct {
	ReturnURL string     `json:"deep_link_return_url"`
	Types     []itemType `json:"accept_types"`
	// Data goes back as it came.
	Data json.RawMessage `json:"data,omitempty"`
	// TakesLineItem is nil if the platform does not say.
	TakesLineItem *bool `json:"accept_lineitem,omitempty"`
}

type itemType string

const linkItem itemType = "ltiResourceLink"

// A Choice is the assignment that a teacher has picked.
type Choice struct {
	Assignment, Title string
	Max               float64
}

type contentItem struct {
	Type     itemType          `json:"type"`
	Title    string            `json:"title"`
	URL      string            `json:"url"`
	Custom   map[string]string `json:"custom"`
	LineItem struct {
		Max        float64 `json:"scoreMaximum"`
		Label      string  `json:"label"`
		ResourceID string  `json:"resourceId"`
	} `json:"lineItem,omitzero"`
}

type pickedClaims struct {
	envelope
	Items []contentItem   `json:"https://purl.imsglobal.org/spec/lti-dl/claim/content_items"`
	Data  json.RawMessage `json:"https://purl.imsglobal.org/spec/lti-dl/claim/data,omitempty"`
}

// Answer returns the token that the browser takes to the Pick's ReturnURL. tool is our own origin.
func (l Launch) Answer(p Platform, key Key, tool string, c Choice) (string, error) {
	item := contentItem{Type: linkItem, Title: c.Title, URL: tool + LaunchPath, Custom: map[string]string{
		assignmentParameter: c.Assignment,
		madeInParameter:     string(l.Context.ID),
		historyParameter:    historyVariable,
	}}
	if l.Pick.TakesLineItem == nil || *l.Pick.TakesLineItem {
		item.LineItem.Max = columnMax(c.Max, l.Family)
		item.LineItem.Label = c.Title
		item.LineItem.ResourceID = c.Assignment
	}
	return signed(key, p.ClientID, p.Issuer, pickedClaims{
		envelope: envelope{Type: picked, Version: version, Deployment: l.Deployment, Nonce: rand.Text()},
		Items:    []contentItem{item},
		Data:     l.Pick.Data,
	})
}

// columnMax is 100 where a platform would refuse ours. It scales each score to its column.
func columnMax(ours float64, family Family) float64 {
	const usual = 100
	isTooMuchForMoodle := ours > usual || ours != math.Trunc(ours)
	if ours <= 0 || family == Moodle && isTooMuchForMoodle {
		return usual
	}
	return ours
}
