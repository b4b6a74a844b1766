package lms

import (
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
	"testing"

	"example.com/mazejudge/cmd/internal/tree"
)

// entryOf takes "NAME", or "NAME | CONTENT".
func entryOf(file string) tree.Entry {
	name, content, _ := strings.Cut(file, " | ")
	open := func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(content)), nil }
	return tree.Entry{Path: name, Open: open}
}

func sortOut(t *testing.T, r *Roster, files ...string) *Download {
	t.Helper()
	var entries []tree.Entry
	for _, file := range files {
		entries = append(entries, entryOf(file))
	}
	isSource := func(name string) bool { return slices.Contains([]string{".c", ".h", ".py"}, path.Ext(name)) }
	d, err := Sorter{IsSource: isSource, Directory: NewDirectory(r)}.SortOut(entries)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// checker returns a check of the layout and the hand-ins. A ? marks a doubt of the id, and a ! one of the files.
func checker(t *testing.T, r *Roster) func(want string, files ...string) {
	return func(want string, files ...string) {
		t.Helper()
		d := sortOut(t, r, files...)
		got := string(d.Layout)
		accounted := len(d.Unused)
		for _, h := range d.HandIns {
			var names []string
			for _, entry := range h.Entries {
				names = append(names, entry.Path)
			}
			got += fmt.Sprint(" ", h.Sender.ID, names)
			if !h.Sender.Doubt.IsZero() {
				got += "?"
			}
			if !h.Unsure.IsZero() {
				got += "!"
			}
			accounted += len(names)
		}
		if got != want || accounted != len(files) {
			t.Errorf("got %s with %d files accounted for, want %s", got, accounted, want)
		}
	}
}

func TestEachFileFindsItsSender(t *testing.T) {
	check := checker(t, nil)
	check("plain ada[main.c] bo[bo.c]", "hw/all/ada/main.c", "hw/all/bo.c")
	check("plain ada[main.c q.c]", "ada/main.c", "ada/q.c")
	check("plain ada[x.c]", "ada/x.c")
	check("plain ada[ada.c] bo[bo.c]", "hw/ada.c", "hw/bo.c", "README.txt")
	check("plain ada[ada.c ada.py]", "ada.c", "ada.py")
	check("plain lab_3_1001_ada[lab_3_1001_ada.c] lab_3_1002_bo[lab_3_1002_bo.c]",
		"lab_3_1001_ada.c",
		"lab_3_1002_bo.c")
	check("plain 1001_3_1_a[1001_3_1_a.c]", "1001_3_1_a.c")
	check("plain hw_ada_2026-03-01-20-50-44_a[hw_ada_2026-03-01-20-50-44_a.c]", "hw_ada_2026-03-01-20-50-44_a.c")
	check("moodle 7[a_9_assignsubmission_file_b.c]", "Ada_7_assignsubmission_file_a_9_assignsubmission_file_b.c")
	check("moodle 7[a.c]", ". Sukarno_7_assignsubmission_file/a.c", ".git/config")
	check("blackboard a_park[a.c] a_park[b.c] bo[a.c]",
		"HW_3_a_park_attempt_2026-03-02-01-00-00_b.c",
		"HW_3_a_park_attempt_2026-03-01-20-50-44_a.c",
		"HW_3_bo_attempt_2026-03-01-20-50-44_a.c")
	check("blackboard a_li[a.c]",
		"作业_a_li_尝试_2026-03-01-20-50-44_a.c",
		"作业_a_li_尝试_2026-03-01-20-50-44.txt | 姓名：李 (a_li)")
	check("brightspace 1[a.c] 1[new - b.c]",
		"1-5 - Ada - Jo - Oct 9, 2025 1122 PM - a.c",
		"1-5 - Ada - Jo - Oct 10, 2025 122 AM - new - b.c",
		"index.html")
}

func TestTheRosterHelpsToReadNames(t *testing.T) {
	alone := checker(t, nil)
	alone("canvas 3_1235[987_a.c]? 1234[20260001_a.c]", "team_3_1235_987_a.c", "ada_1234_986_20260001_a.c")
	alone("canvas 101_1235[987_a.c]? 102_1236[988_a.c]?", "group_101_1235_987_a.c", "group_102_1236_988_a.c")
	helped := checker(t, mustRoster(t, "id,name\n1235,Bo\n1236,Cy\na_park,Ada\n20260001,Di", ""))
	helped("canvas 1235[a.c] 1236[b.c]", "team_3_1235_987_a.c", "2026_1236_988_b.c")
	helped("blackboard a_park[a.c]", "HW_3_a_park_attempt_2026-03-01-20-50-44_a.c")
	helped("plain 20260001[20260001.c 20260001-notes/20260001-notes.pdf]", "20260001.c", "20260001-notes.pdf")
}

func TestCanvassSuffixGoesOnlyWhereTheFilesStillFit(t *testing.T) {
	check := checker(t, nil)
	check("canvas 12[1_2_a.c] Ab3[a.tar.gz]", "park_ada_LATE_12_99_1_2_a-1.c", "LATE_anon_Ab3_98_a-2.tar.gz")
	check("canvas 123[hw-3.h hw.c]", "ada_123_1_hw-3.h", `ada_123_2_hw-3.c | #include "hw-3.h"`)
	check("canvas 123[hw-3.h hw.c]", "ada_123_1_hw-3-1.h", `ada_123_2_hw-1.c | #include "hw-3.h"`)
	check("canvas 123[task-1.c task-2.c]!", "ada_123_1_task-1.c", "ada_123_2_task-2.c")
	check("canvas 123[a.c n.pdf n-1.pdf]", "ada_123_1_a-1.c", "ada_123_2_n.pdf", "ada_123_3_n-1.pdf")
	check("canvas 123[1/a.c 2/a.c]", "ada_123_1_a.c", "ada_123_2_a.c")
}

func TestOnlineTextBecomesAProgram(t *testing.T) {
	for page, want := range map[string]string{
		"<p>Mine:</p><pre><code>#include &lt;stdio.h&gt;\nint main() {}</code></pre>": "onlinetext.c " +
			"#include <stdio.h>\nint main() {}\n",
		"<p>#include &lt;queue&gt;</p>\n<p>int main()<br>{}</p>": "onlinetext.cpp #include <queue>\nint main()\n{}\n",
		"<div>if input():<br>&nbsp; print(1)</div>":              "onlinetext.py if input():\n  print(1)\n",
		"<p>static void main(String[] a)</p>":                    "onlinetext.java static void main(String[] a)\n",
		"<p>Why does #include fail in main()?</p>":               "onlinetext.html <p>Why does #include fail in main()?</p>",
	} {
		entry := sortOut(t, nil, "Ada_7_assignsubmission_onlinetext/onlinetext.html | "+page).HandIns[0].Entries[0]
		got := entry.Path + " " + beginningOf(entry, 1000)
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
