//go:build linux

package main

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"time"

	"example.com/mazejudge/cmd/internal/bench/lab"
	"example.com/mazejudge/cmd/internal/server/rig"
)

const (
	judgeBinary  = "mazejudge"
	serverBinary = "mazejudge-server"
)

// newFolder returns an empty one in the scratch folder.
func (b *bench) newFolder(purpose string) string { return must(os.MkdirTemp(b.Folder, purpose+"-")) }

// command returns one that has a cache of the bench's, and speaks English.
func (b *bench) command(cache, program string, args ...string) *exec.Cmd {
	command := exec.CommandContext(b.ctx, program, args...)
	command.Dir = b.Folder
	command.Env = append(os.Environ(), "MAZEJUDGE_CACHE="+cache, "MAZEJUDGE_LOCALE=en")
	return command
}

func (b *bench) mazejudge(cache string, args ...string) *exec.Cmd {
	return b.command(cache, b.Path(judgeBinary), args...)
}

func (b *bench) awaitSpeedups() { lab.AwaitSpeedups(b.Path(judgeBinary)) }

// pause ends early, with a panic, on a signal.
func (b *bench) pause(length time.Duration) {
	select {
	case <-time.After(length):
	case <-b.ctx.Done():
		panic(context.Cause(b.ctx))
	}
}

func stop(processes ...*rig.Process) {
	var errs []error
	for _, p := range processes {
		errs = append(errs, p.Stop())
	}
	lab.Must(errors.Join(errs...))
}
