//go:build trials && linux

// Package trials holds the real binaries against kills, full disks and stopped databases, at their real pace.
// It takes minutes, most of them spent waiting, so its files have a build tag. Run it with .ci/trials.
package trials

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/mazejudge/cmd/internal/server/store/storetest"
)

const repository = "../../../.."

var (
	seed = flag.Uint64("seed", 1, "what chooses the programs and the kills")

	// scratch holds the binaries.
	scratch string

	must = storetest.Must
)

func TestMain(m *testing.M) {
	var err error
	scratch, err = os.MkdirTemp("", "mazejudge-trials-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch)
	// All wait side by side, however few cores there are.
	if err := errors.Join(flag.Set("test.parallel", "32"), build()); err != nil {
		panic(err)
	}
	m.Run()
}

func build() error {
	command := exec.Command("go", "build", "-ldflags", "-s -w", "-o", scratch, "./cmd/mazejudge", "./cmd/mazejudge-server")
	command.Dir = repository
	_, err := output(command)
	return err
}

// output puts what a command complains of into the error.
func output(command *exec.Cmd) ([]byte, error) {
	var complaint strings.Builder
	command.Stderr = &complaint
	said, err := command.Output()
	if err != nil {
		err = fmt.Errorf("%s: %w: %s", command, err, &complaint)
	}
	return said, err
}

// onlyGCC returns a PATH. A worker starts sooner if it has no other toolchain to ask for its version.
var onlyGCC = sync.OnceValues(func() (string, error) {
	gcc, err := exec.LookPath("gcc")
	if err != nil {
		return "", err
	}
	folder := filepath.Join(scratch, "tools")
	return folder, errors.Join(os.Mkdir(folder, 0o755), os.Symlink(gcc, filepath.Join(folder, "gcc")))
})

// environment has nothing of the user's: no cache, no languages and no locale.
func environment(t *testing.T, home string) []string {
	path, err := onlyGCC()
	if err != nil {
		storetest.Lacking(t, "gcc")
	}
	return []string{"PATH=" + path, "HOME=" + home, "TMPDIR=" + home}
}

// dice gives the same numbers for the same seed and purpose.
func dice(purpose uint64) *rand.Rand { return rand.New(rand.NewPCG(*seed, purpose)) }

// await returns how long it took. A long wait asks seldom, to spare the processor.
func await(t *testing.T, what string, within time.Duration, hasCome func() bool) time.Duration {
	t.Helper()
	began := time.Now()
	for !hasCome() {
		waited := time.Since(began)
		if waited > within {
			t.Fatalf("waited %s in vain until %s", within, what)
		}
		time.Sleep(min(5*time.Millisecond+waited/10, 2*time.Second))
	}
	return time.Since(began).Round(100 * time.Millisecond)
}
