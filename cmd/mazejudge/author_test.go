package main

import (
	"archive/zip"
	"encoding/json"
	"io/fs"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/mazejudge/cmd/internal/author"
	"example.com/mazejudge/problems"
)

func (d *desk) unzip(name, into string) {
	d.Helper()
	archive, err := zip.OpenReader(d.path(name))
	must(d.T, err)
	defer archive.Close()
	must(d.T, os.CopyFS(d.path(into), archive))
}

func (d *desk) audit(code int, args ...string) author.Audit {
	d.Helper()
	got := d.expect(code, "", append([]string{"verify", "--json"}, args...)...)
	var audit author.Audit
	must(d.T, json.Unmarshal([]byte(got.stdout), &audit))
	return audit
}

// matching returns the names on the desk that match a pattern.
func (d *desk) matching(pattern string) []string {
	d.Helper()
	names, err := fs.Glob(os.DirFS(d.folder), pattern)
	must(d.T, err)
	return names
}

func TestBuiltInProblemsAndTheirCopiesPassTheAudit(t *testing.T) {
	t.Parallel()
	for _, name := range problems.Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := newDesk(t)
			d.expect(0, "Made", "new", "copy", "--from", name)
			settings := d.read("copy/problem.toml")
			if strings.Contains(settings, `"public"`) || strings.Count(settings, "hidden = true") != 4 {
				t.Error(settings)
			}
			d.wantsShortestToCatchWrongSearches(name)
			d.wantsShortestToCatchWrongSearches("copy")
		})
	}
}

func (d *desk) wantsShortestToCatchWrongSearches(problem string) {
	d.Helper()
	for _, s := range d.audit(0, problem).Strength {
		if s.Mistake != "depth-first" && s.Mistake != "greedy" {
			continue
		}
		caught := s.Caught["shortest"]
		if caught < s.Variants || s.Variants < 48 {
			d.Errorf("%s: the group shortest catches %d of %d variants of %s", problem, caught, s.Variants, s.Mistake)
		}
	}
}

func TestAWeakProblemIsNamedAndMended(t *testing.T) {
	t.Parallel()
	for _, changes := range [][]string{
		{},
		{`size = "rows cols"`, `size = "side"`},
		{`parts = ["cells"]`, "parts = ['moves']\nalphabetical = true"},
	} {
		d := newDesk(t)
		settings, _, _ := strings.Cut(d.read("small/problem.toml"), "[[group]]")
		settings = changed(t, settings, append(changes, "1000", "20")...)
		d.write("weak/problem.toml", settings+"[[group]]\nname = 'all'\npoints = 1")
		d.expect(0, "Added", "case", "add", "weak", "all/corridor", d.write("corridor.txt", "S.E\n###\n###"))
		fault := d.audit(1, "weak").Faults[0]
		if fault.Code != "uncaught-mistake" || fault.Mistake != "depth-first" {
			t.Errorf("%+v", fault)
		}
		d.audit(0, "weak", "--fix")
	}
}

func TestTheStudentKitHoldsNoSecret(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newDesk(t)
	d.edit("small/problem.toml", `seed = "public"`, `Seed = "hush" # was: hush`)
	d.write("small/problem.toml", d.read("small/problem.toml")+"[[group]]\nname = 'files'\npoints = 5\nhidden = true")
	d.expect(0, "Added", "case", "add", "small", "files/hush", d.write("x.txt", "S..#\n.#.E"))
	exported := d.expect(0, "Wrote", "export", "small", "--to", "student", "-o", "kit.zip")
	if exported.stderr != "" {
		t.Errorf("a secret seed gives %s", exported.stderr)
	}
	d.unzip("kit.zip", "kit")
	d.expect(0, "Wrote", "gen", "kit", "-o", "kit/cases-made")
	d.expect(0, "Wrote", "gen", "small", "-o", "all")

	var secrets []string
	for _, name := range append(d.matching("all/files/*.in"), d.matching("all/shortest/*.in")...) {
		secrets = append(secrets, d.read(name))
	}
	if len(secrets) != 4 {
		t.Fatalf("there are %d hidden cases", len(secrets))
	}
	for _, name := range append(d.matching("kit/*.*"), d.matching("kit/*/*/*")...) {
		text := d.read(name)
		if strings.Contains(name+text, "hush") || slices.Contains(secrets, text) {
			t.Errorf("%s gives a secret away", name)
		}
	}

	source := d.write("a.c", example(t, "maze/accepted/bfs.c"))
	for _, kit := range []string{"kit", "kit.zip"} {
		report := d.judge(kit, source)
		if report.Score != 105 {
			t.Errorf("%s: %+v", kit, report.Groups)
		}
	}
}

func TestExportWarnsOfASeedThatStudentsKnow(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	got := d.expect(0, "Wrote", "export", "small", "--to", "student", "-o", "kit.zip")
	if !strings.HasPrefix(got.stderr, `mazejudge: warning: small has the seed "public"`) {
		t.Errorf("standard error has %q", got.stderr)
	}
}

func TestCtrlCLeavesNothingOfAGenOrAnExport(t *testing.T) {
	if runtime.GOOS == "windows" {
		lacking(t, "a way to send Ctrl-C")
	}
	t.Parallel()
	d := newDesk(t)
	d.edit("small/problem.toml", "count = 3", "count = 500", "rows = 7, cols = 8", "rows = 1000, cols = 1000")
	for _, args := range [][]string{
		{"gen", "small", "-o", "out"},
		{"export", "small", "--to", "icpc", "-o", "out/small.zip"},
		{"export", "small", "--to", "student", "-o", "out/small.zip"},
	} {
		command := d.command(args...)
		must(t, command.Start())
		deadline := time.Now().Add(time.Minute)
		for len(d.matching("out/*")) == 0 && time.Now().Before(deadline) {
			time.Sleep(5 * time.Millisecond)
		}
		must(t, command.Process.Signal(os.Interrupt))
		_ = command.Wait() // the exit code says how it ended
		left := d.matching("*")
		if command.ProcessState.ExitCode() != exitInterrupted || !slices.Equal(left, []string{"small"}) {
			t.Fatalf("%v: %v, and left %v", args, command.ProcessState, left)
		}
	}
}
