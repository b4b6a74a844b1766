package web_test

import (
	"bytes"
	"encoding/base64"
	"maps"
	"slices"
	"strings"
	"testing"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/rig"
	"example.com/mazejudge/cmd/internal/server/sitetest"
	"example.com/mazejudge/judge"
)

func TestADecisionCountsOnceAndNotOverAnotherThatWasNotSeen(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		form := s.Open(s.Browser(s.Teacher), "/ds/hw/student?id=s0")
		form.Send("decide", "score=5").Says("reason-fault", "Give a reason")
		form.Send("decide", "add=5", "extend=1,5").Again().Says("log", "+5 points", "1 hour 30 minutes")
		s.WantsRow("s0", "adjustment=5")
		p := form.Send("decide", "add=−2").Says("refusal", "since you opened the page").Send("decide")
		s.WantsRow("s0", "adjustment=3")
		p.Send("decide", "clear=1").Says("content", "stops counting").Send("confirm").Again().Says("log", "(taken back)")
		s.WantsRow("s0", "adjustment=")
	})
}

func TestASheetSaysWhatItWouldChangeAndKeepsItsBytes(t *testing.T) {
	s := onSQLite(t)
	s.Work(sitetest.Machine{})
	s.Await(s.Submit(s.Students[0], s.Example(sitetest.Wrong)).ID)
	s.Decide("id,points\ns1,1")
	b := s.Browser(s.Teacher)
	inGBK := []judge.File{{Name: "a.csv", Data: []byte("id,points,comment\r\ns0,5,\xba\xc3\r\n")}}
	p := s.Open(b, "/ds/hw/decisions").Upload("try-sheet", inGBK).Says("encoding-fault", "More options")
	p = p.Send("try-sheet", "encoding=gbk").Says("moves", "40 / 100 45 / 100").Says("content", "such as s1, is gone")
	s.WantsRow("s0", "score=40")
	p.Send("confirm").Again().Says("content", "in force")
	if len(sitetest.Call[api.Log](s, s.Teacher, "GET "+rig.Assignment+"/decisions", "").Sheets) != 2 {
		t.Error("a double click has given two sheets")
	}
	s.WantsRow("s0", "score=45", "comment=好")

	canvas := []judge.File{{Name: "a.csv", Data: []byte("Student,ID,SIS User ID,Section,hw (1)\nZero,7,s0,A,\n")}}
	p = s.Open(b, "/ds/hw/downloads").Upload("fill", canvas)
	p.Says("filled", "another name. Check that they are theirs:", "s0 Student 0")
	_, packed, _ := strings.Cut(p.Attribute("get-filled", "href"), ";base64,")
	filled, err := base64.StdEncoding.DecodeString(packed)
	if err != nil || !bytes.Contains(filled, []byte("Zero,7,s0,A,45")) {
		t.Errorf("the sheet is %q: %v", filled, err)
	}
}

// failingOnWide is right but for a maze of nine columns, which the problem does not have yet.
func failingOnWide(s *sitetest.Site) rig.HandIn {
	const check = `
#include <stdlib.h>
__attribute__((constructor)) static void check(void) {
	char line[3];
	for (int i = 0; i < 3; i++) line[i] = getchar();
	if (line[2] == '9') exit(0);
	for (int i = 2; i >= 0; i--) ungetc(line[i], stdin);
}`
	return rig.Program("a.c", string(s.Example(sitetest.Right).Files[0].Data)+check)
}

func untilJudged(s *sitetest.Site) {
	s.Until("all was judged", func() bool { return s.Set("").Progress.Waiting == 0 })
}

func TestACaseIsShownThenAddedAndTheGradesThatMoveAreListed(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		stop := s.Work(sitetest.Machine{})
		s.Submit(s.Students[0], failingOnWide(s))
		s.Submit(s.Students[1], s.Example(sitetest.Right))
		untilJudged(s)
		stop()
		b := s.Browser(s.Teacher)
		form := s.Open(b, "/ds/hw/problem")
		form.Send("add", "maze=S#E", "group=basic", "case=a").Says("maze-fault", "no maze of the problem")
		form.Send("add", "maze=S.E", "group=basic", "case=../a").Says("case-fault", "only letters")
		question := form.Send("add", "maze=S.......E\r\n", "group=basic", "case=wide")
		question.Says("content", "1 9 3 1 1 1 1 1 1 1 4", "0 7 0 8", "2 submissions")
		s.WantsRow("s0", "score=100")
		judging := question.Send("confirm").Again().Says("content", "basic/wide").Follow("to-judging")
		judging.Says("regrade", "0 of 2")
		s.Open(b, "/ds/hw").Says("summary", "2 waiting", "Nobody")
		if !bytes.Equal(s.Open(b, "/ds/hw/grades.csv").Body, s.Do(s.Teacher, "GET "+rig.Assignment+"/grades.csv", "")) {
			s.Error("the two doors give different sheets")
		}

		form.Send("add", "maze=S.E", "group=sample", "case=short").Send("confirm") // it is part of the same regrade
		stop = s.Work(sitetest.Machine{})
		untilJudged(s)
		s.Decide(`{"student": "s1", "add": -1}`)
		next(s, b, judging).Says("regrade", "2 of 2", "moved 1 grade").Says("moves", "s0 Student 0 100 / 100 60 / 100")

		s.Open(b, "/ds/hw/case?name=basic/wide").Send("remove").Send("confirm").Again().Lacks("basic/wide")
		untilJudged(s)
		s.Open(b, "/ds/hw/judging").Says("moves", "60 / 100 100 / 100")
		stop()
		s.Open(b, s.Open(b, "/ds/hw/student?id=s1").Attribute("attempt-1", "href")).Send("again")
		s.Open(b, "/ds/hw/judging").Says("regrade", "2 of 2") // one more submission reopens no regrade
	})
}

func TestAProblemWithWorkIsReplacedOnlyAfterATick(t *testing.T) {
	s := onSQLite(t)
	form := s.Open(s.Browser(s.Teacher), "/ds/hw/problem")
	s.Submit(s.Students[0], s.Example(sitetest.Right)) // after the page was opened
	p := form.Send("put-in-force", "problem=steps").Says("refusal", "tick the box").Says("replace", "1 submission")
	p.Send("put-in-force", "regrade=1").Says("content", "The fewest steps").Says("findings", "no fault")
}

func TestAFailureOfTheJudgeIsListedWithItsCureAndTriedAgain(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		stop := s.Work(sitetest.Machine{LanguagesFile: "format_version = 1\n[language.c]\ntool = [\"gone-cc\"]"})
		id := s.Await(s.Submit(s.Students[0], s.Example(sitetest.Right)).ID).ID
		s.Submit(s.Students[1], rig.Program("a.py", "input()"))
		s.Open(s.Browser(s.Students[0]), "/-/submissions/"+id).Says("result", "no fault of yours").Lacks("gone-cc")
		p := s.Open(s.Browser(s.Teacher), "/ds/hw/judging")
		p.Says("failures", "gone-cc", "mazejudge doctor", "no worker has the language python", "install that language")
		stop()
		s.Work(sitetest.Machine{})
		p.Send("try-again")
		s.Await(id)
		s.WantsRow("s0", "score=100")
	})
}

func TestJudgingAfreshForgetsEveryRun(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		s.Work(sitetest.Machine{})
		b := s.Browser(s.Teacher)
		id := s.Await(s.Submit(s.Students[0], s.Example(sitetest.Right)).ID).ID
		for _, again := range []func(){
			func() { s.Open(b, "/-/submissions/"+id).Send("again") },
			func() { s.Open(b, "/ds/hw/judging").Send("all").Says("content", "1 submission").Send("confirm") },
		} {
			s.Execute(`UPDATE memos SET content = replace(content, '"memory":', '"memory":9000')`)
			s.Execute("UPDATE submissions SET stage = 'stopped'")
			s.Publish()
			isRemembered := func() bool { return s.Await(id).Report.Cases[0].MemoryKiB > 1<<20 }
			if !isRemembered() {
				s.Fatal("the memo was not used")
			}
			again()
			if isRemembered() {
				s.Error("the memo was used again")
			}
		}
	})
}

func TestTheSourcesHaveAFolderForEachStudent(t *testing.T) {
	s := onSQLite(t)
	s.Set(`{"counts": "last"}`)
	odd := s.As(sitetest.Call[api.Roster](s, s.Teacher, "PUT "+rig.Course+"/roster", "id\ns0\n../a").People[1].Code)
	s.Submit(s.Students[0], rig.Program("a.c", "int main() {}"))
	s.Submit(s.Students[0], rig.Program("b.c", "int main() {}"))
	s.Submit(odd, rig.Program("c.c", "int main() {}"))
	s.Submit(s.Teacher, rig.Program("trial.c", "int main() {}"))
	for query, want := range map[string]string{
		"":              "%2E.%2Fa/c.c s0/b.c",
		"?attempts=all": "%2E.%2Fa/attempt-1/c.c s0/attempt-1/a.c s0/attempt-2/b.c",
	} {
		files := unzipped(s, s.Do(s.Teacher, "GET "+rig.Assignment+"/sources.zip"+query, ""))
		got := strings.Join(slices.Sorted(maps.Keys(files)), " ")
		if got != want {
			t.Errorf("%q gives %s", query, got)
		}
	}
}

func TestASheetIsAskedAboutAgainIfAnotherHasComeMeanwhile(t *testing.T) {
	s := onSQLite(t)
	s.Set(`{"hand_points": 10}`)
	form := s.Open(s.Browser(s.Teacher), "/ds/hw/decisions")
	form.Send("try-sheet", "rows=id,points\nnobody,1").Says("refusal", "Line 2").Lacks("grades.csv")
	question := form.Send("try-sheet", "rows=id,points\ns0,80").Says("content", "s0 Student 0: has points", "changes none")
	s.Decide("id,points\ns1,7")
	question = question.Send("confirm").Says("content", "has changed since you were asked", "such as s1, is gone")
	s.WantsRow("s1", "adjustment=7")
	question.Send("confirm").Says("notice", "Saved")
}
