package source

import (
	"fmt"
	"strings"
	"testing"
)

var kinds = []Kind{
	{"c", C, []string{".c"}, nil, []string{".h"}, `\bmain\s*\(\)\s*\{`},
	{"cpp", C, []string{".cpp"}, []string{".c"}, []string{".h"}, `\bmain\s*\(\)\s*\{`},
	{"java", Java, []string{".java"}, nil, nil, `void\s+main\s*\(`},
	{"python", "python", []string{".py"}, nil, nil, `input\(`},
}

func find(choice Choice, pairs ...string) (*Program, error) {
	var files []File
	for i := 0; i < len(pairs); i += 2 {
		files = append(files, File{pairs[i], []byte(pairs[i+1])})
	}
	return Find(files, kinds, choice)
}

func TestFindsTheProgramOrSaysWhyNot(t *testing.T) {
	const main, javaMain = "int main() {}", "public static void main(String[] a) {}"
	for _, c := range []struct {
		files []string
		want  string
	}{
		{[]string{"a.cpp", main, "b.cpp", "// int main() {}\nint f;", "q.c", "int g;"}, "cpp [src/a.cpp src/b.cpp src/q.c]"},
		{[]string{"a.cpp", "#include \"queue.cpp\"\n" + main, "queue.cpp", "int f;"}, "cpp [src/a.cpp]"},
		{[]string{"a.cpp", main, "copy/a.cpp", main}, "cpp [src/a.cpp]"},
		{[]string{"a.c", main, "cmake-build-debug/id.c", main + " ", ".vs/x.c", main + "  ", "a.exe", ""}, "c [src/a.c]"},
		{[]string{"a.cpp", main, "b.cpp", main + " "}, "there are 2 programs (a.cpp, b.cpp)"},
		{[]string{"a.cpp", main, "b.py", "input()"}, "there are 2 programs (a.cpp, b.py)"},
		{[]string{"a.cpp", main, "notes.py", "x = 1"}, "cpp [src/a.cpp]"},
		{[]string{"run.py", "import io2\nio2.go()", "io2.py", "def go(): input()", "__init__.py", ""}, "python [src/run.py"},
		{[]string{"x-1.java", "package a.b; class Q {} public class Maze { " + javaMain + " }"}, "src/0/Maze.java] a.b.Maze"},
		{[]string{"x.java", "public class Q { Object c = Q.class; } class App { static class In { " + javaMain + " } }"}, "src/0/Q.java] App$In"},
		{[]string{"Q.java", "public class Q { " + javaMain + " }", "Z.java", "class Z { Q q = new Q(); " + javaMain + " }"}, "[src/0/Z.java src/1/Q.java] Z"},
		{[]string{"A.java", "class M { M m = new M(); " + javaMain + " }", "M.java", "class M { " + javaMain + " }"}, "there are 2 programs"},
		{[]string{"a.c", " \r\n"}, "a.c is empty, not a program"},
		{[]string{"a.docx", "PK\x03\x04"}, "is a Word document or a zip archive, not source code"},
		{[]string{"a.c", "\x7fELF"}, "is an executable, not source code"},
		{[]string{"a.txt", main}, "a.txt is not source code by its name"},
		{[]string{"a.c", main, "a.c/b.c", main}, "is used twice"},
		{[]string{"a.c", strings.Repeat("x", MaxBytes+1)}, "over the limit of 1 MiB"},
	} {
		program, err := find(Choice{}, c.files...)
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(program.Language, " ", program.Sources, " ", program.Class)
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%.80q: got %s, want %s", c.files, got, c.want)
		}
	}
}

func TestAChosenFileLeavesItsRivalsOut(t *testing.T) {
	program, err := find(Choice{Main: "b.c"}, "a.c", "int main() {}", "b.c", "int main() { }", "q.c", "int q;")
	if err != nil || fmt.Sprint(program.Sources) != "[src/b.c src/q.c]" {
		t.Errorf("got %v, error %v", program, err)
	}
}

func TestLegacyTextIsChangedOnlyWhereItCannotMatter(t *testing.T) {
	for _, c := range []struct {
		name, text, want string
		legacy           Legacy
	}{
		{"a.c", "// \x95\\\r\nint x;", "// ?\nint x;", Unicode}, // the second byte is a backslash
		{"a.c", "char q = '\"'; /* \xc3\xd4 */", "char q = '\"'; /* ? */", Unicode},
		{"a.c", "puts(\"// \xc3\xd4\\n\");", "puts(\"// \xc3\xd4\\n\");", LegacyBytes},
		{"a.c", "puts(\"\x95\\\");", "puts(\"\ufffd\");", LegacyBroken},
		{"a.py", "print('\xc3\xd4') # \xc3\xd4", "print('\ufffd') # ?", LegacyBroken},
		{"a.py", "# coding: gbk\nprint('\xc3\xd4')", "# coding: utf-8\nprint('迷')", Unicode},
	} {
		program, err := find(Choice{}, c.name, c.text)
		if err != nil || string(program.Files[0].Data) != c.want || program.Legacy != c.legacy {
			t.Errorf("%q: got %+v, error %v", c.text, program, err)
		}
	}
}
