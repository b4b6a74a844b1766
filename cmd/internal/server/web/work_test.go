package web_test

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/catalog"
	"example.com/mazejudge/cmd/internal/server/rig"
	"example.com/mazejudge/cmd/internal/server/sitetest"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/cmd/internal/server/store/storetest"
	"example.com/mazejudge/cmd/internal/server/view"
	"example.com/mazejudge/judge"
)

func countOf(s *sitetest.Site) int { return s.Set("").Progress.Submissions }

func TestAPastedProgramOutlivesARefusalASignInAndAnOutage(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		const program = "\n// </textarea> 迷宫 &amp;\nint main() {\n\treturn 0;\n}\n"
		p := s.Open(s.Browser(s.Students[0]), "/ds/hw")
		p = p.Send("send", "source="+program).Says("lang-fault", "Choose the language")
		s.Execute("DELETE FROM sessions")
		p = p.Send("send", "lang=c").Says("refusal", "sign in again")
		p = p.Send("hand-in", "sign_in_code=wrong").Says("refusal", "no such access code")
		p = p.Send("hand-in", "sign_in_code="+s.Students[0].Code).Says("notice", "not sent yet").Lacks(s.Students[0].Code)
		for _, table := range []string{"sessions", "river_job"} {
			s.Execute("ALTER TABLE " + table + " RENAME TO away")
			p = p.Send("hand-in").Says("refusal", "not confirmed")
			s.Execute("ALTER TABLE away RENAME TO " + table)
		}
		if countOf(s) != 0 {
			s.Error("it was handed in too early")
		}
		p.Send("hand-in").Says("receipt", "main.c", fmt.Sprintf("%x", sha256.Sum256([]byte(program))))
	})
}

func TestARefusedHandInKeepsItsFiles(t *testing.T) {
	s := onSQLite(t)
	files := []judge.File{
		{Name: "a.c", Data: []byte("int main() {} // \xc3\xd4")}, {Name: "b.c", Data: []byte("int main(){}")},
	}
	p := s.Open(s.Browser(s.Students[0]), "/ds/hw")
	p.Send("send").Says("file-fault", "Choose a file, or paste")
	p.Upload("send", files, "source=x").Says("refusal", "both a file and pasted text")
	p.Upload("send", []judge.File{{Name: "a.c", Data: make([]byte, api.MaxSubmissionBytes+1)}}).Says("refusal", "8.0 MiB")
	p = p.Upload("send", files).Says("main-fault", "2 programs", "More options").Lacks("--main")
	p = p.Send("send", "main=a.c").Says("receipt", "a.c b.c")
	if !bytes.Equal(unzipped(s, p.Follow("get-files").Body)["a.c"], files[0].Data) {
		t.Error("the file has changed")
	}
}

func unzipped(s *sitetest.Site, data []byte) map[string][]byte {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	s.Must(err)
	files := map[string][]byte{}
	for _, file := range archive.File {
		files[file.Name], err = fs.ReadFile(archive, file.Name)
		s.Must(err)
	}
	return files
}

func TestTheSameProgramTwiceInARowUsesOneAttempt(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		s.Set(`{"attempts": 3}`)
		form := s.Open(s.Browser(s.Students[0]), "/ds/hw")
		right := s.Example(sitetest.Right).Files
		first := form.Upload("send", right)
		first.Again().Says("receipt", first.Text("receipt"))
		form.Upload("send", s.Example(sitetest.Wrong).Files).Says("content", "Attempt 2")
		last := form.Upload("send", right).Says("content", "Attempt 3")
		s.Execute("UPDATE submissions SET submitted_at = submitted_at - 60000000")
		last.Again().Says("notice", "same program").Follow("back").Says("barrier", "no attempts left").Lacks(`id="send"`)
		s.Open(s.Browser(s.Teacher), "/ds/hw/student?id=s0").Upload("send", right).Says("content", "Attempt 4")
	})
}

func TestAFormIsNotHandedInForWhoeverSignedInSince(t *testing.T) {
	s := onSQLite(t)
	b := s.Browser(s.Students[0])
	form := s.Open(b, "/ds/hw")
	s.Open(b, "/-/sign-in").Send("in", "code="+s.Students[1].Code)
	form.Upload("send", s.Example(sitetest.Right).Files).Says("refusal", "you are now Student 1")
	s.WantsRow("s1", "status=missing")
}

func TestAStudentHasNoTaskAndNoKitUntilItOpens(t *testing.T) {
	s := onSQLite(t)
	s.Set(`{"problem": "maze", "opens": "2999-01-01T00:00:00Z"}`)
	b := inZone(s.Browser(s.Students[0]), "Asia/Kolkata")
	for _, address := range []string{"/ds/hw", "/ds/hw?view=student"} {
		s.Open(b, address).Says("barrier", "opens at 2999-01-01 05:30 UTC+5:30").Lacks("shortest")
	}
	s.Open(b, "/ds/hw/kit.zip").Says("refusal", "opens at")
	s.Open(s.Browser(s.Teacher), "/ds/hw?view=student").Says("content", "only once it opens", "Find a shortest path")

	s.Set(`{"opens": null}`)
	kit := unzipped(s, s.Open(b, "/ds/hw").Says("content", "Example 2", "A shortest path").Follow("get-kit").Body)
	if !bytes.Contains(kit["problem.toml"], []byte(catalog.KitSeedPrefix)) || kit["cases/basic/back-up.in"] != nil {
		t.Errorf("the kit has %v, and %s", slices.Collect(maps.Keys(kit)), kit["problem.toml"])
	}
}

// next returns what the page's script gets when the page has changed.
func next(s *sitetest.Site, b *rig.Browser, p *sitetest.Page) (changed *sitetest.Page) {
	address := view.With(p.Attribute("live", "data-page"), "seen", p.Attribute("live", "data-seen"))
	s.Until("the page changed", func() bool {
		changed = s.Open(b, address)
		return changed.Status != http.StatusNoContent
	})
	return changed
}

func TestAResultFollowsThePlaceInTheQueueAndHidesWhatIsHidden(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		s.Set(`{"due": "2020-01-01T00:00:00Z", "late_penalty": "10%/day", "late_cap": "30%"}`)
		for _, student := range []int{1, 1, 2} {
			s.Submit(s.Students[student], s.Example(sitetest.Right))
		}
		b := s.Browser(s.Students[0])
		p := s.Open(b, "/ds/hw").Says("late", "loses 30 points").Upload("send", s.Example(sitetest.Wrong).Files)
		p.Says("status", "no worker is running")
		s.Must(s.Store.Write(s.Context(), func(tx *store.Tx) error { return tx.SawWorker("w", []string{"c"}, time.Now()) }))
		p = next(s, b, p).Says("status", "Place 3 in the queue")
		s.Work(sitetest.Machine{})
		for bytes.Contains(p.Body, []byte(`id="live"`)) {
			p = next(s, b, p)
		}
		p.Says("status", "40 / 100").Says("maze", "smallest").Says("bearing", "Grade: 10 / 100")
		p.Lacks("scatter", "hidden case 1")
		p.Follow("back").Says("history", "This one counts", "which costs 30 points").Says("grade", "at most 30% -30")
		address, _, _ := strings.Cut(p.Address, "?")
		s.Open(s.Browser(s.Teacher), address).Says("cases", "scatter").Follow("as-student").Lacks("scatter", `id="again"`)
	})
}

func TestAPastedProgramIsJudgedInEveryWayThatItsNameMatters(t *testing.T) {
	s := onSQLite(t)
	s.Work(sitetest.Machine{Languages: []string{"c", "java"}})
	if _, err := exec.LookPath("javac"); err != nil {
		storetest.Lacking(t, "javac")
	}
	b := s.Browser(s.Students[0])
	paste := func(language, source string) api.Submission {
		p := s.Open(b, "/ds/hw").Send("send", "lang="+language, "source="+source)
		return s.Await(path.Base(p.Attribute("live", "data-page")))
	}
	java := paste("java", string(s.Example("accepted/Bfs.java").Files[0].Data))
	s.Set(`{"problem": "function"}`)
	solution, err := os.ReadFile("../../../../submissions/function/accepted/bfs.c")
	s.Must(err)
	if java.Report.Score != 100 || paste("c", string(solution)).Report.Score != 100 {
		t.Errorf("a right program has lost points: %+v", s.Grades())
	}
}

func TestAStudentIsToldOfAPauseAndOfAnAssignmentThatHasGone(t *testing.T) {
	s := onSQLite(t)
	b := s.Browser(s.Students[0])
	s.Set(`{"cooldown": "1h"}`)
	receipt := s.Open(b, "/ds/hw").Lacks(`id="pause"`).Upload("send", s.Example(sitetest.Right).Files)
	receipt.Follow("back").Says("pause", "UTC")
	s.Do(s.Teacher, "PUT "+rig.Course+"/assignments/x", `{"problem": "steps"}`)
	form := s.Open(b, "/ds/x")
	s.Open(s.Browser(s.Teacher), "/ds/x/rules").Send("delete").Send("confirm")
	form.Send("send", "source=my work").Says("content", "no assignment", "my work").Lacks("Access code")
}
