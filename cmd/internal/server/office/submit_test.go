package office_test

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/rig"
	"example.com/mazejudge/cmd/internal/server/sitetest"
	"example.com/mazejudge/judge"
)

func from(now time.Duration) string { return strconv.Quote(time.Now().Add(now).Format(time.RFC3339)) }

func TestOnlyAnOpenAssignmentTakesWorkAndAnExtensionMovesItsEnd(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		right := s.Example(sitetest.Right)
		s.Set(`{"opens": ` + from(time.Hour) + `}`)
		s.Refuses(s.Students[0], right.Request(), api.NotOpen, "opens at")
		s.Submit(s.Teacher, right)

		s.Set(`{"opens": null, "due": ` + from(-3*time.Hour) + `, "closes": ` + from(-time.Hour) + `}`)
		s.Refuses(s.Students[0], right.Request(), api.Closed, "closed at")
		s.Decide(`{"student": "s0", "extend": "2h"}`)
		if !s.Submit(s.Students[0], right).Late {
			s.Error("the receipt does not say that it is late")
		}
		s.Refuses(s.Students[1], right.Request(), api.Closed, "closed at")
		s.Decide(`{"student": "s0", "clear": true}`)
		s.Refuses(s.Students[0], right.Request(), api.Closed, "closed at")
	})
}

func TestAttemptsAreUsedOnlyByWhatIsTaken(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		s.Set(`{"attempts": 2, "languages": ["C"]}`)
		student := s.Students[0]
		right := s.Example(sitetest.Right)
		two := rig.HandIn{Files: append(s.Example(sitetest.Wrong).Files, right.Files...)}
		s.Refuses(student, rig.HandIn{}.Request(), api.NoProgram, "named file")
		s.Refuses(student, rig.Program("report.pdf", "%PDF-1.4\x00").Request(), api.NoProgram, "report.pdf")
		s.Refuses(student, rig.Program("a.zip", "PK damaged").Request(), api.NoProgram, "damaged")
		s.Refuses(student, rig.Program("a.py", "print(1)").Request(), api.NoProgram, "takes only c")
		s.Refuses(student, two.Request(), api.NoProgram, "--main")
		forStudent := right
		forStudent.Fields = map[string]string{"student": "S0"}
		s.Submit(s.Teacher, forStudent)

		two.Fields = map[string]string{"main": "bfs.c"}
		left := []int{*s.Submit(student, two).AttemptsLeft, *s.Submit(student, right).AttemptsLeft}
		if !slices.Equal(left, []int{1, 0}) {
			s.Errorf("the attempts left were %v", left)
		}
		s.Refuses(student, right.Request(), api.OutOfAttempts, "your 2 attempts")
		s.Decide(`{"student": "s0", "extra_attempts": 1}`)
		s.Submit(student, right)
		s.Refuses(student, right.Request(), api.OutOfAttempts, "your 3 attempts")
	})
}

func TestTheCooldownSaysHowLongToWait(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		s.Set(`{"cooldown": "1h"}`)
		right := s.Example(sitetest.Right)
		s.Submit(s.Students[0], right)
		header := s.Refuses(s.Students[0], right.Request(), api.TooSoon, "there must be 1 hour between")
		seconds, _ := strconv.Atoi(header.Get("Retry-After"))
		if seconds < 3000 || seconds > 3600 {
			s.Errorf("Retry-After is %d", seconds)
		}
		s.Submit(s.Students[1], right)
		s.Set(`{"cooldown": null}`)
		s.Submit(s.Students[0], right)
	})
}

// together sends one hand-in many times at once, and returns the ids of the receipts.
func together(s *sitetest.Site, who rig.Client, h rig.HandIn) []string {
	ids := make([]string, 12)
	var sending sync.WaitGroup
	for i := range ids {
		sending.Go(func() {
			receipt, _ := who.Submit(s.Context(), h)
			ids[i] = receipt.ID
		})
	}
	sending.Wait()
	return slices.DeleteFunc(ids, func(id string) bool { return id == "" })
}

func TestSendingAtOnceGainsNoAttempt(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		s.Set(`{"attempts": 3}`)
		ids := together(s, s.Students[0], s.Example(sitetest.Right))
		if len(ids) != 3 {
			s.Errorf("%d were taken", len(ids))
		}
	})
}

func TestARepeatGetsTheSameReceiptWhateverTheRulesSayByThen(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		s.Set(`{"attempts": 1, "cooldown": "1h"}`)
		h := s.Example(sitetest.Right)
		h.Key = "k"
		ids := together(s, s.Students[0], h)
		s.Set(`{"closes": "2020-01-01T00:00:00Z"}`)
		again := s.Submit(s.Students[0], h)
		if len(ids) != 12 || slices.ContainsFunc(ids, func(id string) bool { return id != again.ID }) {
			s.Errorf("the ids were %v, and then %s", ids, again.ID)
		}
		if again.SHA256 != fmt.Sprintf("%x", sha256.Sum256(h.Files[0].Data)) {
			s.Errorf("the digest is %s", again.SHA256)
		}
		other := s.Example(sitetest.Wrong)
		other.Key = h.Key
		s.Refuses(s.Students[0], other.Request(), api.KeyReused, "not handed in")
		h.Fields = map[string]string{"lang": "cpp"}
		s.Refuses(s.Students[0], h.Request(), api.KeyReused, "not handed in")
	})
}

func TestAStudentSeesNoHiddenCaseAndNoPath(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		s.Work(sitetest.Machine{})
		clash := rig.Program("a.c", "#include <stdio.h>\nint printf;\nint main() {}")
		telling := rig.Program("a.c", "#include <stdio.h>\nint main(int n, char **args) { puts(args[0]); }")
		for _, h := range []rig.HandIn{s.Example(sitetest.Wrong), clash, telling} {
			id := s.Await(s.Submit(s.Students[0], h).ID).ID
			seenBy := func(who rig.Client) string {
				return string(s.Do(who, "GET /submissions/"+id, "")) + string(s.Do(who, "GET /submissions/"+id+"/text", ""))
			}
			secret := regexp.MustCompile(`shortest/|[ "]/\w+/`)
			if secret.MatchString(seenBy(s.Students[0])) || !secret.MatchString(seenBy(s.Teacher)) {
				s.Errorf("the student sees\n%s\nand the teacher\n%s", seenBy(s.Students[0]), seenBy(s.Teacher))
			}
		}
		first := sitetest.Call[api.Submissions](s, s.Students[0], "GET "+rig.Assignment+"/submissions", "").Submissions[0]
		report := s.Look(s.Students[0], first.ID).Report
		hidden := report.Groups[2]
		if !hidden.Hidden || hidden.Verdict != judge.WrongAnswer || report.Counterexample == nil || len(report.Cases) != 3 {
			s.Errorf("the report is %+v with %+v", report.Report, report.Groups)
		}
	})
}
