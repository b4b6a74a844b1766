package web_test

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/rig"
	"example.com/mazejudge/cmd/internal/server/sitetest"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/cmd/internal/server/store/storetest"
	"example.com/mazejudge/judge"
)

func TestGuessingIsRefusedAndTheLabAtThatAddressGoesOn(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		me := rig.Text("GET /me", "")
		var last *rig.Reply
		s.Until("guessing was refused", func() bool {
			var err error
			last, err = s.As(rand.Text()).Send(s.Context(), me)
			s.Must(err)
			return last.Status != http.StatusUnauthorized
		})
		if last.Cause().Code != api.TooManyGuesses || last.Header.Get("Retry-After") == "" {
			s.Errorf("got %v", last)
		}
		for _, student := range s.Students {
			s.Submit(student, s.Example(sitetest.Right))
		}
	})
}

func TestAFloodIsRefusedOnlyToItsSender(t *testing.T) {
	s := sitetest.New(t, storetest.SQLite(t))
	first := s.Example(sitetest.Right)
	first.Key = "first"
	receipt := s.Submit(s.Students[0], first)
	s.Until("the flood was refused", func() bool {
		reply, err := s.Students[0].Send(s.Context(), rig.Program("notes.txt", "no program").Request())
		s.Must(err)
		return reply.Cause().Code == api.TooSoon
	})
	s.Submit(s.Students[1], s.Example(sitetest.Right))
	if s.Submit(s.Students[0], first).ID != receipt.ID {
		t.Error("a repeat did not get its receipt")
	}
}

func TestAnOutageUsesUpNothingOfAStudents(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		const moreThanABurst = 120
		s.Set(`{"attempts": 1, "cooldown": "1h"}`)
		right := s.Example(sitetest.Right)
		s.Execute("ALTER TABLE river_job RENAME TO away")
		for try := range moreThanABurst {
			reply, err := s.Students[0].Send(s.Context(), right.Request())
			s.Must(err)
			if reply.Cause().Code != api.Unavailable {
				s.Fatalf("try %d got %v", try+1, reply)
			}
		}
		s.Execute("ALTER TABLE away RENAME TO river_job")
		s.Submit(s.Students[0], right)
	})
}

func TestADatabaseThatStallsMakesNobodyLate(t *testing.T) {
	s := sitetest.New(t, storetest.Postgres(t)) // nothing holds up a reader of SQLite
	right := s.Example(sitetest.Right)
	var receipt api.Submission
	var sending errgroup.Group
	var stallEnded time.Time
	s.Must(s.Store.Write(s.Context(), func(tx *store.Tx) error {
		_, err := tx.SQL.Exec("LOCK TABLE people")
		s.Must(err)
		sending.Go(func() (err error) {
			receipt, err = s.Students[0].Submit(s.Context(), right)
			return err
		})
		s.Until("the request was held up", func() (isHeldUp bool) {
			const query = "SELECT count(*) > 0 FROM pg_locks WHERE relation = 'people'::regclass AND NOT granted"
			s.Must(tx.SQL.QueryRow(query).Scan(&isHeldUp))
			return isHeldUp
		})
		time.Sleep(time.Second)
		stallEnded = time.Now()
		return nil
	}))
	s.Must(sending.Wait())
	if !receipt.SubmittedAt.Before(stallEnded) {
		t.Errorf("it counts as sent %s after the stall", receipt.SubmittedAt.Sub(stallEnded))
	}
}

// endless is a body of unknown length.
type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestWhatIsTooBigIsRefused(t *testing.T) {
	s := sitetest.New(t, storetest.SQLite(t))
	comment := func(bytes int) rig.Request { return rig.Program("a.c", "//"+strings.Repeat("x", bytes)).Request() }
	s.Refuses(s.Students[0], comment(api.MaxSubmissionBytes), api.TooBig, "8.0 MiB")
	s.Refuses(s.Students[0], comment(3<<20), api.TooBig, "1 MiB")
	s.Refuses(s.Students[0], comment(3<<19), api.TooBig, "1 MiB")
	s.Refuses(s.Teacher, rig.Text("PUT "+rig.Course, strings.Repeat(" ", 1<<17)), api.TooBig, "64 KiB")
	roster := []byte("id\n")
	for i := range 10_001 {
		roster = fmt.Appendf(roster, "n%d\n", i)
	}
	s.Refuses(s.Teacher, rig.Text("PUT "+rig.Course+"/roster", string(roster)), api.TooBig, "10000 students")

	request, err := http.NewRequest(http.MethodPut, s.Teacher.Address+api.Prefix+rig.Course, endless{})
	s.Must(err)
	request.Header.Set("Authorization", "Bearer "+s.Teacher.Code)
	response, err := http.DefaultClient.Do(request)
	s.Must(err)
	defer response.Body.Close()
	if response.StatusCode != http.StatusRequestEntityTooLarge {
		t.Errorf("a body with no end got %s", response.Status)
	}
}

func TestOneStudentCannotFillTheDatabase(t *testing.T) {
	s := sitetest.New(t, storetest.SQLite(t))
	h := s.Example(sitetest.Right)
	for i := range 900 {
		h.Files = append(h.Files, judge.File{Name: fmt.Sprintf("%0200d.txt", i)})
	}
	id := s.Submit(s.Students[0], h).ID
	kept, err := store.Fetch(s.Context(), s.Store, func(tx *store.Tx) (store.Submission, error) {
		return tx.SubmissionNamed(id)
	})
	if err != nil || kept.Size > 32<<10 {
		t.Errorf("it takes %d bytes, %v", kept.Size, err)
	}
	s.Execute("UPDATE submissions SET size = 64 * 1024 * 1024")
	s.Refuses(s.Students[0], s.Example(sitetest.Right).Request(), api.TooBig, "limit of 64 MiB")
	s.Submit(s.Students[1], s.Example(sitetest.Right))
}
