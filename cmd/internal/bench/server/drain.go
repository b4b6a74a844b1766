//go:build linux

package main

import (
	"os/exec"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/mazejudge/cmd/internal/bench/lab"
	"example.com/mazejudge/cmd/internal/server/rig"
)

// A backlog is right programs, each of another student, which are queued before any worker runs.
type backlog struct {
	file    string
	sources []string
	// isWatched gives each an open page.
	isWatched bool
}

func (b *bench) newBacklog(size int, programOf func(student int) lab.Program) backlog {
	queued := backlog{file: programOf(0).File}
	for student := range size {
		queued.sources = append(queued.sources, b.Edited(queued.file, programOf(student).Source()))
	}
	return queued
}

// A setUp changes the command of one worker.
type setUp func(*exec.Cmd)

func asItIs(*exec.Cmd) {}

// drain returns the time from starting the workers, each with an empty cache, until every program is judged.
func (b *bench) drain(on engine, queued backlog, setUps ...setUp) lab.Cost {
	s := b.newSite(on, len(queued.sources), noJudge)
	defer s.close()
	var ids []string
	for student, source := range queued.sources {
		ids = append(ids, s.handIn(student, queued.file, source))
	}

	awaitPages := func() {}
	if queued.isWatched {
		awaitPages = s.openPages(ids)
	}
	began := time.Now()
	workers := s.startWorkers(setUps)
	defer kill(workers)
	s.awaitScores()
	took := time.Since(began)
	awaitPages()

	for _, id := range ids {
		expectFullMarks(s.look(id))
	}
	stop(workers...)
	expectSharedOut(workers, len(ids))
	return lab.Cost{Wall: took}
}

// startWorkers starts all at once.
func (s *site) startWorkers(setUps []setUp) []*rig.Process {
	workers := make([]*rig.Process, len(setUps))
	var starting errgroup.Group
	for i, change := range setUps {
		command := s.serverCommand(s.newFolder("cache"), "work")
		change(command)
		starting.Go(func() (err error) {
			workers[i], err = rig.Start(command)
			return err
		})
	}
	err := starting.Wait()
	if err != nil {
		kill(workers)
		panic(err)
	}
	return workers
}

func kill(workers []*rig.Process) {
	for _, w := range workers {
		if w != nil {
			w.Kill()
		}
	}
}

// awaitScores asks seldom while much waits, so that asking takes nothing from the workers.
func (s *site) awaitScores() {
	const soonerThanAnyProgram = 25 * time.Millisecond
	waiting := s.progress().Waiting
	for waiting > 0 {
		waiting = s.awaitFewerThan(waiting, time.Duration(waiting)*soonerThanAnyProgram)
	}
}

func expectSharedOut(workers []*rig.Process, programs int) {
	total := 0
	for _, w := range workers {
		judged := strings.Count(w.Log(), `"msg":"judged"`)
		expect(judged > 0, "a worker has judged nothing:\n%s", w.Log())
		total += judged
	}
	expect(total == programs, "%d programs were judged %d times in all", programs, total)
}
