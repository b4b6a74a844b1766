package judge

import (
	"io/fs"
	"maps"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/mazejudge/judge/internal/source"
	"example.com/mazejudge/judge/internal/toolchain"
	"example.com/mazejudge/judge/message"
)

func loadWithFiles(files map[string]string) (*Problem, error) {
	settings := strings.Replace(leastSettings, "format_version = 1", "format_version = 2", 1)
	folder := fstest.MapFS{"problem.toml": {Data: []byte(settings)}}
	for name, text := range files {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
		if text == "a link" {
			folder[name].Mode = fs.ModeSymlink
		}
	}
	return Load(folder, "p")
}

func drivenKeys(t *testing.T, files map[string]string) keys {
	t.Helper()
	p, err := loadWithFiles(files)
	if err != nil {
		t.Fatal(err)
	}
	languages, _ := toolchain.LoadLanguages("")
	j := &Judge{languages: languages}
	program, err := j.known().findProgram(p, []File{{Name: "a.c", Data: []byte("int f() {}")}}, languages, source.Choice{})
	if err != nil {
		t.Fatal(err)
	}
	c, _ := languages.Named("c")
	return subject{problem: p, plan: &toolchain.Plan{Language: c, Tool: &toolchain.Tool{}, Source: program}}.keys()
}

func TestADriverChangesJustTheKeysThatItShapes(t *testing.T) {
	files := map[string]string{"driver/c/main.c": "int main() {\nf(); }", "starter/c/f.c": "int f() { return 0; }"}
	before := drivenKeys(t, files)
	for _, c := range []struct{ name, text, want string }{
		{"driver/c/main.c", "int main() { f(); f(); }", "problem " + anyBuild},
		{"driver/c/data.txt", "1", "problem " + anyBuild},
		{"starter/c/f.c", "int f() { return 1; }", "problem " + anyResult},
		{"driver/python/main.py", "import solution", "problem"},
		{"driver/c/main.c", "\ufeffint main() {\r\nf(); }", ""},
		{"driver/c/.DS_Store", "x", ""},
	} {
		changed := maps.Clone(files)
		changed[c.name] = c.text
		if got := drivenKeys(t, changed).changedSince(before); got != c.want {
			t.Errorf("%s as %q changes %q, want %q", c.name, c.text, got, c.want)
		}
	}
}

func TestAMisplacedDriverIsRefused(t *testing.T) {
	for _, c := range []struct {
		name, text string
		want       message.Message
	}{
		{"driver/main.c", "int main() {}", outsideFolder},
		{"driver/C++/main.cpp", "int main() {}", folderMisspelt},
		{"driver/c/main.c", "a link", notAPlainFile},
		{"driver/c/a.out", "\x7fELF\x00\x00", folderEmpty},
		{"driver/c/main.c", strings.Repeat("x", source.MaxBytes+1), folderTooBig},
	} {
		_, err := loadWithFiles(map[string]string{c.name: c.text})
		if message.KindOf(err) != message.BadInput || message.Of(err).ID() != c.want.ID() {
			t.Errorf("%s: got %v, want %s", c.name, err, c.want.ID())
		}
	}
}

func TestFormatOneGivesTheFoldersNoMeaning(t *testing.T) {
	p, err := loadWithFiles(map[string]string{
		"problem.toml": leastSettings, "driver/c/main.c": "int main() {}", "driver/run.py": "x", "starter/c/a.c": "a link",
	})
	if err != nil || p.Drivers != nil || p.Starters != nil || p.FormatVersion() != 1 {
		t.Errorf("got %+v, %v", p, err)
	}
}

func TestAGivenMazeIsJudgedWithTheSameDriversAndStarters(t *testing.T) {
	p, err := loadWithFiles(map[string]string{"driver/c/main.c": "int main() {}", "starter/c/f.c": "int f() {}"})
	if err != nil {
		t.Fatal(err)
	}
	only := p.WithOnlyInput("given", nil)
	if len(only.Drivers) != 1 || len(only.Starters) != 1 {
		t.Errorf("it has the drivers %v and the starters %v", only.Drivers, only.Starters)
	}
}
