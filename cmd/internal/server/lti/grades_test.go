package lti_test

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"example.com/mazejudge/cmd/internal/server/lti"
	"example.com/mazejudge/cmd/internal/server/lti/ltitest"
	"example.com/mazejudge/cmd/internal/server/office"
	"example.com/mazejudge/cmd/internal/server/sitetest"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/cmd/internal/server/store/storetest"
)

func (c *campus) setScore(student string, score int) {
	c.Helper()
	c.Decide(fmt.Sprintf(`{"student": %q, "score": %d, "reason": "oral"}`, student, score))
}

// wantsThere waits for a score in the platform's column, which is out of 50.
func (c *campus) wantsThere(student *ltitest.Member, score float64) {
	c.Helper()
	c.Until(fmt.Sprint("the platform has ", score), func() bool {
		grade := c.link.Grade(student)
		return grade.HasScore && grade.Score == score
	})
}

func (c *campus) wantsPosts(student *ltitest.Member, count int) {
	c.Helper()
	if len(c.link.Posts(student)) != count {
		c.Errorf("want %d posts, got %+v", count, c.link.Posts(student))
	}
}

func (c *campus) passbacksSay(text string) *sitetest.Page {
	c.Helper()
	return c.teachersPage("/ds/hw/platform", "columns", text)
}

func TestEveryKindOfChangeGoesBackAndNothingElse(t *testing.T) {
	onBoth(t, func(c *campus) {
		c.begin()
		c.Work(sitetest.Machine{})
		c.Submit(c.Teacher, c.Example(sitetest.Right)) // a trial
		student := c.withCode(c.link, c.ann)
		c.Submit(student, c.Example(sitetest.Unbuilt))
		c.wantsThere(c.ann, 0)
		right := c.Submit(student, c.Example(sitetest.Right))
		c.wantsThere(c.ann, 50)
		c.Set(`{"due": "2020-01-01T00:00:00Z", "late_penalty": "10%/day", "late_cap": "20%"}`)
		c.wantsThere(c.ann, 40)
		c.Decide("id,points,comment\ns0,-10,Use <b>names</b>")
		c.wantsThere(c.ann, 35)
		c.Decide(`{"student": "s0", "add": 4}`)
		c.wantsThere(c.ann, 37)

		c.EditProblem("problem.toml", "points = 60", "points = 160")
		c.Publish()
		c.wantsThere(c.ann, 38.5) // 200 less 40 for lateness, and 6
		c.Set(`{"title": "Another"}`)
		c.settle()
		c.wantsPosts(c.ann, 6)
		c.wantsPosts(c.bo, 0)
		c.wantsPosts(c.ada, 0)
		c.passbacksSay("delivered 1").Says("tally-0", "nothing to send 1")
		grade := c.link.Grade(c.ann)
		if !slices.Equal(grade.Comments, []string{"Use <b>names</b>"}) || grade.Submissions > 0 {
			c.Errorf("the platform has %+v", grade)
		}
		sent := c.link.Posts(c.ann)[5].Submission.SubmittedAt
		if !sent.Equal(right.SubmittedAt.Truncate(time.Millisecond)) {
			c.Errorf("it was handed in at %v, and not at %v", right.SubmittedAt, sent)
		}
	})
}

func TestAGradeThatIsToComeIsHeldBackAndOneThatIsTakenBackIsEmptied(t *testing.T) {
	onBoth(t, func(c *campus) {
		c.begin()
		c.Submit(c.withCode(c.link, c.ann), c.Example(sitetest.Right)) // there is no worker
		c.setScore("s0", 30)
		c.setScore("s1", 30)
		c.settle()
		c.Decide(`{"student": "s0", "clear": true}`)
		c.Decide(`{"student": "s1", "clear": true}`)
		c.settle()
		c.passbacksSay("held back").Says("cells-0", "last took 30 of 100")
		c.wantsThere(c.ann, 15)
		c.wantsPosts(c.ann, 1)
		c.wantsPosts(c.bo, 2)
		if c.link.Grade(c.bo).HasScore {
			c.Errorf("Bo still has %+v", c.link.Grade(c.bo))
		}
	})
}

func TestAnOutageIsWaitedOutAndOnlyTheNewestGradeIsSent(t *testing.T) {
	onBoth(t, func(c *campus) {
		stop := c.begin()
		c.platform.SetDown(true)
		c.setScore("s0", 10)
		c.passbacksSay("503").Says("cells-0", "not taken yet", "tried again by itself")
		c.teachersPage("/ds/hw", "progress", "has not taken 1 grade")
		c.setScore("s0", 20)
		stop()
		c.platform.SetDown(false)
		c.CallPlatforms()
		c.settle()
		c.wantsThere(c.ann, 10)
		c.wantsPosts(c.ann, 1)
	})
}

func TestARefusalIsExplainedIsNotTriedForEverAndCanBeSentAgain(t *testing.T) {
	onBoth(t, func(c *campus) {
		stop := c.begin()
		c.link.SetLocked(true)
		c.setScore("s0", 10)
		if c.kind == ltitest.Moodle {
			c.passbacksSay("may be locked").Says("cells-0", "not taken yet")
			stop()
			c.Execute(`UPDATE passbacks SET due_at = 1, changed_at = 1, content = json_set(content,
				'$.setback.since', '2020-01-01T00:00:00Z', '$.setback.patience', 7200000000000, '$.unanswered', json('[]'))
				WHERE state <> ''`) // the two hours have passed
			c.CallPlatforms()
		}
		c.settle()
		refused := c.passbacksSay("refused 1").Says("cells-0", "The platform answers")
		c.link.SetLocked(false)
		refused.Send("send-0-0").Says("notice", "queue")
		c.wantsThere(c.ann, 5)

		c.link.Delete()
		c.passbacksSay("delivered 1").Send("send")
		c.passbacksSay("may have been deleted").Send("forget-0").Send("confirm").Says("no-activity", "Add one")
		c.setScore("s0", 20)
		c.settle()
	})
}

func TestATeachersGradeInThePlatformStandsAndIsShown(t *testing.T) {
	onBoth(t, func(c *campus) {
		c.begin()
		c.setScore("s0", 10)
		c.settle()
		c.link.Override(c.ann, 44)
		c.link.Override(c.bo, 33) // before any of ours
		c.setScore("s0", 20)
		c.setScore("s1", 20)
		c.settle()
		c.passbacksSay("changed there 2").Says("cells-0", "showed 44 of 50", "showed 33 of 50").Send("send")
		c.settle()
		c.wantsThere(c.ann, 44)
		c.wantsThere(c.bo, 33)
	})
}

func TestReplacingATeachersGradeOnCanvasIsForThatCellAndThatTry(t *testing.T) {
	c := on(t, ltitest.Canvas)
	c.begin()
	second := c.link.Duplicate()
	c.enter(second.Initiation(c.ada))
	c.link.Override(c.ann, 44)
	c.link.Override(c.bo, 33)
	second.Override(c.ann, 22)
	c.setScore("s0", 20)
	c.setScore("s1", 20)
	c.settle()
	c.passbacksSay("changed there 2").Send("replace-0-0")
	c.settle()
	c.wantsThere(c.ann, 10)

	c.link.SetPublished(false)
	c.passbacksSay("changed there 1").Send("replace-0-0")
	c.settle()
	c.link.SetPublished(true)
	c.passbacksSay("refused 1").Send("send")
	c.settle()
	if c.link.Grade(c.bo).Score != 33 || second.Grade(c.ann).Score != 22 {
		t.Errorf("Canvas has %+v and %+v", c.link.Grade(c.bo), second.Grade(c.ann))
	}
}

func TestGradesGoBackWithNoRightButThatToSendThem(t *testing.T) {
	onBoth(t, func(c *campus) {
		c.platform.Grant(ltitest.ScopeScore)
		c.begin()
		c.teachersPage("/ds/-/people", "platform-roster", "does not give its roster")
		c.enter(c.link.Initiation(c.ann))
		for _, score := range []int{10, 20} {
			c.setScore("s0", score)
			c.wantsThere(c.ann, float64(score/2))
		}
	})
}

func TestAnActivityThatComesLaterGetsTheGradesSoFar(t *testing.T) {
	c := on(t, ltitest.Moodle)
	c.link = c.course.Link("No column", map[string]string{"assignment": "HW"}, 0)
	c.begin()
	c.setScore("s0", 10)
	c.passbacksSay("no column in the platform's grade book")
	c.teachersPage("/ds/hw", "progress", "do not go to the platform yet")
	c.link = c.course.Link("Mazes", map[string]string{"assignment": "hw"}, 50)
	c.enter(c.link.Initiation(c.bo))
	c.wantsThere(c.ann, 5)
}

func TestABackupKeepsTheKeyThePlatformAndWhatIsStillToBeSent(t *testing.T) {
	c := on(t, ltitest.Moodle)
	stop := c.begin()
	c.setScore("s1", 10)
	c.settle()
	stop()
	c.setScore("s0", 10)
	keys := c.publishedKeys()
	var backup bytes.Buffer
	c.Must(store.Backup(t.Context(), c.where, t.TempDir(), &backup))
	file := filepath.Join(t.TempDir(), "backup")
	c.Must(os.WriteFile(file, backup.Bytes(), 0o600))

	where := storetest.Postgres(t)
	code := c.Teacher.Code
	c.Site = sitetest.Serve(t, where)
	c.Teacher.Code = code
	c.publishedKeys() // a server has started here, and made a key
	c.Must(store.Restore(t.Context(), where, t.TempDir(), file))
	c.platform.Trust(c.Teacher.Address)
	c.CallPlatforms()
	c.wantsThere(c.ann, 5)
	c.settle()
	c.passbacksSay("not checked 1")
	c.teachersPage("/ds/hw", "progress", "restored from a backup")
	c.wantsPosts(c.bo, 1)
	_, b := c.enter(c.link.Initiation(c.ann))
	c.is(b, "s0 student ds")
	if !slices.Equal(c.publishedKeys(), keys) {
		t.Errorf("the keys were %v, and are %v", keys, c.publishedKeys())
	}
}

// standIn puts a server of the test's in the place of the platform's column.
func (c *campus) standIn(reply http.HandlerFunc) {
	server := httptest.NewServer(reply)
	c.Cleanup(server.Close)
	more := lti.Platform{Issuer: c.platform.Issuer, ClientID: c.platform.ClientID, ServiceURLs: []string{server.URL}}
	_, err := office.AddPlatform(c.Context(), c.Store, more)
	c.Must(err)
	c.enter(c.link.Initiation(c.ann), func(claims map[string]any) {
		claims[ltitest.ClaimGrades] = map[string]any{"lineitem": server.URL, "scope": []string{ltitest.ScopeResults}}
	})
}

func TestASuccessThatPutsNoGradeIntoTheBookIsNotCalledDelivered(t *testing.T) {
	c := on(t, ltitest.Moodle)
	c.begin()
	c.setScore("s0", 10)
	c.settle()
	for body, says := range map[string]string{"<html>Back soon": "with a web page", "[]": "reports no grade"} {
		c.standIn(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, body) })
		c.passbacksSay(says).Lacks(">delivered<")
	}
}
