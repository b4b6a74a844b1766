package main

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"example.com/mazejudge/judge"
)

func gbk(text string) string {
	encoded, _ := simplifiedchinese.GBK.NewEncoder().String(text)
	return encoded
}

// oneMaze is an input whose answer is "0 0", "0 1".
const oneMaze = "1 2\n3 4\n"

// idioms has a shortest program in each language, with BODY before it prints the answer to oneMaze.
// BODY is on line 5, and in C on line 6.
var idioms = map[string]string{
	".c": "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\nTOP\n" +
		"int main(void) {\nBODY\nputs(\"0 0 0 1\"); return 0; }\n",
	".cpp": "#include <cstdio>\n#include <vector>\nTOP\nint main() {\nBODY\nputs(\"0 0 0 1\"); }\n",
	".py":  "TOP\n\n\n\nBODY\nprint('0 0 0 1')\n",
	".java": "public class Maze {\nTOP\n\n" +
		"public static void main(String[] a) {\nBODY\nSystem.out.println(\"0 0 0 1\"); } }\n",
	".go":  "package main\nimport \"fmt\"\nTOP\nfunc main() {\nBODY\nfmt.Println(\"0 0 0 1\") }\n",
	".rs":  "TOP\n\n\nfn main() {\nBODY\nprintln!(\"0 0 0 1\"); }\n",
	".js":  "TOP\n\n\n\nBODY\nconsole.log('0 0 0 1');\n",
	".php": "<?php\nTOP\n\n\nBODY\necho '0 0 0 1';\n",
}

// program fills in the idiom of a file's language.
func program(name, top, body string) string {
	idiom := idioms[strings.ToLower(path.Ext(name))]
	return strings.NewReplacer("TOP", top, "BODY", body).Replace(idiom)
}

// once judges a source on oneMaze.
func (d *desk) once(source string, flags ...string) *judge.Report {
	d.Helper()
	d.write("one.in", oneMaze)
	return d.judge(append(flags, "--quick", "--input", "one.in", "--", "small", source)...)
}

func TestSourcesAsPeopleSaveThem(t *testing.T) {
	t.Parallel()
	for extension := range idioms {
		t.Run(extension, func(t *testing.T) {
			t.Parallel()
			need(t, extension)
			d := newDesk(t)
			comment := "// 迷宫，昞" // in GBK the last byte is a backslash
			if extension == ".py" {
				comment = "#" + comment
			}
			clean := program(extension, "", comment)
			windows := strings.ReplaceAll(clean, "\n", "\r\n")
			utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
			oddName := "-张三 it's (1)" + strings.ToUpper(extension)
			for _, text := range []string{"\ufeff" + windows, utf16, gbk(windows)} {
				d.write(oddName, text)
				d.wants(d.once(oddName), "AC", "")
			}

			d.write("a"+extension, clean)
			language := d.once("a" + extension).Language
			d.write("maze.txt", clean)
			d.wants(d.once("maze.txt", "--lang", language), "AC", "")
		})
	}
}

func TestFaultsAreToldInWords(t *testing.T) {
	t.Parallel()
	for i, c := range []struct {
		name, top, body string
		verdict         judge.Verdict
		says            string
	}{
		{"a.cpp", "#include <cmath>\nint y1;", "", "CE", "a function named y1: rename"},
		{"我的 a.cpp", "", "oops", "CE", "\n我的 a.cpp:"},
		{"hw-1.java", "", "oops;", "CE", "\nhw-1.java:5:"},
		{"a.py", "", `print "x"`, "CE", "This is Python 2"},
		{"a.py", "", `raw_input()`, "CE", "This is Python 2"},
		{
			"a.c", "", `puts("0 0 0 1"); return 7;`,
			"RE", "the answer was right, but the program exited with status 7; it must return 0",
		},
		{"a.py", "", `open("input.txt")`, "RE", "read from standard input, and print to standard output"},
		{"a.c", "volatile int zero;", `printf("%d", 7 / zero);`, "RE", "division by zero"},
		{"a.cpp", "", `std::vector<int>().at(1);`, "RE", "uncaught exception std::out_of_range"},
		{"a.py", "", "1 // 0", "RE", "division by zero, at a.py line 5"},
		{"a.py", "def f(): f()", "f()", "RE", "stack overflow"},
		{
			"hw-1.java", "", "a[3].length();",
			"RE", "ArrayIndexOutOfBoundsException: Index 3 out of bounds for length 0, at hw-1.java line 5",
		},
		{"a.java", "static void f() { f(); }", "f();", "RE", "stack overflow"},
		{"a.go", "var v []int", "fmt.Println(v[3])", "RE", "index out of range [3] with length 0, at a.go line 5"},
		{"a.rs", "", "Vec::<u8>::new().pop().unwrap();", "RE", "at a.rs line 5"},
		{"a.js", "", "null.x;", "RE", "at a.js line 5"},
		{"a.php", "", "intdiv(1, 0);", "RE", "division by zero, at a.php line 5"},
		// Each of these would stop by itself at 1 GiB or less.
		{
			"a.cpp", "", "std::vector<std::vector<char>> v; " +
				`for (int i = 0; i < 999; i++) v.emplace_back(1 << 20, 1); printf("%d", v[9][9]);`,
			"MLE", "out of memory",
		},
		{"a.py", "", "v = [b'x' * (1 << 20) for _ in range(999)]", "MLE", "out of memory"},
		{
			"a.java", "", "byte[][] v = new byte[999][]; for (int i = 0; i < 999; i++) v[i] = new byte[1 << 20];",
			"MLE", "out of memory",
		},
		{"a.go", "var v = make([]byte, 1<<30)", "for i := range v { v[i] = 1 }", "MLE", "out of memory"},
		{"a.rs", "", "std::hint::black_box(vec![1u8; 1 << 30]);", "MLE", "out of memory"},
		{
			"a.js", "", "const v = []; for (let i = 0; i < 999; i++) v.push(new Array(1 << 17).fill(1.5));",
			"MLE", "out of memory",
		},
		{"a.php", "", "for ($i = 0; $i < 999; $i++) $v[] = str_repeat('x', 1 << 20);", "MLE", "out of memory"},
		// The stack is as large as the memory.
		{"a.js", "function f(n) { return n ? f(n - 1) + 1 : 0; }", "f(200000);", "AC", ""},
		{"a.java", "static int f(int n) { return n > 0 ? f(n - 1) + 1 : 0; }", "f(300000);", "AC", ""},
	} {
		t.Run(fmt.Sprint(i, c.name), func(t *testing.T) {
			t.Parallel()
			need(t, c.name)
			d := newDesk(t)
			d.edit("small/problem.toml", "300ms", "2s")
			d.write(c.name, program(c.name, c.top, c.body))
			d.wants(d.once(c.name), c.verdict, c.says)
		})
	}
}

func TestProjectsInFoldersAndZips(t *testing.T) {
	t.Parallel()
	need(t, "g++", "javac", "python3")
	for name, files := range map[string][]string{
		"cpp": {
			"src/main.cpp", program(".cpp", `#include "Queue.h"`, "helper();"),
			"include/queue.h", "void helper();",
			"src/queue.cpp", "void helper() {}",
			"cmake-build-debug/CMakeFiles/id.cpp", "int main() {}",
			".vs/x.cpp", "junk",
			"Debug/main.exe", "MZ\x90",
		},
		"java": {
			"src/hw/A-1.java", "package hw; class Q {} class Later { public static void main(String[] a) { B.go(); } }",
			"src/hw/B.java", `package hw; public class B { static void go() { System.out.println("0 0 0 1"); } }`,
		},
		"python": {
			"main.py", "import queue\ninput()\nqueue.go()",
			"queue.py", "def go(): print('0 0 0 1')",
		},
	} {
		d := newDesk(t)
		for file := range slices.Chunk(files, 2) {
			d.write(name+"/"+file[0], file[1])
		}
		d.wants(d.once(name), "AC", "")

		d.write("project.zip", zipOf(files...))
		d.wants(d.once("project.zip"), "AC", "")
	}
}

func TestLegacyEncodings(t *testing.T) {
	t.Parallel()
	need(t, "gcc", "python3")
	d := newDesk(t)
	d.write("shut.in", "S#E")
	withNoPath := func(source string, flags ...string) *judge.Report {
		return d.judge(append(flags, "grid", source, "--quick", "--input", "shut.in")...)
	}
	d.write("a.c", gbk(changed(t, program(".c", "", ""), "0 0 0 1", "无法从起点走到终点!")))
	d.wants(withNoPath("a.c"), "AC", "")

	d.write("a.py", gbk("print('无法从起点走到终点!')"))
	d.wants(withNoPath("a.py"), "WA", "--encoding")
	d.wants(withNoPath("a.py", "--encoding", "gbk"), "AC", "")

	d.write("b.py", gbk("迷宫 = 1"))
	d.wants(withNoPath("b.py"), "CE", "--encoding")
}

func TestLimitsOnSubmissionsAreRefused(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	nested := "int main() {}"
	for _, name := range []string{"a.c", "b.zip", "c.zip", "d.zip", "e.zip"} {
		nested = zipOf(name, nested)
	}
	for _, c := range []struct{ name, content, says string }{
		{"big.c", strings.Repeat(" ", 3<<20), "over the limit of 1 MiB"},
		{"bomb.zip", zipOf("a.c", strings.Repeat(" ", 30<<20), "b.c", ""), "over the limit of 1 MiB"},
		{"deep.zip", nested, "past the limit"},
		{"link.zip", zipOf("a.c", "-> ../small/problem.toml"), "is a link"},
		{"escape.zip", zipOf("../a.c", "int main() {}"), "leads outside its folder"},
		{"cut.zip", zipOf("a.c", "int main() {}")[:40], "is damaged"},
		{"report.docx", zipOf("word/document.xml", ""), "is a Word document or a zip archive, not source code"},
		{"empty.c", "", "is empty, not a program"},
	} {
		d.write(c.name, c.content)
		d.expect(2, c.says, "run", "small", c.name)
	}
}

func TestLanguagesComeFromTheUser(t *testing.T) {
	t.Parallel()
	need(t, "gcc", "sh")
	d := newDesk(t)
	d.env = []string{"MAZEJUDGE_LANGUAGES=" + d.path("mine.toml")}
	d.write("mine.toml", `format_version = 1
[language.c]
flags = ["-DMINE"]
[language.shell]
extensions = [".sh"]
tool = ["sh"]
interpreted = true
run = ["{tool}", "{program}/{main}"]
[language.pypy]
like = "python"
tool = ["no-such-pypy"]
install = { linux = "get pypy", darwin = "get pypy", windows = "get pypy" }
[language.broken]
like = "c"
flags = ["--no-such-flag"]
`)
	d.write("hw/languages.toml", "format_version = 1\n[language.c]\nflags = []")
	d.write("hw/a.c", program(".c", "#ifndef MINE\n#error\n#endif", ""))
	d.wants(d.once("hw"), "AC", "")

	d.write("a.sh", "echo 0 0 0 1")
	d.wants(d.once("a.sh"), "AC", "")

	d.write("a.py", "1")
	d.expect(3, "install it with: get pypy", "run", "small", "a.py", "--lang", "pypy")
	d.expect(3, "even for a trivial program", "run", "small", "hw", "--lang", "broken")

	d.edit("mine.toml", "interpreted", "interpretted")
	d.expect(2, "mine.toml:7: language.shell.interpretted: unknown key", "doctor")
}

func TestDoctorTriesEachLanguage(t *testing.T) {
	t.Parallel()
	need(t, "gcc", "g++", "python3", "javac", "go", "rustc", "node", "php")
	d := newDesk(t)
	said := d.expect(0, `"isolation"`, "doctor", "--json").stdout
	if strings.Count(said, `"ok": true`) != 8 {
		t.Error(said)
	}
	d.env = []string{"PATH=" + d.folder}
	d.expect(3, "missing rust Rust needs rustc, which is not on PATH install it with:", "doctor")
}
