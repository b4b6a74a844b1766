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
