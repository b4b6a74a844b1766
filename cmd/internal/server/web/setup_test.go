package web_test

import (
	"net/url"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/rig"
	"example.com/mazejudge/cmd/internal/server/sitetest"
	"example.com/mazejudge/judge"
)

var accessCode = regexp.MustCompile(`\b[0-9A-Z]{5}(-[0-9A-Z]{5}){3}\b`)

func codesOn(p *sitetest.Page) []string { return accessCode.FindAllString(string(p.Body), -1) }

func TestNewCodesOutliveADoubleClickButNotTheirSession(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		b := s.Browser(s.Teacher)
		question := s.Open(b, "/ds/-/people").Send("roster", "rows=id\tname\r\ns0\tStudent 0\r\nn1\t=Ann\r\nn2\tBo")
		question.Says("content", "2 students, such as s1", "2 new access codes")
		s.WantsRow("s1", "note=")
		slips := question.Send("confirm")
		codes := codesOn(slips)
		sheet := slips.Follow("sheet").Lacks(",=Ann")
		isSame := slices.Equal(codes, codesOn(slips.Again())) && slices.Equal(codes, codesOn(sheet))
		if len(codes) != 2 || !isSame || sitetest.Call[api.Me](s, s.As(codes[1]), "GET /me", "").ID != "n2" {
			s.Fatalf("the codes are %v, and the sheet %s", codes, sheet.Body)
		}
		s.Open(s.Browser(s.Teacher), slips.Address).Says("content", "no new code").Lacks(codes...)

		renewed := s.Open(b, "/ds/-/person?id=n2").Send("code").Says("content", "old code ends").Send("confirm")
		s.Refuses(s.As(codes[1]), rig.Text("GET /me", ""), api.BadCode, "no such")
		s.Do(s.As(codesOn(renewed.Again())[0]), "GET /me", "")
		s.Open(b, slips.Address).Says("content", codes[0]).Lacks(codes[1])

		s.Open(b, "/ds/-/people").Follow("new-codes").Says("content", codes[0], codesOn(renewed)[0])
		s.Open(b, "/ds/-/person?id=n2").Send("code").Send("confirm")
		renewed.Again().Says("refusal", "have changed since")

		all := s.Open(b, "/ds/-/people").Send("codes").Says("content", "all 3 students").Send("confirm")
		s.Refuses(s.Students[0], rig.Text("GET /me", ""), api.BadCode, "no such")
		s.Do(s.As(codesOn(all)[0]), "GET /me", "")
	})
}

func TestOnePersonIsAddedRemovedAndTakenBack(t *testing.T) {
	s := onSQLite(t)
	b := s.Browser(s.Teacher)
	people := s.Open(b, "/ds/-/people")
	people.Send("add", "id=S0", "name=Another").Says("id-fault", "already")
	second := s.Browser(s.As(codesOn(people.Send("add", "id=../b?c", "name=Bo", "role=teacher").Again())[0]))
	s.Open(b, "/ds/-/person?id=s1").Send("save", "role=assistant").Says("content", "Put s1 Student 1 on the staff?")
	people.Send("roster", "rows=id\nada").Says("content", "ada is on the course's staff") // and not Ada
	const page = "/ds/-/person?id=..%2Fb%3Fc"
	s.Visit(second, rig.Form("/ds/-/person/code?id=..%2FB%3Fc", everyField)).Says("refusal", "sign you out")
	s.Open(b, page).Send("remove").Send("go-back").Send("remove").Send("confirm").Says("content", "Bo removed")
	s.Open(second, "/ds").Says("in", "Access code")
	s.Do(s.As(codesOn(s.Open(b, page).Send("save"))[0]), "GET "+rig.Course+"/roster", "")
}

func TestMakingACourseOrAnAssignmentChangesNoOther(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		b := s.Browser(s.Teacher)
		start := s.Open(b, "/")
		start.Send("new", "slug=DS", "title=Another").Says("slug-fault", "is taken")
		course := start.Send("new", "slug=new", "title=New").Again().Says("content", "no assignment yet")
		archive, err := rig.Zip(s.Problem)
		s.Must(err)
		form := course.Follow("new-assignment")
		form.Upload("make", []judge.File{{Name: "a.zip", Data: []byte("no")}}, "title=A").Says("refusal", "must be a zip")
		made := form.Upload("make", []judge.File{{Name: "a.zip", Data: archive}}, "title=A").Again()
		made.Says("findings", "anyone can know", "No graded case catches")
		form.Send("make", "problem=steps", "opens=2999-01-01T00:00", "due=2020-01-01T00:00").Says("due-fault", "before")
		form.Send("make", "title=B", "problem=steps").Says("slug-fault", "is taken")
		form.Upload("make", []judge.File{{Name: "a.zip", Data: archive}}, "title=A", "opens=2999-01-01T00:00").
			Says("slug-fault", "is taken")

		s.Visit(b, rig.Form("/new/-/settings/delete", url.Values{"step": {"confirm"}})).Says("refusal", "no assignment")
		trial := s.Open(b, "/new/hw1?view=student").Upload("send", s.Example(sitetest.Right).Files)
		s.Open(b, "/new/hw1/rules").Send("delete").Send("confirm").Says("content", "no assignment yet").
			Again().Lacks("Access code")
		s.Open(b, trial.Address).Says("refusal", "no submission")
		s.Open(b, "/new/-/settings").Send("delete").Send("confirm").Lacks("/new\"><")
		start.Send("new", "slug=new", "title=Newer").Says("content", "Newer")

		s.Submit(s.Students[0], s.Example(sitetest.Right))
		s.Open(b, "/ds/hw/rules").Send("delete", "step=confirm").Says("refusal", "cannot be deleted")
	})
}

func inZone(b *rig.Browser, zone string) *rig.Browser {
	b.SetCookie("mazejudge_zone=" + zone)
	return b
}

func TestRulesThatAreSavedAsShownStayTheSame(t *testing.T) {
	s := onSQLite(t)
	before := s.Set(`{"title": "A", "opens": "2026-01-01T00:00:00+08:00", "due": "2026-10-25T02:30:00+02:00",
		"closes": "2027-01-01T10:00:30Z", "late_penalty": "2.5%/hour", "late_cap": "40%", "grace": "10s",
		"hand_points": 1.5, "counts": "last", "attempts": 3, "cooldown": "1500ms", "languages": ["c", "java"]}`)
	s.Open(inZone(s.Browser(s.Teacher), "Europe/Berlin"), "/ds/hw/rules").Send("save-rules").Says("notice", "Saved")
	after := s.Set("")
	if !reflect.DeepEqual(before, after) {
		t.Errorf("they were %+v, and are %+v", before, after)
	}
}

func TestRulesAreReadAsTypedAndExplainedBeforeTheyMoveAGrade(t *testing.T) {
	s := onSQLite(t)
	s.Work(sitetest.Machine{})
	s.Await(s.Submit(s.Students[0], s.Example(sitetest.Right)).ID)
	form := s.Open(inZone(s.Browser(s.Teacher), "Europe/Berlin"), "/ds/hw/rules")
	for change, fault := range map[string]string{
		"due=2026-03-29T02:30": "skip that time", "closes=2026-10-25T02:30": "comes twice", "opens=soon": "Write a date",
		"late_penalty=101": "from 0 to 100", "attempts=1.5": "whole number", "grace=15m": "not a number",
	} {
		field, typed, _ := strings.Cut(change, "=")
		kept := form.Send("save-rules", change).Says(field+"-fault", fault).Attribute(field, "value")
		if kept != typed {
			t.Errorf("%s has become %q", change, kept)
		}
	}
	draft := form.Send("try-rules", "due=2020-07-01T23:59", "late_penalty=１０％", "late_cap=22,5", "grace= 15 ")
	draft.Says("worked", "15 minutes late 0 80", "16 minutes late 10 70",
		"1 day 1 minute late 20 60", "3 days late 22.5 57.5")
	question := draft.Send("save-rules").Says("moves", "s0 Student 0 100 / 100 77.5 / 100")
	s.WantsRow("s0", "score=100")
	question.Send("go-back").Send("save-rules").Send("confirm")
	s.WantsRow("s0", "score=77.5")
	s.Open(inZone(s.Browser(s.Students[0]), "America/New_York"), "/ds/hw").Says("due-time", "2020-07-01 17:59 UTC-4")
}

func TestAnOldPageOfRulesUndoesNothingAndWorkThatWaitsIsNotOverlooked(t *testing.T) {
	s := onSQLite(t)
	s.Submit(s.Students[0], s.Example(sitetest.Right))
	form := s.Open(s.Browser(s.Teacher), "/ds/hw/rules")
	s.Set(`{"due": "2020-01-01T00:00:00Z", "languages": ["c"]}`)
	form.Send("save-rules", "attempts=2").Says("notice", "Saved")
	form.Send("save-rules", "attempts=5").Says("attempts-fault", "someone has set this to 2").Send("save-rules")
	form.Send("save-rules", "late_penalty=50").Says("content", "still to come for 1 student").Send("confirm")
	got := s.Set("")
	if got.Due.Year() != 2020 || len(got.Languages) != 1 || got.Attempts != 5 || got.LatePenalty.Share != 50 {
		t.Errorf("the rules are %+v", got)
	}
}

func TestATeachersCommentIsNeitherOnThePageNorInTheKit(t *testing.T) {
	s := onSQLite(t)
	s.Must(os.WriteFile(filepath.Join(s.Problem, "statement.md"), []byte("Go <!-- a\n\nsecret --> on."), 0o644))
	s.Publish()
	kit := s.Open(s.Browser(s.Students[0]), "/ds/hw").Says("content", "Go on.").Lacks("secret").Follow("get-kit")
	got := string(unzipped(s, kit.Body)["statement.md"])
	if got != "Go  on." {
		t.Errorf("the kit says %q", got)
	}
}

func TestAnOldPageOfAPersonUndoesNoRoleAndNoRemoval(t *testing.T) {
	s := onSQLite(t)
	form := s.Open(s.Browser(s.Teacher), "/ds/-/person?id=s0")
	s.Do(s.Teacher, "PUT "+rig.Course+"/people/s0", `{"role": "assistant"}`)
	form.Send("save", "name=Ann").Says("content", "Ann", "s0 · assistant")
	s.Do(s.Teacher, "DELETE "+rig.Course+"/people/s0", "")
	form.Send("save", "name=Ann").Says("refusal", "has been removed").Says("content", "assistant · removed")
}
