//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

const examples = "submissions/maze/"

// loop is the baseline: build, then run each case, with no sandbox and no checking.
func loop(build, run, cases string) string {
	return fmt.Sprintf("%s; for f in %s/*/*.in; do %s <$f >/dev/null; done", build, cases, run)
}

// edit makes a program that no cache has seen, by adding a line of code to it.
func (b *bench) edit(source, text string) string {
	b.edits++
	line := map[string]string{
		".c": "int edit = %d;", ".cpp": "int edit = %d;", ".go": "var edit = %d", ".java": "class Edit%d {}", ".py": "edit = %d",
	}[filepath.Ext(source)]
	return text + fmt.Sprintf(line+"\n", b.edits)
}

// cppPrograms returns one solution with <iostream> and the same with <bits/stdc++.h>.
func cppPrograms() [2]string {
	plain := read(examples + "accepted/bfs.cpp")
	return [2]string{plain, regexp.MustCompile(`(#include .*\n)+`).ReplaceAllString(plain, "#include <bits/stdc++.h>\n")}
}

func (b *bench) edited() {
	cpp := cppPrograms()
	for _, l := range []struct{ title, file, text, build, run, target string }{
		{"C++ with `<iostream>`", "main.cpp", cpp[0], "g++ -O2 main.cpp -o main", "./main", "0.75"},
		{"C++ with `<bits/stdc++.h>`", "main.cpp", cpp[1], "g++ -O2 main.cpp -o main", "./main", "0.5"},
		{"Java", "Bfs.java", read(examples + "accepted/Bfs.java"), "javac Bfs.java", "java Bfs", ""},
		{"Python", "main.py", read(examples + "accepted/bfs.py"), "python=$(python3 -c 'import sys; print(sys.executable)')", "$python main.py", ""},
		{"Go", "main.go", read(examples + "accepted/bfs.go"), "go build -o main main.go", "./main", ""},
	} {
		judge := func() cost {
			b.write(l.file, b.edit(l.file, l.text))
			return b.run("./mazejudge", "run", "maze", l.file)
		}
		must(os.RemoveAll(b.path("cache")))
		first, second := judge(), judge()
		ours, theirs := compare(b.rounds, judge, func() cost { return b.shell(loop(l.build, l.run, "cases")) })
		row("`run maze`, edited, "+l.title, ours, theirs, "the loop", l.target)
		row("… its first run, on an empty cache", first, theirs, "the loop", "")
		if l.target != "" {
			row("… its second, which precompiles the header", second, theirs, "the loop", "")
		}
	}
}

// problem writes the problem maze with other limits and groups.
func (b *bench) problem(name string, side int, groups string) {
	settings, _, _ := strings.Cut(read("problems/maze/problem.toml"), "[[group]]")
	settings = strings.NewReplacer("= 1000", fmt.Sprint("= ", side), "32MiB", "128MiB").Replace(settings)
	b.write(name+"/problem.toml", settings+"[[group]]\nname = 'all'\npoints = 100\ngenerate = ["+groups+"]\n")
	b.shell(fmt.Sprintf("./mazejudge gen %s -o %[1]s-cases", name))
}

func (b *bench) tinyCases() {
	b.problem("tiny", 10, "{kind = 'loops', rows = 5, cols = 5, count = 3000}")
	ours, theirs := compare(b.rounds, func() cost {
		b.write("main.cpp", b.edit("main.cpp", cppPrograms()[0]))
		return b.run("./mazejudge", "run", "tiny", "main.cpp", "--jobs", "1")
	}, func() cost { return b.shell(loop("g++ -O2 main.cpp -o main", "./main", "tiny-cases")) })
	row("3,000 tiny cases, `--jobs 1`", ours, theirs, "the loop", "1.6")
}

func (b *bench) solving() {
	b.write("peer.cpp", read(b.peer))
	b.shell("g++ -O2 -w peer.cpp -o peer")
	for _, kind := range []string{"open", "loops", "snake"} {
		b.problem("big", 3163, fmt.Sprintf("{name = 'x1', kind = '%s', rows = 1000, cols = 1000}, {name = 'x10', kind = '%[1]s', rows = 3163, cols = 3163}", kind))
		const small, big = "big-cases/all/x1", "big-cases/all/x10"
		ours, theirs := compare(b.rounds, func() cost { return b.shell("exec ./mazejudge solve maze " + small + ".in") },
			func() cost { return b.shell("ulimit -s 262144; exec ./peer <" + small + ".in") })
		row("`solve maze`, 1000×1000 "+kind, ours, theirs, filepath.Base(b.peer), "0.25")
		for _, command := range []string{"solve", "check"} {
			on := func(stem string) func() cost {
				args := []string{"./mazejudge", command, "big", stem + ".in", stem + ".ans"}
				if command == "solve" {
					args = args[:4]
				}
				return func() cost { return b.run(args...) }
			}
			ours, theirs = compare(b.rounds, on(big), on(small))
			row(fmt.Sprintf("… `%s` on ten times the cells (memory %.1f times)", command, ours.mib/theirs.mib), ours, theirs, "1000×1000", "12")
		}
	}
}

// grading starts from an empty cache, so the precompiled headers are paid for inside the figure.
func (b *bench) grading(students, rounds int) {
	b.shell("rm -rf class")
	for i := range students {
		b.write(fmt.Sprintf("class/s%d.cpp", i), b.edit("s.cpp", cppPrograms()[i%2]))
	}
	grade := []string{"./mazejudge", "grade", "maze", "class", "--out", "grades"}
	first, theirs := compare(rounds, func() cost {
		b.shell("rm -rf cache grades")
		return b.run(grade...)
	}, func() cost {
		return b.shell("for s in class/*.cpp; do " + loop("g++ -O2 $s -o main", "./main", "cases") + "; done")
	})
	again := b.run(grade...)
	row(fmt.Sprintf("`grade`, %d correct C++ programs, empty cache", students), first, theirs, "the loop", "0.45")
	row("… again, with nothing changed", again, first, "its first run", "0.05")
}

// mixedClass grades right and wrong programs in four languages, then again after one new case.
func (b *bench) mixedClass(students int, smallCases bool) {
	b.shell("rm -rf cache class grades hw; ./mazejudge new hw --from maze")
	cases := "all cases"
	if smallCases {
		settings := read(b.path("hw/problem.toml"))
		b.write("hw/problem.toml", settings[:strings.LastIndex(settings, "[[group]]")])
		cases = "the small cases"
	}
	mix := strings.Fields(`accepted/bfs.c accepted/bfs.cpp wrong_answer/stack.c accepted/bfs.c wrong_answer/origin.c accepted/bfs.go
		wrong_answer/depth_first.cpp accepted/bfs.c compile_error/conio.c wrong_answer/diagonal.c accepted/bfs.cpp wrong_answer/short_distance.c
		accepted/bfs.c wrong_answer/prompts.c run_time_error/small_array.c accepted/bfs.c wrong_answer/wraps.c accepted/bfs.cpp accepted/bfs.c accepted/bfs.py`)
	for i := range students {
		example := mix[i%len(mix)]
		b.write(fmt.Sprintf("class/s%d/maze%s", i, filepath.Ext(example)), b.edit(example, read(examples+example)))
	}
	grade := []string{"./mazejudge", "grade", "hw", "class", "--out", "grades"}
	first := b.run(grade...)
	b.shell(`printf 'S..#\n.#.E\n' | ./mazejudge case add hw basic/new -`)
	again := b.run(grade...)
	fmt.Printf("| `grade`, %d mixed programs on %s | %.3g s, %.0f MiB | | | 300 MiB |\n", students, cases, first.wall.Seconds(), first.ownMiB)
	row(fmt.Sprintf("… again, after one new case (%.0f MiB)", again.ownMiB), again, first, "its first run", "")
}
