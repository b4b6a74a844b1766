package habits

import (
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/mazejudge/judge/internal/source"
)

func programOf(text string) *source.Program {
	const staged = source.Folder + "a.cpp"
	return &source.Program{
		Sources: []string{staged},
		Files:   []source.File{{Name: staged, Data: []byte(text)}},
		Names:   map[string]string{staged: "a.cpp"},
	}
}

func TestOnlyWhatTheCompilerIsSureToSeeIsCertain(t *testing.T) {
	for text, want := range map[string]string{
		"# include <Conio.h>\nint main() { getch(); getch(); }":        "conio.h, getch",
		"#ifndef A_H\n#define A_H\n#include <windows.h>\n#endif":       "windows.h",
		"#ifndef ONLINE_JUDGE\n#include <windows.h>\n#endif":           "",
		"#if A\n#if B\n#endif\nsystem(\"pause\");\n#endif\ngets(a);":   "gets",
		"#define PAUSE system(\"pause\")":                              "",
		"system(\"PAUSE > nul\"); system(\"ls\"); system(pause);":      `system("pause")`,
		"// scanf_s\nputs(\"scanf_s(\");":                              "",
		"auto itoa = [](int n) { return n; }; itoa(1);":                "",
		"keys.getch(); Keys::kbhit(); p->Sleep(1);":                    "",
		"struct A { void main() {} }; void A::main() {} int main() {}": "",
		"void main(void)\n{}":                                          "void main",
		"__int64 n;":                                                   "__int64",
	} {
		got := ""
		if found := Find(programOf(text), true); found != nil {
			got = listOf(found.certain)
		}
		if got != want {
			t.Errorf("%q has %q, want %q", text, got, want)
		}
	}
}

func TestAStandardProgramIsBuiltAsItIs(t *testing.T) {
	const text = "#include <iostream>\nint main() { system(\"pause\"); }"
	if standIns := Find(programOf(text), true).StandIns("linux"); !standIns.IsZero() {
		t.Errorf("it gets %q", standIns.Flags)
	}
}

func TestAnyTokensGiveStandInsOfTheirOwnNames(t *testing.T) {
	words := strings.Fields(`# include if ifndef define endif < > ( ) { } :: void main _tmain system "pause" "PCH.h" ` +
		`"../conio.h" conio . h getch __int64 ;`)
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		text := ""
		for range random.IntN(12) {
			text += words[random.IntN(len(words))] + []string{" ", " ", "\n"}[random.IntN(3)]
		}
		for _, file := range Find(programOf(text), false).StandIns("windows").Files {
			name := strings.ToLower(strings.TrimPrefix(file.Name, folder))
			if _, isKnown := headers[name]; !isKnown && name != "habits.h" {
				t.Fatalf("%q is given %s", text, file.Name)
			}
		}
	}
}
