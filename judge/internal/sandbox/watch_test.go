package sandbox

import "testing"

func TestTheBrokenLimitDoesNotDependOnWhenThePollFell(t *testing.T) {
	r := &run{limits: Limits{Memory: 64 * MiB, Stack: 64 * MiB}}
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
		if got := r.brokenAtExit(&c.result, c.polled); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}
