package statement_test

import (
	"io/fs"
	"strings"
	"testing/fstest"

	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/cmd/internal/statement"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/problems"
)

// failer is what testing.T and rapid.T share.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// released are the built-in problems whose statements are written out.
var released = []string{"grid", "maze", "corners", "labyrinth", "steps"}

const settings = `format_version = 2
seed = "hush"
[limits]
time = "1s"
memory = "256MiB"
rows = 100
cols = 100
[input]
size = "rows cols"
cells = "packed"
wall = "#"
free = "."
ends = "marked"
start = "S"
exit = "T"
[output]
parts = ["length"]
no_path = ["-1"]
[[group]]
name = "sample"
[[group]]
name = "shortest"
points = 40
generate = [{ kind = "loops", rows = 7, cols = 9 }]
[[group]]
name = "large"
points = 60
hidden = true
generate = [{ kind = "snake", rows = 30, cols = 30 }]
`

const allFour = "{{input}}\n\n{{output}}\n\n{{examples}}\n\n{{limits}}\n"

// A folder holds a problem's files by name.
type folder map[string]string

func small(text string) folder {
	return folder{"problem.toml": settings, "statement.md": text, "cases/sample/a.in": "2 3\nS#T\n...\n"}
}

func builtIn(t failer, name string) folder {
	files, _ := problems.Open(name)
	copied := folder{}
	err := fs.WalkDir(files, ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(files, file)
		copied[file] = string(data)
		return err
	})
	if err != nil {
		t.Fatalf("%v", err)
	}
	return copied
}

func builtInChinese(t failer, name string) folder {
	files := builtIn(t, name)
	files["statement.md"] = locale.Chinese.Statement(name)
	return files
}

// changed replaces pairs of texts in problem.toml.
func (f folder) changed(t failer, pairs ...string) folder {
	t.Helper()
	before := f["problem.toml"]
	f["problem.toml"] = strings.NewReplacer(pairs...).Replace(before)
	if len(pairs) > 0 && f["problem.toml"] == before {
		t.Fatalf("%q changes nothing", pairs)
	}
	return f
}

func (f folder) tryToLoad() (*judge.Problem, error) { return judge.Load(f.fs(), "course/hw") }

func (f folder) fs() fs.FS {
	files := fstest.MapFS{}
	for name, text := range f {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return files
}

func (f folder) load(t failer) *judge.Problem {
	t.Helper()
	p, err := f.tryToLoad()
	if err != nil {
		t.Fatalf("%v", err)
	}
	return p
}

func (f folder) filled(t failer) string {
	t.Helper()
	text, err := statement.Fill(f.load(t), f.fs())
	if err != nil {
		t.Fatalf("%v", err)
	}
	return text
}

// faults has one on each line.
func (f folder) faults(t failer) string {
	t.Helper()
	var lines []string
	for _, fault := range statement.Check(f.load(t)) {
		lines = append(lines, fault.String())
	}
	return strings.Join(lines, "\n")
}

func mustSay(t failer, text string, pieces ...string) {
	t.Helper()
	for _, piece := range pieces {
		if !strings.Contains(text, piece) {
			t.Fatalf("%q is missing from:\n%s", piece, text)
		}
	}
}

func mustNotSay(t failer, text string, pieces ...string) {
	t.Helper()
	for _, piece := range pieces {
		if strings.Contains(text, piece) {
			t.Fatalf("%q is in:\n%s", piece, text)
		}
	}
}
