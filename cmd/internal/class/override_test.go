package class

import (
	"fmt"
	"strings"
	"testing"

	"example.com/mazejudge/cmd/internal/gradebook"
)

func TestOverrideNeedsOnlyTheFolderAndJudgesNobodyElse(t *testing.T) {
	o := newOffice(t)
	o.handIn("class/ada.c", gets40, "class/bo/a.c", gets0, "class/bo/b.c", gets100, "class/cy.c", gets100)
	o.grade(order{download: "class"})
	o.remove("class", "hw", "out/records/cy.json")
	o.rule(Ruling{ID: "ada", Add: points(5), Reason: "tidy", Comment: new("<b>Well</b> done")})
	o.rule(Ruling{ID: "ada", Add: points(-2)})
	if o.judges != 0 {
		t.Error("a judge was started for points")
	}
	o.wantsText(o.read("out/feedback/ada.html"), "43 / 100", "Added by the teacher: tidy", "&lt;b&gt;Well", "depth-first")

	o.wantsText(o.rule(Ruling{ID: "bo", File: "b.c"}).Text(), "1 program run, 1 grade moved")
	o.wantsGrades("ada=43 bo=100 cy=100")
	o.rule(Ruling{ID: "bo", Clear: true})
	o.wantsGrades("ada=43 bo=review cy=100")
	o.wantsText(o.read("out/index.html"), "b.c counts (taken back)")
}

func TestASetScoreIsFinalKeepsItsReasonAndSaysWhenItIsStale(t *testing.T) {
	o := newOffice(t)
	o.handIn("class/ada/main.c", gets0, "class/ada/b.c", gets40)
	o.grade(order{download: "class"})
	summary := o.rule(Ruling{ID: "ada", File: "b.c", Score: points(65), Reason: "appeal"})
	if len(summary.attention()) > 0 {
		t.Error(summary.Text())
	}
	o.wantsRefusal(o.tryToRule(Ruling{ID: "ada", Add: points(1)}))("final")
	o.rule(Ruling{ID: "ada", File: "b.c", Reason: "the newer one"})
	o.wantsText(o.read("out/grades.csv"), "set by the teacher: appeal", "chose b.c: the newer one")

	o.edit("hw/problem.toml", "points = 40", "points = 70")
	o.wantsText(o.grade(order{}).Text(), "Needs your attention", "the judge gave 40 when", "the maximum was 100")
	o.wantsGrades("ada=65")
}

func TestDecisionsFollowTheStudentWhenARosterChangesTheID(t *testing.T) {
	o := newOffice(t)
	o.handIn("class/1001-wang.c", gets40, "class/1002-li.c", gets40)
	o.grade(order{download: "class", adjust: o.write("a.csv", "id,points\n1002-li,1")})
	o.rule(Ruling{ID: "1001-wang", Score: points(90), Reason: "appeal"})
	summary := o.grade(order{roster: o.write("r.csv", "id,name\n1001,Wang\n1002,Li")})
	o.wantsText(summary.Text(), "0 programs run, 0 grades moved")
	o.wantsGrades("1001=90 1002=41")
	o.rule(Ruling{ID: "1001", Clear: true})
	o.grade(order{roster: "none"})
	o.wantsGrades("1001-wang=40 1002-li=41")
}

func TestWorkIsMovedAndWithdrawnForGood(t *testing.T) {
	o := newOffice(t)
	o.handIn("class/101.c", gets40, "class/1002.c", gets100, "late/101.c", gets100)
	o.grade(order{download: "class", roster: o.write("r.csv", "id,name\n1001,Ada\n1002,Bo")})
	o.rule(Ruling{ID: "101", Add: points(-3)})
	o.rule(Ruling{ID: "101", SameAs: "1001"})
	o.rule(Ruling{ID: "1002", Withdraw: true})
	o.grade(order{download: "class"})
	o.wantsGrades("1001=37 1002=missing")
	if exists(o.path("out/feedback/1002.html")) || exists(o.path("out/feedback/101.html")) {
		t.Error("a page has outlived its work")
	}
	o.grade(order{download: "late"})
	o.wantsGrades("1001=97 1002=missing")
	o.rule(Ruling{ID: "101", Clear: true})
	o.rule(Ruling{ID: "1002", Clear: true})
	o.wantsGrades("1001=missing 1002=100 101=100")
}

func TestWorkThatFitsTwoStudentsWaitsAndIsShownToNeither(t *testing.T) {
	o := newOffice(t)
	o.handIn("class/60001.c", gets100)
	roster := o.write("r.csv", "Student,ID,SIS User ID,Section,HW (1)\nAda,51234,60001,A,\nBo,60001,60777,A,")
	o.grade(order{download: "class", roster: roster})
	o.wantsGrades("51234=review 60001=review")
	if strings.Contains(o.read("out/feedback/60001.html"), "scanf") {
		t.Error("the page shows work that may be another's")
	}
	o.rule(Ruling{ID: "51234", SameAs: "51234"})
	o.wantsGrades("51234=100 60001=missing")
}

func TestAttemptsInNoKnownOrderWaitForAChoice(t *testing.T) {
	o := newOffice(t)
	o.handIn("class/1-5 - Ada - 9 oct. 2025 1122/a.c", gets100, "class/1-5 - Ada - 10 févr. 2026 0900/a.c", gets40)
	o.grade(order{download: "class"})
	o.wantsGrades("1=review")
	o.wantsRefusal(o.tryToRule(Ruling{ID: "1", File: "a.c"}))("10 févr. 2026 0900/a.c")
	o.rule(Ruling{ID: "1", File: "10 févr. 2026 0900/a.c"})
	o.wantsGrades("1=40")
}

func TestWorkByMailIsOnTimeAndStands(t *testing.T) {
	o := newOffice(t)
	o.handIn("class/ada_LATE_123_1_a.c", gets0, "mail.c", gets40, "late/ada_LATE_123_2_a.c", gets100)
	o.grade(order{download: "class", policy: tenADay})
	o.wantsGrades("123=review")
	o.rule(Ruling{ID: "123", Submit: "mail.c"})
	o.rule(Ruling{ID: "bo", Submit: "mail.c", Extend: new(gradebook.Day)})
	o.remove("mail.c")
	o.wantsText(o.grade(order{download: "late", isFresh: true}).Text(), "other work has come")
	o.wantsGrades("123=40 bo=40")
}

func TestAFailureThatMayBeTheEditorsWaitsForTheTeacher(t *testing.T) {
	o := newOffice(t)
	o.write("class/Ada_7_assignsubmission_onlinetext/onlinetext.html", "<p>#include &lt;stdio.h&gt;</p><p>int main( {</p>")
	o.grade(order{download: "class"})
	o.wantsGrades("7=review")
	o.rule(Ruling{ID: "7", File: "onlinetext.c"})
	o.wantsGrades("7=0")
}

func TestMailedWorkCanBeMovedAndAMovedIDIsRefused(t *testing.T) {
	o := newOffice(t)
	o.handIn("class/101.c", gets40, "mail.c", gets100)
	o.grade(order{download: "class", roster: o.write("r.csv", "id,name\n1001,Ada\n1002,Bo\n1003,Cy")})
	o.rule(Ruling{ID: "1002", Submit: "mail.c"})
	o.rule(Ruling{ID: "1002", SameAs: "1003"})
	o.rule(Ruling{ID: "101", SameAs: "1001"})
	o.wantsRefusal(o.tryToRule(Ruling{ID: "101", Withdraw: true}))("was given to 1001")
	o.wantsGrades("1001=40 1002=missing 1003=100")
}

func TestADecisionThatIsRecordedSaysSoThoughASheetFails(t *testing.T) {
	o := newOffice(t)
	o.handIn("class/ada.c", gets40)
	o.grade(order{download: "class"})
	o.remove("out/grades.csv")
	o.write("out/grades.csv/blocked", "")
	_, err := o.tryToRule(Ruling{ID: "ada", Add: points(5), Extend: new(gradebook.Day)})
	o.wantsText(fmt.Sprint(err), "the decision is recorded")
	o.remove("out/grades.csv")
	o.wantsText(o.grade(order{}).Text(), "40 -> 45")
	o.wantsText(o.rule(Ruling{ID: "ada", Clear: true}).Text(), "taken back: extension of 1 day", "taken back: +5 points")
}
