//go:build linux

package main

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"
)

// A slip turns a right example into a wrong program.
type slip struct {
	title    string
	of       language
	old, new string
}

var (
	inC      = language{file: "main.c", example: "accepted/bfs.c"}
	inPython = language{file: "main.py", example: "accepted/bfs.py"}
	inJava   = language{file: "Bfs.java", example: "accepted/Bfs.java"}
)

var slips = []slip{
	{"C, a wrong bound", inC, "nr >= rows", "nr >= cols"},
	{"C, a loop that changes nothing", inC, "head++;", ""},
	{"C++, a wrong bound", iostream, "< rows - 1", "< cols - 1"},
	{"C++, a loop that changes nothing", iostream, "; waiting.pop())", ";)"},
	{"C++, a loop that fills the memory", iostream, " || from[next] >= 0", ""},
	{"C++ with `<bits/stdc++.h>`, a wrong bound", bits, "< rows - 1", "< cols - 1"},
	{"Python, a wrong bound", inPython, "nr < rows", "nr < cols"},
	{"Python, a loop that does not end", inPython, "waiting.popleft()", "waiting[0]"},
	{"Java, a wrong bound", inJava, "next.r >= rows", "next.r >= cols"},
}

// wrongPrograms compares each with the right program that it was made from, judged in full.
func (b *bench) wrongPrograms() {
	for _, s := range slips {
		right := s.of.source()
		if !strings.Contains(right, s.old) {
			panic(fmt.Sprintf("%s lacks %q", s.of.example, s.old))
		}
		whenRight, untilScore, untilEnd := timings{}, timings{}, timings{}
		b.inTurns(b.rounds, func(with build) {
			b.writeEdited(s.of.file, right)
			whenRight.add(with, b.mazejudge(with, "run", "maze", s.of.file))
			b.awaitSpeedups()
			b.writeEdited(s.of.file, strings.Replace(right, s.old, s.new, 1))
			score, end := b.runWrong(with, s.of.file)
			untilScore.add(with, score)
			untilEnd.add(with, end)
		}, nil)
		over := func(t timings) func(build) figure {
			return func(with build) figure { return figure{cost: median(t[with]), baseline: median(whenRight[with])} }
		}
		b.printRow("`run maze`, "+s.title+": to the score", "the right program", over(untilScore))
		b.printRow("… to the end", "the right program", over(untilEnd))
	}
}

func (b *bench) runWrong(with build, file string) (untilScore, untilEnd cost) {
	command := exec.Command(with.binary(), "run", "maze", file)
	command.Env = append(os.Environ(), "MAZEJUDGE_CACHE="+with.cache())
	command.Dir = b.folder
	stdout, err := command.StdoutPipe()
	must(err)
	began := time.Now()
	must(command.Start())
	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		if strings.HasPrefix(lines.Text(), "Score:") {
			untilScore.wall = time.Since(began)
		}
	}
	_ = command.Wait() // the exit code is looked at below
	if command.ProcessState.ExitCode() != 1 || untilScore.wall == 0 {
		panic(fmt.Sprintf("%s: %s", command, command.ProcessState))
	}
	return untilScore, cost{wall: time.Since(began)}
}
