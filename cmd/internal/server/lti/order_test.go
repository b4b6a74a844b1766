package lti_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"testing"
	"time"

	"example.com/mazejudge/cmd/internal/server/lti/ltitest"
	"example.com/mazejudge/cmd/internal/server/sitetest"
	"example.com/mazejudge/cmd/internal/server/store"
)

// whileHeld returns once a change has brought a score to the platform, which does nothing with it until release.
func (c *campus) whileHeld(change func()) (release func()) {
	c.Helper()
	arrived, release := c.platform.HoldScore()
	c.Cleanup(release)
	change()
	select {
	case <-arrived:
	case <-time.After(3 * time.Minute):
		c.Fatal("no score has come")
	}
	return release
}

// loseReply has the server give up on such a score.
func (c *campus) loseReply(stop func(), score int) (release func()) {
	release = c.whileHeld(func() { c.setScore("s0", score) })
	stop()
	return release
}

func TestAnOlderGradeThatArrivesLateReplacesNoNewerOne(t *testing.T) {
	onBoth(t, func(c *campus) {
		release := c.loseReply(c.begin(), 10)
		c.setScore("s0", 20)
		c.CallPlatforms()
		c.wantsThere(c.ann, 10)
		release()
		c.setScore("s1", 2)
		c.wantsThere(c.bo, 1)
		c.wantsThere(c.ann, 10)
		c.wantsPosts(c.ann, 1)
	})
}

// Moodle's time of the last change does not move for a score that changes nothing.
func TestAGradeIsConfirmedAfterAnOlderOneThatGotNoReply(t *testing.T) {
	c := on(t, ltitest.Moodle)
	stop := c.begin()
	c.setScore("s0", 80)
	c.settle()
	release := c.loseReply(stop, 8)
	c.setScore("s0", 80)
	c.CallPlatforms()
	c.passbacksSay("delivered 1")
	release()
	c.wantsThere(c.ann, 4)
	const minutesPass = "UPDATE passbacks SET changed_at = 1, due_at = 1"
	time.Sleep(time.Second) // so that Moodle takes the next score at its first try
	c.Execute(minutesPass)
	c.settle()
	c.wantsThere(c.ann, 40)
}

func TestOurOwnGradeOnCanvasIsNeverTakenForATeachers(t *testing.T) {
	c := on(t, ltitest.Canvas)
	c.loseReply(c.begin(), 40)()
	c.wantsThere(c.ann, 20)
	c.platform.SetDown(true)
	c.setScore("s0", 60)
	stop := c.CallPlatforms()
	c.passbacksSay("503")
	c.platform.SetDown(false)
	c.setScore("s0", 90)
	c.wantsThere(c.ann, 45)
	c.passbacksSay("delivered 1")
	stop()

	c.setScore("s0", 100)
	c.enter(c.link.Initiation(c.ann), func(claims map[string]any) { // the same column, under another address
		address := fmt.Sprint(jsonOf(c, claims[ltitest.ClaimGrades])["lineitem"], "?again=1")
		claims[ltitest.ClaimGrades] = map[string]any{"lineitem": address, "scope": []string{ltitest.ScopeResults}}
	})
	c.CallPlatforms()
	c.wantsThere(c.ann, 50)
}

func jsonOf(c *campus, claim any) (fields map[string]any) {
	text, err := json.Marshal(claim)
	c.Must(cmp.Or(err, json.Unmarshal(text, &fields)))
	return fields
}

func TestTwoServersSendEachGradeInOrder(t *testing.T) {
	c := on(t, ltitest.Canvas)
	c.begin()
	sitetest.Serve(t, c.where).CallPlatforms()
	release := c.whileHeld(func() { c.setScore("s0", 1) })
	for score := 2; score <= 12; score++ {
		c.setScore("s0", score)
		c.setScore("s1", score)
		c.Execute("DELETE FROM river_job") // so that each look adds one more
		time.Sleep(100 * time.Millisecond)
	}
	release()
	for _, student := range []*ltitest.Member{c.ann, c.bo} {
		c.wantsThere(student, 6)
		posts := c.link.Posts(student)
		for i := 1; i < len(posts); i++ {
			if *posts[i].Given <= *posts[i-1].Given || posts[i].Timestamp.Unix() <= posts[i-1].Timestamp.Unix() {
				t.Errorf("%+v came after %+v", posts[i], posts[i-1])
			}
		}
	}
}

func TestAGradeThatChangesWhileItWaitsItsTurnIsNotSentAsItWas(t *testing.T) {
	c := on(t, ltitest.Moodle)
	c.begin()()
	c.setScore("s0", 10)
	c.setScore("s1", 10)
	release := c.whileHeld(func() { c.CallPlatforms() }) // one round has read both
	c.setScore("s1", 20)
	release()
	c.wantsThere(c.bo, 10)
	c.wantsPosts(c.bo, 1)
}

func TestAnEmptiedCellIsConfirmedToo(t *testing.T) {
	c := on(t, ltitest.Moodle)
	release := c.loseReply(c.begin(), 80)
	c.Decide(`{"student": "s0", "clear": true}`)
	c.CallPlatforms()
	c.passbacksSay("delivered 1")
	release()
	c.wantsThere(c.ann, 40)
	c.Execute("UPDATE passbacks SET changed_at = 1, due_at = 1")
	c.Until("the cell is empty", func() bool { return !c.link.Grade(c.ann).HasScore })
}

func TestAColumnThatChangesDuringAPostGetsEveryGrade(t *testing.T) {
	c := on(t, ltitest.Moodle)
	c.begin()
	c.setScore("s1", 20)
	c.settle()
	release := c.whileHeld(func() { c.setScore("s0", 10) })
	first := c.link
	c.link = first.Duplicate()
	c.enter(c.link.Initiation(c.ann), func(claims map[string]any) {
		claims[ltitest.Claim+"resource_link"] = map[string]string{"id": first.ID}
	})
	release()
	c.wantsThere(c.ann, 5)
	c.wantsThere(c.bo, 10)
}

// takeForDead makes a sending that is under way look like one whose process ended long ago.
func (c *campus) takeForDead() {
	c.Execute("UPDATE passbacks SET changed_at = 1, due_at = 1 WHERE state = 'sending'")
}

func TestWhatADeadProcessHasSentIsNotTakenForATeachersGrade(t *testing.T) {
	c := on(t, ltitest.Canvas)
	c.begin()
	release := c.whileHeld(func() { c.setScore("s0", 40) })
	c.setScore("s0", 90)
	time.Sleep(time.Second) // so that the next score has a later stamp
	c.takeForDead()
	release()
	c.wantsThere(c.ann, 45)
	c.passbacksSay("delivered 1")
}

func TestAProcessThatWasTakenForDeadNotesNothing(t *testing.T) {
	c := on(t, ltitest.Moodle)
	stop := c.begin()
	release := c.whileHeld(func() { c.setScore("s0", 10) })
	c.setScore("s0", 20)
	time.Sleep(time.Second) // so that the next score has a later stamp
	c.takeForDead()
	c.Execute("DELETE FROM river_job")
	c.passbacksSay("delivered 1")
	stop() // the first job gives up only now
	release()
	c.wantsStates(store.Delivered)
	c.wantsThere(c.ann, 10)
}

func TestSendingAgainLeavesAGradeThatIsUnderWayToItsJob(t *testing.T) {
	c := on(t, ltitest.Moodle)
	c.begin()
	release := c.whileHeld(func() { c.setScore("s0", 10) })
	c.passbacksSay("on its way").Send("send")
	c.wantsStates(store.Sending)
	release()
	c.settle()
	c.wantsPosts(c.ann, 1)
}

// wantsStates checks the grades of the first activity that have been taken up for sending.
func (c *campus) wantsStates(want ...store.PassbackState) {
	c.Helper()
	all, err := store.Fetch(c.Context(), c.Store, func(tx *store.Tx) ([]store.Passback, error) { return tx.Passbacks(1) })
	c.Must(err)
	var got []store.PassbackState
	for _, p := range all {
		if p.State != store.Unsent {
			got = append(got, p.State)
		}
	}
	if !slices.Equal(got, want) {
		c.Errorf("want %v, got %v", want, got)
	}
}
