package main

import (
	"os"
	"strings"
	"testing"
)

func TestCtrlCEndsACommandThatWaitsForStandardInput(t *testing.T) {
	t.Parallel()
	for _, line := range []string{
		"solve small - -o answer", "check small small/cases/sample/detour.in -", "case add small basic/typed -",
		"run small a.c --input -",
	} {
		d := newDesk(t)
		command := d.command(strings.Fields(line)...)
		typing, err := command.StdinPipe()
		must(t, err)
		must(t, command.Start())
		// This is more than a pipe holds, so once it is written the command is reading.
		_, err = typing.Write([]byte(strings.Repeat("\n", 1<<20)))
		must(t, err)
		must(t, command.Process.Signal(os.Interrupt))
		_ = command.Wait()
		left, _ := os.ReadDir(d.folder)
		if command.ProcessState.ExitCode() != exitInterrupted || len(left) != 1 {
			t.Errorf("%s: %v, leaving %v", line, command.ProcessState, left)
		}
	}
}
