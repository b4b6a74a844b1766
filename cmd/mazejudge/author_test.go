package main

import (
	"archive/zip"
	"encoding/json"
	"io/fs"
	"os"
	"strings"
	"testing"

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

func (d *desk) audit(code int, args ...string) (audit author.Audit) {
	d.Helper()
	must(d.T, json.Unmarshal([]byte(d.expect(code, "", append([]string{"verify", "--json"}, args...)...).stdout), &audit))
	return audit
}

func TestBuiltInProblemsAndTheirCopiesPassTheAudit(t *testing.T) {
	t.Parallel()
	for _, name := range problems.Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := newDesk(t)
			d.expect(0, "Made", "new", "copy", "--from", name)
			if settings := d.read("copy/problem.toml"); strings.Contains(settings, `"public"`) || strings.Count(settings, "hidden = true") != 4 {
				t.Error(settings)
			}
			for _, problem := range []string{name, "copy"} {
				for _, s := range d.audit(0, problem).Strength {
					if (s.Mistake == "depth-first" || s.Mistake == "greedy") && (s.Caught["shortest"] < s.Variants || s.Variants < 48) {
						t.Errorf("%s: the group shortest catches %d of %d variants of %s", problem, s.Caught["shortest"], s.Variants, s.Mistake)
					}
				}
			}
		})
	}
}

func TestAWeakProblemIsNamedAndMended(t *testing.T) {
	t.Parallel()
	for _, changes := range [][]string{
		{},
		{`size = "rows cols"`, `size = "side"`},
		{`parts = ["cells"]`, "parts = [\"moves\"]\nalphabetical = true"},
	} {
		d := newDesk(t)
		settings, _, _ := strings.Cut(d.read("small/problem.toml"), "[[group]]")
		d.write("weak/problem.toml", changed(t, settings, append(changes, "1000", "20")...)+"[[group]]\nname = 'all'\npoints = 1")
		d.expect(0, "Added", "case", "add", "weak", "all/corridor", d.write("corridor.txt", "S.E\n###\n###"))
		if fault := d.audit(1, "weak").Faults[0]; fault.Code != "uncaught-mistake" || fault.Mistake != "depth-first" {
			t.Errorf("%+v", fault)
		}
		d.audit(0, "weak", "--fix")
	}
}

func TestTheStudentKitHoldsNoSecret(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newDesk(t)
	d.edit("small/problem.toml", `seed = "public"`, `seed = "hush" # was: hush`, "[[group]]\nname = \"basic\"", "[[group]]\nname = 'files'\npoints = 5\nhidden = true\n[[group]]\nname = \"basic\"")
	d.expect(0, "Added", "case", "add", "small", "files/hush", d.write("x.txt", "S..#\n.#.E"))
	d.expect(0, "Wrote", "export", "small", "--to", "student", "-o", "kit.zip")
	d.unzip("kit.zip", "kit")
	d.expect(0, "Wrote", "gen", "kit", "-o", "kit/all")
	d.expect(0, "Wrote", "gen", "small", "-o", "secret")
	secrets, _ := fs.Glob(os.DirFS(d.folder), "secret/[fs][ih]*/*.in")
	must(t, fs.WalkDir(os.DirFS(d.folder), "kit", func(name string, entry fs.DirEntry, err error) error {
		for _, secret := range secrets {
			if err == nil && !entry.IsDir() && (strings.Contains(name+d.read(name), "hush") || d.read(name) == d.read(secret)) {
				t.Errorf("%s gives a secret away", name)
			}
		}
		return err
	}))
	for _, kit := range []string{"kit", "kit.zip"} {
		if report := d.judge(kit, d.write("a.c", example(t, "maze/accepted/bfs.c"))); report.Score != 105 || len(secrets) != 4 {
			t.Errorf("%s: %+v, with %d secrets", kit, report.Groups, len(secrets))
		}
	}
}
