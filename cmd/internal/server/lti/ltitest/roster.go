package ltitest

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

// canvasPageLimit is also the size of a page until a test sets one.
const canvasPageLimit = 50

// paging is how the roster is cut, and what goes wrong with it.
type paging struct {
	size    int
	failing int
	next    string
}

type rosterReply struct {
	ID      string       `json:"id"`
	Context contextClaim `json:"context"`
	Members []rosterRow  `json:"members"`
}

type rosterRow struct {
	Status string   `json:"status"`
	UserID string   `json:"user_id"`
	Roles  []string `json:"roles"`
	details
}

// SetPageSize sets the most members that a page of a roster holds. Canvas never gives more than 50.
func (p *Platform) SetPageSize(size int) {
	p.locked(func() { p.paging.size = size })
}

// FailPage makes that page of every roster, counted from 1, give 500. With 0, none fails.
func (p *Platform) FailPage(number int) {
	p.locked(func() { p.paging.failing = number })
}

// SetNextPage makes every page of a roster name this address as the next. With "", they name the true one.
func (p *Platform) SetNextPage(address string) {
	p.locked(func() { p.paging.next = address })
}

func (p *Platform) serveRoster(w http.ResponseWriter, r *http.Request) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	course, err := p.admit(r, ScopeRoster)
	if err != nil {
		return err
	}
	if err := requireHeader(r, "Accept", rosterType); err != nil {
		return err
	}
	query := r.URL.Query()
	size := p.pageSize(query)
	skippedPages := max(number(query, "page")-1, 0)
	from := byKind(p, number(query, "from"), skippedPages*size)
	if from/size+1 == p.paging.failing {
		return refuse(http.StatusInternalServerError, "this page failed")
	}

	address := course.address(p.paths.roster)
	rows := course.rosterRows(query.Get("role"))
	next := p.paging.next
	if next == "" && from+size < len(rows) {
		next = address + "?" + p.pageQuery(query, from+size, size)
	}
	p.linkPages(w, p.base+r.URL.RequestURI(), next)
	return reply(w, rosterType+"; charset=utf-8", rosterReply{
		ID:      address,
		Context: course.claim(),
		Members: rows[min(from, len(rows)):min(from+size, len(rows))],
	})
}

func (p *Platform) pageSize(query url.Values) int {
	most := cmp.Or(p.paging.size, canvasPageLimit)
	if p.kind == Canvas {
		most = min(most, canvasPageLimit)
	}
	return min(most, cmp.Or(number(query, "limit"), most))
}

// pageQuery forgets the role on Moodle, so its next page is cut from another list than the first was.
func (p *Platform) pageQuery(query url.Values, from, size int) string {
	if p.kind == Moodle {
		return fmt.Sprintf("limit=%d&from=%d", size, from)
	}
	query.Set("page", strconv.Itoa(from/size+1))
	return query.Encode()
}

func (p *Platform) linkPages(w http.ResponseWriter, current, next string) {
	header := ""
	if next != "" {
		header = "<" + next + `>; rel="next"`
	}
	if p.kind == Canvas {
		// Canvas lists several links in one header, and the next page is not the first of them.
		header = strings.TrimSuffix("<"+current+`>; rel="current",`+header, ",")
	}
	if header != "" {
		w.Header().Set("Link", header)
	}
}

func (c *Course) rosterRows(role string) []rosterRow {
	if c.p.kind == Moodle {
		role = strings.TrimPrefix(role, membership)
	}
	rows := []rosterRow{}
	for _, m := range c.members {
		row := rosterRow{Status: "Active", UserID: m.ID, Roles: m.rosterRoles(), details: m.details()}
		if m.inactive {
			row.Status = "Inactive"
		}
		if role == "" || slices.Contains(row.Roles, role) {
			rows = append(rows, row)
		}
	}
	return rows
}

// number reads a count from the query. Anything else is 0.
func number(query url.Values, name string) int {
	n, _ := strconv.Atoi(query.Get(name))
	return max(n, 0)
}
