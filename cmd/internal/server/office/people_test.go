package office_test

import (
	"bytes"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/rig"
	"example.com/mazejudge/cmd/internal/server/sitetest"
	"example.com/mazejudge/cmd/internal/server/store/storetest"
)

func me(s *sitetest.Site, who rig.Client) api.Me { return sitetest.Call[api.Me](s, who, "GET /me", "") }

func putRoster(s *sitetest.Site, sheet string) api.Roster {
	return sitetest.Call[api.Roster](s, s.Teacher, "PUT "+rig.Course+"/roster", sheet)
}

func TestANewRosterGivesCodesOnlyToNewPeopleAndDeletesNoWork(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		work := s.Submit(s.Students[1], s.Example(sitetest.Right))
		roster := putRoster(s, "\ufeff学号;姓名\r\nÉ9;张三\r\nS0;Renamed\r\n")
		added, kept := roster.People[0], roster.People[1]
		renamed := api.Person{ID: "s0", Name: "Renamed", Role: api.Student}
		if added.Code == "" || kept != renamed || !strings.Contains(fmt.Sprint(roster.Warnings), "was Student 0") {
			s.Errorf("got %+v", roster)
		}
		want := api.Me{ID: "É9", Name: "张三", Courses: []api.Course{{Slug: "ds", Title: "ds", Role: api.Student}}}
		got := me(s, s.As(added.Code))
		if !reflect.DeepEqual(got, want) {
			s.Errorf("got %+v", got)
		}
		s.Look(s.Students[1], work.ID)
		s.WantsRow("s1", "note=not on the roster")
		if s.Grades()["s2"] != nil {
			s.Error("a student who left with no work is in the sheet")
		}
		again := putRoster(s, "id\né9\n").People[0]
		if again.Code != "" || again.Name != "张三" {
			s.Errorf("got %+v", again)
		}
	})
}

func TestABadRosterChangesNobody(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		before := s.Do(s.Teacher, "GET "+rig.Course+"/roster", "")
		for sheet, says := range map[string]string{
			"id,name\nn1,A\nn1,B":                               "roster:3",
			"id,name\nn1,A\n" + strings.Repeat("9", 201) + ",B": "roster:3: id must be one line",
			"name\nA":    "no row has the columns id",
			"PK\x03\x04": "workbook",
		} {
			s.Refuses(s.Teacher, rig.Text("PUT "+rig.Course+"/roster", sheet), api.BadRequest, says)
		}
		after := s.Do(s.Teacher, "GET "+rig.Course+"/roster", "")
		if !bytes.Equal(before, after) {
			s.Errorf("the roster became %s", after)
		}
	})
}

func TestTheNextWorksheetKeepsItsStudents(t *testing.T) {
	s := sitetest.New(t, storetest.SQLite(t))
	const header = "Identifier,Full name,Email address,Grade,Maximum Grade\n"
	first := putRoster(s, header+"Participant 1,Li Wei,li@x.invalid,,20").People[0]
	next := putRoster(s, header+"Participant 40,Li Wei,li@x.invalid,,20").People[0]
	if next.ID != first.ID || next.Code != "" {
		t.Errorf("%+v became %+v", first, next)
	}
	another := rig.Text("PUT "+rig.Course+"/roster", "Student,ID,SIS User ID,Section\nBen Ito,1,b7,A")
	s.Refuses(s.Teacher, another, api.Conflict, "the id 1 is that of Li Wei")
	sharing := rig.Text("PUT "+rig.Course+"/roster", "id,name,email\n2,Ben Ito,li@x.invalid")
	s.Refuses(s.Teacher, sharing, api.Conflict, "Ben Ito (2) has the mail address, number or login of Li Wei (1)")
	if len(putRoster(s, "id,name,email\n1,Li Wei,wei@x.invalid\n2,Ben Ito,li@x.invalid").People[1].Code) == 0 {
		t.Error("the second student got no code")
	}
}

func TestACodeForgivesCopyingAndEndsWhenItIsReplaced(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		old := s.Students[0]
		copied := strings.NewReplacer("-", " ", "0", "o", "1", "l").Replace(strings.ToLower(old.Code))
		if me(s, s.As(copied)).ID != "s0" {
			s.Errorf("%q is not taken for %q", copied, old.Code)
		}
		work := s.Submit(old, s.Example(sitetest.Right))
		replaced := s.As(sitetest.Call[api.Person](s, s.Teacher, "POST "+rig.Course+"/people/s0/code", "").Code)
		s.Look(replaced, work.ID)
		promotion := rig.Text("PUT "+rig.Course+"/people/s0", `{"role": "assistant"}`)
		s.Refuses(s.Teacher, promotion, api.Conflict, "handed work in")
		s.Do(s.Teacher, "DELETE "+rig.Course+"/people/s0", "")
		s.Look(s.Teacher, work.ID)
		teacher := s.NewTeacher("ADA")
		for _, ended := range []rig.Client{old, replaced, s.Teacher} {
			s.Refuses(ended, rig.Text("GET /me", ""), api.BadCode, "no such access code")
		}
		got := me(s, teacher)
		if got.ID != "ada" || len(got.Courses) != 1 {
			s.Errorf("the teacher with a new code is %+v", got)
		}
	})
}
