package main

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// grades returns "id name status score" for each row.
func (d *desk) grades() string {
	d.Helper()
	text, marked := strings.CutPrefix(d.read("out/grades.csv"), "\ufeff")
	if !marked {
		d.Error("without a byte-order mark, Excel misreads the sheet")
	}
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	must(d.T, err)
	var lines []string
	for _, row := range rows[1:] {
		lines = append(lines, squeeze(fmt.Sprintln(row[0], row[1], row[2], row[4])))
	}
	return strings.Join(lines, "; ")
}

func (d *desk) wantsGrades(want string) {
	d.Helper()
	got := d.grades()
	if got != want {
		d.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestOneBadSubmissionSpoilsNoOther(t *testing.T) {
	t.Parallel()
	need(t, "gcc", "python3")
	d := newDesk(t)
	right := example(t, "maze/accepted/bfs.c")
	wrong := example(t, "maze/wrong_answer/stack.c")
	d.write("class.zip", zipOf(
		"__MACOSX/hw/._a", "",
		`hw\a\maze.c`, right,
		"hw/b/maze.c", wrong,
		"hw/c.zip", zipOf("maze.c", right),
		"hw/d/../../../maze.c", right,
		"hw/e/maze.c", "-> ../a/maze.c",
		"hw/f.zip", "PK",
		"hw/g/", "",
		gbk("hw/昞张/maze.c"), right,
		"hw/=1+1.c", wrong,
		"hw/h.py", gbk("迷宫 = 1"),
		"hw/i.java", "class A {}",
	))
	d.write("mine.toml", "format_version = 1\n[language.java]\ntool = ['no-such-javac']")
	d.env = []string{"MAZEJUDGE_LANGUAGES=" + d.path("mine.toml")}

	d.expect(3, "--encoding gbk", "grade", "small", "class.zip", "--out", "out")
	d.wantsGrades("a graded 100; b graded 40; c graded 100; d review; e review; f review; g review; " +
		"%95%5C%D5%C5 graded 100; '=1+1 graded 40; h review; i error")

	d.expect(3, "no-such-javac", "grade", "small", "class.zip", "--out", "out", "--encoding", "gbk")
	got := d.grades()
	if !strings.Contains(got, "昞张 graded 100; '=1+1 graded 40; h graded 0") {
		t.Error(got)
	}
}

func TestRegradingRunsOnlyWhatChanged(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newDesk(t)
	right := example(t, "maze/accepted/bfs.c")
	d.write("class/ada.c", right)
	d.write("class/bo.c", example(t, "maze/wrong_answer/origin.c"))
	d.write("class/cy.c", changed(t, right, "    steps[er][ec] = 1;", "steps[er][ec] = rows > 1;"))
	d.write("class/di.c", "oops")
	regrade := func(says string) {
		d.Helper()
		d.expect(0, says, "grade", "small", "class", "--out", "out")
	}
	runsOnRecord := func() int { return strings.Count(d.read("out/records/ada.json"), `"cpu_ns"`) }
	regrade("4 graded")
	regrade("0 programs run, 0 grades moved")

	d.edit("small/problem.toml", "points = 40", "points = 50")
	regrade("0 programs run, 2 grades moved")

	before := runsOnRecord()
	d.expect(0, "Added", "case", "add", "small", "basic/row", d.write("row.txt", "S.E"))
	d.write("class/di.c", right)
	regrade("2 grades moved. 110 -> 60 cy 0 -> 110 di")
	after := runsOnRecord()
	if after != before+1 {
		t.Errorf("%d runs are on record, after %d and one new case", after, before)
	}

	d.edit("small/problem.toml", "300ms", "400ms")
	regrade("4 programs run, 0 grades moved")

	d.edit("out/grading.json", `"format_version": 2`, `"format_version": 99`)
	d.expect(2, "upgrade", "grade", "small", "class", "--out", "out")
}

func TestAKilledRunResumes(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newDesk(t)
	right := example(t, "maze/accepted/bfs.c")
	var want []string
	for id := 10; id < 40; id++ {
		d.write(fmt.Sprintf("class/%d.c", id), fmt.Sprint(right, "int resumed", id, ";"))
		want = append(want, fmt.Sprint(id, " graded 100"))
	}

	command := d.command("grade", "small", "class", "--out", "out", "--jobs", "1")
	must(t, command.Start())
	d.awaitRecords(3)
	must(t, command.Process.Kill())
	_ = command.Wait()
	if _, err := os.Stat(d.path("out/grades.csv")); err == nil {
		t.Fatal("the run ended before it was killed")
	}

	first := d.read("out/records/10.json")
	d.expect(0, "30 graded", "grade", "small", "class", "--out", "out")
	d.wantsGrades(strings.Join(want, "; "))
	if d.read("out/records/10.json") != first {
		t.Error("a student who was finished was run again")
	}
}

// awaitRecords gives up after a minute.
func (d *desk) awaitRecords(count int) {
	deadline := time.Now().Add(time.Minute)
	for time.Now().Before(deadline) {
		records, _ := filepath.Glob(d.path("out/records/*.json"))
		if len(records) >= count {
			return
		}
		time.Sleep(time.Millisecond)
	}
}

func TestOnlyLinesFalseClearsLines(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newDesk(t)
	d.write("class/1.c", example(t, "maze/accepted/bfs.c"))
	d.expect(0, "faulty lines are looked for", "grade", "small", "class", "--out", "out", "--lines")
	d.expect(0, "faulty lines are looked for", "grade", "small", "--out", "out")
	d.expect(0, "the last attempt counts.", "grade", "small", "--out", "out", "--lines=false")
}
