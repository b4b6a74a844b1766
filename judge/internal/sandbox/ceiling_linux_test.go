package sandbox

import (
	"slices"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

func TestOnlyHardLimitsThatCanFailAProgramAreCeilings(t *testing.T) {
	limits := Limits{CPU: 2 * time.Second, Stack: 64 * MiB, Disk: 32 * MiB}
	for name, c := range map[string]struct {
		hard map[int]uint64
		want []Ceiling
	}{
		"an ordinary shell": {hard: map[int]uint64{unix.RLIMIT_NOFILE: 1024, unix.RLIMIT_NPROC: 1800}},
		"high enough": {
			hard: map[int]uint64{unix.RLIMIT_STACK: 64 << 20, unix.RLIMIT_FSIZE: 32 << 20, unix.RLIMIT_CPU: 60},
		},
		"sizes": {
			hard: map[int]uint64{
				unix.RLIMIT_STACK: 8 << 20, unix.RLIMIT_AS: 1 << 40, unix.RLIMIT_DATA: 1 << 30, unix.RLIMIT_FSIZE: 4096,
			},
			want: []Ceiling{{"-d", 1 << 20}, {"-f", 4}, {"-s", 8192}, {"-v", 1 << 30}},
		},
		"counts": {
			hard: map[int]uint64{unix.RLIMIT_CPU: 2, unix.RLIMIT_NOFILE: 64, unix.RLIMIT_NPROC: 100},
			want: []Ceiling{{"-n", 64}, {"-t", 2}, {"-u", 100}},
		},
	} {
		got := ceilingsOf(limits, func(resource int) uint64 {
			if value, set := c.hard[resource]; set {
				return value
			}
			return unlimited
		})
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}
