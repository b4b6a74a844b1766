package class

import (
	"strings"
	"testing"
	"time"

	"example.com/mazejudge/cmd/internal/gradebook"
)

func TestAFileOfAnEarlierAttemptCanBeChosen(t *testing.T) {
	o := newOffice(t)
	o.handIn("class/1-5 - Ada - Oct 9, 2026 1122 AM/m.c", gets100)
	o.write("class/1-5 - Ada - Oct 9, 2026 1127 AM/report.pdf", "%PDF")
	o.grade(order{download: "class"})
	o.wantsGrades("1=review")
	o.rule(Ruling{ID: "1", File: "m.c"})
	o.wantsGrades("1=100")
}

func TestAChoiceOfATeamsWorkIsEveryMembers(t *testing.T) {
	o := newOffice(t)
	o.handIn("first/Red_1_assignsubmission_file/a.c", gets100, "late/Red_1_assignsubmission_file/a.c", gets40)
	const header = "Identifier,Full name,Group,Grade,Maximum Grade\nParticipant 2,Bo,Red,,10\n"
	o.grade(order{download: "first", roster: o.write("w.csv", header+"Participant 3,Cy,Red,,10\n")})
	o.grade(order{download: "late"})
	o.rule(Ruling{ID: "3", File: "attempt-1/a.c"})
	o.wantsGrades("2=100 3=100")
	o.grade(order{roster: o.write("w.csv", header)})
	o.wantsGrades("2=100")
	o.rule(Ruling{ID: "3", Clear: true})
	o.wantsGrades("2=40")
}

func TestOnlyNewerWorkEndsAChoice(t *testing.T) {
	o := newOffice(t)
	o.handIn("b/ada_123_2_a.c", gets100, "c/ada_123_3_a.c", gets40, "a/ada_123_1_a.c", gets0, "d/ada_123_4_a.c", gets0)
	o.write("d/ada_123_4_a.c", o.read("d/ada_123_4_a.c")+"\n")
	o.grade(order{download: "b"})
	o.grade(order{download: "c"})
	o.rule(Ruling{ID: "123", File: "attempt-1/a.c"})
	o.wantsAttention(o.grade(order{download: "a"}), "")
	o.wantsGrades("123=100")
	o.wantsText(o.read("out/grades.csv"), "the teacher chose attempt-2/a.c")
	o.wantsAttention(o.grade(order{download: "d"}), "123")
	o.wantsGrades("123=0")
	if strings.Contains(o.read("out/feedback/123.html"), "teacher chose") {
		t.Error("the page says that the teacher chose this work")
	}
}

func TestAChoiceLeavesTheAttemptsTheirNumbers(t *testing.T) {
	o := newOffice(t)
	o.handIn("first/ada.c", gets40, "late/ada.c", gets100)
	o.grade(order{download: "first"})
	o.grade(order{download: "late"})
	for _, step := range []struct{ file, want string }{
		{"attempt-1/ada.c", "ada=40"}, {"attempt-1/ada.c", "ada=40"}, {"attempt-2/ada.c", "ada=100"},
	} {
		o.rule(Ruling{ID: "ada", File: step.file})
		o.wantsGrades(step.want)
	}
	o.grade(order{policy: gradebook.Change{Counts: new(gradebook.Best)}})
	o.wantsText(o.rule(Ruling{ID: "ada", File: "attempt-1/ada.c"}).Text(), "that is another one")
	o.wantsGrades("ada=100")
	o.wantsText(o.read("out/grades.csv"), "attempt 2 of 2 is the best")
}

func TestOfTwoAttemptsWithTheSameFilesTheChosenOneCounts(t *testing.T) {
	o := newOffice(t)
	o.handIn("class/H_ada_attempt_2026-03-01-10-00-00_a.c", gets100)
	o.handIn("class/H_ada_attempt_2026-03-05-10-00-00_a.c", gets100)
	due := time.Date(2026, 3, 3, 0, 0, 0, 0, time.Local)
	o.grade(order{download: "class", policy: gradebook.Change{LatePenalty: tenADay.LatePenalty, Due: &due}})
	o.wantsGrades("ada=70")
	o.rule(Ruling{ID: "ada", File: "attempt-1/a.c"})
	o.wantsGrades("ada=100")
}

func TestAChoiceThatHasEndedDoesNotComeBackWithItsFiles(t *testing.T) {
	o := newOffice(t)
	o.handIn("a/H_ada_attempt_2026-03-01-10-00-00_a.c", gets100)
	o.handIn("b/H_ada_attempt_2026-03-04-10-00-00_a.c", gets40, "b/H_ada_attempt_2026-03-05-10-00-00_a.c", gets100)
	due := time.Date(2026, 3, 3, 0, 0, 0, 0, time.Local)
	o.grade(order{download: "a", policy: gradebook.Change{LatePenalty: tenADay.LatePenalty, Due: &due}})
	o.rule(Ruling{ID: "ada", File: "a.c"})
	o.grade(order{download: "b"})
	o.wantsGrades("ada=70")
}

func TestAChoiceDoesNotDecideOnWorkThatWasNotInView(t *testing.T) {
	o := newOffice(t)
	o.handIn("class/20260001.c", gets100, "class/ada/a.c", gets40, "class/ada/b.c", gets0)
	o.grade(order{download: "class", roster: o.write("r.csv", "id,name\n20260001,Ada\n")})
	o.rule(Ruling{ID: "ada", File: "a.c"})
	o.rule(Ruling{ID: "ada", SameAs: "20260001"})
	o.wantsGrades("20260001=review")
}

func TestMailForOneOfATeamNamesTheOthers(t *testing.T) {
	o := newOffice(t)
	o.handIn("class/Red_1_assignsubmission_file/a.c", gets40, "mail.c", gets100)
	const header = "Identifier,Full name,Group,Grade,Maximum Grade\n"
	roster := o.write("w.csv", header+"Participant 2,Bo,Red,,10\nParticipant 3,Cy,Red,,10")
	o.grade(order{download: "class", roster: roster})
	o.wantsText(o.rule(Ruling{ID: "3", Submit: "mail.c"}).Text(), "with --submit for these too: 2")
}
