package queue_test

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/queue"
	"example.com/mazejudge/cmd/internal/server/rig"
	"example.com/mazejudge/cmd/internal/server/sitetest"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/cmd/internal/server/store/storetest"
)

var withNoCompiler = sitetest.Machine{LanguagesFile: "format_version = 1\n[language.c]\ntool = [\"gone-cc\"]"}

// dawdling is an example that first sleeps for a moment.
func dawdling(s *sitetest.Site, example string) rig.HandIn {
	const sleep = "\n#include <poll.h>\n__attribute__((constructor)) static void dawdle(void) { poll(0, 0, 250); }\n"
	return rig.Program("slow.c", string(s.Example(example).Files[0].Data)+sleep)
}

func publishWith(s *sitetest.Site, file, text string) {
	name := filepath.Join(s.Problem, file)
	s.Must(os.MkdirAll(filepath.Dir(name), 0o755))
	s.Must(os.WriteFile(name, []byte(text), 0o644))
	s.Publish()
}

func untilJudging(s *sitetest.Site, id string) {
	s.Until("a worker took it", func() bool { return s.Look(s.Teacher, id).State != api.Queued })
}

func wantsScore(s *sitetest.Site, id string, want float64) {
	s.Helper()
	got := s.Await(id)
	if got.Report == nil || got.Report.Score != want {
		s.Errorf("want the score %v, got %+v after %v", want, got, s.Turns())
	}
}

func TestThereIsNoReceiptAndNoSubmissionWithoutAJob(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		s.Set(`{"attempts": 1}`)
		s.Execute("ALTER TABLE river_job RENAME TO away")
		s.Refuses(s.Students[0], s.Example(sitetest.Right).Request(), api.Unavailable, "not confirmed")
		s.Execute("ALTER TABLE away RENAME TO river_job")
		s.WantsRow("s0", "status=missing")
		s.Submit(s.Students[0], s.Example(sitetest.Right))
	})
}

func TestALostJobAndADeadWorkersJobAreTakenUp(t *testing.T) {
	for name, mishap := range map[string]string{
		"lost": "DELETE FROM river_job",
		"dead": "UPDATE river_job SET state = 'running', attempt = 1, attempted_at = '2020-01-01 00:00:00'",
	} {
		t.Run(name, func(t *testing.T) {
			sitetest.Each(t, func(s *sitetest.Site) {
				id := s.Submit(s.Students[0], s.Example(sitetest.Right)).ID
				s.Execute(mishap)
				s.Work(sitetest.Machine{})
				wantsScore(s, id, 100)
			})
		})
	}
}

func TestASubmissionThatKillsItsWorkersBecomesAnError(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		deadly := s.Submit(s.Students[0], s.Example(sitetest.Right)).ID
		next := s.Submit(s.Students[0], s.Example(sitetest.Right)).ID
		s.Execute("UPDATE river_job SET attempt = 8")
		s.Work(sitetest.Machine{})
		got := s.Await(deadly)
		if got.State != api.Error || !strings.Contains(got.Message, "8 tries in a row") {
			s.Errorf("got %+v", got)
		}
		wantsScore(s, next, 100)
	})
}

func TestAFaultOfTheMachineIsNoScoreUsesNoAttemptAndIsTriedAgain(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		s.Set(`{"attempts": 1}`)
		stop := s.Work(withNoCompiler)
		first := s.Submit(s.Students[0], s.Example(sitetest.Right)).ID
		forStaff := s.Await(first)
		forStudent := s.Look(s.Students[0], first)
		stop()
		if forStaff.State != api.Error || forStaff.Report != nil || !strings.Contains(forStaff.Message, "gone-cc") {
			s.Errorf("staff see %+v", forStaff)
		}
		const comfort = "no fault of yours; it will be graded again; it has used no attempt"
		if !strings.HasSuffix(forStudent.Message, comfort) || strings.Contains(forStudent.Message, "gone-cc") {
			s.Errorf("the student sees %+v", forStudent)
		}
		s.WantsRow("s0", "status=error", "score=", "note=gone-cc")

		s.Execute("UPDATE submissions SET retry_at = 1 WHERE retry_at > 0")
		s.Work(sitetest.Machine{})
		s.Until("it was judged again", func() bool { return s.Look(s.Teacher, first).State == api.Done })
		s.WantsRow("s0", "score=100")
		s.Submit(s.Students[0], s.Example(sitetest.Unbuilt)) // the student was told that they still have this one
	})
}

func TestWhatTheJudgeFailedOnStartsNoCooldown(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		s.Set(`{"cooldown": "1h"}`)
		right := s.Example(sitetest.Right)
		stop := s.Work(withNoCompiler)
		s.Await(s.Submit(s.Students[0], right).ID)
		judgedLater := s.Await(s.Submit(s.Students[0], right).ID).ID
		stop()
		s.Execute("UPDATE submissions SET retry_at = 1 WHERE retry_at > 0")
		s.Work(sitetest.Machine{})
		s.Until("it was judged again", func() bool { return s.Look(s.Teacher, judgedLater).State == api.Done })
		s.Submit(s.Students[0], right)
		s.Refuses(s.Students[0], right.Request(), api.TooSoon, "1 hour between")
	})
}

func TestAWorkerIsSeenAfterAnOutageBeforeItsNextBeat(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		ctx, stop := context.WithCancel(s.Context())
		var beating sync.WaitGroup
		defer beating.Wait()
		defer stop()
		beats := make(chan time.Time)
		beating.Go(func() { queue.KeepBeating(&queue.Worker{Store: s.Store}, ctx, "lone", beats) })

		s.Execute("ALTER TABLE workers RENAME TO away")
		beats <- time.Now()
		s.Until("the beat failed", func() bool { return s.Store.Check(ctx) != nil })
		s.Execute("ALTER TABLE away RENAME TO workers")
		s.Until("the worker was seen", func() bool {
			seen, err := store.Fetch(ctx, s.Store, func(tx *store.Tx) (store.Workers, error) { return tx.Workers(time.Now()) })
			s.Must(err)
			return len(seen) == 1
		})
	})
}

func TestABrokenProblemHoldsGradesBackAndFreesNoAttemptThatWasUsed(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		s.Set(`{"attempts": 1}`)
		s.Work(sitetest.Machine{})
		id := s.Await(s.Submit(s.Students[0], rig.Program("a.c", "int solve(void) { return 0; }")).ID).ID
		publishWith(s, "driver/c/main.c", "int main(void) { return 0 }")
		got := s.Await(id)
		if got.State != api.Error || strings.Contains(got.Message, "no attempt") {
			s.Errorf("got %+v after %v", got, s.Turns())
		}
		s.WantsRow("s0", "status=error", "score=", "note=driver")
		s.Refuses(s.Students[0], s.Example(sitetest.Right).Request(), api.OutOfAttempts, "")
	})
}

func TestACrashOfTheDriverThatAProgramCouldStageUsesAnAttemptUntilItIsMended(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil {
		storetest.Lacking(t, "python3")
	}
	s := sitetest.New(t, storetest.SQLite(t))
	s.Set(`{"attempts": 1}`)
	const driver = "from solution import solve\nfor cell in solve():\n    print(cel)\n"
	publishWith(s, "starter/python/solution.py", "def solve():\n    return []\n")
	publishWith(s, "driver/python/main.py", driver)
	s.Work(sitetest.Machine{Languages: []string{"python"}})
	program := rig.Program("solution.py", "def solve():\n    return [1]\n")
	id := s.Await(s.Submit(s.Students[0], program).ID).ID
	s.WantsRow("s0", "score=", "note=seems to crash at driver/python/main.py line 3")
	told := s.Look(s.Students[0], id).Message
	if !strings.Contains(told, "once the driver is mended") {
		t.Errorf("the student is told %q", told)
	}
	s.Refuses(s.Students[0], program.Request(), api.OutOfAttempts, "")

	publishWith(s, "driver/python/main.py", strings.Replace(driver, "(cel)", "(cell)", 1))
	wantsScore(s, id, 0)
	s.Submit(s.Students[0], program)

	publishWith(s, "driver/python/main.py", "from solution import solve\nprint(solve(), cel)\n")
	s.Await(s.Submit(s.Students[1], program).ID)
	s.WantsRow("s1", "score=", "note=no student's code is the cause") // the starter shows it too
	s.Submit(s.Students[1], program)
}

func TestAResultOnAProblemThatHasBeenReplacedIsNotKept(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		s.Work(sitetest.Machine{})
		id := s.Submit(s.Students[0], dawdling(s, sitetest.Right)).ID
		untilJudging(s, id)
		s.EditProblem("problem.toml", "points = 40", "points = 10")
		s.Publish()
		wantsScore(s, id, 70)
	})
}

func TestAJobThatRunsTwiceStoresOneResult(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		s.Work(sitetest.Machine{Jobs: 2})
		id := s.Submit(s.Students[0], dawdling(s, sitetest.Right)).ID
		untilJudging(s, id)
		s.Execute("UPDATE river_job SET state = 'available' WHERE queue = 'judging' AND state = 'running'")
		first := s.Await(id)
		s.Await(s.Submit(s.Students[1], dawdling(s, sitetest.Right)).ID) // the second run ends meanwhile
		version, err := store.Fetch(s.Context(), s.Store, (*store.Tx).Version)
		s.Must(err)
		if version != 2 || !reflect.DeepEqual(first, s.Look(s.Teacher, id)) {
			s.Errorf("%d results were stored for two submissions: %v", version, s.Turns())
		}
	})
}

func TestAWorkerThatStopsHandsItsJobBackAtOnce(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		stop := s.Work(sitetest.Machine{})
		id := s.Submit(s.Students[0], dawdling(s, sitetest.Right)).ID
		untilJudging(s, id)
		stop()
		state := s.Look(s.Teacher, id).State
		if state == api.Judging || state == api.Error {
			s.Errorf("it was left as %s", state)
		}
		s.Work(sitetest.Machine{Pace: queue.Pace{Bound: time.Hour}}) // so no rescue can help
		wantsScore(s, id, 100)
	})
}

func TestACaseThatIsLongerThanAJobGetsALongerOne(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		s.Work(sitetest.Machine{Pace: queue.Pace{Turn: 100 * time.Millisecond, Bound: 200 * time.Millisecond}})
		wantsScore(s, s.Submit(s.Students[0], dawdling(s, sitetest.Right)).ID, 100)
	})
}
