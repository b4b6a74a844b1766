package class

import (
	"archive/zip"
	"io/fs"
	"strings"
	"testing"

	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/lms"
)

// worksheet takes rows of the number, the name, the status, the time of the last change and the grade.
func (o *office) worksheet(rows ...string) string {
	text := "Maximum Grade,Identifier,Full name,Status,Last modified (submission),Grade\n"
	for _, row := range rows {
		text += "10.00,Participant " + row + "\n"
	}
	return o.write("worksheet.csv", text)
}

// feedbackZip returns the pages in feedback.zip, by the number that Moodle reads from their names.
func (o *office) feedbackZip(numbers ...string) map[string]string {
	o.Helper()
	archive, err := zip.OpenReader(o.path("out/" + feedbackFile))
	must(o.T, err)
	defer archive.Close()
	if len(archive.File) != len(numbers) {
		o.Errorf("the zip has %d pages, want %v", len(archive.File), numbers)
	}
	pages := map[string]string{}
	for _, number := range numbers {
		page, err := fs.ReadFile(archive, lms.FeedbackName(number))
		must(o.T, err)
		pages[number] = string(page)
	}
	return pages
}

func TestEachMemberGetsTheTeamsGradeAndTheTeamOnePage(t *testing.T) {
	o := newOffice(t)
	o.handIn(
		"class/Red_1_assignsubmission_file/a.c", gets100,
		"class/Blue_2_assignsubmission_file/a.c", gets40,
		"class/Default group_assignsubmission_file/a.c", gets0,
	)
	o.grade(order{download: "class"})
	o.rule(Ruling{ID: "1", Add: points(-1)})
	roster := o.write("w.csv", "Identifier,Full name,Group,Grade,Maximum Grade\nParticipant 1,Ada,Blue,,10\n"+
		"Participant 2,Bo,Red,,10\nParticipant 3,Cy,Red,,10\nParticipant 4,Di,Default group,,10\n")
	o.wantsText(o.grade(order{roster: roster}).Text(), "could reach these ids: 4;")
	o.wantsGrades("1=40 2=99 3=99 4=0")
	pages := o.feedbackZip("1", "2")
	o.wantsText(pages["1"], "Red", "99 / 100")
	o.wantsText(pages["2"], "Blue", "40 / 100")

	o.wantsText(o.rule(Ruling{ID: "3", Extend: new(gradebook.Day), Reason: "illness"}).Text(), "pages differ")
	if strings.Contains(o.feedbackZip("1", "2")["1"], "illness") {
		t.Error("the team's page shows what is one member's")
	}
	o.rule(Ruling{ID: "2", Withdraw: true})
	if strings.Contains(o.feedbackZip("1", "2")["1"], "illness") {
		t.Error("the page shows it to a member who has no part in the work")
	}
}

func TestAWorksheetSpeaksOnlyOfItsOwnAttempt(t *testing.T) {
	o := newOffice(t)
	o.handIn("class/Ada_1_assignsubmission_file/a.c", gets40, "class/Bo_2_assignsubmission_file/a.c", gets100)
	first := o.worksheet("1,Ada,Submitted,Mon,", "2,Bo,Draft (not submitted),Mon,", "3,Cy,No submission,-,")
	o.wantsText(o.grade(order{download: "class", roster: first, policy: tenADay}).Text(), "2 Bo: this is a draft")

	o.handIn("late/Ada_1_assignsubmission_file/a.c", gets100, "late/Cy_3_assignsubmission_file/a.c", gets100)
	o.wantsText(o.grade(order{download: "late"}).Text(), "of different times")
	o.wantsGrades("1=review 2=100 3=review")

	second := o.worksheet(
		"1,Ada,Submitted - 7 days late,Tue,",
		"2,Bo,Reopened - 3 days late,Tue,",
		"3,Cy,Submitted - 1 day late,Tue,",
		"4,Di,Reopened,Tue,",
	)
	o.wantsText(o.grade(order{roster: second}).Text(), "the work from before counts", "4 Di: the attempt was reopened")
	o.wantsGrades("1=20 2=100 3=80 4=missing")
	o.grade(order{policy: gradebook.Change{Counts: new(gradebook.Best)}})
	o.wantsGrades("1=40 2=100 3=80 4=missing")

	third := o.worksheet("1,Ada,Submitted - 7 days late,Tue,", "2,Bo,Submitted - 5 days late,Fri,")
	o.wantsText(o.grade(order{roster: third}).Text(), "a change of Fri, but the work here is of Mon")
}

func TestOnlyAGradeFromElsewhereAsksBeforeTheUpload(t *testing.T) {
	o := newOffice(t)
	o.handIn("class/Ada_1_assignsubmission_file/a.c", gets40, "class/Bo_2_assignsubmission_file/a.c", gets40)
	o.grade(order{download: "class", roster: o.worksheet("1,Ada,Submitted,Mon,", "2,Bo,Submitted,Mon,")})
	o.rule(Ruling{ID: "1", Add: points(10)})
	summary := o.grade(order{roster: o.worksheet("1,Ada,Submitted,Mon,4.00", "2,Bo,Submitted,Mon,7.00")})
	if len(summary.attention()) != 1 {
		t.Error(summary.Text())
	}
	o.wantsText(summary.Text(), "2 Bo: the platform has the grade 7.00", "Allow updating records")
	if o.feedbackZip("1", "2")["1"] != o.read("out/feedback/1.html") {
		t.Error("the zip holds an old page")
	}
}
