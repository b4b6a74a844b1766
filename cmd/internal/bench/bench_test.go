//go:build linux

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

func took(seconds time.Duration) cost { return cost{wall: seconds * time.Second} }

func TestARowGivesEachBuildsMedianAndRatio(t *testing.T) {
	runs := timings{
		"ours":  {took(9), took(1), took(3)},
		"other": {took(2), took(2), took(7)},
	}
	figureOf := runs.over(took(4))
	for want, figures := range map[string][]figure{
		"| run | 3 s | 4 s, the loop | 0.75 |":                   {figureOf("ours")},
		"| run | 3 s | 4 s, the loop | 0.75 | 2 s | 0.5 | 1.5 |": {figureOf("ours"), figureOf("other")},
		"| run | 3 s, 9 MiB | the loop |  |":                     {{cost: took(3), remark: "9 MiB"}},
	} {
		got := row("run", "the loop", figures)
		if got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestOnlyABuildsOwnSpeedupIsWaitedFor(t *testing.T) {
	ours := build(t.TempDir())
	other := build(t.TempDir())
	// The shell stands in for mazejudge: its first argument is a script that waits for its input to end.
	must(os.Symlink("/bin/sh", ours.binary()))
	must(os.WriteFile(other.binary(), nil, 0o755))
	must(os.WriteFile(filepath.Join(string(ours), "mazejudge-speedup"), []byte("echo; read line"), 0o644))
	speedup := exec.Command(ours.binary(), "mazejudge-speedup")
	speedup.Dir = string(ours)
	input, err := speedup.StdinPipe()
	must(err)
	output, err := speedup.StdoutPipe()
	must(err)
	must(speedup.Start())
	_, err = output.Read(make([]byte, 1)) // it is running
	must(err)

	if !ours.isFinishingASpeedup() {
		t.Error("the speed-up was not seen")
	}
	if other.isFinishingASpeedup() {
		t.Error("the speed-up was taken for the other build's")
	}
	must(input.Close())
	_ = speedup.Wait()
	if ours.isFinishingASpeedup() {
		t.Error("the speed-up was seen after its end")
	}
}
