// Package office does all that people ask of the server, through whichever door they come.
//
// Every request begins with [Office.Enter], which holds it against the one table of access.
// An error is a [*Refusal], or else it is ours.
package office

import (
	"context"
	"crypto/rand"
	"net/netip"

	"golang.org/x/sync/semaphore"

	"example.com/mazejudge/cmd/internal/server/lti"
	"example.com/mazejudge/cmd/internal/server/queue"
	"example.com/mazejudge/cmd/internal/server/shelf"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge"
)

// An Office may be used from any number of goroutines. It runs no program, and so needs no sandbox.
type Office struct {
	store     *store.Store
	queue     *queue.Queue
	shelf     *shelf.Shelf
	languages *judge.Languages
	address   string

	platforms  *lti.Client
	invitation invitation
	watcher    *watcher
	guesses    *limiter[netip.Prefix]
	senders    *limiter[store.MemberID]
	// auditing lets one problem be checked at a time, since that takes memory.
	auditing *semaphore.Weighted
}

// New takes the address at which people reach the server, with no slash at its end.
func New(s *store.Store, q *queue.Queue, problems *shelf.Shelf, languages *judge.Languages, address string) *Office {
	return &Office{
		store:      s,
		queue:      q,
		shelf:      problems,
		languages:  languages,
		address:    address,
		platforms:  &lti.Client{},
		invitation: invitation{token: rand.Text()},
		watcher:    newWatcher(s),
		guesses:    newLimiter[netip.Prefix](guessBurst, guessEvery),
		senders:    newLimiter[store.MemberID](submissionBurst, submissionEvery),
		auditing:   semaphore.NewWeighted(1),
	}
}

// Check returns an error if no submission could be taken now.
func (o *Office) Check(ctx context.Context) error { return o.store.Check(ctx) }
