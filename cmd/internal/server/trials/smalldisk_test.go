//go:build trials && linux

package trials

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"

	"example.com/mazejudge/cmd/internal/server/store/storetest"
)

const smallDiskBytes = 48 << 20

// A smallDisk is a tmpfs in a mount namespace of its own, so nothing is left mounted however the trial ends.
type smallDisk struct {
	*testing.T
	folder string
	// holder is the id of the process that keeps the namespace.
	holder int
}

func newSmallDisk(t *testing.T) *smallDisk {
	if err := exec.Command("unshare", "-Urm", "true").Run(); err != nil {
		storetest.Lacking(t, "user namespaces")
	}
	folder := t.TempDir()
	script := fmt.Sprintf(`mount -t tmpfs -o size=%d tmpfs "$0" && echo mounted && exec cat`, smallDiskBytes)
	holder := exec.Command("unshare", "-Urm", "sh", "-c", script, folder)
	holder.Stderr = os.Stderr
	input, err := holder.StdinPipe()
	must(t, err)
	said, err := holder.StdoutPipe()
	must(t, err)
	must(t, holder.Start())
	t.Cleanup(func() { must(t, errors.Join(input.Close(), holder.Wait())) })
	_, err = bufio.NewReader(said).ReadString('\n')
	must(t, err)
	return &smallDisk{T: t, folder: folder, holder: holder.Process.Pid}
}

// enter returns what goes before a command that is to see the disk.
func (d *smallDisk) enter() []string {
	return []string{"nsenter", "--user", "--mount", "--preserve-credentials", "--target", strconv.Itoa(d.holder)}
}

func (d *smallDisk) filler() string {
	return filepath.Join("/proc", strconv.Itoa(d.holder), "root", d.folder, "filler")
}

func (d *smallDisk) fill() {
	err := os.WriteFile(d.filler(), make([]byte, smallDiskBytes+1), 0o600)
	if !errors.Is(err, syscall.ENOSPC) {
		d.Fatalf("the disk did not fill up: %v", err)
	}
}

func (d *smallDisk) free() { must(d.T, os.Remove(d.filler())) }
