package sandbox

import (
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
)

func TestOlderLandlockStillConfinesSignalsAndTruncation(t *testing.T) {
	t.Parallel()
	precious := filepath.Join(newFolder(t), "precious")
	put(t, precious, []byte("kept"))
	victim := exec.Command("sleep", "30")
	must(t, victim.Start())
	t.Cleanup(func() {
		_ = victim.Process.Kill()
		_ = victim.Wait()
	})
	for _, abi := range []int{1, 4} {
		r := newRig(t, mode{Level: Landlock, LandlockABI: abi})
		job := r.act("meddle", "VICTIM="+strconv.Itoa(victim.Process.Pid), "FILE="+precious)
		job.Visible = append(job.Visible, filepath.Dir(precious))
		got := r.run(job)
		if got.printed != "done\n" || got.Signal != "SIGABRT" {
			t.Errorf("ABI %d: %v", abi, got)
		}
	}
}
