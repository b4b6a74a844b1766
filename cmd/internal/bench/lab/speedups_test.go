//go:build linux

package lab

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestOnlyABuildsOwnSpeedupIsWaitedFor(t *testing.T) {
	ours := filepath.Join(t.TempDir(), "mazejudge")
	other := filepath.Join(t.TempDir(), "mazejudge")
	// The shell stands in for mazejudge: its first argument is a script that waits for its input to end.
	Must(os.Symlink("/bin/sh", ours))
	Must(os.WriteFile(other, nil, 0o755))
	Must(os.WriteFile(filepath.Join(filepath.Dir(ours), "mazejudge-speedup"), []byte("echo; read line"), 0o644))
	speedup := exec.Command(ours, "mazejudge-speedup")
	speedup.Dir = filepath.Dir(ours)
	input, err := speedup.StdinPipe()
	Must(err)
	output, err := speedup.StdoutPipe()
	Must(err)
	Must(speedup.Start())
	_, err = output.Read(make([]byte, 1)) // it is running
	Must(err)

	if !isFinishingASpeedup(ours) {
		t.Error("the speed-up was not seen")
	}
	if isFinishingASpeedup(other) {
		t.Error("the speed-up was taken for the other build's")
	}
	Must(input.Close())
	_ = speedup.Wait()
	if isFinishingASpeedup(ours) {
		t.Error("the speed-up was seen after its end")
	}
}
