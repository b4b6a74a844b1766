package sandbox

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

// These tests give a pool the acts of testdata/acts.c. Whole programs and their verdicts are tested in cmd/mazejudge.

// actsVariable names the built acts for the copy of this binary that runs as an ordinary user.
const actsVariable = "MAZEJUDGE_TEST_ACTS"

var scratch string // open to all

func TestMain(m *testing.M) {
	var err error
	scratch, err = os.MkdirTemp("", "sandbox-test-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch)
	if err := os.Chmod(scratch, 0o755); err != nil {
		panic(err)
	}
	m.Run()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// lacking skips a test that this machine cannot run. CI must be able to run them all.
func lacking(t *testing.T, what string, cause error) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatalf("CI lacks %s: %v", what, cause)
	}
	t.Skipf("this test needs %s: %v", what, cause)
}

var buildActs = sync.OnceValues(func() (string, error) {
	if built := os.Getenv(actsVariable); built != "" {
		return built, nil
	}
	built := filepath.Join(scratch, "acts", "main")
	if err := os.Mkdir(filepath.Dir(built), 0o755); err != nil {
		return "", err
	}
	said, err := exec.Command("gcc", "-w", "-pthread", "testdata/acts.c", "-o", built).CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%w: %s", err, said)
	}
	return built, nil
})

func acts(t *testing.T) string {
	t.Helper()
	built, err := buildActs()
	if err != nil {
		lacking(t, "gcc", err)
	}
	return built
}

// newFolder returns a folder that a program of any user can read.
func newFolder(t *testing.T) string {
	t.Helper()
	folder, err := os.MkdirTemp(scratch, "")
	must(t, err)
	must(t, os.Chmod(folder, 0o755))
	return folder
}

func put(t *testing.T, name string, data []byte) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(name), 0o755))
	must(t, os.WriteFile(name, data, 0o755))
}

func read(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(name)
	must(t, err)
	return data
}

// A rig is a pool of one supervisor.
type rig struct {
	*testing.T
	pool *Pool
}

func newRig(t *testing.T, m mode) *rig {
	t.Helper()
	pool, err := open(t.Context(), 1, m)
	if err != nil {
		lacking(t, "the "+string(m.Level)+" level", err)
	}
	t.Cleanup(pool.Close)
	return &rig{T: t, pool: pool}
}

var upperLevels = []Level{Namespaces, Landlock}

// atLevels runs a test beside the others, once at each level.
func atLevels(t *testing.T, levels []Level, test func(r *rig)) {
	t.Parallel()
	for _, level := range levels {
		t.Run(string(level), func(t *testing.T) {
			t.Parallel()
			test(newRig(t, modesOf(level)[0]))
		})
	}
}

// jobOf returns a job that runs a program, and can see its folder.
func jobOf(args ...string) Job {
	limits := Limits{
		CPU:    5 * time.Second,
		Idle:   10 * time.Second,
		Memory: 32 * MiB, // under the race detector, every program begins at the launcher's 17
		Stack:  8 * MiB,
		Output: MiB,
		Disk:   MiB,
	}
	return Job{Command: Command{Steps: [][]string{args}, Visible: []string{filepath.Dir(args[0])}, Limits: limits}}
}

// act returns a job that performs one of the acts. The program is given no arguments, as a student's is not.
func (r *rig) act(name string, settings ...string) Job {
	job := jobOf(acts(r.T))
	job.Env = append([]string{"ACT=" + name}, settings...)
	return job
}

// An ending is how a job ended, and what it printed.
type ending struct {
	*Result
	printed string
}

func (e ending) String() string {
	return fmt.Sprintf("exit %d %s%s, %d KiB, printed %q and %q",
		e.ExitCode, e.Signal, e.Broke, e.Memory/KiB, e.printed, e.Stderr)
}

func (r *rig) try(job Job) (ending, error) {
	var printed strings.Builder
	job.Read = func(stdout io.Reader) error {
		_, err := io.Copy(&printed, stdout)
		return err
	}
	result, err := r.pool.Run(r.Context(), job)
	return ending{Result: result, printed: printed.String()}, err
}

func (r *rig) run(job Job) ending {
	r.Helper()
	got, err := r.try(job)
	must(r.T, err)
	return got
}

// prints checks that a job succeeds, and prints just this.
func (r *rig) prints(job Job, want string) {
	r.Helper()
	got := r.run(job)
	if !got.Succeeded() || got.printed != want {
		r.Errorf("%v %v: want %q, got %v", job.Steps, job.Env, want, got)
	}
}

func (r *rig) breaks(job Job, want Limit) {
	r.Helper()
	got := r.run(job)
	if got.Broke != want {
		r.Errorf("%v: want the limit %q, got %v", job.Env, want, got)
	}
}

// Root can read and remove what others cannot, and needs no user namespace, so everything is tried again without it.
func TestAllAgainAsAnOrdinaryUser(t *testing.T) {
	if os.Geteuid() != 0 {
		return // the other tests have just done that
	}
	const user = 64000
	self := filepath.Join(newFolder(t), "sandbox.test")
	put(t, self, read(t, "/proc/self/exe"))
	command := exec.Command(self, "-test.parallel=8")
	command.Dir = "/"
	command.Env = append(os.Environ(), actsVariable+"="+acts(t))
	command.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: user, Gid: user}}
	t.Parallel()
	said, err := command.CombinedOutput()
	if err != nil {
		t.Errorf("%v\n%s", err, said)
	}
}
