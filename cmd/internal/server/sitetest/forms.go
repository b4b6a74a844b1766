package sitetest

import (
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"example.com/mazejudge/cmd/internal/server/rig"
	"example.com/mazejudge/judge"
)

// Send presses the button with an id, or sends the form with that id. Each change is "field=value".
func (p *Page) Send(id string, changes ...string) *Page {
	p.site.Helper()
	return p.Upload(id, nil, changes...)
}

// Upload is Send with files.
func (p *Page) Upload(id string, files []judge.File, changes ...string) *Page {
	p.site.Helper()
	action, values := p.Form(id)
	for _, change := range changes {
		field, value, _ := strings.Cut(change, "=")
		values.Set(field, value)
	}
	return p.site.Visit(p.browser, rig.Form(action, values, files...))
}

// Form returns what a browser would send for a button, or for the form at or within an element.
func (p *Page) Form(id string) (action string, values url.Values) {
	p.site.Helper()
	pressed := p.element(id)
	near := slices.AppendSeq([]*html.Node{pressed}, pressed.Ancestors())
	near = slices.AppendSeq(near, pressed.Descendants())
	form := near[slices.IndexFunc(near, func(node *html.Node) bool { return node.Data == "form" })]
	values = url.Values{}
	for node := range form.Descendants() {
		name, hasName := attribute(node, "name")
		value, isSent := valueOf(node)
		if hasName && (isSent || node == pressed) {
			values.Add(name, value)
		}
	}
	action, _ = attribute(form, "action")
	return action, values
}

func valueOf(control *html.Node) (value string, isSent bool) {
	value, _ = attribute(control, "value")
	kind, _ := attribute(control, "type")
	switch {
	case kind == "checkbox" || kind == "radio":
		_, isSent = attribute(control, "checked")
		return value, isSent
	case control.Data == "textarea" && control.FirstChild != nil:
		return strings.ReplaceAll(control.FirstChild.Data, "\n", "\r\n"), true
	case control.Data == "select":
		return chosenOf(control), true
	}
	return value, kind != "file" && control.Data != "button"
}

func chosenOf(list *html.Node) string {
	var chosen []string
	for option := range list.ChildNodes() {
		value, isOption := attribute(option, "value")
		_, isSelected := attribute(option, "selected")
		if isSelected || isOption && chosen == nil {
			chosen = []string{value}
		}
	}
	return strings.Join(chosen, "")
}
