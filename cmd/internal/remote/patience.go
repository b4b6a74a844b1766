package remote

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"example.com/mazejudge/judge/message"
)

var tryingAgain = message.Define("remote.trying-again", "{cause}; trying again")

// Patience says how long a client waits. The zero value tries nothing again.
type Patience struct {
	// Outage is how long a request is tried again, from its first failure.
	Outage time.Duration
	// Pause comes before the second try. It doubles a few times.
	Pause time.Duration
	// Explanation is how long a score is held back, so that it may come with its explanation.
	Explanation time.Duration
}

// UsualPatience outlasts a server's restart.
func UsualPatience() Patience {
	return Patience{Outage: 2 * time.Minute, Pause: 500 * time.Millisecond, Explanation: 3 * time.Second}
}

// persist calls try until it succeeds, fails for good, or the patience ends. It tells of an outage once.
func persist[T any](ctx context.Context, c Client, try func() (T, error)) (T, error) {
	const mostDoublings = 4
	var end time.Time
	for failures := 0; ; failures++ {
		value, err := try()
		f, isFailure := errors.AsType[*failure](err)
		if !isFailure || !f.mayPass || ctx.Err() != nil {
			return value, err
		}
		if failures == 0 {
			end = time.Now().Add(c.Patience.Outage)
		}
		left := time.Until(end)
		if left <= 0 {
			return value, err
		}
		if failures == 0 {
			c.Notice(tryingAgain.Part("cause", f.says))
		}
		pause := max(f.retryAfter, c.Patience.Pause<<min(failures, mostDoublings))
		pause += rand.N(pause/2 + 1) // so that a whole class does not come back at once
		sleep(ctx, min(pause, left))
	}
}

// sleep ends early with ctx, and the next request then fails.
func sleep(ctx context.Context, span time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(span):
	}
}
