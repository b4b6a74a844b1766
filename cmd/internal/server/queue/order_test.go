package queue_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/queue"
	"example.com/mazejudge/cmd/internal/server/rig"
	"example.com/mazejudge/cmd/internal/server/sitetest"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge"
)

// judged returns the finished stages since some were counted, as in "a score", with names in place of ids.
func judged(s *sitetest.Site, names map[string]string, since, count int) []string {
	var stages []string
	s.Until("all stages were logged", func() bool {
		stages = nil
		for _, turn := range s.Turns() {
			if turn.Msg == "judged" {
				stages = append(stages, names[turn.Submission]+" "+turn.Stage)
			}
		}
		return len(stages) >= since+count
	})
	return stages[since:]
}

func wantsOrder(s *sitetest.Site, got []string, want ...string) {
	s.Helper()
	if !slices.Equal(got, want) {
		s.Errorf("the order was %q, want %q", got, want)
	}
}

func TestScoresComeBeforeExplanationsAndNewWorkBeforeRegrades(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		names := map[string]string{}
		old := s.Submit(s.Students[0], s.Example(sitetest.Unbuilt)).ID
		names[old] = "old"
		stop := s.Work(sitetest.Machine{})
		s.Await(old)
		stop()

		s.EditProblem("problem.toml", "points = 40", "points = 30")
		s.Publish()
		names[s.Submit(s.Students[1], s.Example(sitetest.Unbuilt)).ID] = "wrong"
		names[s.Submit(s.Students[2], s.Example(sitetest.Right)).ID] = "right"
		s.Work(sitetest.Machine{})
		wantsOrder(s, judged(s, names, 2, 5), "wrong score", "right score", "wrong explain", "old score", "old explain")
	})
}

func TestStudentsTakeTurnsHoweverMuchOneSends(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		names := map[string]string{}
		for _, name := range []string{"a1", "a2", "a3", "b1", "b2", "c1"} {
			names[s.Submit(s.Students[name[0]-'a'], s.Example(sitetest.Right)).ID] = name
		}
		s.Work(sitetest.Machine{})
		wantsOrder(s, judged(s, names, 0, 6), "a1 score", "b1 score", "c1 score", "a2 score", "b2 score", "a3 score")
	})
}

func TestASlowProgramGivesWayAfterEachTurnAndStillGetsItsScore(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		first := s.Submit(s.Students[0], s.Example(sitetest.Wrong)).ID
		second := s.Submit(s.Students[1], s.Example(sitetest.Right)).ID
		s.Work(sitetest.Machine{Pace: queue.Pace{Turn: time.Nanosecond}})
		if s.Await(first).Report.Verdict != judge.WrongAnswer || s.Await(second).Report.Score != 100 {
			s.Errorf("the scores are wrong: %v", s.Grades())
		}
		want := []sitetest.Turn{
			{Msg: "paused", Submission: first, Stage: "score"}, {Msg: "paused", Submission: second, Stage: "score"},
		}
		if !slices.Equal(s.Turns()[:2], want) {
			s.Errorf("the turns were %v", s.Turns())
		}
	})
}

func TestAStudentHasOneWorkerAtMost(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		elsewhere := s.Submit(s.Students[0], rig.Program("a.py", "print(1)")).ID
		s.Execute("UPDATE submissions SET taken_by = 1000000, taken_until = 9000000000000000")
		own := s.Submit(s.Students[0], s.Example(sitetest.Right)).ID
		others := s.Submit(s.Students[1], s.Example(sitetest.Right)).ID
		s.Work(sitetest.Machine{})
		s.Await(others)
		if s.Look(s.Teacher, elsewhere).State != api.Judging || s.Look(s.Teacher, own).State != api.Queued {
			s.Errorf("the second program did not wait for the first: %v", s.Turns())
		}
		s.Execute("UPDATE submissions SET taken_until = 1") // its worker has died
		if s.Await(own).State != api.Done {
			s.Error("it was not judged afterwards")
		}
	})
}

func TestAWorkerTakesOnlyItsLanguagesAndTheStudentIsTold(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		python := s.Submit(s.Students[0], rig.Program("a.py", "print(1)"))
		if !strings.Contains(python.Message, "no worker is running") {
			s.Errorf("the receipt says %q", python.Message)
		}
		s.Work(sitetest.Machine{})
		s.Await(s.Submit(s.Students[0], s.Example(sitetest.Wrong)).ID)
		python = s.Look(s.Students[0], python.ID)
		if python.State != api.Queued || !strings.Contains(python.Message, "no worker has the language python") {
			s.Errorf("got %+v", python)
		}
		s.Set(`{"attempts": 1}`)
		if *s.Submit(s.Students[1], rig.Program("a.py", "print(1)")).AttemptsLeft != 1 {
			s.Error("what no worker can judge has used an attempt")
		}
		s.WantsRow("s1", "status=error", "note=is in python, which no worker has")
		progress := *s.Set("{}").Progress
		if progress != (api.Progress{Submissions: 3, Errors: 2}) {
			s.Errorf("the teacher would wait for ever: %+v", progress)
		}
	})
}

func TestAStudentWhoHasHadMuchTimeLetsOthersHaveTheirExplanations(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		names := map[string]string{}
		for range 3 {
			names[s.Submit(s.Students[0], s.Example(sitetest.Right)).ID] = "greedy"
		}
		const spent = `{"member": 2, "language": "c", "priority": 1, "spent": 90000000000}`
		s.Execute("UPDATE river_job SET args = '" + spent + "'")
		names[s.Submit(s.Students[1], s.Example(sitetest.Unbuilt)).ID] = "other"
		s.Work(sitetest.Machine{})
		wantsOrder(s, judged(s, names, 0, 5), "greedy score", "other score", "greedy score", "other explain", "greedy score")
	})
}

func TestAnExplanationDoesNotCircleAboveItsStudentsScoreThatHasFallenBack(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		names := map[string]string{}
		for _, name := range []string{"first", "second"} {
			names[s.Submit(s.Students[0], s.Example(sitetest.Unbuilt)).ID] = name
		}
		const spent = `{"member": 2, "language": "c", "priority": 1, "spent": 400000000000}`
		s.Execute("UPDATE river_job SET args = '" + spent + "'")
		s.Work(sitetest.Machine{Pace: queue.Pace{Sweep: time.Hour}})
		wantsOrder(s, judged(s, names, 0, 4), "first score", "second score", "first explain", "second explain")
		var snoozed int
		s.Must(s.Store.Read(s.Context(), func(tx *store.Tx) error {
			return tx.SQL.QueryRow("SELECT count(metadata ->> 'snoozes') FROM river_job").Scan(&snoozed)
		}))
		if snoozed > 0 {
			s.Error("it came back again and again, and a class of such jobs would stop the queue")
		}
	})
}

func TestADeadWorkersJobKeepsItsPlace(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		s.Submit(s.Students[0], s.Example(sitetest.Right))
		s.Execute(`UPDATE river_job SET state = 'running', attempt = 1,
			scheduled_at = '2020-01-01 00:00:00', attempted_at = '2020-01-01 00:00:01'`)
		s.Work(sitetest.Machine{})
		judged(s, nil, 0, 1)
		var kept int
		s.Must(s.Store.Read(s.Context(), func(tx *store.Tx) error {
			return tx.SQL.QueryRow("SELECT count(*) FROM river_job WHERE scheduled_at < '2021-01-01'").Scan(&kept)
		}))
		if kept != 1 {
			s.Error("it went to the end of the queue")
		}
	})
}

func TestAMendedProgramDoesNotWaitForTheLastOnesExplanation(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		s.Work(sitetest.Machine{Jobs: 2})
		old := s.Submit(s.Students[0], dawdling(s, sitetest.Wrong)).ID
		s.Until("it is being explained", func() bool {
			explained, err := store.Fetch(s.Context(), s.Store, func(tx *store.Tx) (store.Submission, error) {
				return tx.SubmissionNamed(old)
			})
			s.Must(err)
			return explained.Stage == store.ToExplain && !explained.TakenUntil.IsZero()
		})
		s.Await(s.Submit(s.Students[0], s.Example(sitetest.Right)).ID)
		if !slices.Contains(s.Turns(), sitetest.Turn{Msg: "paused", Submission: old, Stage: "explain"}) {
			s.Errorf("the turns were %v", s.Turns())
		}
	})
}
