package catalog

import (
	"archive/zip"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/problems"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, name string) *Problem {
	t.Helper()
	p, err := Open(name)
	must(t, err)
	t.Cleanup(p.Close)
	must(t, p.Validate())
	return p
}

// copyOfSteps writes the built-in problem "steps" into a folder of the working one.
func copyOfSteps(t *testing.T, folder string) {
	files, _ := problems.Open("steps")
	must(t, os.CopyFS(folder, files))
}

func edit(t *testing.T, name string, change func(string) string) {
	text, err := os.ReadFile(name)
	must(t, err)
	must(t, os.WriteFile(name, []byte(change(string(text))), 0o600))
}

func TestOneProblemHasOneDigestWhereverItLies(t *testing.T) {
	t.Chdir(t.TempDir())
	copyOfSteps(t, "hw")
	file, err := os.Create("hw.zip")
	must(t, err)
	archive := zip.NewWriter(file)
	must(t, errors.Join(archive.AddFS(os.DirFS("hw")), archive.Close(), file.Close()))
	asOnWindows := func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") }
	edit(t, "hw/problem.toml", func(text string) string { return asOnWindows("# a comment\n" + text) })
	edit(t, "hw/statement.md", asOnWindows)

	want := open(t, "steps").Digest()
	labels := map[string]string{"steps": "steps (built in)", "hw": "hw (folder)", "hw.zip": "hw.zip (kit)"}
	for name, label := range labels {
		p := open(t, name)
		if p.Digest() != want || p.Label.String() != label {
			t.Errorf("%s: %s has the digest %s, want %s", name, p.Label, p.Digest(), want)
		}
	}
}

func TestAnOpenProblemIsASnapshot(t *testing.T) {
	t.Chdir(t.TempDir())
	copyOfSteps(t, "hw")
	before := open(t, "hw")
	digest := before.Digest()
	first := before.Cases()[0]
	edit(t, filepath.Join("hw/cases", first.Name+".in"), func(string) string { return "1 2\n1 1\n1 2\n..\n" })
	g, _, err := first.Maze()
	must(t, err)
	if g.Rows() == 1 || before.Digest() != digest || open(t, "hw").Digest() == digest {
		t.Errorf("the open problem has a maze of %d rows, or the changed one has the old digest", g.Rows())
	}
}

func TestAFolderComesBeforeABuiltInName(t *testing.T) {
	t.Chdir(t.TempDir())
	copyOfSteps(t, "maze")
	if p := open(t, "maze"); p.Folder != "maze" {
		t.Errorf("opened %s", p.Label)
	}
}

func TestWhatIsNoProblemIsBadInput(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("cut.zip", []byte("PK"), 0o600))
	for name, want := range map[string]string{"hw9": "neither a folder", "cut.zip": "cut.zip: zip:", "no.zip": "no.zip"} {
		_, err := Open(name)
		if err == nil || message.KindOf(err) != message.BadInput || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
