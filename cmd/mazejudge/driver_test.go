package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// drivenDesk holds the built-in problem function as "light", with its samples alone.
func drivenDesk(t *testing.T) *desk {
	d := newDesk(t)
	d.preferSystemPython()
	d.keepOnlySamples(d.copyOf("function"))
	return d
}

func (d *desk) keepOnlySamples(problem string) {
	settings, _, _ := strings.Cut(d.read(problem+"/problem.toml"), "[[group]]")
	d.write(problem+"/problem.toml", settings+"[[group]]\nname = 'sample'\npoints = 100\n")
	for _, group := range []string{"basic", "edge", "shortest"} {
		must(d.T, os.RemoveAll(d.path(problem+"/cases/"+group)))
	}
}

func TestFunctionsInEveryLanguage(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		example, asDriver string
		leftIn            string   // more than the example has
		wrong             []string // replacements that spoil the signature
	}{
		{"bfs.c", "main.c", "", []string{"char grid[][51],", "char **grid,"}},
		{"bfs.cpp", "main.cpp", "int main() { return getch(); }", []string{ // a linker would take it
			"#include <string>", "#include <deque>\n#include <string>", "vector<Cell>", "deque<Cell>",
		}},
		{"Solution.java", "Main.java", "class Main { static void main() {} }", []string{"static List", "List"}},
		{"bfs.go", "main.go", "", []string{"goal [2]int)", "goal [2]int, n int)"}},
		{"bfs.rs", "main.rs", "", []string{"grid: &[String]", "grid: Vec<String>"}},
		{"bfs.py", "main.py", "size = input()\nprint(size)", []string{"start, goal)", "start, goal, seen)"}},
		{"bfs.js", "main.js", "const text = require('fs').readFileSync(0)", []string{"start, goal)", "start)"}},
		{"bfs.php", "main.php", "$size = fgets(STDIN);\necho $size;", []string{"array $goal", "int $goal"}},
	} {
		t.Run(c.example, func(t *testing.T) {
			t.Parallel()
			need(t, c.example)
			d := drivenDesk(t)
			text := example(t, "function/accepted/"+c.example)
			d.wants(d.judge("light", d.write(c.asDriver, text+c.leftIn), "--quick"), "AC", "")

			report := d.judge("light", d.write(c.example, changed(t, text, c.wrong...)), "--quick")
			if report.Score != 0 {
				t.Errorf("a wrong signature scores %g", report.Score)
			}
			d.wants(report, report.Verdict, "signature")
		})
	}
}

func TestABrokenDriverIsNeverAScore(t *testing.T) {
	t.Parallel()
	need(t, "a.c", "a.py")
	d := drivenDesk(t)
	for _, language := range []string{"cpp", "go", "java", "javascript", "php", "rust"} {
		must(t, os.RemoveAll(d.path("light/driver/"+language)))
	}
	d.edit("light/driver/c/main.c", "puts(", "putz(")
	d.edit("light/driver/python/main.py", "words[6:]", "words[6:] + 1")
	d.write("class/ann.c", example(t, "function/accepted/bfs.c"))
	d.write("class/bo.py", example(t, "function/accepted/bfs.py"))
	d.write("class/cy.go", example(t, "function/accepted/bfs.go"))

	d.expect(2, "driver/c does not build", "run", "light", "class/ann.c")
	d.expect(2, "crashes at driver/python/main.py line 9", "run", "light", "class/bo.py")
	d.expect(2, "no driver for Go; hand in your code in one of: C, Python", "run", "light", "class/cy.go")
	if said := d.run("verify", "light").stdout; strings.Count(said, "broken-driver") != 2 {
		t.Errorf("verify says\n%s", said)
	}
	if said := d.run("grade", "light", "class", "--out", "grades").stdout; !strings.Contains(said, "3 review") {
		t.Errorf("grade says\n%s", said)
	}
}

func TestDriversTravelWithTheirProblem(t *testing.T) {
	t.Parallel()
	need(t, "a.c")
	d := newDesk(t)
	d.expect(0, "Made hw", "new", "hw", "--from", "function")
	d.expect(0, "kit.zip", "export", "hw", "--to", "student", "-o", "kit.zip")
	d.expect(0, "Made again", "new", "again", "--from", "kit.zip")
	for _, name := range []string{"driver/go/main.go", "starter/rust/solution.rs"} {
		want, err := os.ReadFile(filepath.Join(repository, "problems", "function", name))
		must(t, err)
		if got := d.read("again/" + name); got != string(want) {
			t.Errorf("%s has become\n%s", name, got)
		}
	}

	// The whole kit is handed in, with a slip in one starter.
	d.write("again/starter/c/solution.c", changed(t, example(t, "function/accepted/bfs.c"), "nr < 0", "nr <= 0"))
	d.expect(1, "starter/c/solution.c line 17 makes the program right", "run", "kit.zip", "again")
}

func TestVerifyFindsADriverThatOnlyLooksRight(t *testing.T) {
	t.Parallel()
	need(t, "a.c")
	d := drivenDesk(t)
	for _, language := range []string{"cpp", "go", "java", "javascript", "php", "python", "rust"} {
		must(t, os.RemoveAll(d.path("light/driver/"+language)))
	}
	d.edit("light/problem.toml", "cols = 50", "cols = 60")
	d.write("light/problem.toml", d.read("light/problem.toml")+"[[group]]\nname = 'wide'\npoints = 1\n"+
		"generate = [{ kind = 'open', rows = 2, cols = 60 }]\n")
	d.edit("light/driver/c/main.c", "    int count", `puts("7");int count`)
	said := strings.Join(strings.Fields(d.run("verify", "light").stdout), " ")
	if !strings.Contains(said, "but crashes on wide/open-2x60") {
		t.Errorf("verify says %s", said)
	}
	d.edit("light/problem.toml", "rows = 2, cols = 60", "rows = 2, cols = 50")
	said = d.run("verify", "light").stderr
	if !strings.Contains(said, "is not in the problem's format") {
		t.Errorf("verify says %s", said)
	}
	d.edit("light/problem.toml", "format_version = 2", "format_version = 1")
	if warned := d.run("verify", "light").stderr; !strings.Contains(warned, "driver/ is not used") {
		t.Errorf("verify warns %q", warned)
	}
}
