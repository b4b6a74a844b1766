package source

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path"
	"runtime"
	"strings"
	"testing"
	"unicode"

	"example.com/mazejudge/judge/message"
)

// beside returns a C program and count other files. pattern makes a name of a number.
func beside(count int, pattern string, text func(i int) string) []File {
	files := filesOf("main.c", cMain)
	for i := range count {
		files = append(files, filesOf(fmt.Sprintf(pattern, i), text(i))...)
	}
	return files
}

func variable(i int) string { return fmt.Sprintf("int v%d;", i) }
func nothing(int) string    { return "" }

const header = "abcdefghij.h"

// misspelt returns count includes of header, each in a letter case of its own.
func misspelt(count int) string {
	var text strings.Builder
	for i := 1; i <= count; i++ {
		name := []rune(header)
		for at := range name {
			if i>>at&1 == 1 {
				name[at] = unicode.ToUpper(name[at])
			}
		}
		fmt.Fprintf(&text, "#include \"%s\"\n", string(name))
	}
	return text.String() + cMain
}

func TestWhatCannotBeStagedIsRefused(t *testing.T) {
	long := strings.Repeat("n", 200)
	for label, c := range map[string]struct {
		want  message.Message
		files []File
	}{
		"big":                 {tooMuch, filesOf("a.c", strings.Repeat("x", MaxBytes+1))},
		"many":                {tooMuch, beside(MaxFiles, "%d.h", variable)},
		"many empty":          {tooMuch, beside(5000, "%d.h", nothing)},
		"twice":               {nameTwice, filesOf("a.c", cMain, "a.c", "int f;")},
		"file and folder":     {nameTwice, filesOf("a.c", cMain, "a.c/b.c", "int f;")},
		"empty in a file":     {nameTwice, filesOf("a.c", cMain, "a.c/b.h", "")},
		"new ending a folder": {nameTwice, filesOf("A.JS", "stdin", "A.js/b.js", "1")},
		"not UTF-8":           {unusableName, filesOf("a.c", cMain, "\xff.h", "")},
		"outside":             {unusableName, filesOf("../a.c", cMain)},
		"long part":           {longName, filesOf("a.c", cMain, long+long+".h", "")},
		"long path":           {longName, filesOf(path.Join(long, long, long+".c"), cMain)},
		"deep":                {deepName, filesOf(strings.Repeat("d/", maxDepth+1)+"a.c", cMain)},
		"many folders":        {tooManyFolders, beside(150, "%d/"+strings.Repeat("d/", 30)+"a.h", variable)},
		"long command":        {longCommand, beside(150, long+"%d.c", variable)},
		"long include flags":  {longCommand, beside(150, long+"%d/a.h", variable)},
		"long class":          {longClass, filesOf("a.java", "class "+strings.Repeat(long, 1000)+"{"+javaMain+"}")},
		"deep package":        {longClass, filesOf("a.java", "package "+strings.Repeat("p.", 40)+"p; class A {}")},
		"many copies":         {tooManySpellings, filesOf("a.c", misspelt(maxCopies+1), header, "int f;")},
		"big copies":          {tooManySpellings, filesOf("a.c", misspelt(99), header, strings.Repeat(long, 300))},
	} {
		if runtime.GOOS != "linux" && label == "new ending a folder" {
			c.want = caseClash
		}
		t.Run(label, func(t *testing.T) {
			_, err := Find(c.files, kinds, Choice{})
			wantRefusal(t, err, c.want)
		})
	}
}

func TestADeepPackageIsSeenHoweverItIsSpelt(t *testing.T) {
	for _, keyword := range []string{`p\uu0061ckage `, `// \u000d package `, "pack\u200bage ", "package €"} {
		text := keyword + strings.Repeat("p.", 40) + "p; class A {}"
		_, err := Find(filesOf("a.java", text), kinds, Choice{})
		wantRefusal(t, err, longClass)
	}
}

func TestAnAddedEndingMustFitTheName(t *testing.T) {
	_, err := Find(filesOf(strings.Repeat("n", maxPartBytes), "input()"), kinds[3:4], Choice{Forced: true})
	wantRefusal(t, err, longName)
}

func TestNamesAreRefusedOnlyWhereTheSystemCannotTakeThem(t *testing.T) {
	for _, c := range []struct{ first, second, refusedOn string }{
		{"a.h", "A.h", "darwin windows"},
		{"a.c", "A.c/b.c", "darwin windows"},
		{"lib/a.h", "LIB/b.h", ""},
		{"a.c", "what?.c", "windows"},
		{"a.c", "old./a.c", "windows"},
	} {
		for _, system := range []string{"linux", "darwin", "windows"} {
			taken := newLayout(system)
			_ = taken.add(c.first)
			err := taken.add(c.second)
			if (err != nil) != strings.Contains(c.refusedOn, system) {
				t.Errorf("%s beside %s on %s: error %v", c.second, c.first, system, err)
			}
		}
	}
}

func randomFiles(random *rand.Rand) (files []File) {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	part := func() string {
		return pick("a.c", "a.h", "A.h", "a.py", "a.PY", "a.java", "\xff.h", strings.Repeat("k", 253)+".h")
	}
	for range 1 + random.IntN(4) {
		name := pick("", "", part()+"/") + part()
		kelvins := strings.Repeat("\u212a", 253) // in lower case they are k, and a third as long
		text := pick("", cMain, "input()", `#include "A.h"`, `#include "`+kelvins+`.h"`, "class A {"+javaMain+"}")
		files = append(files, filesOf(name, text)...)
	}
	return files
}

func TestWhatIsAcceptedCanBeWritten(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	accepted := 0
	for range 1500 {
		files := randomFiles(random)
		program, err := Find(files, kinds, Choice{})
		if message.KindOf(err) == message.BadSubmission {
			continue
		}
		if err == nil {
			err = write(t.TempDir(), program.Files)
		}
		if err != nil {
			t.Fatalf("%.40q: %v", files, err)
		}
		accepted++
	}
	if accepted < 200 {
		t.Errorf("only %d were accepted", accepted)
	}
}

func write(folder string, files []File) error {
	for _, file := range files {
		name := path.Join(folder, file.Name)
		if err := os.MkdirAll(path.Dir(name), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(name, file.Data, 0o666); err != nil {
			return err
		}
	}
	return nil
}

// costly makes submissions that grow with n, and have about 1 MiB when n is 190.
var costly = map[string]func(n int) []File{
	"headers that include each other": func(n int) []File {
		var includes strings.Builder
		for i := range n {
			fmt.Fprintf(&includes, "#include \"header%d.h\"\n", i)
		}
		return beside(n, "header%d.h", func(int) string { return includes.String() })
	},
	"sources that differ at the end": func(n int) []File {
		return beside(n, "%d.c", func(i int) string { return strings.Repeat("int x;", 900) + variable(i) })
	},
	"nested classes with a main each": repeating("a.java", "class A{void main(){}"),
	"packages that never end":         repeating("a.java", "package public "),
	"escapes":                         repeating("a.java", `\uuu0061\\`),
	"mentions":                        repeating("a.java", "a."),
	"open includes":                   repeating("a.php", "include "),
	"blank lines":                     repeating("a.py", "\n \n#"),
	"quotes":                          repeating("a.c", "'"),
}

// repeating adds a second file, since a lone one is not searched for mentions.
func repeating(name, piece string) func(n int) []File {
	return func(n int) []File {
		return filesOf(name, strings.Repeat(piece, n*5400/len(piece)), "other"+path.Ext(name), "x")
	}
}

// allocatedPerByte counts work by the memory that it asks for, which does not depend on the machine's load.
func allocatedPerByte(files []File) float64 {
	size := 0
	for _, file := range files {
		size += len(file.Data)
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, _ = Find(files, kinds, Choice{})
	runtime.ReadMemStats(&after)
	return float64(after.TotalAlloc-before.TotalAlloc) / float64(size)
}

func TestWorkIsLinearInTheSource(t *testing.T) {
	for label, submission := range costly {
		small := allocatedPerByte(submission(4))
		large := allocatedPerByte(submission(32))
		if large > 2*small {
			t.Errorf("%s: each byte costs %.0f bytes, and %.0f in a smaller submission", label, large, small)
		}
	}
}

func BenchmarkFind(b *testing.B) {
	for label, submission := range costly {
		for _, n := range []int{19, 190} {
			files := submission(n)
			b.Run(fmt.Sprint(label, "/", n), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					_, _ = Find(files, kinds, Choice{})
				}
			})
		}
	}
}
