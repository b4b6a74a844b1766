package web_test

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/rig"
	"example.com/mazejudge/cmd/internal/server/sitetest"
	"example.com/mazejudge/cmd/internal/server/store/storetest"
	"example.com/mazejudge/cmd/internal/server/web"
)

// visitors are the columns of the table below.
var visitors = []string{
	"nobody", "a wrong code", "a teacher of another course", "a student of another course, with the same id",
	"a student", "the student whose work it is", "an assistant", "a second teacher", "the teacher",
}

const (
	c = "/courses/{course}"
	a = c + "/assignments/{assignment}"
)

// statuses is written from the contract, and not from the product's own table.
var statuses = map[string]string{
	"GET /me":                                 "401 401 200 200 200 200 200 200 200",
	"GET " + c:                                "401 401 404 404 200 200 200 200 200",
	"PUT " + c:                                "401 401 404 404 403 403 403 200 200",
	"GET " + c + "/roster":                    "401 401 404 404 403 403 200 200 200",
	"PUT " + c + "/roster":                    "401 401 404 404 403 403 403 200 200",
	"PUT " + c + "/people/{person}":           "401 401 404 404 403 403 403 200 200",
	"DELETE " + c + "/people/{person}":        "401 401 404 404 403 403 403 200 200",
	"POST " + c + "/people/{person}/code":     "401 401 404 404 403 403 403 200 200",
	"GET " + a:                                "401 401 404 404 200 200 200 200 200",
	"PUT " + a:                                "401 401 404 404 403 403 403 200 200",
	"GET " + a + "/problem":                   "401 401 404 404 403 403 200 200 200",
	"PUT " + a + "/problem":                   "401 401 404 404 403 403 403 200 200",
	"GET " + a + "/kit.zip":                   "401 401 404 404 200 200 200 200 200",
	"GET " + a + "/sources.zip":               "401 401 404 404 403 403 200 200 200",
	"GET " + a + "/submissions":               "401 401 404 404 200 200 200 200 200",
	"POST " + a + "/submissions":              "401 401 404 404 202 202 202 202 202",
	"GET " + a + "/decisions":                 "401 401 404 404 403 403 200 200 200",
	"POST " + a + "/decisions":                "401 401 404 404 403 403 200 200 200",
	"GET " + a + "/grades.csv":                "401 401 404 404 403 403 200 200 200",
	"POST " + a + "/upload.csv":               "401 401 404 404 403 403 200 200 200",
	"GET /submissions/{submission}":           "401 401 404 404 404 200 200 200 200",
	"GET /submissions/{submission}/text":      "401 401 404 404 404 200 200 200 200",
	"GET /submissions/{submission}/files.zip": "401 401 404 404 404 200 200 200 200",
}

func everyVisitor(s *sitetest.Site) []rig.Client {
	other := s.NewTeacher("bob")
	s.Do(other, "PUT /courses/other", "")
	namesake := sitetest.Call[api.Roster](s, other, "PUT /courses/other/roster", "id,name\ns0,Student 0").People[0]
	staff := func(role string) rig.Client {
		return s.As(sitetest.Call[api.Person](s, s.Teacher, "PUT "+rig.Course+"/people/"+role, `{"role": "`+role+`"}`).Code)
	}
	return []rig.Client{
		s.As(""), s.As("AAAAA-AAAAA-AAAAA-AAAAA"), other, s.As(namesake.Code),
		s.Students[1], s.Students[0], staff("assistant"), staff("teacher"), s.Teacher,
	}
}

// goodRequests has one for each route that needs a body.
func goodRequests(s *sitetest.Site) map[string]rig.Request {
	archive, err := rig.Zip(s.Problem)
	s.Must(err)
	return map[string]rig.Request{
		"PUT " + c + "/roster":       {Body: []byte("id\ns0\ns1\ns2\n")},
		"PUT " + a + "/problem":      {Body: archive},
		"POST " + a + "/submissions": s.Example(sitetest.Right).Request(),
		"POST " + a + "/decisions":   {Body: []byte(`{"student": "s0", "add": 1}`)},
		"POST " + a + "/upload.csv":  {Body: []byte("Student,ID,SIS User ID,Section,hw (1)\nZero,7,s0,A,\n")},
	}
}

func TestEveryRouteAsEveryRoleAndAsAStranger(t *testing.T) {
	if !slices.Equal(slices.Sorted(maps.Keys(statuses)), slices.Sorted(slices.Values(web.Routes()))) {
		t.Fatal("the table must have every route, and no other")
	}
	sitetest.Each(t, func(s *sitetest.Site) {
		stop := s.Work(sitetest.Machine{})
		work := s.Await(s.Submit(s.Students[0], s.Example(sitetest.Right)).ID)
		stop()
		names := strings.NewReplacer("{course}", "ds", "{assignment}", "hw", "{person}", "s2", "{submission}", work.ID)
		requests := goodRequests(s)
		for column, who := range everyVisitor(s) {
			for route, row := range statuses {
				request := requests[route]
				request.Line = names.Replace(route)
				reply, err := who.Send(s.Context(), request)
				s.Must(err)
				got := strconv.Itoa(reply.Status)
				if got == "429" && reply.Cause().Code == api.TooManyGuesses {
					got = "401"
				}
				isExplained := reply.Status < 400 || reply.Cause().Message != ""
				if got != strings.Fields(row)[column] || !isExplained {
					s.Errorf("%s by %s: want %s, got %v", route, visitors[column], strings.Fields(row)[column], reply)
				}
			}
		}
	})
}

func TestEveryRouteIsInTheReference(t *testing.T) {
	reference, err := os.ReadFile("../../../../docs/api.md")
	storetest.Must(t, err)
	short := strings.NewReplacer(a, "A", c, "C", "{person}", "ID", "{submission}", "ID")
	for _, route := range web.Routes() {
		if !strings.Contains(string(reference), "`"+short.Replace(route)+"`") {
			t.Errorf("docs/api.md lacks %s", short.Replace(route))
		}
	}
}

func TestAStudentCannotActForAnother(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		h := s.Example(sitetest.Right)
		h.Key = "same"
		own := s.Submit(s.Students[0], h)
		if s.Submit(s.Students[1], h).ID == own.ID {
			s.Error("one student's key gave another's receipt")
		}
		h.Fields = map[string]string{"student": "s0"}
		s.Refuses(s.Students[1], h.Request(), api.WrongRole, "only")
		s.Refuses(s.Students[1], rig.Text("GET "+rig.Assignment+"/submissions?student=s0", ""), api.WrongRole, "only")
		s.Refuses(s.Students[1], rig.Text("PUT /courses/mine", ""), api.WrongRole, "may make a course")
		listed := sitetest.Call[api.Submissions](s, s.Students[0], "GET "+rig.Assignment+"/submissions", "").Submissions
		if len(listed) != 1 || listed[0].ID != own.ID {
			s.Errorf("the student's list is %+v", listed)
		}
	})
}

func TestASecondTeacherCannotTakeTheCodeOfOneWithOtherCourses(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		second := s.As(sitetest.Call[api.Person](s, s.Teacher, "PUT "+rig.Course+"/people/eve", `{"role":"teacher"}`).Code)
		for _, line := range []string{"POST %s/people/ada/code", "DELETE %s/people/ada", "PUT %s/people/ADA"} {
			s.Refuses(second, rig.Text(fmt.Sprintf(line, rig.Course), ""), api.WrongRole, "only that command")
		}
		roster := sitetest.Call[api.Roster](s, second, "PUT "+rig.Course+"/roster", "id,name\nada,Me\n")
		if roster.People[0].Code != "" || roster.People[0].Role != api.Teacher {
			s.Errorf("got %+v", roster)
		}
		s.Refuses(second, rig.Text("PUT /courses/new", ""), api.WrongRole, "may make a course")
	})
}
