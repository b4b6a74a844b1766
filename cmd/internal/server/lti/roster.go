package lti

import (
	"context"
	"net/url"

	"github.com/tomnomnom/linkheader"

	"example.com/mazejudge/judge/message"
)

type rosterPage struct {
	// Members is nil in what is no roster.
	Members []struct {
		names
		Subject Subject  `json:"user_id"`
		Number  string   `json:"lis_person_sourcedid"`
		Status  string   `json:"status"`
		Roles   []string `json:"roles"`
	} `json:"members"`
}

// mostPages also ends a roster whose pages go round in a circle.
const mostPages = 1000

var rosterIsLong = message.Define("server.lti-roster-is-long",
	"the roster is over the limit of {most} people, or of {pages} pages")

// Roster returns the whole of it or an error, since a part would look as if the others had left.
// It asks for every role, since Moodle drops that filter after the first page.
func (s Service) Roster(ctx context.Context, address string, most int) ([]Person, error) {
	const mediaType = "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"
	var people []Person
	isRead := map[string]bool{}
	next := withQuery(address, url.Values{"limit": {"100"}})
	for next != "" {
		if isRead[next] {
			return nil, unreadable()
		}
		isRead[next] = true
		r, err := s.do(ctx, rosterScope, call{address: next, mediaType: mediaType})
		page, err := decoded[rosterPage](r, err)
		switch {
		case err != nil:
			return nil, err
		case page.Members == nil:
			return nil, unreadable()
		}
		people = append(people, page.people()...)
		if len(people) > most || len(isRead) > mostPages {
			return nil, &Fault{Why: rosterIsLong.Int("most", most).Int("pages", mostPages)}
		}
		next = r.nextPage()
	}
	return people, nil
}

func (page rosterPage) people() []Person {
	var people []Person
	for _, m := range page.Members {
		person := Person{Subject: m.Subject, Name: m.name(), Number: m.Number, Role: roleAmong(m.Roles)}
		isActive := m.Status == "" || m.Status == "Active"
		if isActive && person.Role != "" && person.Subject != "" {
			people = append(people, person)
		}
	}
	return people
}

func (r reply) nextPage() string {
	links := linkheader.ParseMultiple(r.header.Values("Link")).FilterByRel("next")
	if len(links) == 0 {
		return ""
	}
	return links[0].URL
}
