package edit

import (
	"embed"
	"fmt"
	"maps"
	"regexp"
	"slices"

	"example.com/mazejudge/judge/internal/source"
)

// A harness runs inside the sandbox, with the woven program. It chooses the edit, counts steps, stops a run that
// takes too many, and says what it saw. Each file's head describes what it is given, and what it replies.
//
//go:embed harness
var harnesses embed.FS

func harnessText(name string) string {
	text, _ := harnesses.ReadFile("harness/" + name) // it is embedded
	return string(text)
}

// prelude returns what goes before a file of C or C++. The main file defines the harness, and the others declare it.
func (f *file) prelude() string {
	if f.Dialect == Java || !slices.Contains(f.source.Sources, f.name) {
		return ""
	}
	declarations := "extern long mazejudge_edit; int mazejudge_at(int); int mazejudge_enter(int);\n"
	if f.name != f.source.Main {
		return declarations
	}
	return fmt.Sprintf("#define MAZEJUDGE_SITES %d\n%s", len(f.sites)+1, harnessText("harness.inc"))
}

var javaExit = regexp.MustCompile(`\bSystem\s*\.\s*exit\b`)

// withExitCaught keeps a Java program from ending the harness, in whose process it runs.
func (f *file) withExitCaught(text string) string {
	if f.Dialect != Java {
		return text
	}
	return javaExit.ReplaceAllLiteralString(text, f.harness("exit"))
}

// withHarness returns the program with some files replaced. In Java and Python, it begins in the harness.
func (p *Program) withHarness(texts map[string]string) *source.Program {
	woven := p.replacing(texts)
	add := func(name, text string) {
		woven.Files = append(woven.Files, source.File{Name: name, Data: []byte(text)})
		woven.Names = maps.Clone(woven.Names)
		woven.Names[name] = name
		woven.Sources = append(slices.Clone(woven.Sources), name)
	}
	switch p.Dialect {
	case Java:
		add(source.Folder+"mazejudge/Harness.java", harnessText("Harness.java"))
		woven.Class = "mazejudge.Harness"
	case Python:
		woven.Main = "mazejudge_harness.py"
		add(woven.Main, harnessText("harness.py"))
	}
	return woven
}
