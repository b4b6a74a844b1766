package office

import (
	"crypto/rand"
	"time"

	"example.com/mazejudge/cmd/internal/server/store"
)

// A Ticket is a secret that opens one thing for a short time.
type Ticket string

// A ticketKind keeps a ticket for one thing from opening another. T is what it remembers.
type ticketKind[T any] struct {
	name  string
	lasts time.Duration
}

func (k ticketKind[T]) hash(t Ticket) store.TokenHash { return tokenHash(k.name + " " + string(t)) }

func (k ticketKind[T]) issue(tx *store.Tx, content T) (Ticket, error) {
	t := Ticket(rand.Text())
	return t, store.AddTicket(tx, k.hash(t), time.Now().Add(k.lasts), content)
}

// read returns [store.ErrNotFound] for one that has ended.
func (k ticketKind[T]) read(tx *store.Tx, t Ticket) (T, error) { return store.Ticket[T](tx, k.hash(t)) }
