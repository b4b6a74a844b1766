package class

import (
	"os"
	"slices"
	"testing"

	"example.com/mazejudge/cmd/internal/gradebook"
)

func TestALateBatchAddsToTheClassAndAnOldOneReplacesNothing(t *testing.T) {
	o := newOffice(t)
	o.handIn("first/ada.c", gets100, "first/bo.c", gets0, "late/bo.c", gets40, "late/cy.c", gets100)
	o.grade(order{download: "first", roster: o.write("r.csv", "id,name\nada,A\nbo,B\ncy,C\ndi,D")})
	o.wantsText(o.grade(order{download: "late"}).Text(), "the work of 1 student (ada)")
	o.wantsGrades("ada=100 bo=40 cy=100 di=missing")

	if !slices.Contains(Places(o.path("out")), o.path("first")) {
		t.Error("the earlier download would not be hidden from programs")
	}

	o.handIn("first/di.c", gets40)
	o.grade(order{download: "first"})
	o.wantsGrades("ada=100 bo=40 cy=100 di=40")
}

func TestAStudentMayGoBackToEarlierWork(t *testing.T) {
	o := newOffice(t)
	for _, step := range []struct{ program, want string }{{gets100, "ada=100"}, {gets40, "ada=40"}, {gets100, "ada=100"}} {
		o.handIn("class/ada.c", step.program)
		o.grade(order{download: "class"})
		o.wantsGrades(step.want)
	}
}

func TestAChangeOfPolicyRunsNoProgramButFreshRunsAll(t *testing.T) {
	o := newOffice(t)
	o.handIn("class/ada.c", gets100, "again/ada.c", gets40)
	o.grade(order{download: "class"})
	o.grade(order{download: "again"})
	o.remove("class", "again")
	best := gradebook.Change{Counts: new(gradebook.Best), HandPoints: points(20)}
	o.wantsText(o.grade(order{policy: best}).Text(), "0 programs run", "no hand points yet", "attempt 1 of 2 is the best")
	o.wantsGrades("ada=100")
	o.wantsText(o.grade(order{isFresh: true}).Text(), "the best attempt counts", "2 programs run, 0 grades moved")
}

func TestAnotherProblemsFolderIsRefused(t *testing.T) {
	o := newOffice(t)
	o.handIn("class/ada.c", gets100)
	o.grade(order{download: "class"})
	must(t, os.CopyFS(o.path("moved"), os.DirFS(o.path("hw"))))
	o.grade(order{problem: "moved"})
	o.edit("hw/problem.toml", `seed = "`, `seed = "next`)
	o.wantsRefusal(o.tryToGrade(order{download: "class"}))("another problem")
}

func TestASheetThatIsRefusedChangesNothing(t *testing.T) {
	o := newOffice(t)
	o.handIn("class/ada.c", gets40, "class/bo.c", gets40, "late/cy.c", gets40)
	o.wantsRefusal(o.tryToGrade(order{download: "class", adjust: o.write("a.csv", "id,points\ncy,1")}))("a.csv:2")
	if exists(o.path("out")) {
		t.Error("the folder was made")
	}
	o.grade(order{download: "class", adjust: o.write("a.csv", "id,points\nADA,5\nbo,-50")})
	o.wantsGrades("ada=45 bo=0")
	before := o.snapshot()
	twice := order{download: "late", adjust: o.write("a.csv", "id,points\ncy,1\ncy,2"), policy: tenADay}
	o.wantsRefusal(o.tryToGrade(twice))("a.csv:3: the student cy is also on line 2")
	if o.snapshot() != before {
		t.Error("the folder has changed")
	}
	o.grade(order{adjust: o.write("a.csv", "id,points\nbo,1")})
	o.wantsGrades("ada=40 bo=41")
	o.grade(order{adjust: "none"})
	o.wantsGrades("ada=40 bo=40")
}

func TestEditsByHandAreRefused(t *testing.T) {
	o := newOffice(t)
	o.handIn("class/ada.c", gets0)
	o.grade(order{download: "class"})
	o.rule(Ruling{ID: "ada", Score: points(50), Reason: "on paper"})
	for _, c := range []struct{ file, old, replacement, says string }{
		{logFile, `"points": 50`, `"points": -5`, "decision 1"},
		{logFile, `"points"`, `"pionts"`, "pionts"},
		{logFile, `"decisions": [`, `"decisions": [null,`, "decision 1"},
		{logFile, o.read("out/" + logFile), `{"format_version": 2, "decisions": []}`, "held 1 decision"},
		{stateFile, `"students": [`, `"students": [null,`, "damaged"},
		{stateFile, `"hand_ins": [`, `"hand_ins": [null,`, "damaged"},
		{stateFile, o.read("out/" + stateFile), `{"rubric": 1}`, "not a grading folder"},
	} {
		whole := o.read("out/" + c.file)
		o.edit("out/"+c.file, c.old, c.replacement)
		o.wantsRefusal(o.tryToGrade(order{download: "class"}))(c.says)
		o.write("out/"+c.file, whole)
	}
}

func TestAnOldDownloadDoesNotBringBackCanvassOldMarksOfLateness(t *testing.T) {
	o := newOffice(t)
	o.handIn("old/ada_LATE_11_1_a.c", gets100, "old/bo_12_2_a.c", gets100)
	o.handIn("new/ada_11_1_a.c", gets100, "new/bo_LATE_12_2_a.c", gets100)
	for _, download := range []string{"old", "new", "old"} {
		o.grade(order{download: download, policy: tenADay})
	}
	o.wantsGrades("11=100 12=review")
}
