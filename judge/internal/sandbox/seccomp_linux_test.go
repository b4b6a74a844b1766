package sandbox

import (
	"io"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/sys/unix"
)

func TestLocksSucceedAndLeaveNoMark(t *testing.T) {
	atLevels(t, upperLevels, func(r *rig) {
		shared := filepath.Join(newFolder(r.T), "shared")
		put(r.T, shared, []byte("x"))
		file, err := os.Open(shared)
		must(r.T, err)
		defer file.Close()
		job := r.act("lock", "FILE="+shared)
		job.Visible = append(job.Visible, filepath.Dir(shared))
		// The program prints more than the pipes hold, so it is still there after the first byte.
		job.Read = func(stdout io.Reader) error {
			var first [1]byte
			_, err := io.ReadFull(stdout, first[:])
			lock := unix.Flock_t{Type: unix.F_WRLCK}
			must(r.T, unix.FcntlFlock(file.Fd(), unix.F_GETLK, &lock))
			flockErr := unix.Flock(int(file.Fd()), unix.LOCK_EX|unix.LOCK_NB)
			if first[0] != 0 || lock.Type != unix.F_UNLCK || flockErr != nil {
				r.Errorf("it printed %q, and left %+v and %v", first, lock, flockErr)
			}
			return err
		}
		_, err = r.pool.Run(r.Context(), job)
		must(r.T, err)
		r.prints(r.act("read_marks"), "")
	})
}

func TestWhatCannotBeCountedIsRefused(t *testing.T) {
	atLevels(t, upperLevels, func(r *rig) { r.prints(r.act("hide_memory"), "") })
}

func TestOnlyAStarterMayBecomeAnotherProgram(t *testing.T) {
	script := filepath.Join(newFolder(t), "script")
	put(t, script, []byte("#!/bin/sh\nexec /bin/echo started\n"))
	atLevels(t, upperLevels, func(r *rig) {
		r.prints(r.act("become_another"), "")
		r.prints(jobOf(script), "started\n")
		r.prints(jobOf("/usr/bin/env", "/bin/echo", "started"), "started\n")
	})
}

func TestKnownInterpretersAreSolvers(t *testing.T) {
	t.Parallel()
	bin := newFolder(t)
	for _, name := range []string{"python3.12", "node", "java", "manager"} {
		put(t, filepath.Join(bin, name), []byte("\x7fELF"))
	}
	put(t, bin+"/pypy3", []byte("#!/bin/sh"))
	must(t, os.Symlink("python3.12", bin+"/python3"))
	must(t, os.Symlink("node", bin+"/nodejs"))
	must(t, os.Symlink("manager", bin+"/php"))
	for name, want := range map[string]role{
		"python3": asSolver,
		"nodejs":  asSolver,
		"java":    asStarter,
		"pypy3":   asStarter,
		"php":     asStarter,
	} {
		got := roleOf(&Command{}, []string{filepath.Join(bin, name), "main"})
		if got != want {
			t.Errorf("%s has the role %d, want %d", name, got, want)
		}
	}
}
