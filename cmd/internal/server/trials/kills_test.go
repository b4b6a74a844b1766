//go:build trials && linux

package trials

import (
	"testing"
	"time"

	"github.com/riverqueue/river/rivertype"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/rig"
)

func TestABurstIsGradedOnceInSpiteOfKills(t *testing.T) {
	t.Parallel()
	for kind, roles := range map[string][]role{"sqlite": {allInOne}, "postgres": {server, server, worker, worker}} {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			burst(newSite(t, kinds[kind](t)), roles)
		})
	}
}

func burst(s *site, roles []role) {
	const students, each, kills = 100, 10, 12
	var processes []*rig.Process
	for _, r := range roles {
		processes = append(processes, s.start(r))
	}
	s.enrol(students)
	c := newCrowd(s, each)
	began := time.Now()
	c.allow(len(c.errands))

	random := dice(students)
	victims := random.Perm(kills) // each process as often as any other
	between := len(c.errands) / kills
	running := suspects{}
	for round, victim := range victims {
		awaitMoment(c, round*between+random.IntN(between))
		at := victim % len(roles)
		s.kill(processes[at])
		killed := time.Now()
		processes[at] = s.start(roles[at])
		running.note(s, killed)
	}
	c.awaitReceipts(len(c.errands))
	s.Logf("seed %d, %d kills in %s: %s", *seed, kills, time.Since(began).Round(time.Second), c)
	if c.cutOff.Load() == 0 {
		s.Error("no kill hit a request")
	}

	took := s.awaitJudging()
	s.Logf("all was judged %s later", took)
	running.auditTakenUp(s)
	s.audit(c.errands)
	s.auditStoredOnce(c.errands)
}

// awaitMoment is for some receipts, but not for long. A lone server that is killed every few seconds never leads,
// and so looks for no lost job. On a slow machine, the kills alone would then use up the three minutes.
func awaitMoment(c *crowd, receipts int) {
	latest := time.Now().Add(3 * time.Second)
	for c.acknowledged.Load() < int64(receipts) && time.Now().Before(latest) {
		time.Sleep(5 * time.Millisecond)
	}
}

// This is the longest way: a new leader is chosen, it drops the job that it cannot read, and a sweep makes another.
func TestADeadLeadersJobIsTakenUpUnderALeaderThatLacksItsLanguage(t *testing.T) {
	t.Parallel()
	e := newErrand(0, 0, slowProgram(t))
	s := newSite(t, kinds["postgres"](t))
	s.start(server)
	s.enrol(1)
	doomed := s.start(worker)
	await(t, "the first worker leads", time.Minute, func() bool { return s.leader() != "" })
	deadLeader := s.leader()
	s.start(worker, "PATH="+t.TempDir())

	receipt, err := s.client(s.students[0]).Submit(t.Context(), e.handIn)
	must(t, err)
	e.receipt.Store(&receipt)
	await(t, "the job runs", time.Minute, func() bool { return s.count(api.Judging) == 1 })
	s.kill(doomed)
	running := suspects{}
	running.note(s, time.Now())

	took := await(t, "the worker without C leads", time.Minute, func() bool {
		leader := s.leader()
		return leader != "" && leader != deadLeader
	})
	t.Logf("there was a new leader after %s", took)
	s.start(worker)

	s.awaitJudging()
	if dropped := len(s.jobs(rivertype.JobStateDiscarded)); dropped != 1 {
		t.Errorf("the leader dropped %d jobs, so this did not go the longest way", dropped)
	}
	running.auditTakenUp(s)
	s.audit([]*errand{e})
	s.auditStoredOnce([]*errand{e})
}
