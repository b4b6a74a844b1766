package main

import "testing"

func TestTimesInNamesAreReadInTheZoneOfTheDueTime(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newDesk(t)
	right := example(t, "maze/accepted/bfs.c")
	// In Berlin the clocks go forward on the night after the due time, so that day has 23 hours.
	for student, stamp := range map[string]string{"a": "28-23-59-00", "b": "30-00-30-00", "c": "30-01-00-00"} {
		d.write("class/HW_"+student+"_attempt_2026-03-"+stamp+"_maze.c", right)
	}
	d.env = []string{"TZ=Europe/Berlin"}
	d.expect(1, "give --due", "grade", "small", "class", "--out", "out", "--late-penalty", "10%/day")
	d.expect(2, "the clocks skip", "grade", "small", "--out", "out", "--due", "2026-03-29 02:30")
	d.expect(0, "read as Europe/Berlin", "grade", "small", "--out", "out", "--due", "2026-03-28 23:59")
	d.wantsGrades("a graded 100; b graded 90; c graded 80")

	d.env = []string{"TZ=Asia/Shanghai"}
	d.expect(0, "1 grade moved. 80 -> 90 c", "override", "out", "c", "--extend", "1d")
	d.expect(0, "is at +01:00, but", "grade", "small", "--out", "out", "--due", "2026-03-28T23:59:00+01:00")
	d.expect(2, "for no cap", "grade", "small", "--out", "out", "--late-cap", "0%")
	d.expect(0, "0 programs run", "grade", "small", "--out", "out", "--late-penalty", "none")
	d.wantsGrades("a graded 100; b graded 100; c graded 100")
}

func TestAScoreWithAPlusWarnsOfAdd(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	d := newDesk(t)
	d.write("class/ada.c", example(t, "maze/accepted/bfs.c"))
	d.expect(0, "1 graded", "grade", "small", "class", "--out", "out")
	d.expect(0, "100 -> 92", "override", "out", "ada", "--add", "-5", "--add", "-3")
	d.expect(0, "--add 20", "override", "out", "ada", "--score", "+20", "--reason", "bonus")
}
