package sandbox

import (
	"context"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// A Step does one piece of work on a seat, and says whether there may be more.
type Step func(ctx context.Context, seat *Seat) (more bool, err error)

// Share repeats a step until there is no more work: on one seat that it keeps,
// and meanwhile on seats that nobody else needs, up to most in all.
func (p *Pool) Share(ctx context.Context, most int, do Step) error {
	own, err := p.Take(ctx, Needed)
	if err != nil {
		return err
	}
	return own.share(ctx, most, do, own.Leave)
}

// Share is [Pool.Share] for a caller that has its seat, and keeps it afterwards.
func (s *Seat) Share(ctx context.Context, most int, do Step) error {
	return s.share(ctx, most, do, func() {})
}

func (s *Seat) share(ctx context.Context, most int, do Step, whenIdle func()) error {
	group, ctx := errgroup.WithContext(ctx)
	wanted, stopWanting := context.WithCancel(ctx)
	group.Go(func() error {
		defer whenIdle()
		defer stopWanting()
		for {
			more, err := do(ctx, s)
			if !more || err != nil {
				return err
			}
		}
	})
	for range min(most, s.pool.Size()) - 1 {
		group.Go(func() error { return s.pool.help(ctx, wanted, do) })
	}
	return group.Wait()
}

// help takes a spare seat for each step, while one is wanted.
func (p *Pool) help(ctx, wanted context.Context, do Step) error {
	for {
		spare, err := p.Take(wanted, Spare)
		if err != nil {
			return nil // the work is done, or has failed on another seat
		}
		spare.loan = p.loanOfSpare()
		more := spare.loan.Err() == nil
		if more {
			more, err = do(ctx, spare)
		}
		spare.Leave()
		if !more || err != nil {
			return err
		}
	}
}

// Each does so many pieces of work, numbered from 0, as [Pool.Share] does.
func (p *Pool) Each(ctx context.Context, count int, do func(ctx context.Context, seat *Seat, n int) error) error {
	if count == 0 {
		return nil
	}
	var taken atomic.Int64
	return p.Share(ctx, count, func(ctx context.Context, seat *Seat) (bool, error) {
		n := int(taken.Add(1)) - 1
		if n >= count {
			return false, nil
		}
		return true, do(ctx, seat, n)
	})
}
