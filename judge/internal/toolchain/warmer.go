package toolchain

import (
	"context"
	"errors"
	"sync"

	"example.com/mazejudge/judge/internal/cache"
	"example.com/mazejudge/judge/internal/key"
	"example.com/mazejudge/judge/internal/sandbox"
)

// A Warmer makes speed-ups, so that no build that could do without one waits for it.
type Warmer struct {
	// Detached puts the making of slow speed-ups off until [Warmer.Detach], unless a batch wants them.
	Detached bool

	ctx     context.Context
	pool    *sandbox.Pool
	cache   *cache.Cache
	working sync.WaitGroup

	mu     sync.Mutex
	making map[key.Key]chan struct{} // each closes when its try has ended
	putOff []order

	exporting sync.Mutex // Go's standard library is compiled once, not once a build
}

// An order says how to make a speed-up's files.
type order struct {
	Key     key.Key
	Command sandbox.Command
	// Slow says that it takes longer than the build beside which it would be made.
	Slow bool
}

func newOrder(tool *Tool, command sandbox.Command) order {
	k := key.For("speed-up").Key("tool", tool.Identity).List("env", command.Env...)
	for _, step := range command.Steps {
		k.List("command", step...)
	}
	for _, file := range command.Files {
		k.List("file", file.Name, string(file.Data))
	}
	return order{Key: k.Sum(), Command: command}
}

// Close detaches what was put off, and waits for the speed-ups that this process is making.
func (w *Warmer) Close() {
	w.Detach(w.ctx)
	w.working.Wait()
}

// warm returns a speed-up's files if they are ready. If not, it has them made once they have been wanted
// paysFrom times. A speed-up that pays at once is waited for; the waiting build holds no seat meanwhile.
func (w *Warmer) warm(ctx context.Context, o order, paysFrom int) *cache.Entry {
	entry := w.cache.Get(o.Key)
	if entry != nil {
		return entry
	}
	overdue := w.cache.Tally(o.Key, 1) - paysFrom
	// Trying again only now and then keeps a speed-up that cannot be made from slowing every run.
	isDue := overdue >= 0 && overdue%8 <= 1 && w.cache.Unusable == nil
	paysAtOnce := paysFrom == 1

	w.mu.Lock()
	switch {
	case !isDue, w.making[o.Key] != nil:
	case w.Detached && o.Slow && !paysAtOnce:
		w.putOff = append(w.putOff, o)
	default:
		w.start(o)
	}
	made := w.making[o.Key]
	w.mu.Unlock()

	if !paysAtOnce {
		return nil
	}
	if made != nil {
		select {
		case <-made:
		case <-ctx.Done():
		}
	}
	return w.cache.Get(o.Key)
}

// start must be called with the lock held.
func (w *Warmer) start(o order) {
	if w.making == nil {
		w.making = map[key.Key]chan struct{}{}
	}
	made := make(chan struct{})
	w.making[o.Key] = made
	w.working.Go(func() {
		o.fill(w.ctx, w.pool, w.cache)
		w.mu.Lock()
		defer w.mu.Unlock()
		delete(w.making, o.Key)
		close(made)
	})
}

var errNoSpeedup = errors.New("the speed-up could not be made")

// fill makes the files. A failure costs only speed, so nobody is told.
func (o order) fill(ctx context.Context, pool *sandbox.Pool, c *cache.Cache) {
	entry, err := c.Put(o.Key, func(folder string) error {
		job := sandbox.Job{Command: o.Command}
		job.Keep = folder
		result, err := pool.Run(ctx, job)
		if err == nil && !result.Succeeded() {
			return errNoSpeedup
		}
		return err
	})
	if err == nil {
		entry.Release()
	}
}
