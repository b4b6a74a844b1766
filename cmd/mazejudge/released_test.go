package main

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// newReleasedDesk holds the files that release 055e1f7 wrote; the README beside them says how.
func newReleasedDesk(t *testing.T) *desk {
	t.Helper()
	d := newDesk(t)
	must(t, copyFromRepository("testdata/release-055e1f7", d.folder))
	// The grading folder names its problem, download and roster by their whole paths.
	for _, name := range []string{"hw", "submissions.zip", "gradebook.csv"} {
		here, err := json.Marshal(d.path(name))
		must(t, err)
		d.edit("grades/grading.json", strconv.Quote("/srv/course/"+name), string(here))
	}
	return d
}

// checksums lists a folder of cases as sha256sum would.
func (d *desk) checksums(folder string) string {
	d.Helper()
	names, err := fs.Glob(os.DirFS(d.path(folder)), "*/*")
	must(d.T, err)
	slices.Sort(names)
	var list strings.Builder
	for _, name := range names {
		fmt.Fprintf(&list, "%x  %s\n", sha256.Sum256([]byte(d.read(folder+"/"+name))), name)
	}
	return list.String()
}

func (d *desk) wantsFile(name, want string) {
	d.Helper()
	got := d.read(name)
	if got != want {
		d.Errorf("%s is\n%s\nwant\n%s", name, got, want)
	}
}

func TestAReleasedProblemAndKitGiveTheSameCases(t *testing.T) {
	t.Parallel()
	d := newReleasedDesk(t)
	for _, problem := range []string{"hw", "hw-kit.zip"} {
		name := strings.TrimSuffix(problem, ".zip")
		d.expect(0, "", "gen", problem, "-o", name+"-cases")
		d.wantsFile("gave/"+name+".sha256", d.checksums(name+"-cases"))
	}
}

func TestAReleasedProblemAndKitGiveTheSameScores(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newReleasedDesk(t)
	d.unzip("submissions.zip", "download")
	var scores strings.Builder
	for _, problem := range []string{"hw", "hw-kit.zip"} {
		for _, student := range []string{"parkada_LATE_1234_98765", "chenbo_1235_98766", "diazcy_1236_98767"} {
			source := student + "_maze.c"
			report := d.judge(problem, "download/"+source, "--quick")
			fmt.Fprintln(&scores, problem, source, report.Verdict, report.Score)
		}
	}
	d.wantsFile("gave/scores.txt", scores.String())
}

// wantsReleasedColumns holds each line of grades.csv against the release's, after which more columns may come.
func (d *desk) wantsReleasedColumns(released string) {
	d.Helper()
	got := strings.Split(d.read("grades/grades.csv"), "\r\n")
	want := strings.Split(released, "\r\n")
	beginsAlike := func(got, want string) bool { return got == want || strings.HasPrefix(got, want+",") }
	if !slices.EqualFunc(got, want, beginsAlike) {
		d.Errorf("grades.csv is\n%s\nwant its lines to begin\n%s", strings.Join(got, "\n"), released)
	}
}

func TestRegradingAReleasedFolderMovesNoGrade(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newReleasedDesk(t)
	sheet := d.read("grades/grades.csv") // its notes show each decision
	upload := d.read("grades/upload.csv")
	must(t, os.Remove(d.path("grades/grades.csv")))
	must(t, os.Remove(d.path("grades/upload.csv")))

	d.expect(1, " 0 grades moved", "grade", "hw", "submissions.zip", "--roster", "gradebook.csv", "--out", "grades")
	d.wantsReleasedColumns(sheet)
	d.wantsFile("grades/upload.csv", upload)
	if !strings.Contains(d.read("grades/feedback/1238.html"), "appeal upheld") {
		t.Error("the student's page has lost the teacher's reason")
	}
}

func TestOverrideWorksOnAReleasedFolder(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newReleasedDesk(t)
	override := func(move string, args ...string) {
		d.Helper()
		d.expect(0, "1 grade moved. "+move, append([]string{"override", "grades"}, args...)...)
	}
	// The first of these finds the folder just as the release left it, and must read its record.
	override("100 -> 0 1239", "1239", "--file", "old.c")
	override("review -> 40 1240", "1240", "--score", "40", "--reason", "on paper")
	override("55 -> 0 1238", "1238", "--clear")
}
