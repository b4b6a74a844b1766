//go:build trials && linux

package trials

import (
	"math/rand/v2"
	"net/http"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"example.com/mazejudge/cmd/internal/server/rig"
	"example.com/mazejudge/cmd/internal/server/store"
)

// kinds has, by its name, what makes an empty database of each kind.
var kinds = map[string]func(*testing.T) store.Location{
	"sqlite":   func(t *testing.T) store.Location { return store.Location{Folder: filepath.Join(t.TempDir(), "data")} },
	"postgres": func(t *testing.T) store.Location { return newCluster(t).location() },
}

// A site is one database, the processes on it, and its people.
type site struct {
	*testing.T
	where store.Location
	env   []string
	// enter goes before each command, and may be empty.
	enter []string

	// These are access codes.
	teacher  string
	students []string

	started []*rig.Process // the dead ones too
	mu      sync.Mutex
	servers []string // the addresses of the living
}

func newSite(t *testing.T, where store.Location) *site {
	s := &site{T: t, where: where, env: environment(t, t.TempDir())}
	t.Cleanup(s.close)
	return s
}

func (s *site) close() {
	for _, p := range s.started {
		p.Kill()
		complaints := lastComplaints(p.Log())
		if s.Failed() && complaints != "" {
			s.Logf("the last complaints of process %d:\n%s", p.PID(), complaints)
		}
	}
}

func lastComplaints(log string) string {
	isCalm := func(line string) bool { return strings.Contains(line, `"level":"INFO"`) }
	lines := slices.DeleteFunc(slices.Collect(strings.Lines(log)), isCalm)
	const most = 3 // more would bury the test's own failure
	return strings.Join(lines[max(0, len(lines)-most):], "")
}

// command returns one of mazejudge-server, on this database.
func (s *site) command(args ...string) *exec.Cmd {
	database := "--database=" + s.where.URL
	if s.where.URL == "" {
		database = "--data=" + s.where.Folder
	}
	line := slices.Concat(s.enter, []string{filepath.Join(scratch, "mazejudge-server")}, args, []string{database})
	command := exec.Command(line[0], line[1:]...)
	command.Env = slices.Clone(s.env)
	command.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL} // a test that times out tidies nothing
	return command
}

func (s *site) run(args ...string) {
	s.Helper()
	_, err := output(s.command(args...))
	must(s.T, err)
}

// A role is the arguments of a process. All servers have one URL, so that their sheets can be compared.
type role []string

var (
	allInOne = role{"serve", "--listen=127.0.0.1:0", "--url=https://judge.example", "--jobs=2"}
	server   = role{"serve", "--listen=127.0.0.1:0", "--url=https://judge.example", "--no-judge"}
	worker   = role{"work", "--jobs=1"}
)

func (s *site) start(r role, env ...string) *rig.Process {
	s.Helper()
	command := s.command(r...)
	command.Env = append(command.Env, env...)
	p, err := rig.Start(command)
	must(s.T, err)
	s.started = append(s.started, p)
	s.mu.Lock()
	defer s.mu.Unlock()
	if p.Address != "" {
		s.servers = append(s.servers, p.Address)
	}
	return p
}

// kill first sends no more requests its way, since its port may then go to another process.
func (s *site) kill(p *rig.Process) {
	s.mu.Lock()
	s.servers = slices.DeleteFunc(s.servers, func(address string) bool { return address == p.Address })
	s.mu.Unlock()
	p.Kill()
}

// client is at any living server, as behind a proxy. It has no address while there is none.
func (s *site) client(code string) rig.Client {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.servers) == 0 {
		return rig.Client{}
	}
	return rig.Client{Address: s.servers[rand.N(len(s.servers))], Code: code}
}

// enrol makes the course. The last attempt counts, since nearly everyone's best would be the full score.
func (s *site) enrol(students int) {
	var err error
	s.teacher, err = rig.Teacher(s.command("teacher", "ada"))
	must(s.T, err)
	teacher := s.client(s.teacher)
	class, err := teacher.SetUp(s.Context(), problem, students)
	must(s.T, err)
	for _, student := range class {
		s.students = append(s.students, student.Code)
	}
	_, err = teacher.Bytes(s.Context(), rig.Text("PUT "+rig.Assignment, `{"counts": "last"}`))
	must(s.T, err)
}

// health returns the status of /healthz.
func (s *site) health() int {
	s.Helper()
	impatient := http.Client{Timeout: time.Minute}
	response, err := impatient.Get(s.client("").Address + "/healthz")
	must(s.T, err)
	defer response.Body.Close()
	return response.StatusCode
}

// look holds the database only for a moment, so that a server which is started again must recover it by itself.
func look[T any](s *site, at func(*store.Store) (T, error)) T {
	s.Helper()
	database, err := store.Open(s.Context(), s.where)
	must(s.T, err)
	defer database.Close()
	seen, err := at(database)
	must(s.T, err)
	return seen
}
