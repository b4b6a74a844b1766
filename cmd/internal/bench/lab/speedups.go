//go:build linux

package lab

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// AwaitSpeedups waits for the processes that a binary left to finish a speed-up, which would slow the next timing.
func AwaitSpeedups(binaries ...string) {
	deadline := time.Now().Add(5 * time.Minute)
	for slices.ContainsFunc(binaries, isFinishingASpeedup) {
		if time.Now().After(deadline) {
			panic("a speed-up is not finished after five minutes")
		}
		time.Sleep(20 * time.Millisecond)
	}
}

func isFinishingASpeedup(path string) bool {
	binary, err := os.Stat(path)
	Must(err)
	processes, _ := filepath.Glob("/proc/[0-9]*") // the pattern is well formed
	return slices.ContainsFunc(processes, func(process string) bool {
		line, _ := os.ReadFile(process + "/cmdline") // it may have ended
		args := strings.Split(string(line), "\x00")
		if len(args) < 2 || args[1] != "mazejudge-speedup" {
			return false
		}
		running, err := os.Stat(process + "/exe")
		return err == nil && os.SameFile(running, binary)
	})
}
