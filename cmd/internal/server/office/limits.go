package office

import (
	"maps"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// Wrong codes are counted for each address. A right one is never refused, so that one machine cannot shut out its lab.
const (
	guessBurst = 20
	guessEvery = 3 * time.Second
)

// Submissions are counted for each student, whatever their address, and beside the assignment's own rules.
const (
	submissionBurst = 100
	submissionEvery = 10 * time.Second
)

// A limiter allows each key a burst, and then a steady rate. It counts within one process.
type limiter[K comparable] struct {
	burst int
	every time.Duration

	mu      sync.Mutex
	buckets map[K]*rate.Limiter
	swept   time.Time
}

func newLimiter[K comparable](burst int, every time.Duration) *limiter[K] {
	return &limiter[K]{burst: burst, every: every, buckets: map[K]*rate.Limiter{}}
}

// allows counts what it allows.
func (l *limiter[K]) allows(key K, now time.Time) bool { return l.bucket(key, now).AllowN(now, 1) }

// untilRoom counts nothing. It returns 0 if there is room now.
func (l *limiter[K]) untilRoom(key K, now time.Time) time.Duration {
	lacking := max(0, 1-l.bucket(key, now).TokensAt(now))
	return time.Duration(lacking * float64(l.every))
}

// count leaves a debt if there is no room, as when several have found the last of it side by side.
func (l *limiter[K]) count(key K, now time.Time) { l.bucket(key, now).ReserveN(now, 1) }

func (l *limiter[K]) bucket(key K, now time.Time) *rate.Limiter {
	l.mu.Lock()
	defer l.mu.Unlock()
	if now.Sub(l.swept) > time.Minute { // a full bucket is as good as none
		maps.DeleteFunc(l.buckets, func(_ K, b *rate.Limiter) bool { return b.TokensAt(now) >= float64(l.burst) })
		l.swept = now
	}
	if l.buckets[key] == nil {
		l.buckets[key] = rate.NewLimiter(rate.Every(l.every), l.burst)
	}
	return l.buckets[key]
}

// networkOf takes an IPv6 network for one address, since one machine may have all of it.
func networkOf(address netip.Addr) netip.Prefix {
	address = address.Unmap()
	network, _ := address.Prefix(min(address.BitLen(), 64)) // the length fits
	return network
}
