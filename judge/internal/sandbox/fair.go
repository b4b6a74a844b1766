package sandbox

import (
	"context"
	"sync"
)

// A crowd counts the submissions that are in a fair pool.
type crowd struct {
	mu    sync.Mutex
	count int
	// solitude ends when a second one comes.
	solitude context.Context
	disturb  context.CancelFunc
}

// BeFair keeps one submission from holding up another. Call it before the pool is shared.
//
// Spare seats are then lent only while no other submission attends, and a job that asks to run alone stops no other.
func (p *Pool) BeFair() {
	p.crowd = &crowd{}
	p.crowd.quieten()
}

func (c *crowd) quieten() { c.solitude, c.disturb = context.WithCancel(context.Background()) }

// Attend says that a submission uses the pool, until leave is called.
func (p *Pool) Attend() (leave func()) {
	if p.crowd == nil {
		return func() {}
	}
	p.crowd.change(+1)
	return func() { p.crowd.change(-1) }
}

func (c *crowd) change(by int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.count += by
	switch {
	case c.count > 1:
		c.disturb()
	case c.solitude.Err() != nil:
		c.quieten()
	}
}

// loanOfSpare ends when spare seats are wanted back. It may have ended already.
func (p *Pool) loanOfSpare() context.Context {
	if p.crowd == nil {
		return context.Background()
	}
	p.crowd.mu.Lock()
	defer p.crowd.mu.Unlock()
	return p.crowd.solitude
}

// OnRecall calls giveUp if the seat is a spare one, and is wanted back. It is for a long job that can be done again.
func (s *Seat) OnRecall(giveUp func()) (stop func() bool) {
	if s.loan == nil {
		return func() bool { return true }
	}
	return context.AfterFunc(s.loan, giveUp)
}
