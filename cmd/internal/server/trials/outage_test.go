//go:build trials && linux

package trials

import (
	"net/http"
	"path/filepath"
	"testing"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/store"
)

func TestAFullDiskGivesRefusalsUntilThereIsRoom(t *testing.T) {
	t.Parallel()
	disk := newSmallDisk(t)
	s := newSite(t, store.Location{Folder: filepath.Join(disk.folder, "data")})
	s.enter = disk.enter()
	s.start(allInOne)
	outage(s, disk.fill, disk.free)
}

func TestAStoppedDatabaseGivesRefusalsUntilItIsBack(t *testing.T) {
	t.Parallel()
	database := newCluster(t)
	outageOf(t, database, database.crash, database.start)
}

func TestAFrozenDatabaseGivesRefusalsUntilItIsBack(t *testing.T) {
	t.Parallel()
	database := newCluster(t)
	outageOf(t, database, database.freeze, database.thaw)
}

func TestAShortFreezeMakesNobodyLate(t *testing.T) {
	t.Parallel()
	const students, lasts = 20, 8 * time.Second // more students than there are connections
	database := newCluster(t)
	s := newSite(t, database.location())
	s.start(server)
	s.enrol(students)
	c := newCrowd(s, 1)
	database.freeze()
	c.allow(students)
	time.Sleep(lasts)
	thawed := time.Now()
	database.thaw()
	c.awaitReceipts(students)
	if c.refused.Load() > 0 {
		t.Errorf("some had to send again: %s", c)
	}
	for _, e := range c.errands {
		late := e.receipt.Load().SubmittedAt.Sub(thawed)
		if late > 0 {
			t.Errorf("%s counts as sent %s after the freeze", e.handIn.Key, late)
		}
	}
}

func outageOf(t *testing.T, database *cluster, breakIt, mendIt func()) {
	s := newSite(t, database.location())
	s.start(server)
	s.start(worker)
	sent := outage(s, breakIt, mendIt)
	s.auditStoredOnce(sent)
}

// outage breaks the database under load, and mends it. No process is started again. It returns what was sent.
func outage(s *site, breakIt, mendIt func()) []*errand {
	// SQLite has room in its log for up to a hundred more after the disk is full.
	const students, each, before = 20, 10, 60
	// This is longer than a leader's term, and than eight tries of a job.
	const lasts = 30 * time.Second
	s.enrol(students)
	c := newCrowd(s, each)
	c.allow(before)
	c.awaitReceipts(before - students)
	breakIt()
	broken := time.Now()
	c.allow(len(c.errands) - before)

	took := await(s.T, "a submission is refused", time.Minute, func() bool { return c.refused.Load() > 0 })
	s.Logf("the first refusal came after %s", took)
	time.Sleep(lasts - time.Since(broken))
	if status := s.health(); status != http.StatusServiceUnavailable {
		s.Errorf("/healthz gives %d during the outage", status)
	}

	mendIt()
	took = await(s.T, "/healthz gives 200", time.Minute, func() bool { return s.health() == http.StatusOK })
	s.Logf("it was healthy %s after the cure", took)
	c.awaitReceipts(len(c.errands))
	took = s.awaitJudging()
	s.Logf("%s; all was judged %s later", c, took)
	if c.cutOff.Load() > 0 {
		s.Error("a request got no reply")
	}
	s.audit(c.errands)
	return c.errands
}

func TestAFullCacheGivesNoWrongScore(t *testing.T) {
	t.Parallel()
	const students, each = 10, 4
	disk := newSmallDisk(t)
	s := newSite(t, kinds["sqlite"](t))
	s.enter = disk.enter()
	s.start(allInOne, "MAZEJUDGE_CACHE="+filepath.Join(disk.folder, "cache"), "TMPDIR="+disk.folder)
	s.enrol(students)
	c := newCrowd(s, each)
	c.allow(1) // so that one program is built already, and the others are not
	c.awaitReceipts(1)
	s.awaitJudging()

	disk.fill()
	c.allow(len(c.errands) - 1)
	c.awaitReceipts(len(c.errands))
	await(t, "each has been tried", 3*time.Minute, func() bool { return s.count(api.Queued, api.Judging) == 0 })
	failed := s.count(api.Error)
	if failed == 0 {
		t.Error("the full disk stopped no submission, so this shows nothing")
	}

	disk.free()
	took := s.awaitJudging()
	t.Logf("%d of %d failed, and all was judged %s after the cure", failed, len(c.errands), took)
	s.audit(c.errands) // a wrong score would have stayed
}
