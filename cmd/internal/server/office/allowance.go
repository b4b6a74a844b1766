package office

import (
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge/message"
)

var (
	notOpen       = message.Define("server.not-open", "the assignment opens at {time}")
	isClosed      = message.Define("server.closed", "the assignment closed at {time}")
	outOfAttempts = message.Define("server.out-of-attempts", "you have used your {count:attempt/attempts}")
	coolingDown   = message.Define("server.cooling-down", "there must be {cooldown} between two submissions; wait {time}")
)

// An allowance says when and how often one student may still hand in.
type allowance struct {
	rules     store.Rules
	earlier   []store.Submission
	decisions []gradebook.Decision
	zone      *time.Location // of its messages
}

// extended leaves no time as it is.
func (a allowance) extended(t time.Time) time.Time {
	if t.IsZero() {
		return t
	}
	return t.Add(time.Duration(gradebook.Extension(a.decisions)))
}

func (a allowance) checkTime(now time.Time) error {
	closes := a.extended(a.rules.Closes)
	switch {
	case now.Before(a.rules.Opens):
		return Refuse(api.NotOpen, notOpen.Text("time", onClock(a.rules.Opens, a.zone)))
	case !closes.IsZero() && now.After(closes):
		return Refuse(api.Closed, isClosed.Text("time", onClock(closes, a.zone)))
	}
	return nil
}

func (a allowance) attempts() int { return a.rules.Attempts + gradebook.ExtraAttempts(a.decisions) }

// attemptsLeft returns nil if there is no limit.
func (a allowance) attemptsLeft() *int {
	if a.rules.Attempts == 0 {
		return nil
	}
	left := a.attempts()
	for _, s := range a.earlier {
		if !s.IsFree {
			left--
		}
	}
	return new(max(0, left))
}

func (a allowance) checkAttempts() error {
	left := a.attemptsLeft()
	if left != nil && *left == 0 {
		return Refuse(api.OutOfAttempts, outOfAttempts.Int("count", a.attempts()))
	}
	return nil
}

// endOfCooldown returns no time if there is none.
func (a allowance) endOfCooldown() time.Time {
	last, hasOwn := newestOwn(a.earlier)
	if a.rules.Cooldown == 0 || !hasOwn || last.IsFree {
		return time.Time{}
	}
	return last.At.Add(time.Duration(a.rules.Cooldown))
}

func (a allowance) checkCooldown(now time.Time) error {
	wait := a.endOfCooldown().Sub(now)
	if wait <= 0 {
		return nil
	}
	why := coolingDown.Part("cooldown", a.rules.Cooldown.InWords()).Part("time", inWords(wait))
	return &Refusal{Code: api.TooSoon, Why: why, RetryAfter: wait}
}
