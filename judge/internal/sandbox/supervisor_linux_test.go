package sandbox

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"example.com/mazejudge/judge/message"
)

// supervisor returns the rig's one supervisor, between jobs.
func (r *rig) supervisor() *connection { return r.pool.idle[0].supervisor }

func TestARunCannotSpoilTheNextOnesInput(t *testing.T) {
	atLevels(t, Levels, func(r *rig) {
		kept := Input{Key: "large", Data: bytes.Repeat([]byte("maze"), chunkSize)}
		first := r.supervisor()
		spoil := r.act("spoil_input")
		spoil.Input = kept
		r.prints(spoil, "")
		show := r.act("show_input")
		show.Input = kept
		r.prints(show, "262144 mazema 0 0")
		if r.supervisor() != first {
			r.Error("the supervisor was replaced")
		}
	})
}

func TestARunLeavesNoTraceOnTheNextOnesFolder(t *testing.T) {
	atLevels(t, Levels, func(r *rig) {
		fresh := r.run(r.act("show_folder"))
		r.prints(r.act("swell"), "")
		r.prints(r.act("show_folder"), fresh.printed)
	})
}

func TestAnyFoldersAreClearedAway(t *testing.T) {
	atLevels(t, Levels, func(r *rig) {
		outside := filepath.Join(newFolder(r.T), "outside")
		put(r.T, outside+"/file", nil)
		first := r.supervisor()
		r.prints(r.act("burrow", "DEPTH=30", "FILE="+outside), "")
		r.run(r.act("burrow", "DEPTH=600")) // deeper than the limit, and than a supervisor need have descriptors
		r.prints(r.act("nothing"), "")
		if r.supervisor() != first {
			r.Error("the supervisor was replaced")
		}
		r.prints(r.act("burrow", "DEPTH=30"), "")
		r.pool.Close()
		wantGone(r.T, first.tempFolder)
		read(r.T, outside+"/file")
	})
}

func wantGone(t *testing.T, name string) {
	t.Helper()
	if _, err := os.Lstat(name); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("%s is there: %v", name, err)
	}
}

// withInterpreter returns the acts, naming another ELF interpreter.
func withInterpreter(t *testing.T, interpreter string) []byte {
	program := read(t, acts(t))
	start := bytes.Index(program, []byte("/lib"))
	copy(program[start:], interpreter+"\x00")
	return program
}

func (r *rig) cannotStart(job Job, says string) {
	r.Helper()
	got := r.run(job)
	if got.ExitCode != exitCannotRun || !bytes.Contains(got.Stderr, []byte(says)) {
		r.Errorf("want %q, got %.300v", says, got)
	}
}

func TestAProgramThatCannotStartIsAResult(t *testing.T) {
	build := newFolder(t)
	put(t, build+"/library", []byte("!<arch>\n"))
	put(t, build+"/lost", withInterpreter(t, "/no/such"))
	put(t, build+"/denied", withInterpreter(t, "/dev/null"))
	own := func(name string) Job {
		job := jobOf(filepath.Join(build, name))
		job.Own = build
		return job
	}
	atLevels(t, Levels, func(r *rig) {
		r.cannotStart(own("library"), "exec format error")
		r.cannotStart(own("missing"), "no such file")
		r.cannotStart(own("lost"), "no such file")
		r.cannotStart(own("denied"), "permission denied")
		r.cannotStart(jobOf("/bin/true", strings.Repeat("x", 200<<10)), "too long")
		r.cannotStart(jobOf("/bin/true", strings.Repeat("x", 1<<20)), "too long")
	})
}

func TestAToolThatCannotStartIsTheMachinesFault(t *testing.T) {
	tools := newFolder(t)
	put(t, tools+"/half-written", []byte("!<arch>\n"))
	atLevels(t, Levels, func(r *rig) {
		for _, name := range []string{"half-written", "missing"} {
			_, err := r.try(jobOf(filepath.Join(tools, name)))
			if err == nil || message.KindOf(err) != message.Passing {
				r.Errorf("%s: %v", name, err)
			}
		}
	})
}

func TestAProgramThatMayNotStartIsTheMachinesFault(t *testing.T) {
	forbidden := filepath.Join(newFolder(t), "main")
	must(t, os.WriteFile(forbidden, read(t, acts(t)), 0o644))
	atLevels(t, Levels, func(r *rig) {
		_, err := r.try(jobOf(forbidden))
		if message.KindOf(err) != message.MachineLacks {
			r.Error(err)
		}
	})
}

func buildJob(keep, script string, names ...string) Job {
	job := jobOf("/bin/sh", "-c", script)
	job.Processes = true
	job.Keep = keep
	for _, name := range names {
		job.Files = append(job.Files, File{Name: name})
	}
	return job
}

func TestNoNameOfAFileIsAnError(t *testing.T) {
	var scattered []string
	for i := range 100 {
		scattered = append(scattered, fmt.Sprint(i, strings.Repeat("/d", 90)))
	}
	longPackage := "out" + strings.Repeat("/"+strings.Repeat("p", 200), 4)
	atLevels(t, Levels, func(r *rig) {
		keep := newFolder(r.T)
		r.cannotStart(buildJob(keep, "", "a.c", "a.c/b.c"), "no file can be named")
		r.cannotStart(buildJob(keep, "", "a.c/b.c", "a.c"), "no file can be named")
		r.cannotStart(buildJob(keep, "", "a\x00.c"), "no file can be named")
		r.cannotStart(buildJob(keep, "", strings.Repeat("n", 300)), "no file can be named")
		r.cannotStart(buildJob(keep, "", strings.Repeat("d/", 200)+"a.c"), "too many folders")
		r.cannotStart(buildJob(keep, "", scattered...), "too many folders")
		r.cannotStart(buildJob(keep, "mkdir -p "+longPackage), "too long")
	})
}

func TestARemovedKeepFolderIsNotMadeAgain(t *testing.T) {
	atLevels(t, Levels, func(r *rig) {
		keep := filepath.Join(newFolder(r.T), "removed")
		_, err := r.try(buildJob(keep, "echo >out/main"))
		if err == nil || message.Of(err).ID() != cannotKeep.ID() {
			r.Error(err)
		}
		wantGone(r.T, keep)
	})
}

func TestAnIdleSupervisorOrLauncherMayBeKilled(t *testing.T) {
	atLevels(t, Levels, func(r *rig) {
		first := r.supervisor()
		must(r.T, first.process.Process.Kill())
		r.prints(jobOf("/bin/echo", "1"), "1\n")
		wantGone(r.T, first.tempFolder)

		for _, t := range processTable() {
			if t.parent == r.supervisor().process.Process.Pid {
				must(r.T, syscall.Kill(t.pid, syscall.SIGKILL))
			}
		}
		r.prints(jobOf("/bin/echo", "2"), "2\n")
	})
}

func TestASupervisorIsNotToldTheJudgesSecrets(t *testing.T) {
	temp := newFolder(t)
	t.Setenv("DATABASE_PASSWORD", "secret")
	t.Setenv("TMPDIR", temp)
	r := newRig(t, mode{Level: LimitsOnly})
	env := read(t, procFolderOf(r.supervisor().process.Process.Pid).path("environ"))
	if bytes.Contains(env, []byte("DATABASE_PASSWORD")) || !within(r.supervisor().tempFolder, temp) {
		t.Errorf("its folder is %s, and it was given %q", r.supervisor().tempFolder, env)
	}
}

func TestSoftLimitsDoNotReachAProgram(t *testing.T) {
	var before syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_DATA, &before))
	lowered := syscall.Rlimit{Cur: min(before.Max-1, 1<<50), Max: before.Max}
	must(t, syscall.Setrlimit(syscall.RLIMIT_DATA, &lowered))
	t.Cleanup(func() { _ = syscall.Setrlimit(syscall.RLIMIT_DATA, &before) })
	r := newRig(t, mode{Level: LimitsOnly})
	r.prints(r.act("show_soft_limits"), "")
}
