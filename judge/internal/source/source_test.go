package source

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/mazejudge/judge/message"
)

const (
	cMain    = "int main() {}"
	javaMain = "public static void main(String[] a) {}"
)

var kinds = []Kind{
	{Language: "c", Syntax: C, Extensions: []string{".c"}, Support: []string{".h"}, Main: `\bmain\s*\(\)\s*\{`},
	{Language: "cpp", Syntax: C, Extensions: []string{".cpp"}, Also: []string{".c"}, Main: `\bmain\s*\(\)\s*\{`},
	{Language: "java", Syntax: Java, Extensions: []string{".java"}, Main: `void\s+main\s*\(`},
	{Language: "python", Syntax: "python", Extensions: []string{".py"}, Main: `input\(`},
	{Language: "php", Syntax: "php", Extensions: []string{".php"}, Main: `STDIN`},
	{Language: "js", Syntax: "javascript", Extensions: []string{".js"}, Main: `stdin`},
}

// filesOf takes names and texts in turn.
func filesOf(pairs ...string) (files []File) {
	for pair := range slices.Chunk(pairs, 2) {
		files = append(files, File{Name: pair[0], Data: []byte(pair[1])})
	}
	return files
}

func wantRefusal(t *testing.T, err error, want message.Message) {
	t.Helper()
	if message.KindOf(err) != message.BadSubmission || message.Of(err).ID() != want.ID() {
		t.Errorf("got %.200v, want the refusal %s", err, want.ID())
	}
}

func TestFindsTheProgram(t *testing.T) {
	for _, c := range []struct {
		want  string
		files []File
	}{
		{"cpp [src/a.cpp src/b.cpp src/q.c]", filesOf(
			"a.cpp", cMain, "b.cpp", "// "+cMain+"\nint f;", "q.c", "int g;")},
		{"cpp [src/a.cpp]", filesOf("a.cpp", "#include \"queue.cpp\"\n"+cMain, "queue.cpp", "int f;")},
		{"cpp [src/a.cpp]", filesOf("a.cpp", cMain, "copy/a.cpp", cMain)},
		{"cpp [src/a.cpp]", filesOf("a.cpp", cMain, "notes.py", "x = 1")},
		{"c [src/a.c]", filesOf("a.c", cMain, "cmake-build-debug/id.c", cMain+" ", ".vs/x.c", cMain+" ", "a.exe", "")},
		{"python [src/run.py src/io2.py]", filesOf(
			"run.py", "import io2\nio2.go()", "io2.py", "def go(): input()", "__init__.py", "")},
		{"js [src/MAZE.js]", filesOf("MAZE.JS", "stdin")},
		{"java [src/0/Maze.java] a.b.Maze", filesOf(
			"x-1.java", "package a . b; class Q {"+javaMain+"} public class Maze {"+javaMain+"}")},
		{"java [src/0/Q.java] App$In", filesOf(
			"x.java", "public class Q { Object c = Q.class; } class App { static class In {"+javaMain+"} }")},
		{"java [src/0/A.java] A", filesOf("x.java", `/* \\u002a/ class B */ class \u0041 {`+javaMain+"}")},
		{"java [src/0/B.java] B", filesOf(
			"x.java", "class A { void f() { class Local {"+javaMain+"} } }class B{"+javaMain+"}")},
		{"java [src/0/Z.java src/1/Q.java] Z", filesOf(
			"Q.java", "public class Q {"+javaMain+"}", "Z.java", "class Z { Q q = new Q(); int n = q.n;"+javaMain+"}")},
	} {
		program, err := Find(c.files, kinds, Choice{})
		if err != nil {
			t.Errorf("%s: %v", c.files, err)
			continue
		}
		got := strings.TrimSpace(fmt.Sprint(program.Language, " ", program.Sources, " ", program.Class))
		if got != c.want {
			t.Errorf("%s: got %s, want %s", c.files, got, c.want)
		}
	}
}

func TestSaysWhyThereIsNoOneProgram(t *testing.T) {
	for _, c := range []struct {
		want  string
		files []File
	}{
		{"there are 2 programs (a.cpp, b.cpp)", filesOf("a.cpp", cMain, "b.cpp", cMain+" ")},
		{"there are 2 programs (a.cpp, b.py)", filesOf("a.cpp", cMain, "b.py", "input()")},
		{"there are 2 programs", filesOf(
			"A.java", "class M { M m = new M();"+javaMain+"}", "M.java", "class M {"+javaMain+"}")},
		{"a.c is empty, not a program", filesOf("a.c", " \r\n")},
		{"a.c is empty, not a program", filesOf("a.c", "", "a.h", "int f;")},
		{"a.docx is a Word document or a zip archive, not source code", filesOf("a.docx", "PK\x03\x04")},
		{"a.c is an executable, not source code", filesOf("a.c", "\x7fELF")},
		{"a.txt is not source code by its name", filesOf("a.txt", cMain)},
		{"there is no source file (.c .cpp .java .js .php .py) among a.txt, b", filesOf("a.txt", "", "b", "")},
		{"there is no source file, nor any other", nil},
	} {
		_, err := Find(c.files, kinds, Choice{})
		if message.KindOf(err) != message.BadSubmission || !strings.HasPrefix(message.Of(err).String(), c.want) {
			t.Errorf("%q: got %v, want %s", c.files, err, c.want)
		}
	}
}

func TestAChosenFileLeavesItsRivalsOut(t *testing.T) {
	files := filesOf("a.c", cMain, "b.c", cMain+" ", "q.c", "int q;")
	program, err := Find(files, kinds, Choice{Main: "b.c"})
	if err != nil || !slices.Equal(program.Sources, []string{"src/b.c", "src/q.c"}) {
		t.Errorf("got %v, error %v", program, err)
	}
	_, err = Find(files, kinds, Choice{Main: "z.c"})
	wantRefusal(t, err, noSuchMain)
}

func TestAHeaderIsStagedUnderEachSpelling(t *testing.T) {
	main := "#include \"lib/Queue.h\"\n#include \"lib/QUEUE.H\"\n" + cMain
	program, err := Find(filesOf("a.c", main, "lib/queue.h", "int q;"), kinds, Choice{})
	if err != nil {
		t.Fatal(err)
	}
	for _, staged := range []string{"src/lib/queue.h", "src/lib/Queue.h", "src/lib/QUEUE.H"} {
		if program.Names[staged] != "lib/queue.h" {
			t.Errorf("%s is not among %v", staged, program.Names)
		}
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
		program, err := Find(filesOf(c.name, c.text), kinds, Choice{})
		if err != nil || string(program.Files[0].Data) != c.want || program.Legacy != c.legacy {
			t.Errorf("%q: got %+v, error %v", c.text, program, err)
		}
	}
}

func TestANamedEncodingIsUsedOrRefused(t *testing.T) {
	gbk, err := Encoding("gbk")
	if err != nil {
		t.Fatal(err)
	}
	program, err := Find(filesOf("a.py", "'\xc3\xd4'"), kinds, Choice{Encoding: gbk})
	if err != nil || string(program.Lead) != "'迷'" {
		t.Errorf("got %+v, error %v", program, err)
	}
	_, err = Encoding("morse")
	if message.KindOf(err) != message.BadInput {
		t.Errorf("got %v, want bad input", err)
	}
}
