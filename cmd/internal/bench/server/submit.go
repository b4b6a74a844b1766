//go:build linux

package main

import (
	"io/fs"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/bench/lab"
)

// warmUps are enough for the last speed-up, which the twelfth use of a set of headers begins.
const warmUps = 15

func (b *bench) submitting() {
	b.submitToScore("C", lab.InC)
	b.submitToScore("C++", lab.Iostream)
}

func (b *bench) submitToScore(language string, p lab.Program) {
	s := b.newSite(sqlite, warmUps+b.rounds)
	defer s.close()
	page := s.assignment().Page
	ownCache := b.newFolder("cache")
	sent := 0
	submit := func() lab.Cost {
		command := b.mazejudge(ownCache, "submit", page, p.File)
		command.Env = append(command.Env, "MAZEJUDGE_CODE="+s.students[sent].Code)
		sent++
		return b.timeToFullMarks(command, p)
	}
	run := func() lab.Cost { return b.timeToFullMarks(b.mazejudge(ownCache, "run", "--quick", "maze", p.File), p) }

	inTurns(warmUps, submit, run)
	servers, own := precompiledHeaders(s.cache), precompiledHeaders(ownCache)
	expect(servers == own, "the server has %d precompiled headers, and run has %d", servers, own)
	submitted, ran := inTurns(b.rounds, submit, run)
	expect(s.progress() == api.Progress{Submissions: sent}, "of %d submissions, the server has %+v", sent, s.progress())
	printTimes("`submit` to the score, "+language+", on an idle server", "`run --quick`", submitted.Wall, ran.Wall)
}

var scoreLine = regexp.MustCompile(`Score: (\S+)/(\S+) +AC`)

// timeToFullMarks edits the program, and runs a command that judges it.
func (b *bench) timeToFullMarks(command *exec.Cmd, p lab.Program) lab.Cost {
	b.WriteEdited(p.File, p.Source())
	var output strings.Builder
	command.Stdout = &output
	command.Stderr = &output
	began := time.Now()
	err := command.Run()
	took := time.Since(began)
	score := scoreLine.FindStringSubmatch(output.String())
	expect(err == nil && score != nil && score[1] == score[2], "%s: %v\n%s", command, err, &output)
	b.awaitSpeedups()
	b.pause(100 * time.Millisecond) // so that neither side pays for the other's tidying
	return lab.Cost{Wall: took}
}

func precompiledHeaders(cache string) (count int) {
	lab.Must(filepath.WalkDir(cache, func(path string, _ fs.DirEntry, err error) error {
		if filepath.Ext(path) == ".gch" {
			count++
		}
		return err
	}))
	return count
}
