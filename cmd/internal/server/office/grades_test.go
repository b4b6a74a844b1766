package office_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/server/rig"
	"example.com/mazejudge/cmd/internal/server/sitetest"
	"example.com/mazejudge/cmd/internal/server/store/storetest"
)

func TestPolicyAndDecisionsApplyWhenAGradeIsRead(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		stop := s.Work(sitetest.Machine{})
		s.Await(s.Submit(s.Students[0], s.Example(sitetest.Right)).ID)
		s.Await(s.Submit(s.Students[0], s.Example(sitetest.Unbuilt)).ID)
		mailed := s.Example(sitetest.Right)
		s.Await(s.Submit(s.Teacher, mailed).ID)
		mailed.Fields = map[string]string{"student": "s1"}
		s.Await(s.Submit(s.Teacher, mailed).ID)
		stop()
		s.WantsRow("s0", "status=graded", "verdict=AC", "score=100", "note=attempt 1 of 2 is the best")
		s.WantsRow("s2", "status=missing", "score=")
		if len(s.Grades()) != 3 {
			s.Errorf("the teacher's own trial is in the sheet: %v", s.Grades())
		}

		s.Set(`{"due": ` + from(-49*time.Hour) + `, "late_penalty": "10%/day", "hand_points": 20}`)
		s.WantsRow("s0", "score=64", "max_score=120", "late=yes", "late_penalty=36", "note=no hand points yet")
		s.WantsRow("s1", "score=100", "late=", "note=handed in through the teacher")
		s.Set(`{"late_cap": "25%"}`)
		s.WantsRow("s0", "score=70")
		decided := s.Decide(`{"student": "s0", "reason": "ill", "extend": "2d", "add": 5, "comment": "=good"}`)
		s.WantsRow("s0", "score=93", "adjustment=5", "comment='=good", "note=extension of 2 days: ill")
		if *decided.Grades[0].Score != 93*gradebook.Point {
			s.Errorf("the reply is %+v", decided)
		}
		s.Set(`{"counts": "last", "late_penalty": null}`)
		s.WantsRow("s0", "verdict=CE", "score=5")
		s.Decide(`{"student": "s0", "reason": "appeal", "score": 111}`)
		s.WantsRow("s0", "score=111", "judge_score=0")
		s.Decide(`{"student": "s0", "clear": true, "add": 1}`)
		s.WantsRow("s0", "score=1", "comment=")
	})
}

func TestAGradeIsHeldOnlyWhileAWaitingAttemptCouldChangeIt(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		stop := s.Work(sitetest.Machine{})
		s.Await(s.Submit(s.Students[0], s.Example(sitetest.Right)).ID)
		s.Await(s.Submit(s.Students[1], s.Example(sitetest.Unbuilt)).ID)
		stop()
		s.Submit(s.Students[0], s.Example(sitetest.Wrong))
		s.Submit(s.Students[1], s.Example(sitetest.Wrong))
		s.WantsRow("s0", "status=graded", "score=100")
		s.WantsRow("s1", "status=review", "score=", "note=attempt 2 is still being judged")
		s.Set(`{"counts": "last"}`)
		s.WantsRow("s0", "status=review", "score=")
	})
}

func TestADecisionThatIsRefusedLeavesNoPart(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		post := func(body string) rig.Request { return rig.Text("POST "+rig.Assignment+"/decisions", body) }
		for body, says := range map[string]string{
			`{"student": "s0", "comment": "kept?", "score": 50}`:                 `with "reason"`,
			`{"student": "s0", "comment": "kept?", "score": 101, "reason": "x"}`: "from 0 to 100",
			`{"student": "s0", "score": 5, "add": 5}`:                            "not both",
			`{"student": "s0", "extra_attempts": 0}`:                             "from 1 to",
			`{"student": "s0", "reason": "x"}`:                                   "give any of",
			`{"add": 5}`:                                                         "with student",
			"id,comment\ns0,kept?\ns9,no":                                        `sheet:3: no student has the id "s9"`,
			"id,comments0,x":                                                     "no row has the column",
			"id,points,comments0,1,x":                                            "use --data-binary",
			"id,points\ns0,1\nS0,2":                                              "also on line 2",
			"id,comment\ns0,\xb9\xfe":                                            "?encoding=gbk",
		} {
			s.Refuses(s.Teacher, post(body), api.BadRequest, says)
		}
		s.Refuses(s.Teacher, post(`{"student": "ada", "add": 1}`), api.NotFound, "no student")
		s.WantsRow("s0", "status=missing", "comment=")
	})
}

func TestASheetReplacesTheLastAndItsHoursStayWithTheirAttempt(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		s.Set(`{"due": ` + from(-49*time.Hour) + `, "late_penalty": "10%/day", "counts": "last"}`)
		s.Work(sitetest.Machine{})
		s.Await(s.Submit(s.Students[0], s.Example(sitetest.Right)).ID)
		s.Decide("id,points,comment\ns0,-5,untidy\n")
		s.WantsRow("s0", "score=65", "comment=untidy")
		const excuse = "id;late_hours\r\ns0;0\r\n"
		s.Decide(excuse)
		s.WantsRow("s0", "score=100", "comment=")

		s.Await(s.Submit(s.Students[0], s.Example(sitetest.Right)).ID)
		s.Decide(excuse)
		s.WantsRow("s0", "score=70", "note=late_hours was given before")
		s.Set(`{"counts": "best"}`)
		s.WantsRow("s0", "score=100")

		s.Submit(s.Students[1], s.Example(sitetest.Right))
		s.Submit(s.Students[1], s.Example(sitetest.Unbuilt))
		s.Decide("id,late_hours\ns1,0")
		s.Await(s.Submit(s.Students[1], s.Example(sitetest.Unbuilt)).ID)
		s.WantsRow("s1", "score=100") // the first attempt is no later than the second
	})
}

func TestAnEarlierAttemptKeepsItsHoursWhileTheStudentHasAny(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		s.Set(`{"due": ` + from(-49*time.Hour) + `, "late_penalty": "10%/day"}`)
		s.Work(sitetest.Machine{})
		s.Await(s.Submit(s.Students[0], s.Example(sitetest.Right)).ID)
		s.Decide("id,late_hours\ns0,30")
		s.Decide("id,late_hours\ns0,0") // a correction
		s.Await(s.Submit(s.Students[0], s.Example(sitetest.Unbuilt)).ID)
		for _, hours := range []string{"30", "30", "40"} {
			s.Decide("id,late_hours\ns0," + hours)
			s.WantsRow("s0", "score=100")
		}
		s.Decide("id,late_hours,comment\ns0,,no excuse")
		s.WantsRow("s0", "score=70")
		s.Decide("id,late_hours\ns0,30")
		s.WantsRow("s0", "score=80")
	})
}

func TestASheetThatIsSentAgainAfterAnothersExcusesNoNewerWork(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		s.Set(`{"due": ` + from(-49*time.Hour) + `, "late_penalty": "10%/day"}`)
		s.Work(sitetest.Machine{})
		const excuse = "id,late_hours\ns0,0"
		s.Await(s.Submit(s.Students[0], s.Example(sitetest.Unbuilt)).ID)
		s.Decide(excuse)
		s.Await(s.Submit(s.Students[0], s.Example(sitetest.Right)).ID)
		s.Decide("id,points\ns1,5")
		s.Decide(excuse)
		s.WantsRow("s0", "score=70", "note=late_hours was given before")
	})
}

func TestAPlatformsSheetIsFilledAndSaysWhoIsLeftOut(t *testing.T) {
	s := sitetest.New(t, storetest.SQLite(t))
	s.Decide(`{"student": "s0", "score": 50, "reason": "x"}`)
	s.Decide(`{"student": "s1", "score": 70, "reason": "x"}`)
	s.Submit(s.Students[2], s.Example(sitetest.Right))
	const sheet = "Student,ID,SIS User ID,Section,hw1 (1),hw2 (2)\r\nPoints Possible,,,,10,20\r\n" +
		"Zero,7,s0,A,9,\r\nTwo,8,s2,A,9,3\r\n"
	post := "POST " + rig.Assignment + "/upload.csv"
	s.Refuses(s.Teacher, rig.Text(post, sheet), api.BadRequest, "?grade_column=")
	s.Refuses(s.Teacher, rig.Text(post, "id,name\ns0,A"), api.BadRequest, "only Moodle's worksheet")
	strangers := strings.ReplaceAll(sheet, ",s", ",x")
	s.Refuses(s.Teacher, rig.Text(post+"?grade_column=hw2", strangers), api.BadRequest, "no row of the sheet")
	reply, err := s.Teacher.Send(s.Context(), rig.Text(post+"?grade_column=hw2", sheet))
	s.Must(err)
	const want = "Student,ID,SIS User ID,Section,hw2 (2)\r\nPoints Possible,,,,20\r\nZero,7,s0,A,10\r\nTwo,8,s2,A,3\r\n"
	leftOut := reply.Header.Get("Mazejudge-Unmatched") + ", " + reply.Header.Get("Mazejudge-Ungraded")
	if string(reply.Body) != want || leftOut != "1: s1, 1: s2" {
		t.Errorf("got %v, leaving out %s", reply, leftOut)
	}
}

func TestNoGradeGoesIntoARowWithAnotherNameUnnoticed(t *testing.T) {
	s := sitetest.New(t, storetest.SQLite(t))
	s.Do(s.Teacher, "PUT "+rig.Course+"/roster", "id,name,email\n17,Ann Lee,none@x.invalid\n18,张三,zs@x.invalid")
	s.Decide(`{"student": "17", "score": 90, "reason": "x"}`)
	s.Decide(`{"student": "18", "score": 50, "reason": "x"}`)
	const moodle = "Identifier,Full name,Email address,Grade,Maximum Grade\n"
	const canvas = "Student,ID,SIS User ID,Section,hw (1)\nPoints Possible,,,,100\n"
	for _, c := range []struct{ sheet, unmatched, otherName string }{
		{moodle + "Participant 501,Ben Ito,none@x.invalid,,100\nParticipant 502,张三,zs@x.invalid,,100", "1: 17", ""},
		{canvas + "San Zhang,9002,18,A,", "1: 17", "1: 18"},
	} {
		reply, err := s.Teacher.Send(s.Context(), rig.Text("POST "+rig.Assignment+"/upload.csv", c.sheet))
		s.Must(err)
		filled := string(reply.Body)
		if strings.Contains(filled, ",90,") || !strings.Contains(filled, ",50") {
			t.Errorf("the sheet has become\n%s", filled)
		}
		if reply.Header.Get("Mazejudge-Unmatched") != c.unmatched || reply.Header.Get("Mazejudge-Other-Name") != c.otherName {
			t.Errorf("the headers are %v for\n%s", reply.Header, c.sheet)
		}
	}
}

func TestWhatASheetReplacesIsSaidAndStaysInTheLog(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		s.Decide("id,points,late_hours\ns0,5,1.5\ns1,6,")
		second := s.Decide("id,points\ns1,7")
		s.Decide(`{"student": "s2", "reason": "ill", "extend": "1h", "extra_attempts": 2}`)
		if len(second.Grades) != 2 || !strings.Contains(fmt.Sprint(second.Warnings), "1 student, such as s0, is gone") {
			s.Errorf("the reply is %+v", second)
		}
		log := s.Do(s.Teacher, "GET "+rig.Assignment+"/decisions", "")
		got := regexp.MustCompile(`"time": "[^"]+",|[\s"]`).ReplaceAllString(string(log), "")
		const want = "{decisions:[{by:ada,student:s2,reason:ill,extend:1h0m0s},{by:ada,student:s2,reason:ill," +
			"extra_attempts:2}],sheets:[{by:ada,rows:[{id:s0,points:5,late_hours:1.5},{id:s1,points:6}]}," +
			"{by:ada,rows:[{id:s1,points:7}]}]}"
		if got != want {
			s.Errorf("the log is %s", got)
		}
	})
}

func TestAStudentSeesTheirOwnTimesAndAttempts(t *testing.T) {
	s := sitetest.New(t, storetest.SQLite(t))
	s.Set(`{"due": "2030-03-01T12:00:00+08:00", "attempts": 3}`)
	s.Decide(`{"student": "s0", "extend": "2d", "extra_attempts": 1}`)
	for i, want := range []string{"2030-03-03T12:00:00+08:00 4", "2030-03-01T12:00:00+08:00 3"} {
		seen := sitetest.Call[api.Assignment](s, s.Students[i], "GET "+rig.Assignment, "")
		got := fmt.Sprint(seen.Own.Due.Format(time.RFC3339), " ", *seen.Own.AttemptsLeft)
		if got != want || !seen.Own.Closes.IsZero() || seen.Own.Score != nil || seen.Progress != nil {
			t.Errorf("got %s in %+v", got, seen)
		}
	}
}
