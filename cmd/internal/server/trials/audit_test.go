//go:build trials && linux

package trials

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/rig"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge"
)

// This file holds what a site has against what was sent to it.

func (s *site) submissions() []api.Submission {
	s.Helper()
	request := rig.Request{Line: "GET " + rig.Assignment + "/submissions"}
	list, err := rig.Call[api.Submissions](s.Context(), s.client(s.teacher), request)
	must(s.T, err)
	return list.Submissions
}

// count returns how many submissions are in any of the states.
func (s *site) count(states ...api.State) (count int) {
	s.Helper()
	for _, submission := range s.submissions() {
		if slices.Contains(states, submission.State) {
			count++
		}
	}
	return count
}

// awaitJudging has time for a lost job, and for all that waits behind it on a busy machine.
func (s *site) awaitJudging() time.Duration {
	s.Helper()
	isOver := func() bool { return s.count(api.Queued, api.Judging, api.Error) == 0 }
	return await(s.T, "all is judged", 6*time.Minute, isOver)
}

// audit wants each errand there once, with the result that run gives and its place in the sheet, and nothing else.
// One student's errands must be in the order in which they were sent.
func (s *site) audit(errands []*errand) {
	s.Helper()
	if got := len(s.submissions()); got != len(errands) {
		s.Errorf("there are %d submissions, want %d", got, len(errands))
	}
	for _, e := range errands {
		s.auditSubmission(e)
	}
	s.auditSheet(errands)
}

// auditSubmission asks as the student does, with the receipt and their own code.
func (s *site) auditSubmission(e *errand) {
	s.Helper()
	receipt := e.receipt.Load()
	request := rig.Request{Line: "GET /submissions/" + receipt.ID}
	got, err := rig.Call[api.Submission](s.Context(), s.client(s.students[e.student]), request)
	switch {
	case err != nil:
		s.Errorf("%s was acknowledged, and now: %v", e.handIn.Key, err)
	case got.SHA256 != e.sha256 || receipt.SHA256 != e.sha256 || !got.SubmittedAt.Equal(receipt.SubmittedAt):
		s.Errorf("%s has the digest %s and the receipt %+v, but is %+v", e.handIn.Key, e.sha256, *receipt, got)
	case got.State != api.Done || got.Report == nil:
		s.Errorf("%s has no result: %+v", e.handIn.Key, got)
	case (result{got.Report.Verdict, got.Report.Score}) != e.want:
		s.Errorf("%s has %s %v, but run gives %v", e.handIn.Key, got.Report.Verdict, got.Report.Score, e.want)
	}
}

func (s *site) sheet() []byte {
	s.Helper()
	sheet, err := s.client(s.teacher).Bytes(s.Context(), rig.Request{Line: "GET " + rig.Assignment + "/grades.csv"})
	must(s.T, err)
	return sheet
}

func (s *site) auditSheet(errands []*errand) {
	s.Helper()
	want := make([]string, len(s.students))
	for student := range want {
		want[student] = fmt.Sprintf("s%d missing  ", student)
	}
	for _, e := range errands {
		want[e.student] = fmt.Sprintf("s%d graded %s %v", e.student, e.want.Verdict, e.want.Score)
	}
	rows, err := csv.NewReader(bytes.NewReader(s.sheet())).ReadAll()
	must(s.T, err)
	var got []string
	for _, row := range rows[1:] {
		cell := func(column string) string { return row[slices.Index(rows[0], column)] }
		got = append(got, fmt.Sprintf("%s %s %s %s", row[0], cell("status"), cell("verdict"), cell("score")))
	}
	if !slices.Equal(got, want) {
		s.Errorf("grades.csv has\n%q\nwant\n%q", got, want)
	}
}

// auditStoredOnce counts by the store's version, which rises by one with each result that is stored.
func (s *site) auditStoredOnce(errands []*errand) {
	s.Helper()
	want := 0
	for _, e := range errands {
		want += len(stagesOf(e.want.Verdict))
	}
	stored := look(s, func(database *store.Store) (store.Version, error) {
		return store.Fetch(s.Context(), database, (*store.Tx).Version)
	})
	if int(stored) != want {
		s.Errorf("%d results were stored, want %d: one for each stage of each submission", stored, want)
	}
}

func stagesOf(verdict judge.Verdict) []store.Stage {
	switch verdict {
	case judge.Accepted:
		return []store.Stage{store.ToScore}
	case judge.CompileError:
		return []store.Stage{store.ToScore, store.ToExplain}
	}
	return []store.Stage{store.ToScore, store.ToExplain, store.ToLocate}
}
