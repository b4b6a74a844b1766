//go:build linux

package main

import (
	"fmt"
	"path/filepath"
	"strings"

	"example.com/mazejudge/cmd/internal/bench/lab"
)

// loop is the baseline: build, then run each case, with no sandbox and no checking.
func loop(compile, run, cases string) string {
	return fmt.Sprintf("%s; for f in %s/*/*.in; do %s <$f >/dev/null; done", compile, cases, run)
}

// A language is a right program, and the commands with which the loop builds and runs it.
type language struct {
	lab.Program
	name, title  string
	compile, run string
}

var (
	iostream = language{
		name: "iostream", title: "C++ with `<iostream>`", Program: lab.Iostream,
		compile: "g++ -O2 main.cpp -o main", run: "./main",
	}
	bits = language{
		name: "bits", title: "C++ with `<bits/stdc++.h>`", Program: lab.Bits,
		compile: "g++ -O2 main.cpp -o main", run: "./main",
	}
	languages = []language{
		iostream,
		bits,
		{
			name: "java", title: "Java", Program: lab.InJava,
			compile: "javac Bfs.java", run: "java Bfs",
		},
		{
			name: "python", title: "Python", Program: lab.InPython,
			// The loop must not pay on every case for a wrapper such as pyenv's.
			compile: "python=$(python3 -c 'import sys; print(sys.executable)')", run: "$python main.py",
		},
		{
			name: "go", title: "Go", Program: lab.InGo,
			compile: "go build -o main main.go", run: "./main",
		},
	}
)

func (b *bench) editedPrograms() {
	for _, l := range languages {
		b.editedProgram(l)
	}
}

func (b *bench) editedProgram(l language) {
	editAndRun := func(with build) cost {
		b.WriteEdited(l.File, l.Source())
		return b.mazejudge(with, "run", "maze", l.File)
	}
	first, second, third := timings{}, timings{}, timings{}
	b.inTurns(b.caches, func(with build) {
		lab.Remove(with.cache())
		// With no pause, so that a run may meet a speed-up that is still being made.
		first.add(with, editAndRun(with))
		second.add(with, editAndRun(with))
		third.add(with, editAndRun(with))
	}, nil)

	steady := timings{}
	baseline := b.inTurns(b.rounds,
		func(with build) { steady.add(with, editAndRun(with)) },
		func() cost { return b.shell(loop(l.compile, l.run, "cases")) },
	)
	b.printRow("`run maze`, edited, "+l.title, "the loop", steady.over(baseline))
	b.printRow("… its first run, on an empty cache", "the loop", first.over(baseline))
	b.printRow("… its second", "the loop", second.over(baseline))
	b.printRow("… its third", "the loop", third.over(baseline))
}

// problem writes the problem maze with another largest side and other recipes, and its cases into NAME-cases.
func (b *bench) problem(name string, side int, recipes ...string) {
	settings, _, _ := strings.Cut(lab.Read("problems/maze/problem.toml"), "[[group]]")
	settings = strings.NewReplacer("= 1000", fmt.Sprint("= ", side), "32MiB", "128MiB").Replace(settings)
	group := fmt.Sprintf("[[group]]\nname = 'all'\npoints = 100\ngenerate = [%s]\n", strings.Join(recipes, ", "))
	b.Write(name+"/problem.toml", settings+group)
	b.prepare("gen", name, "-o", name+"-cases")
}

func (b *bench) tinyCases() {
	b.problem("tiny", 10, "{kind = 'loops', rows = 5, cols = 5, count = 3000}")
	runs := timings{}
	editAndRun := func(with build) {
		b.WriteEdited(iostream.File, iostream.Source())
		runs.add(with, b.mazejudge(with, "run", "tiny", iostream.File, "--jobs", "1"))
	}
	baseline := b.inTurns(b.rounds, editAndRun, func() cost {
		return b.shell(loop(iostream.compile, iostream.run, "tiny-cases"))
	})
	b.printRow("3,000 tiny cases, `--jobs 1`", "the loop", runs.over(baseline))
}

// The cases of solving, without their extensions.
const (
	millionCells    = "big-cases/all/x1"
	tenMillionCells = "big-cases/all/x10"
)

func (b *bench) solving() {
	b.Write("peer.cpp", lab.Read(b.peer))
	b.shell("g++ -O2 -w peer.cpp -o peer")
	for _, kind := range []string{"open", "loops", "snake"} {
		b.problem("big", 3163,
			fmt.Sprintf("{name = 'x1', kind = '%s', rows = 1000, cols = 1000}", kind),
			fmt.Sprintf("{name = 'x10', kind = '%s', rows = 3163, cols = 3163}", kind))
		b.solvingBesideThePeer(kind)
		b.growth("solve", ".in")
		b.growth("check", ".in", ".ans")
	}
}

// solvingBesideThePeer starts both through the shell, which the peer needs for its stack.
func (b *bench) solvingBesideThePeer(kind string) {
	const input = millionCells + ".in"
	runs := timings{}
	baseline := b.inTurns(b.rounds,
		func(with build) {
			runs.add(with, b.shell(fmt.Sprintf("exec '%s' solve maze %s", with.binary(), input)))
		},
		func() cost { return b.shell("ulimit -s 262144; exec ./peer <" + input) },
	)
	b.printRow("`solve maze`, 1000×1000 "+kind, filepath.Base(b.peer), runs.over(baseline))
}

// growth compares a command on ten times the cells with itself. It is given the case's files of these extensions.
func (b *bench) growth(command string, extensions ...string) {
	runOn := func(with build, stem string) cost {
		args := []string{command, "big"}
		for _, extension := range extensions {
			args = append(args, stem+extension)
		}
		return b.mazejudge(with, args...)
	}
	big, small := timings{}, timings{}
	b.inTurns(b.rounds, func(with build) {
		big.add(with, runOn(with, tenMillionCells))
		small.add(with, runOn(with, millionCells))
	}, nil)
	b.printRow("… `"+command+"` on ten times the cells", "1000×1000", func(with build) figure {
		f := figure{cost: lab.Median(big[with]), baseline: lab.Median(small[with])}
		f.remark = fmt.Sprintf("%.1f times the memory", f.cost.MiB/f.baseline.MiB)
		return f
	})
}

func (b *bench) grade(with build, problem string) cost {
	return b.mazejudge(with, "grade", problem, "class", "--out", with.grades())
}

// grading starts from an empty cache, so the precompiled headers are paid for inside the figure.
func (b *bench) grading(students, rounds int) {
	lab.Remove(b.Path("class"))
	for i := range students {
		b.WriteEdited(fmt.Sprintf("class/s%d.cpp", i), lab.OfCppStudent(i).Source())
	}
	first, again := timings{}, timings{}
	gradeTwice := func(with build) {
		lab.Remove(with.cache(), with.grades())
		first.add(with, b.grade(with, "maze"))
		b.awaitSpeedups()
		again.add(with, b.grade(with, "maze"))
	}
	baseline := b.inTurns(rounds, gradeTwice, func() cost {
		return b.shell("for s in class/*.cpp; do " + loop("g++ -O2 $s -o main", "./main", "cases") + "; done")
	})
	b.printRow(fmt.Sprintf("`grade`, %d correct C++ programs, empty cache", students), "the loop", first.over(baseline))
	b.printRow("… again, with nothing changed", "its first run", func(with build) figure {
		return figure{cost: lab.Median(again[with]), baseline: lab.Median(first[with])}
	})
}

// A caseSet says which of maze's cases a mixed class is graded on.
type caseSet string

const (
	allCases   caseSet = "all cases"
	smallCases caseSet = "the small cases"
)

// mix is twenty students' programs.
var mix = []string{
	"accepted/bfs.c", "accepted/bfs.cpp", "wrong_answer/stack.c", "accepted/bfs.c",
	"wrong_answer/origin.c", "accepted/bfs.go", "wrong_answer/depth_first.cpp", "accepted/bfs.c",
	"compile_error/lost_header.c", "wrong_answer/diagonal.c", "accepted/bfs.cpp", "wrong_answer/short_distance.c",
	"accepted/bfs.c", "wrong_answer/prompts.c", "run_time_error/small_array.c", "accepted/bfs.c",
	"wrong_answer/wraps.c", "accepted/bfs.cpp", "accepted/bfs.c", "accepted/bfs.py",
}

// mixedClass grades right and wrong programs in four languages, then again after one new case.
func (b *bench) mixedClass(students int, cases caseSet) {
	lab.Remove(b.Path("class"), b.Path("hw"))
	b.prepare("new", "hw", "--from", "maze")
	if cases == smallCases {
		settings := lab.Read(b.Path("hw/problem.toml"))
		largeGroup := strings.LastIndex(settings, "[[group]]")
		b.Write("hw/problem.toml", settings[:largeGroup])
	}
	for i := range students {
		example := mix[i%len(mix)]
		b.WriteEdited(fmt.Sprintf("class/s%d/maze%s", i, filepath.Ext(example)), lab.Read(lab.Examples+example))
	}
	first, again := map[build]cost{}, map[build]cost{}
	b.inTurns(1, func(with build) {
		lab.Remove(with.cache(), with.grades())
		first[with] = b.grade(with, "hw")
	}, nil)
	b.Write("new.txt", "S..#\n.#.E\n")
	b.prepare("case", "add", "hw", "basic/new", "new.txt")
	b.inTurns(1, func(with build) { again[with] = b.grade(with, "hw") }, nil)

	ownMemory := func(c cost) string { return fmt.Sprintf("%.0f MiB", c.OwnMiB) }
	b.printRow(fmt.Sprintf("`grade`, %d mixed programs on %s", students, cases), "", func(with build) figure {
		return figure{cost: first[with], remark: ownMemory(first[with])}
	})
	b.printRow("… again, after one new case", "its first run", func(with build) figure {
		return figure{cost: again[with], baseline: first[with], remark: ownMemory(again[with])}
	})
}
