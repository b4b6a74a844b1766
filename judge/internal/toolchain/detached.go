package toolchain

import (
	"context"
	"encoding/json"
	"os"

	"example.com/mazejudge/judge/internal/cache"
	"example.com/mazejudge/judge/internal/sandbox"
)

// Precompiling a header takes longer than judging a program. So a short-lived judge
// leaves that to a process of its own, which ends by itself within a compiler's limits.
const detachedArg = "mazejudge-speedup"

type detachedOrders struct {
	Cache  string
	Level  sandbox.Level
	Orders []order
}

// init takes the process over when it was started to make speed-ups, as the sandbox's does for a supervisor.
func init() {
	if len(os.Args) != 3 || os.Args[1] != detachedArg {
		return
	}
	go func() { // off the main thread, to which init is locked
		sandbox.GiveWay()
		var work detachedOrders
		if json.Unmarshal([]byte(os.Args[2]), &work) == nil {
			work.fill(context.Background())
		}
		os.Exit(0)
	}()
	select {}
}

// Detach starts a process that makes the speed-ups which were put off, unless ctx has ended. It may outlive this one.
func (w *Warmer) Detach(ctx context.Context) {
	if ctx.Err() != nil {
		return
	}
	w.mu.Lock()
	work := detachedOrders{Cache: w.cache.Folder(), Level: w.pool.Level(), Orders: w.putOff}
	w.putOff = nil
	w.mu.Unlock()
	if len(work.Orders) == 0 {
		return
	}
	encoded, _ := json.Marshal(work)                     // plain fields cannot fail
	_ = sandbox.StartApart(detachedArg, string(encoded)) // a failure costs only speed
}

func (d detachedOrders) fill(ctx context.Context) {
	pool, err := sandbox.Open(ctx, 1, d.Level, false)
	if err != nil {
		return
	}
	defer pool.Close()
	for _, o := range d.Orders {
		// A cache that was removed meanwhile must not come back.
		if exists(d.Cache) {
			d.fillOne(ctx, pool, o)
		}
	}
}

func (d detachedOrders) fillOne(ctx context.Context, pool *sandbox.Pool, o order) {
	c, err := cache.Open(d.Cache)
	if err != nil {
		return
	}
	defer c.Close()
	release := c.Claim(o.Key)
	if release == nil {
		return
	}
	defer release()
	entry := c.Get(o.Key)
	if entry != nil {
		entry.Release()
		return
	}
	o.fill(ctx, pool, c)
}
