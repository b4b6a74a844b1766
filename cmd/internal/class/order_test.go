package class

import (
	"strings"
	"testing"
	"time"

	"example.com/mazejudge/cmd/internal/gradebook"
)

func (o *office) wantsAttention(summary *Summary, want string) {
	o.Helper()
	var ids []string
	for _, r := range summary.attention() {
		ids = append(ids, r.id)
	}
	if strings.Join(ids, " ") != want {
		o.Errorf("want attention for %q, and got:\n%s", want, summary.Text())
	}
}

const (
	onMonday   = `"Monday, 2 March 2026, 8:10 PM"`
	onTuesday  = `"Tuesday, 3 March 2026, 9:00 AM"`
	onThursday = `"Thursday, 5 March 2026, 9:00 AM"`
)

func TestThePlatformsOrderCountsWhicheverDownloadComesFirst(t *testing.T) {
	o := newOffice(t)
	const file = "/Ada_1_assignsubmission_file/a.c"
	o.handIn("mon"+file, gets40, "tue"+file, gets100, "thu"+file, gets40, "thu/Bo_2_assignsubmission_file/a.c", gets0)
	o.grade(order{download: "tue", roster: o.worksheet("1,Ada,Submitted," + onTuesday + ","), policy: tenADay})
	o.wantsAttention(o.grade(order{download: "mon", roster: o.worksheet("1,Ada,Submitted," + onMonday + ",")}), "")
	o.wantsGrades("1=100")

	again := o.worksheet("1,Ada,Submitted - 3 hours late,"+onThursday+",", "2,Bo,Submitted,"+onMonday+",")
	o.wantsAttention(o.grade(order{download: "thu", roster: again}), "")
	o.wantsGrades("1=30 2=0")
}

func TestCanvassNumbersGiveTheOrder(t *testing.T) {
	o := newOffice(t)
	o.handIn("new/ada_123_200_a.c", gets100, "old/ada_123_100_a.c", gets40)
	o.grade(order{download: "new"})
	o.grade(order{download: "old"})
	o.wantsGrades("123=100")
}

func TestAnOrderThatIsOnlyAssumedAsksAndCanBeTurned(t *testing.T) {
	o := newOffice(t)
	o.handIn("late/ada.c", gets100, "main/ada.c", gets40, "next/ada.c", gets0)
	o.grade(order{download: "late"})
	o.wantsText(o.grade(order{download: "main"}).Text(), "give --file attempt-1/ada.c")
	o.wantsText(o.grade(order{download: "late"}).Text(), "looks like earlier work")
	o.wantsAttention(o.rule(Ruling{ID: "ada", File: "attempt-1/ada.c"}), "")
	o.wantsGrades("ada=100")
	o.wantsAttention(o.grade(order{download: "next"}), "ada")
	o.wantsGrades("ada=0")
}

func TestTwoEqualAttemptsBothKeepTheirDetails(t *testing.T) {
	o := newOffice(t)
	o.handIn("class/H_ada_attempt_2026-03-01-10-00-00_a.c", gets100)
	o.handIn("class/H_ada_attempt_2026-03-05-10-00-00_a.c", gets100)
	policy := gradebook.Change{LatePenalty: tenADay.LatePenalty, Counts: new(gradebook.Best)}
	o.wantsText(o.grade(order{download: "class", policy: policy}).Text(), "review ada", "give --due")
	policy.Due = new(time.Date(2026, 3, 3, 0, 0, 0, 0, time.Local))
	o.grade(order{policy: policy, isFresh: true})
	o.wantsText(o.read("out/feedback/ada.html"), "100 / 100", "scanf")
}

func TestANewWorksheetShowsThatTheWorkHereIsOld(t *testing.T) {
	o := newOffice(t)
	const file = "/Ada_1_assignsubmission_file/a.c"
	o.handIn("class"+file, gets0, "again"+file, gets0, "again/Bo_2_assignsubmission_file/a.c", gets0)
	o.grade(order{download: "class", roster: o.worksheet("1,Ada,Draft,Mon,")})
	submitted := o.worksheet("1,Ada,Submitted,Tue,", "2,Bo,Submitted,Tue,")
	o.wantsAttention(o.grade(order{download: "class", roster: submitted}), "1 2")
	o.wantsAttention(o.grade(order{download: "again"}), "")
}

func TestWhatWasDecidedForEarlierWorkAsksAgain(t *testing.T) {
	o := newOffice(t)
	o.handIn("class/Ada_1_assignsubmission_file/a.c", gets40, "late/Ada_1_assignsubmission_file/a.c", gets100)
	roster := o.worksheet("1,Ada,Submitted,Mon,", "2,Bo,No submission,-,", "3,Cy,Reopened,Mon,")
	o.grade(order{download: "class", roster: roster, policy: tenADay, adjust: o.write("a.csv", "id,late_hours\n1,0")})
	o.rule(Ruling{ID: "2", Score: points(0), Reason: "nothing came"})
	o.wantsAttention(o.rule(Ruling{ID: "3", Score: points(0), Reason: "nothing came"}), "")

	roster = o.worksheet("1,Ada,Submitted - 2 days late,Wed,", "2,Bo,Submitted,Wed,", "3,Cy,Reopened,Mon,")
	summary := o.grade(order{download: "late", roster: roster})
	o.wantsAttention(summary, "1 2")
	o.wantsText(summary.Text(), "late_hours was given for earlier work")
}

func TestFilesThatAreSavedAgainCountFromTheFirstTimeUnlessOthersCameBetween(t *testing.T) {
	o := newOffice(t)
	const ada, bo = "/Ada_1_assignsubmission_file/a.c", "/Bo_2_assignsubmission_file/a.c"
	o.handIn("mon"+ada, gets100, "mon"+bo, gets100, "tue"+bo, gets40, "thu"+ada, gets100, "thu"+bo, gets100)
	monday := "1,Ada,Submitted," + onMonday + ","
	o.grade(order{download: "mon", roster: o.worksheet(monday, "2,Bo,Submitted,"+onMonday+","), policy: tenADay})
	o.grade(order{download: "tue", roster: o.worksheet(monday, "2,Bo,Submitted,"+onTuesday+",")})
	late := "Submitted - 3 hours late," + onThursday + ","
	o.grade(order{download: "thu", roster: o.worksheet("1,Ada,"+late, "2,Bo,"+late)})
	o.wantsAttention(o.grade(order{download: "thu"}), "")
	o.wantsGrades("1=100 2=90")
}

func TestADownloadWithItsOwnWorksheetSettlesAMismatch(t *testing.T) {
	o := newOffice(t)
	const file = "/Ada_1_assignsubmission_file/a.c"
	o.handIn("mon"+file, gets40, "thu"+file, gets100, "again"+file, gets100)
	late := "1,Ada,Submitted - 3 hours late," + onThursday + ","
	o.grade(order{download: "mon", roster: o.worksheet(late), policy: tenADay})
	o.wantsAttention(o.grade(order{download: "thu", roster: "worksheet.csv"}), "1")
	o.wantsAttention(o.grade(order{download: "again", roster: o.worksheet(late, "2,Bo,No submission,-,")}), "")
	o.wantsGrades("1=90 2=missing")
}

func TestTwoStudentsCanSwapTheirWork(t *testing.T) {
	o := newOffice(t)
	o.handIn("class/1001.c", gets100, "class/1002.c", gets40)
	o.grade(order{download: "class", roster: o.write("r.csv", "id,name\n1001,Ada\n1002,Bo")})
	o.rule(Ruling{ID: "1001", SameAs: "1002"})
	o.rule(Ruling{ID: "1002", SameAs: "1001"})
	o.wantsGrades("1001=40 1002=100")
}
