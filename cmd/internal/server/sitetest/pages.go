package sitetest

import (
	"bytes"
	"net/http"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"example.com/mazejudge/cmd/internal/server/rig"
)

// A Page is one that a browser shows, after any redirect.
type Page struct {
	Status  int
	Header  http.Header
	Body    []byte
	Address string

	site    *Site
	browser *rig.Browser
	root    *html.Node
	sent    rig.Request
}

// Browser returns one that is signed in, if the code is right.
func (s *Site) Browser(who rig.Client) *rig.Browser {
	b, err := who.Browser(s.Context())
	s.Must(err)
	return b
}

// Open asks for a page.
func (s *Site) Open(b *rig.Browser, address string) *Page {
	return s.Visit(b, rig.Request{Line: "GET " + address})
}

// Visit sends a request, and follows its redirects.
func (s *Site) Visit(b *rig.Browser, r rig.Request) *Page {
	reply, err := b.Send(s.Context(), r)
	s.Must(err)
	if reply.Status == http.StatusSeeOther {
		p := s.Open(b, reply.Header.Get("Location"))
		p.sent = r
		return p
	}
	root, err := html.Parse(bytes.NewReader(reply.Body))
	s.Must(err)
	s.checkIDs(r.Line, root)
	_, address, _ := strings.Cut(r.Line, " ")
	return &Page{
		Status: reply.Status, Header: reply.Header, Body: reply.Body, Address: address,
		site: s, browser: b, root: root, sent: r,
	}
}

// checkIDs finds one that stands twice, which would take a label or a link to the wrong element.
func (s *Site) checkIDs(request string, root *html.Node) {
	isTaken := map[string]bool{}
	for node := range root.Descendants() {
		id, hasID := attribute(node, "id")
		if hasID && isTaken[id] {
			s.Errorf("%s has #%s twice", request, id)
		}
		isTaken[id] = true
	}
}

// Again repeats the request that led to the page, as a double click does.
func (p *Page) Again() *Page { return p.site.Visit(p.browser, p.sent) }

func attribute(node *html.Node, name string) (value string, isThere bool) {
	at := slices.IndexFunc(node.Attr, func(a html.Attribute) bool { return a.Key == name })
	if at < 0 {
		return "", false
	}
	return node.Attr[at].Val, true
}

func (p *Page) element(id string) *html.Node {
	p.site.Helper()
	for node := range p.root.Descendants() {
		own, _ := attribute(node, "id")
		if own == id {
			return node
		}
	}
	p.site.Fatalf("%s has no #%s, but: %s", p.Address, id, textOf(p.root))
	return nil
}

// Attribute returns one of the element with an id.
func (p *Page) Attribute(id, name string) string {
	p.site.Helper()
	value, _ := attribute(p.element(id), name)
	return value
}

// Follow opens the link with an id.
func (p *Page) Follow(id string) *Page { return p.site.Open(p.browser, p.Attribute(id, "href")) }

func textOf(element *html.Node) string {
	var text strings.Builder
	for node := range element.Descendants() {
		switch {
		case node.Type == html.TextNode:
			text.WriteString(node.Data)
		case node.Data == "td" || node.Data == "dd":
			text.WriteByte(' ')
		}
	}
	return strings.Join(strings.Fields(text.String()), " ")
}

// Text returns that of the element with an id, on one line.
func (p *Page) Text(id string) string {
	p.site.Helper()
	return textOf(p.element(id))
}

// Says checks that the element with an id has some texts.
func (p *Page) Says(id string, texts ...string) *Page {
	p.site.Helper()
	for _, text := range texts {
		if !strings.Contains(p.Text(id), text) {
			p.site.Errorf("#%s of %s should say %q, and says %q", id, p.Address, text, p.Text(id))
		}
	}
	return p
}

// Lacks checks that some texts are nowhere in the reply.
func (p *Page) Lacks(texts ...string) *Page {
	p.site.Helper()
	for _, text := range texts {
		if bytes.Contains(p.Body, []byte(text)) {
			p.site.Errorf("%s has %q", p.Address, text)
		}
	}
	return p
}
