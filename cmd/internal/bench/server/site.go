//go:build linux

package main

import (
	"context"
	"os"
	"os/exec"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/bench/lab"
	"example.com/mazejudge/cmd/internal/server/rig"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge"
)

// An engine is a kind of database.
type engine string

const (
	sqlite   engine = "SQLite"
	postgres engine = "PostgreSQL"
)

func (b *bench) engines() []engine {
	if b.postgres == "" {
		return []engine{sqlite}
	}
	return []engine{sqlite, postgres}
}

// A site is a database with one assignment on the problem maze, and the server that runs on it.
type site struct {
	*bench
	where store.Location
	drop  func() error
	cache string

	server   *rig.Process // nil while none runs
	teacher  rig.Client
	students []rig.Client
}

// noJudge is a flag of serve.
const noJudge = "--no-judge"

// newSite starts a server with these flags. Close the site.
func (b *bench) newSite(on engine, students int, flags ...string) *site {
	s := &site{bench: b, cache: b.newFolder("cache")}
	s.makeDatabase(on)
	isReady := false
	defer func() {
		if !isReady {
			s.close()
		}
	}()
	s.teacher.Code = must(rig.Teacher(s.serverCommand(s.cache, "teacher", "ada")))
	s.serve(flags...)
	s.students = must(s.teacher.SetUp(b.ctx, "maze", students))
	isReady = true
	return s
}

func (s *site) makeDatabase(on engine) {
	if on == sqlite {
		s.where.Folder = s.newFolder("data")
		s.drop = func() error { return os.RemoveAll(s.where.Folder) }
		return
	}
	var err error
	s.where.URL, s.drop, err = rig.NewDatabase(s.ctx, s.postgres)
	lab.Must(err)
}

func (s *site) close() {
	if s.server != nil {
		s.server.Kill() // nothing more is wanted of it
	}
	lab.Must(s.drop())
	lab.Remove(s.cache)
}

func (s *site) serverCommand(cache string, args ...string) *exec.Cmd {
	command := s.command(cache, s.Path(serverBinary), args...)
	command.Env = append(command.Env, "MAZEJUDGE_DATABASE="+s.where.URL)
	if s.where.Folder != "" {
		command.Args = append(command.Args, "--data", s.where.Folder)
	}
	return command
}

// serve starts the server, and gives everyone its address.
func (s *site) serve(flags ...string) {
	args := append([]string{"serve", "--listen", "127.0.0.1:0"}, flags...)
	s.server = must(rig.Start(s.serverCommand(s.cache, args...)))
	s.teacher.Address = s.server.Address
	for i := range s.students {
		s.students[i].Address = s.server.Address
	}
}

func (s *site) stopServing() {
	stop(s.server)
	s.server = nil
}

func (s *site) assignment() api.Assignment {
	return must(rig.Call[api.Assignment](s.ctx, s.teacher, rig.Request{Line: "GET " + rig.Assignment}))
}

func (s *site) progress() api.Progress {
	progress := *s.assignment().Progress
	expect(progress.Errors == 0, "the judge failed on %d submissions", progress.Errors)
	return progress
}

// handIn returns the id of the submission.
func (s *site) handIn(student int, file, source string) string {
	return must(s.students[student].Submit(s.ctx, rig.Program(file, source))).ID
}

// look returns a submission as it is now.
func (s *site) look(id string) api.Submission {
	return must(rig.Call[api.Submission](s.ctx, s.teacher, rig.Request{Line: "GET /submissions/" + id}))
}

// longestWait is for a server that makes no progress.
const longestWait = 3 * time.Minute

func (s *site) awaitDone(id string) api.Submission {
	ctx, cancel := context.WithTimeout(s.ctx, longestWait)
	defer cancel()
	done := must(s.teacher.Await(ctx, id, api.UntilDone))
	expect(done.State == api.Done, "the judge failed on %s: %s", id, done.Message)
	return done
}

// awaitFewerThan returns how many submissions then wait.
func (s *site) awaitFewerThan(waiting int, askEvery time.Duration) int {
	deadline := time.Now().Add(longestWait)
	for {
		s.pause(askEvery)
		now := s.progress().Waiting
		if now < waiting {
			return now
		}
		expect(time.Now().Before(deadline), "%d submissions wait, and nothing is judged", now)
	}
}

func expectFullMarks(s api.Submission) {
	expect(s.State == api.Done, "%s is not done, but %s: %s", s.ID, s.State, s.Message)
	r := s.Report
	isFull := r.Verdict == judge.Accepted && r.Score == r.MaxScore
	expect(isFull, "a right program got %s, and %v of %v points", r.Verdict, r.Score, r.MaxScore)
}
