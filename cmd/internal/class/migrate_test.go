package class

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/mazejudge/cmd/internal/gradebook"
)

const releasedGrades = "1234=100 1235=70 1236=50 1237=0 1238=55 1239=100 1240=review 1241=missing"

// newReleasedOffice holds only a folder that the release wrote. Its problem, download and roster are gone.
func newReleasedOffice(t *testing.T) *office {
	o := newOffice(t)
	o.remove("hw")
	must(t, os.CopyFS(o.path("out"), os.DirFS(filepath.Join(repository, "testdata/release-055e1f7/grades"))))
	return o
}

func (o *office) restoreProblem() {
	must(o.T, os.CopyFS(o.path("hw"), os.DirFS(filepath.Join(repository, "testdata/release-055e1f7/hw"))))
}

var noChange = Ruling{ID: "1237", Extend: new(gradebook.Span)}

func TestAReleasedFolderIsMigratedWholeWithNothingElse(t *testing.T) {
	o := newReleasedOffice(t)
	sheet := o.read("out/grades.csv")
	upload := o.read("out/upload.csv")
	_, details, _ := strings.Cut(o.read("out/feedback/1235.html"), "<h2>")
	details, _, _ = strings.Cut(details, "(hidden)")

	summary := o.rule(noChange)
	o.wantsText(summary.Text(), "0 programs run, 0 grades moved", "problem has moved", "lacks the files of 1240")
	for line := range strings.Lines(sheet) {
		o.wantsText(o.read("out/grades.csv"), strings.TrimSpace(line)+",")
	}
	if o.read("out/upload.csv") != upload || !strings.Contains(o.read("out/feedback/1235.html"), details) {
		t.Error("the upload or a page has changed")
	}
	o.wantsText(o.read("out/feedback/1235.html"), "sample/fork", "a hidden case", "#include")
	if strings.Contains(o.read("out/feedback/1235.html"), "shortest/") {
		t.Error("the page names a hidden case")
	}
	o.wantsText(o.read("out/feedback/1238.html"), "55 / 100", "appeal upheld", "What the compiler said")

	o.rule(Ruling{ID: "1238", Clear: true})
	if strings.Contains(o.read("out/feedback/1238.html"), "appeal") {
		t.Error("the page shows a decision that was taken back")
	}
	o.wantsRefusal(o.tryToRule(Ruling{ID: "1239", File: "old.c"}))("the decision is recorded")
	o.restoreProblem()
	o.grade(order{})
	o.wantsGrades("1234=100 1235=70 1236=50 1237=0 1238=0 1239=0 1240=review 1241=missing")
}

// A migration writes the inputs, then the log, then the state, and only then the sheets and pages.
func TestAKillAtAnyStepOfAMigrationLosesNothing(t *testing.T) {
	done := newReleasedOffice(t)
	c, err := openCourse(done.path("out"), nil, done.locales)
	must(t, err)
	must(t, c.startWriting())
	c.close()
	var sheets []string
	for _, written := range [][]string{{}, {logFile}, {logFile, stateFile}} {
		o := &office{T: t, folder: t.TempDir()}
		must(t, os.CopyFS(o.path("out"), os.DirFS(filepath.Join(repository, "testdata/release-055e1f7/grades"))))
		must(t, os.CopyFS(o.path("out/inputs"), os.DirFS(done.path("out/inputs"))))
		for _, name := range written {
			o.write("out/"+name, done.read("out/"+name))
		}
		o.rule(noChange)
		o.wantsGrades(releasedGrades)
		sheets = append(sheets, o.read("out/grades.csv")+o.read("out/feedback/1238.html")+o.read("out/upload.csv"))
		if sheets[0] != sheets[len(sheets)-1] {
			t.Errorf("after %v, the result differs", written)
		}
	}
}

func TestAReleasedFolderKeepsItsGradesThroughALateBatch(t *testing.T) {
	o := newReleasedOffice(t)
	o.restoreProblem()
	o.remove("out/grades.csv", "out/upload.csv", "out/records/1235.json")
	o.handIn("late/itohana_1241_1_a.c", gets100)
	o.grade(order{download: "late"})
	o.wantsGrades(strings.Replace(releasedGrades, "missing", "100", 1))

	o.edit("hw/problem.toml", "points = 20", "points = 40")
	o.wantsText(o.grade(order{}).Text(), "review 1235 Chen, Bo: it was judged on an earlier form")
}

func TestAReleasedLogWithAFaultIsRefused(t *testing.T) {
	o := newReleasedOffice(t)
	o.edit("out/"+logFile, `"score": 55`, `"points": 55`)
	o.wantsRefusal(o.tryToRule(noChange))("points")
	o.edit("out/"+logFile, `"points": 55`, `"score": -5`)
	o.wantsRefusal(o.tryToRule(noChange))("damaged")
}
