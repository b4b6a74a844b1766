package sandbox

import (
	"testing"
	"time"
)

func TestTheBrokenLimitDoesNotDependOnWhenThePollFell(t *testing.T) {
	limits := Limits{Memory: 64 * MiB, Stack: 64 * MiB}
	for _, c := range []struct {
		name         string
		result       Result
		polled, want Limit
	}{
		{"overflow between polls", Result{Signal: "SIGSEGV", Memory: 65 * MiB}, "", StackLimit},
		{"overflow during a poll", Result{Signal: "SIGSEGV", Memory: 65 * MiB}, MemoryLimit, StackLimit},
		{"full stack seen by a poll", Result{Signal: "SIGKILL", Memory: 65 * MiB}, StackLimit, StackLimit},
		{"full heap between polls", Result{Memory: 65 * MiB}, "", MemoryLimit},
		{"full heap seen by a poll", Result{Signal: "SIGKILL", Memory: 65 * MiB}, MemoryLimit, MemoryLimit},
		{"null pointer", Result{Signal: "SIGSEGV", Memory: MiB}, "", ""},
	} {
		got := brokenAtExit(limits, &c.result, c.polled, 0)
		if got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestWaitingForTheMachineIsNotIdle(t *testing.T) {
	for name, c := range map[string]struct {
		now   sample
		want  Limit
		ticks int
	}{
		"asleep":      {now: sample{}, want: IdleLimit, ticks: 3},
		"no core":     {now: sample{runnable: true}, want: WallLimit, ticks: 151},
		"a slow disk": {now: sample{onDisk: true}, want: WallLimit, ticks: 151},
	} {
		m := meter{limits: Limits{CPU: time.Second, Idle: 2 * time.Second}, tick: time.Second}
		var got Limit
		ticks := 0
		for got == "" {
			m.record(c.now, true) // a pause costs nothing
			got = m.record(c.now, false)
			ticks++
		}
		if got != c.want || ticks != c.ticks {
			t.Errorf("%s: %q after %d ticks", name, got, ticks)
		}
	}
}
