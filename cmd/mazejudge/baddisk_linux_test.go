package main

import (
	"os"
	"os/exec"
	"testing"
)

// withTightFolder gives each of the desk's commands a tmpfs of its own at "tight", mounted with these options.
func (d *desk) withTightFolder(options string) {
	d.Helper()
	if err := exec.Command("unshare", "-Urm", "true").Run(); err != nil {
		lacking(d.T, "user namespaces")
	}
	must(d.T, os.MkdirAll(d.path("tight"), 0o755))
	script := `mount -t tmpfs -o ` + options + ` tmpfs tight && exec "$@"`
	d.prepare = func(command *exec.Cmd) {
		command.Path, _ = exec.LookPath("unshare")
		command.Args = append([]string{"unshare", "-Urm", "sh", "-c", script, "sh"}, command.Args...)
	}
}

func TestABadDiskIsNeverAVerdict(t *testing.T) {
	t.Parallel()
	need(t, "gcc", "unshare")
	d := newDesk(t)
	d.write("a.c", program(".c", "", ""))
	d.write("one.in", oneMaze)
	args := []string{"run", "small", "a.c", "--input", "one.in"}
	d.env = []string{"MAZEJUDGE_CACHE=" + d.path("a.c/cache")}
	d.expect(0, "builds are not being kept", args...)
	for _, options := range []string{"ro", "size=4k", "size=12k", "size=24k"} {
		d.withTightFolder(options)
		for _, level := range []string{"namespaces", "landlock"} {
			for _, variable := range []string{"MAZEJUDGE_CACHE", "TMPDIR"} {
				d.env = []string{
					"MAZEJUDGE_MAX_ISOLATION=" + level,
					"MAZEJUDGE_CACHE=" + d.path("cache-"+level+options),
					variable + "=" + d.path("tight"),
				}
				got := d.run(args...)
				refused := got.code == 3 && got.stdout == ""
				if got.code != 0 && !refused {
					t.Errorf("%s, %s %s: exit %d\n%s%s", level, variable, options, got.code, got.stdout, got.stderr)
				}
			}
		}
	}
}

// The compiler removes what it could not finish, so the disk is not full when it has ended.
func TestADiskWithRoomOnlyForTrivialBuildsIsNoVerdict(t *testing.T) {
	t.Parallel()
	need(t, "gcc", "unshare")
	d := newDesk(t)
	d.withTightFolder("size=3m")
	d.env = []string{
		"MAZEJUDGE_MAX_ISOLATION=landlock",
		"MAZEJUDGE_CACHE=" + d.path("cache"),
		"TMPDIR=" + d.path("tight"),
	}
	d.write("small.c", program(".c", "", ""))
	d.write("large.c", program(".c", "volatile char table[4 << 20] = {1};", ""))
	d.wants(d.once("small.c"), "AC", "")
	d.expect(3, "has no room", "run", "small", "large.c")
}
