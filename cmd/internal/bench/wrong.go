//go:build linux

package main

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"

	"example.com/mazejudge/cmd/internal/bench/lab"
)

// A slip turns a right example into a wrong program.
type slip struct {
	title    string
	of       lab.Program
	old, new string
}

var slips = []slip{
	{"C, a wrong bound", lab.InC, "nr >= rows", "nr >= cols"},
	{"C, a loop that changes nothing", lab.InC, "head++;", ""},
	{"C++, a wrong bound", lab.Iostream, "< rows - 1", "< cols - 1"},
	{"C++, a loop that changes nothing", lab.Iostream, "; waiting.pop())", ";)"},
	{"C++, a loop that fills the memory", lab.Iostream, " || from[next] >= 0", ""},
	{"C++ with `<bits/stdc++.h>`, a wrong bound", lab.Bits, "< rows - 1", "< cols - 1"},
	{"Python, a wrong bound", lab.InPython, "nr < rows", "nr < cols"},
	{"Python, a loop that does not end", lab.InPython, "waiting.popleft()", "waiting[0]"},
	{"Java, a wrong bound", lab.InJava, "next.r >= rows", "next.r >= cols"},
}

// wrongPrograms compares each with the right program that it was made from, judged in full.
func (b *bench) wrongPrograms() {
	for _, s := range slips {
		right := s.of.Source()
		if !strings.Contains(right, s.old) {
			panic(fmt.Sprintf("%s lacks %q", s.of.Example, s.old))
		}
		whenRight, untilScore, untilEnd := timings{}, timings{}, timings{}
		b.inTurns(b.rounds, func(with build) {
			b.WriteEdited(s.of.File, right)
			whenRight.add(with, b.mazejudge(with, "run", "maze", s.of.File))
			b.awaitSpeedups()
			b.WriteEdited(s.of.File, strings.Replace(right, s.old, s.new, 1))
			score, end := b.runWrong(with, s.of.File)
			untilScore.add(with, score)
			untilEnd.add(with, end)
		}, nil)
		over := func(t timings) func(build) figure {
			return func(with build) figure {
				return figure{cost: lab.Median(t[with]), baseline: lab.Median(whenRight[with])}
			}
		}
		b.printRow("`run maze`, "+s.title+": to the score", "the right program", over(untilScore))
		b.printRow("… to the end", "the right program", over(untilEnd))
	}
}

func (b *bench) runWrong(with build, file string) (untilScore, untilEnd cost) {
	command := exec.Command(with.binary(), "run", "maze", file)
	command.Env = append(os.Environ(), "MAZEJUDGE_CACHE="+with.cache())
	command.Dir = b.Folder
	stdout, err := command.StdoutPipe()
	lab.Must(err)
	began := time.Now()
	lab.Must(command.Start())
	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		if strings.HasPrefix(lines.Text(), "Score:") {
			untilScore.Wall = time.Since(began)
		}
	}
	_ = command.Wait() // the exit code is looked at below
	if command.ProcessState.ExitCode() != 1 || untilScore.Wall == 0 {
		panic(fmt.Sprintf("%s: %s", command, command.ProcessState))
	}
	return untilScore, cost{Wall: time.Since(began)}
}
