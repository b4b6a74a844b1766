//go:build trials && linux

package trials

import (
	"bytes"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"example.com/mazejudge/cmd/internal/api"
)

func TestABackupUnderLoadRestoresIntoBothKinds(t *testing.T) {
	t.Parallel()
	for kind, empty := range kinds {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			b := backUpUnderLoad(newSite(t, empty(t)))
			onSQLite := b.restore(t, "sqlite")
			onPostgres := b.restore(t, "postgres")
			if !bytes.Equal(onSQLite, onPostgres) {
				t.Errorf("the sheet on SQLite is\n%s\nand on PostgreSQL\n%s", onSQLite, onPostgres)
			}
		})
	}
}

// A backup is a file, and what is known of the site that it was taken from.
type backup struct {
	file   string
	source *site
	// sent is all errands, and due those that were acknowledged before the backup began.
	sent, due []*errand
}

func backUpUnderLoad(s *site) backup {
	const students, each, before = 20, 8, 60
	p := s.start(allInOne)
	s.enrol(students)
	c := newCrowd(s, each)
	b := backup{file: filepath.Join(s.TempDir(), "backup"), source: s, sent: c.errands}
	c.allow(before)
	c.awaitReceipts(before)
	await(s.T, "some are judged", time.Minute, func() bool { return s.count(api.Done) > 0 })
	c.allow(len(c.errands) - before)
	c.awaitReceipts(before + students)

	b.due = c.withReceipts()
	began := time.Now()
	s.run("backup", b.file)
	s.Logf("the backup took %s, with %d acknowledged before it and %d during it",
		time.Since(began).Round(time.Millisecond), len(b.due), len(c.withReceipts())-len(b.due))
	c.awaitReceipts(len(c.errands))
	if c.refused.Load()+c.cutOff.Load() > 0 {
		s.Errorf("the backup disturbed the students: %s", c)
	}
	s.kill(p)
	return b
}

// restore returns the sheet, once all is judged.
func (b backup) restore(t *testing.T, kind string) []byte {
	s := newSite(t, kinds[kind](t))
	s.teacher = b.source.teacher
	s.students = b.source.students
	s.run("restore", b.file)

	idle := s.start(server)
	held := b.heldBy(s)
	waiting := s.count(api.Queued, api.Judging)
	if waiting == 0 {
		t.Error("nothing waits in the backup, so it was not taken under load")
	}
	s.kill(idle)

	s.start(allInOne)
	took := s.awaitJudging()
	t.Logf("on %s it has %d submissions, and the %d that waited were judged in %s", kind, len(held), waiting, took)
	s.audit(held)
	s.auditStoredOnce(held)
	return s.sheet()
}

// heldBy returns the errands that a restored site must have, and those later ones that it happens to have.
func (b backup) heldBy(s *site) []*errand {
	isThere := map[string]bool{}
	for _, submission := range s.submissions() {
		isThere[submission.SHA256] = true
	}
	cameTooLate := func(e *errand) bool { return !isThere[e.sha256] && !slices.Contains(b.due, e) }
	return slices.DeleteFunc(slices.Clone(b.sent), cameTooLate)
}
