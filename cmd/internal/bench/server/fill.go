//go:build linux

package main

import (
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"path"
	"slices"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/bench/lab"
	"example.com/mazejudge/cmd/internal/gradesheet"
	"example.com/mazejudge/cmd/internal/server/rig"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge"
)

// A sample is a program that was really judged.
type sample struct {
	work     store.Work
	language string
	outcome  gradesheet.Outcome
}

var samplePrograms = []string{
	"accepted/bfs.c", "wrong_answer/small_queue.c", "run_time_error/small_array.c", "wrong_answer/stack.c",
	"wrong_answer/diagonal.c", "wrong_answer/origin.c", "compile_error/lost_header.c",
}

func (b *bench) judgeSamples() []sample {
	s := b.newSite(sqlite, len(samplePrograms))
	defer s.close()
	var ids []string
	for student, example := range samplePrograms {
		ids = append(ids, s.handIn(student, "main.c", lab.Read(lab.Examples+example)))
	}
	database := must(store.Open(b.ctx, s.where))
	defer database.Close()
	var samples []sample
	for i, id := range ids {
		isAccepted := s.awaitDone(id).Report.Verdict == judge.Accepted
		expect(isAccepted == (path.Dir(samplePrograms[i]) == "accepted"), "%s has the wrong verdict", samplePrograms[i])
		read := func(tx *store.Tx) (sample, error) { return readSample(tx, id) }
		samples = append(samples, must(store.Fetch(b.ctx, database, read)))
	}
	return samples
}

func readSample(tx *store.Tx, id string) (sample, error) {
	judged, err := tx.SubmissionNamed(id)
	if err != nil {
		return sample{}, err
	}
	work, err := tx.Work(judged.ID)
	return sample{work: work, language: judged.Language, outcome: judged.Outcome}, err
}

// enter puts the rules, the attempts and the decisions into the database.
func (s *site) enter(records []record) {
	rules := fmt.Sprintf(`{"due": %q, "late_penalty": "%d%%/day"}`, due.Format(time.RFC3339), percentPerDay)
	must(s.teacher.Bytes(s.ctx, rig.Text("PUT "+rig.Assignment, rules)))
	s.enterAttempts(records)
	decide := func(r record, what string) {
		decision := fmt.Sprintf(`{"student": %q, "reason": "as agreed in the office hour", %s}`, r.student, what)
		must(s.teacher.Bytes(s.ctx, rig.Text("POST "+rig.Assignment+"/decisions", decision)))
	}
	for _, r := range records {
		if r.added != 0 {
			decide(r, fmt.Sprintf(`"add": %v`, r.added))
		}
		if r.extension != 0 {
			decide(r, fmt.Sprintf(`"extend": "%vh"`, r.extension.Hours()))
		}
	}
	want := api.Progress{Submissions: attemptsEach * len(records)}
	expect(s.progress() == want, "the server should have %+v, and has %+v", want, s.progress())
}

// An entry is an attempt on its way into the store.
type entry struct {
	student string
	attempt
}

// enterAttempts goes in order of time, so that a student's rows lie apart, as in a real term.
func (s *site) enterAttempts(records []record) {
	var entries []entry
	for _, r := range records {
		for _, a := range r.attempts {
			entries = append(entries, entry{student: r.student, attempt: a})
		}
	}
	slices.SortFunc(entries, func(a, b entry) int { return a.at.Compare(b.at) })
	database := must(store.Open(s.ctx, s.where))
	defer database.Close()
	const atOnce = 500 // a transaction's time is bounded
	for some := range slices.Chunk(entries, atOnce) {
		lab.Must(s.ctx.Err())
		lab.Must(database.Write(s.ctx, func(tx *store.Tx) error { return addEntries(tx, some) }))
	}
}

func addEntries(tx *store.Tx, entries []entry) error {
	course, err := tx.CourseNamed(path.Base(rig.Course))
	if err != nil {
		return err
	}
	assignment, err := tx.AssignmentNamed(course.ID, path.Base(rig.Assignment))
	if err != nil {
		return err
	}
	for _, e := range entries {
		if err := e.addTo(tx, assignment); err != nil {
			return err
		}
	}
	return nil
}

// addTo stores no report, since a sheet reads only the outcome.
func (e entry) addTo(tx *store.Tx, assignment store.Assignment) error {
	member, err := tx.MemberNamed(assignment.Course, e.student)
	if err != nil {
		return err
	}
	submission := store.Submission{
		Assignment: assignment.ID,
		Member:     member.ID,
		Sender:     member.ID,
		At:         e.at,
		SHA256:     fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, e.student, e.at))), // as if each were edited
		RepeatKey:  rand.Text(),                                                        // submit always sends one
		Language:   e.language,
	}
	if err := tx.AddSubmission(&submission, e.work); err != nil {
		return err
	}
	submission.Stage = store.Finished
	submission.Priority = store.NothingDue
	submission.Outcome = e.outcome
	return tx.SaveJudging(&submission)
}
