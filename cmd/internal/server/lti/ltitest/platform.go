// Package ltitest plays the platform's side of LTI 1.3, as Moodle or as Canvas, so that a tool can be tested.
//
// It shares no code with the tool. Where the platforms are lax and the specifications are not, it follows the
// specifications: it refuses the request, and notes it for [Platform.Complaints].
package ltitest

import (
	"slices"
	"strconv"
	"sync"
	"testing"
)

// Kind is the product whose habits a Platform has.
type Kind string

// The kinds of platform.
const (
	Moodle Kind = "moodle"
	Canvas Kind = "canvas"
)

// Platform is one site, with one tool. Its methods, and those of its courses, members and links, may be called
// from any goroutine. Every platform counts its ids from the same start, so those of two platforms collide.
type Platform struct {
	// Issuer, ClientID and Deployment may be changed before the first use, to make two sites that share one.
	Issuer, ClientID, Deployment string
	AuthURL, TokenURL, KeysURL   string

	t        testing.TB
	kind     Kind
	paths    paths
	base     string
	closing  chan struct{}
	toolKeys keyring

	mu         sync.Mutex // guards what follows, and the courses, members and links
	key        signingKey
	tool       tool
	lastID     int
	users      []*user
	courses    []*Course
	invites    map[string]bool     // registration tokens that are not used yet
	launches   map[string]*launch  // by message hint
	nonces     map[string]*launch  // of the authentication requests
	spent      map[string]bool     // the one-time values of the tool's JWTs
	tokens     map[string][]string // scopes, by access token
	pages      map[string]func() page
	holds      []hold
	paging     paging
	down       bool
	complaints []string
}

// Complaints lists what the tool did against the specifications.
// Refusals that a correct tool also meets, such as a locked grade or an expired token, are not among them.
func (p *Platform) Complaints() []string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.complaints)
}

// SetDown makes the platform answer every request with 503, or ends that outage.
func (p *Platform) SetDown(down bool) {
	p.locked(func() { p.down = down })
}

func (p *Platform) locked(f func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	f()
}

func (p *Platform) newID() string {
	p.lastID++
	return strconv.Itoa(p.lastID)
}

// hold keeps one score request waiting.
type hold struct {
	arrived, released chan struct{}
}

// HoldScore makes the next score request wait, before it is looked at, until release is called.
// It then takes effect even if the tool has given up on it, as on a slow server.
func (p *Platform) HoldScore() (arrived <-chan struct{}, release func()) {
	h := hold{arrived: make(chan struct{}), released: make(chan struct{})}
	p.locked(func() { p.holds = append(p.holds, h) })
	return h.arrived, sync.OnceFunc(func() { close(h.released) })
}

func (p *Platform) waitIfHeld() {
	p.mu.Lock()
	if len(p.holds) == 0 {
		p.mu.Unlock()
		return
	}
	h := p.holds[0]
	p.holds = p.holds[1:]
	p.mu.Unlock()

	close(h.arrived)
	select {
	case <-h.released:
	case <-p.closing:
	}
}
