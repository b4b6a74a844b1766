package main

import (
	"fmt"
	"strings"
	"testing"

	"example.com/mazejudge/judge"
)

// allowTenSeconds keeps the speed of the machine out of a test.
func (d *desk) allowTenSeconds() {
	d.write("small/problem.toml", strings.Replace(d.read("small/problem.toml"), `"300ms"`, `"10s"`, 1))
}

func TestASpinnerIsToldSo(t *testing.T) {
	t.Parallel()
	for _, level := range []judge.Isolation{judge.Namespaces, judge.Landlock, judge.LimitsOnly} {
		for _, root := range []bool{true, false} {
			t.Run(fmt.Sprintf("%s,root=%v", level, root), func(t *testing.T) {
				t.Parallel()
				d := newDesk(t)
				d.atLevel(level, root)
				d.allowTenSeconds()
				report := d.once(d.write("spins.c", program(".c", "", "for (;;) {}")))
				d.wants(report, "TLE", "would never finish")
				failure := report.FirstFailure()
				if failure != nil && (failure.Rerun || failure.NearLimit) {
					t.Errorf("got %+v", failure)
				}
			})
		}
	}
}

const waitHeaders = `#include <pthread.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>
static volatile long n;
static void raise_flag(int unused) { n = 1; }
static void *raise_later(void *unused) { usleep(150000); n = 1; return unused; }
static long milliseconds(void) {
	struct timespec now;
	clock_gettime(CLOCK_MONOTONIC, &now);
	return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}
`

// Each of these takes long enough to be looked at, on a machine of today, and then ends.
var longWaits = map[string]string{
	"register":      `for (long i = 0; i < 300000000; i++) asm volatile("");`,
	"memory":        `asm volatile("1: incq %0; cmpq $60000000, %0; jne 1b" : "+m"(n));`,
	"vector":        `for (double x = 0; x < 1e8; x++) asm volatile("" : "+x"(x));`,
	"x87":           `for (long double x = 0; x < 1e8; x++) asm volatile("" : "+t"(x));`,
	"time":          `for (time_t began = time(0); time(0) == began;) {}`,
	"clock_gettime": `for (long end = milliseconds() + 150; milliseconds() < end;) {}`,
	"clock":         `while (clock() < CLOCKS_PER_SEC / 7) {}`,
	"rdtsc":         `for (unsigned long end = __builtin_ia32_rdtsc() + 4e8; __builtin_ia32_rdtsc() < end;) {}`,
	"alarm":         `signal(SIGALRM, raise_flag); ualarm(150000, 0); while (!n) {}`,
	"thread":        `pthread_t other; pthread_create(&other, 0, raise_later, 0); while (!n) {}`,
}

func TestWhatOnlyLooksEndlessIsAccepted(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newDesk(t)
	d.allowTenSeconds()
	for name, body := range longWaits {
		d.wants(d.once(d.write(name+".c", waitHeaders+program(".c", "", body))), "AC", "")
	}
}
