//go:build trials && linux

package trials

import (
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/cmd/internal/server/store/storetest"
)

// A cluster is a PostgreSQL server of one trial's own. Its socket is a file, since a port may be lost while it is down.
type cluster struct {
	*testing.T
	programs, folder string
	user             *syscall.Credential
	postmaster       *exec.Cmd
	frozen           []int
}

func newCluster(t *testing.T) *cluster {
	folder, err := os.MkdirTemp("", "pg-") // the path of a socket must be short
	must(t, err)
	c := &cluster{T: t, programs: postgresPrograms(t), folder: folder}
	t.Cleanup(c.remove)
	if os.Geteuid() == 0 { // PostgreSQL refuses to run as root
		const nobody = 65534
		c.user = &syscall.Credential{Uid: nobody, Gid: nobody}
		must(t, os.Chown(folder, nobody, nobody))
	}
	c.run("initdb", "--no-sync", "--auth=trust", "--username=postgres", "--encoding=UTF8", "--no-locale")
	c.start()
	return c
}

// postgresPrograms looks where Debian keeps them, and then on the PATH.
func postgresPrograms(t *testing.T) string {
	places, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb") // the pattern is well formed
	for _, place := range append(places, "initdb") {
		initdb, err := exec.LookPath(place)
		if err == nil {
			return filepath.Dir(initdb)
		}
	}
	storetest.Lacking(t, "PostgreSQL's initdb")
	return ""
}

func (c *cluster) location() store.Location {
	return store.Location{URL: "postgres://postgres@/postgres?port=5432&host=" + url.QueryEscape(c.folder)}
}

func (c *cluster) command(program string, args ...string) *exec.Cmd {
	command := exec.Command(filepath.Join(c.programs, program), args...)
	command.Dir = c.folder
	command.Env = []string{"PGDATA=" + filepath.Join(c.folder, "data")}
	command.SysProcAttr = &syscall.SysProcAttr{Credential: c.user, Pdeathsig: syscall.SIGQUIT}
	return command
}

func (c *cluster) run(program string, args ...string) {
	c.Helper()
	_, err := output(c.command(program, args...))
	must(c.T, err)
}

func (c *cluster) start() {
	postmaster := c.command("postgres", "-c", "listen_addresses=", "-k", c.folder)
	must(c.T, postmaster.Start())
	c.postmaster = postmaster
	await(c.T, "PostgreSQL answers", time.Minute, func() bool {
		connection, err := pgx.Connect(c.Context(), c.location().URL)
		return err == nil && connection.Close(c.Context()) == nil
	})
}

// crash gives it no time to tidy, so that it must recover from its log.
func (c *cluster) crash() {
	c.run("pg_ctl", "stop", "--mode=immediate", "--no-wait")
	_ = c.postmaster.Wait() // how it ended does not matter
	c.postmaster = nil
}

// freeze keeps the connections open, and answers on none, like a machine that has lost its network.
func (c *cluster) freeze() {
	postmaster := c.postmaster.Process.Pid
	c.suspend(postmaster) // first, so that it starts no more children
	children, err := os.ReadFile(fmt.Sprintf("/proc/%d/task/%d/children", postmaster, postmaster))
	must(c.T, err)
	for child := range strings.FieldsSeq(string(children)) {
		pid, err := strconv.Atoi(child)
		must(c.T, err)
		c.suspend(pid)
	}
}

func (c *cluster) suspend(pid int) {
	must(c.T, syscall.Kill(pid, syscall.SIGSTOP))
	c.frozen = append(c.frozen, pid)
}

// thaw wakes the postmaster last. Until then it reaps no child, so no id can have gone to another process.
func (c *cluster) thaw() {
	for _, pid := range slices.Backward(c.frozen) {
		must(c.T, syscall.Kill(pid, syscall.SIGCONT))
	}
	c.frozen = nil
}

func (c *cluster) remove() {
	c.thaw()
	if c.postmaster != nil {
		c.crash()
	}
	must(c.T, os.RemoveAll(c.folder))
}
