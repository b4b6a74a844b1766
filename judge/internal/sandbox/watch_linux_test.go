package sandbox

import (
	"strconv"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

func TestWhatTheKernelHoldsIsCounted(t *testing.T) {
	atLevels(t, upperLevels, func(r *rig) {
		r.breaks(r.act("spread_pages"), MemoryLimit)
		r.breaks(r.act("hold_sockets"), MemoryLimit)
		r.breaks(r.act("hold_sockets_apart"), MemoryLimit)
		r.breaks(r.act("hold_deleted"), DiskLimit)
		r.breaks(r.act("map_deleted"), DiskLimit)
		r.breaks(r.act("fill_deep", "DEPTH=20"), DiskLimit)
	})
}

func TestAnHonestProgramIsChargedNothingMore(t *testing.T) {
	atLevels(t, Levels, func(r *rig) {
		got := r.run(r.act("behave"))
		if !got.Succeeded() || got.printed != "" {
			r.Error(got)
		}
	})
}

func TestOneStreamKeepsTheOrderOfBoth(t *testing.T) {
	atLevels(t, Levels, func(r *rig) {
		job := r.act("print_on_both")
		r.prints(job, "one three")
		job.OneStream = true
		r.prints(job, "one two three")
	})
}

func TestWaitingInVforkIsIdle(t *testing.T) {
	atLevels(t, Levels, func(r *rig) {
		job := r.act("wait_in_vfork")
		job.Limits.Idle = 50 * time.Millisecond
		r.breaks(job, IdleLimit)
	})
}

func TestOnlyFaultsAndFileCallsWaitForTheDisk(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		call, place string
		want        bool
	}{
		{"-1 0x7ffc 0x5555", "", true},
		{strconv.Itoa(unix.SYS_READ) + " 0x3", "", true},
		{strconv.Itoa(unix.SYS_CLONE) + " 0x14900", "", false},
		{strconv.Itoa(unix.SYS_MEMBARRIER) + " 0x1", "", false},
		{"", "folio_wait_bit", true},
		{"", "kernel_clone", false},
	} {
		thread := newFolder(t)
		put(t, thread+"/syscall", []byte(c.call))
		put(t, thread+"/wchan", []byte(c.place))
		if procFolder(thread).waitsForDisk() != c.want {
			t.Errorf("%+v is wrongly read", c)
		}
	}
}

func TestSleepingBetweenPollsIsNotStarving(t *testing.T) {
	t.Parallel()
	// A schedstat file holds the nanoseconds on a core, those in the queue for one, and the number of turns.
	for schedstat, want := range map[string]bool{
		"900000000 2000000000 10000":  true,
		"900000000 98000000000 10000": false,
		"900000000 0 3":               false, // a wait that has not ended yet is not shown
		"":                            false,
	} {
		process := newFolder(t)
		put(t, process+"/task/1/schedstat", []byte(schedstat))
		if procFolder(process).dozed(100*time.Second) != want {
			t.Errorf("%q is wrongly read", schedstat)
		}
	}
}
