package sitetest

import (
	"context"
	"encoding/csv"
	"encoding/json"
	"net/http"
	"os"
	"path"
	"strings"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/rig"
)

// Programs for the site's problem, under submissions/maze.
const (
	Right   = "accepted/bfs.c"
	Wrong   = "wrong_answer/stack.c" // its paths are legal, and too long
	Unbuilt = "compile_error/lost_header.c"
)

// Example returns one of those as a hand-in.
func (s *Site) Example(name string) rig.HandIn {
	source, err := os.ReadFile(repository + "/submissions/maze/" + name)
	s.Must(err)
	return rig.Program(path.Base(name), string(source))
}

// Do returns the body of a reply that must not be a refusal.
func (s *Site) Do(who rig.Client, line, body string) []byte {
	s.Helper()
	reply, err := who.Bytes(s.Context(), rig.Text(line, body))
	s.Must(err)
	return reply
}

// Call is Do for a reply in JSON.
func Call[T any](s *Site, who rig.Client, line, body string) T {
	s.Helper()
	var reply T
	s.Must(json.Unmarshal(s.Do(who, line, body), &reply))
	return reply
}

// Set changes the assignment.
func (s *Site) Set(change string) api.Assignment {
	s.Helper()
	return Call[api.Assignment](s, s.Teacher, "PUT "+rig.Assignment, change)
}

// Decide takes a decision or a sheet.
func (s *Site) Decide(body string) api.Decided {
	s.Helper()
	return Call[api.Decided](s, s.Teacher, "POST "+rig.Assignment+"/decisions", body)
}

// Refuses checks that a request is refused with a code, and with some words.
func (s *Site) Refuses(who rig.Client, r rig.Request, code api.Code, says string) http.Header {
	s.Helper()
	reply, err := who.Send(s.Context(), r)
	s.Must(err)
	cause := reply.Cause()
	if reply.Status != code.Status() || cause.Code != code || !strings.Contains(cause.Message, says) {
		s.Errorf("%s %.80q: want %s and %q, got %v", r.Line, r.Body, code, says, reply)
	}
	return reply.Header
}

// Submit returns the receipt.
func (s *Site) Submit(who rig.Client, h rig.HandIn) api.Submission {
	s.Helper()
	receipt, err := who.Submit(s.Context(), h)
	s.Must(err)
	return receipt
}

// patience is far more than any test needs. It makes a hang into a failure.
const patience = 3 * time.Minute

// Await returns a submission as the teacher sees it, once it is done or has an error.
func (s *Site) Await(id string) api.Submission {
	s.Helper()
	ctx, cancel := context.WithTimeout(s.Context(), patience)
	defer cancel()
	submission, err := s.Teacher.Await(ctx, id, api.UntilDone)
	s.Must(err)
	return submission
}

// Look returns a submission as it is now.
func (s *Site) Look(who rig.Client, id string) api.Submission {
	s.Helper()
	return Call[api.Submission](s, who, "GET /submissions/"+id, "")
}

// Until waits for something to come true.
func (s *Site) Until(what string, isTrue func() bool) {
	s.Helper()
	deadline := time.Now().Add(patience)
	for !isTrue() {
		if time.Now().After(deadline) {
			s.Fatalf("it never happened that %s:\n%s", what, s.Logged())
		}
		time.Sleep(10 * time.Millisecond)
	}
}

// Grades returns each student's cells of grades.csv, by their columns.
func (s *Site) Grades() map[string]map[string]string {
	s.Helper()
	text := strings.TrimPrefix(string(s.Do(s.Teacher, "GET "+rig.Assignment+"/grades.csv", "")), "\ufeff")
	table, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	s.Must(err)
	rows := map[string]map[string]string{}
	for _, cells := range table[1:] {
		rows[cells[0]] = map[string]string{}
		for i, column := range table[0] {
			rows[cells[0]][column] = cells[i]
		}
	}
	return rows
}

// WantsRow checks some of a student's cells, each given as "column=text". A note need only hold its text.
func (s *Site) WantsRow(student string, cells ...string) {
	s.Helper()
	row := s.Grades()[student]
	for _, cell := range cells {
		column, want, _ := strings.Cut(cell, "=")
		got, isThere := row[column]
		isRight := got == want || column == "note" && want != "" && strings.Contains(got, want)
		if !isThere || !isRight {
			s.Errorf("%s should have %s: %v", student, cell, row)
		}
	}
}
