package sandbox

import (
	"os"
	"os/exec"
)

// StartApart starts this binary again, not in a sandbox, with no tie to the terminal or to this process's pipes.
func StartApart(args ...string) error {
	self, err := ownExecutable()
	if err != nil {
		return err
	}
	command := exec.Command(self, args...)
	command.Dir = os.TempDir() // so that it holds no folder of the user's open
	command.SysProcAttr = supervisorAttributes(mode{Level: LimitsOnly})
	if err := command.Start(); err != nil {
		return err
	}
	go func() { _ = command.Wait() }() // so that it leaves no zombie if this process outlives it
	return nil
}
