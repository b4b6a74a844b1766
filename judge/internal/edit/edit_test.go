package edit_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/mazejudge/judge/internal/edit"
	"example.com/mazejudge/judge/internal/source"
	"example.com/mazejudge/judge/lexer"
)

var terms = edit.Terms{Symbols: []string{"#", "."}, Phrases: []string{"NO"}, Cell: "(r,c)"}

func parse(dialect edit.Dialect, text string) *edit.Program {
	const name = "src/a"
	return edit.Parse(&source.Program{
		Main:    name,
		Sources: []string{name},
		Files:   []source.File{{Name: name, Data: []byte(text)}},
		Names:   map[string]string{name: "a"},
	}, dialect)
}

const inC = `#include <stdio.h>
#ifdef LOCAL
int unused = 7;
#endif
const int N = 100;
int dx[] = {1, 0}, seen[9][9];
int main(void) {
    int n = 2, m = 3; /* a < b */
    for (int i = 0; i < 4; i++)
        if (i < n) puts("no");
    while (n > 0) { int x = n, y = m; seen[x][y] = 1; n -= x; }
    return 0;
}
`

const inPython = `from collections import deque
seen = [[False] * 3] * 2
q = deque([(0, 0)])
while q:
    r, c = q.pop()
    if r < 2 and not seen[r][c]:
        q.append((r + 1, c))
    print(f"({r},{c})")
for i in range(9): pass
`

func TestEditsMendSlipsOnTheirLines(t *testing.T) {
	for _, test := range []struct {
		dialect edit.Dialect
		text    string
		line    int
		kind    edit.Kind
		after   string
		isWoven bool
	}{
		{edit.C, inC, 6, edit.Constant, "int dx[] = {-1, 0}, seen[9][9];", true},
		{edit.C, inC, 10, edit.Comparison, `if (i <= n) puts("no");`, true},
		{edit.C, inC, 10, edit.WrongName, `if (i < m) puts("no");`, true},
		{edit.C, inC, 10, edit.Constant, `if (i < n) puts("NO");`, true},
		{edit.C, inC, 10, edit.MissingJump, `if (i < n) { puts("no"); return 0; }`, true},
		{edit.C, inC, 11, edit.WrongOrder, "seen[y][x] = 1;", true},
		{edit.CPlusPlus, inC, 5, edit.TooSmall, "const int N = 1000;", false},
		{edit.Python, inPython, 2, edit.SharedRows, "seen = [[False] * 3 for _ in range(2)]", true},
		{edit.Python, inPython, 5, edit.WrongEnd, "r, c = q.popleft()", true},
		{edit.Python, inPython, 7, edit.MissingMark, "q.append((r + 1, c)); seen[r + 1][c] = True", true},
		{edit.Python, inPython, 8, edit.Indentation, `        print(`, true},
		{edit.Python, inPython, 8, edit.OffByOne, `print(f"({r + 1},{c + 1})")`, true},
	} {
		program := parse(test.dialect, test.text)
		isIt := func(e *edit.Edit) bool {
			_, after := program.Shown(e)
			return e.Line == test.line && e.Kind == test.kind && e.IsWoven() == test.isWoven &&
				strings.Contains(after[0], test.after)
		}
		if !slices.ContainsFunc(program.Edits(terms), isIt) {
			t.Errorf("no edit gives %s", test.after)
		}
	}
}

func TestNothingIsEditedThatTheCompilerCannotSee(t *testing.T) {
	program := parse(edit.C, inC)
	for _, e := range program.Edits(terms) {
		edited := program.Text(e)
		_, loop, _ := strings.Cut(edited, "while (")
		keepsTheRest := strings.Contains(edited, "int unused = 7;") && strings.Contains(edited, "/* a < b */")
		if !keepsTheRest || strings.Contains(loop, "[i]") || strings.Contains(loop, "= i") {
			t.Errorf("line %d:\n%s", e.Line, edited)
		}
	}
}

func TestOnlyLoopsThatMayNotEndAreCounted(t *testing.T) {
	for dialect, text := range map[edit.Dialect]string{edit.C: inC, edit.Python: inPython} {
		loops := parse(dialect, text).Loops()
		if len(loops) != 1 || !strings.Contains(strings.Split(text, "\n")[loops[0].Line-1], "while") {
			t.Errorf("got %+v", loops)
		}
	}
}

func TestALongLoopThatEndsIsNotCounted(t *testing.T) {
	for loop, isCounted := range map[string]bool{
		"for (i = 999999; i >= 0; i--) a[i] = 0;": false,
		"for (i = 0; i < n; i++) a[i] = 0;":       false,
		"while (i < 999999) a[i++] = 0;":          false,
		"for (i = n; i >= 0; i++) a[i] = 0;":      true,
		"for (i = 0; i < n; i++) a[n++] = 0;":     true,
		"for (i = 0; i < tail; i++) push();":      true,
	} {
		text := "int a[9], tail; void push() { tail++; } int main() { int i, n; " + loop + "}"
		got := len(parse(edit.C, text).Loops()) == 1
		if got != isCounted {
			t.Errorf("%s: counted: %t", loop, got)
		}
	}
}

func TestAnEditThatTheCompilerRefusesIsDropped(t *testing.T) {
	program := parse(edit.C, inC)
	edits := slices.DeleteFunc(program.Edits(terms), func(e *edit.Edit) bool { return !e.IsWoven() })
	woven := program.Weave(edits)
	lines := strings.Split(string(woven.Source.Files[0].Data), "\n")
	refused := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, "i <= n") })
	if !woven.Mend(fmt.Sprintf("src/a:%d:7: error: no", refused+1)) || len(woven.Edits) != len(edits)-1 {
		t.Errorf("%d of %d edits are left", len(woven.Edits), len(edits))
	}
	if strings.Contains(string(woven.Source.Files[0].Data), "i <= n") {
		t.Error("the edit is still woven in")
	}
	if woven.Mend("collect2: error: ld returned 1 exit status") {
		t.Error("a log that names no edit can be mended")
	}
}

func TestAVeryLongProgramIsNotEdited(t *testing.T) {
	if parse(edit.C, "int main() {"+strings.Repeat("a = b;", 10_000)+"}") != nil {
		t.Error("it was parsed")
	}
}

var dialects = map[string]edit.Dialect{".c": edit.C, ".cpp": edit.CPlusPlus, ".java": edit.Java, ".py": edit.Python}

// Macros can make valid code look broken, and a student's text is parsed outside any sandbox.
func TestMangledProgramsCanBeEditedAndWoven(t *testing.T) {
	names, _ := filepath.Glob("../../../testdata/slips/*/*")
	if len(names) == 0 {
		t.Fatal("there are no programs")
	}
	dice := rand.New(rand.NewPCG(1, 1))
	for _, name := range names {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for range 20 {
			mangled := mangle(string(text), dice)
			program := parse(dialects[filepath.Ext(name)], mangled)
			edits := program.Edits(terms)
			for _, e := range edits {
				before, after := program.Shown(e)
				if len(before) == 0 || len(before) != len(after) || e.Line < 1 {
					t.Fatalf("line %d: %q to %q in\n%s", e.Line, before, after, mangled)
				}
			}
			program.Weave(slices.DeleteFunc(edits, func(e *edit.Edit) bool { return !e.IsWoven() }))
		}
	}
}

// mangle drops and repeats some tokens, and may cut the text short.
func mangle(text string, dice *rand.Rand) string {
	for range 1 + dice.IntN(30) {
		tokens := slices.Collect(lexer.Tokens("", text))
		at, other := tokens[dice.IntN(len(tokens))], tokens[dice.IntN(len(tokens))]
		text = text[:at.Offset] + []string{"", other.Text, at.Text + other.Text}[dice.IntN(3)] + text[at.End():]
	}
	return text[:min(len(text), dice.IntN(3*len(text)))]
}

func BenchmarkTheLongestPrograms(b *testing.B) {
	for name, each := range map[string]string{
		"variables": "int v%d = n;",
		"cells":     "q.push({r + %[1]d, c + %[1]d}); t[r][c] = 1;",
		"nesting":   "n = (%d + ",
	} {
		text := "int t[9][9]; int main() { int n, m, r, c; while (n) {"
		for i := 0; len(text) < 28_000; i++ {
			text += fmt.Sprintf(each, i)
		}
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				parse(edit.CPlusPlus, text+";}}").Edits(terms)
			}
		})
	}
}
