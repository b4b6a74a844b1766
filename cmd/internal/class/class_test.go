package class

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"example.com/mazejudge/cmd/internal/tree"
)

func rosterOf(t *testing.T, text, column string) (*roster, error) {
	t.Helper()
	name := filepath.Join(t.TempDir(), "roster.csv")
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return readRoster(name, nil, column)
}

func TestRostersAsSpreadsheetsSaveThem(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("id\tname\r\n007\t张三\r\n8\tPark, Ada\r\n")
	for _, text := range []string{
		"id,name\n007,张三\n8,\"Park, Ada\"\n", "\ufeffsep=;\r\nName;ID\r\n张三;007\r\n;\r\nPark, Ada;8", utf16,
		"Class list, autumn\n\n Student ID , NAME,email\r'007 , 张三,x\r,,\r8.0, \"Park, Ada\"\r", "学号,姓名\n007,张三\n8,\"Park, Ada\"",
		"Maze (12),Section,ID,Student\n25,,,  Points Possible\n,A,007,张三\n,A,8,\"Park, Ada\"\n", // a gradebook, rearranged
	} {
		if r, err := rosterOf(t, text, ""); err != nil || len(r.members) != 2 || r.members[0].id+r.members[0].name+r.members[1].id+r.members[1].name != "007张三8Park, Ada" {
			t.Errorf("%q: %+v, error %v", text, r, err)
		}
	}
}

func TestDoubtfulRostersAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"1,Ada\n2,Bo":                            "add that header row",
		"id,name\n1,Ada\n1,Bo":                   "roster.csv:3: the id 1 is also on line 2",
		"id,name\n,Ada":                          "roster.csv:2: the row has no id",
		"id,name\n2.02601E+11,Ada":               "rounded by a spreadsheet",
		"id,name\n1,\"Ada\n2,Bo\n":               "roster.csv:2: a quotation mark is not closed",
		"id,name\n1,\xd5\xc5":                    "--encoding",
		"PK\x03\x04":                             "is a workbook",
		"Student,ID,Section,A (1),B (2)\nx,1,s,": `--grade-column; there are "A (1)", "B (2)"`,
	} {
		if _, err := rosterOf(t, text, ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestUploadKeepsTheSheetsWays(t *testing.T) {
	for _, c := range [][3]string{
		{"ID-Kennung;Name;Status;Bewertung;Bestwertung;Zuletzt geändert\nTeilnehmer/in7;=Ada;x;;7,50;-\n", "bewertung", "Teilnehmer/in7;'=Ada;x;5,25;7,50;-\r\n"},
		{"Student,ID,Section,A (1),B (2)\n,,,,Muted\n  Points Possible,,,5,\"1,000.00\"\nAda,7,s,3,\n", "B", "\"  Points Possible\",,,\"1,000.00\"\r\nAda,7,s,700\r\n"},
		{"Student,ID,Section,A (1)\nPoints\u00a0Possible,,,10\nAda,7,s,\n", "", "Ada,7,s,7\r\n"},
		{"Student,ID,Section,A (1),Final Score\nAda,7,s,EX,1\n", "", "Ada,7,s,EX\r\n"},
	} {
		r, err := rosterOf(t, c[0], c[1])
		if err != nil {
			t.Fatal(err)
		}
		if got := string(r.fill(map[*member]float64{r.members[0]: 70}, 100)); !strings.HasSuffix(got, c[2]) || r.members[0].id != "7" {
			t.Errorf("got %q, want it to end %q", got, c[2])
		}
	}
}

func TestEachFileFindsItsStudent(t *testing.T) {
	for _, c := range [][]string{
		{"plain ada[main.c] bo[bo.c]", "hw/all/ada/main.c", "hw/all/bo.c"},
		{"plain ada[main.c q.c]", "ada/main.c", "ada/q.c"},
		{"plain ada[x.c]", "ada/x.c"},
		{"plain ada[ada.c] bo[bo.c]", "hw/ada.c", "hw/bo.c", "README.txt"},
		{"plain ada[ada.c ada.py]", "ada.c", "ada.py"},
		{"plain lab_3_1001_ada[lab_3_1001_ada.c] lab_3_1002_bo[lab_3_1002_bo.c]", "lab_3_1001_ada.c", "lab_3_1002_bo.c"},
		{"moodle 7[a_9_assignsubmission_file_b.c]", "Ada_7_assignsubmission_file_a_9_assignsubmission_file_b.c"},
		{"canvas 12[1_2_a.c] Ab3[a.tar.gz]", "park_ada_LATE_12_99_1_2_a-1.c", "LATE_anon_Ab3_98_a-2.tar.gz"},
		{"blackboard a_park[b.c] bo[a.c]", "HW_3_a_park_attempt_2026-03-01-20-50-44_a.c", "HW_3_a_park_attempt_2026-03-02-01-00-00_b.c", "HW_3_bo_attempt_2026-03-01-20-50-44_a.c"},
		{"brightspace 1[new - b.c]", "1-5 - Ada - Jo - Oct 9, 2025 1122 PM - a.c", "1-5 - Ada - Jo - Oct 10, 2025 122 AM - new - b.c", "index.html"},
	} {
		var entries []tree.Entry
		for _, name := range c[1:] {
			entries = append(entries, tree.Entry{Path: name})
		}
		d, err := sortOut(entries, "", func(name string) bool { return strings.HasSuffix(name, ".c") }, func(string) bool { return false })
		if err != nil {
			t.Fatal(err)
		}
		got, accounted := d.layout, len(d.unused)
		for _, h := range d.handIns {
			var names []string
			for _, entry := range h.entries {
				names = append(names, entry.Path)
			}
			got, accounted = got+fmt.Sprint(" ", h.id, names), accounted+len(names)
		}
		if got != c[0] || accounted != len(c)-1 {
			t.Errorf("got %s with %d files accounted for, want %s", got, accounted, c[0])
		}
	}
}

func TestIdsMatchOnlyWhenThereIsNoDoubt(t *testing.T) {
	r, _ := rosterOf(t, "id,name\n3,Ada\n20260001,Bo\n20260002,Bo\n42,Cy\nAPark,Di", "")
	for id, want := range map[string]string{"20260001-张三": "20260001", "0042": "42", "apark": "APark", "hw-3": "", "Bo": "", "20260001_20260002": ""} {
		got := ""
		if m := newDirectory(r).find(id, true); m != nil {
			got = m.id
		}
		if got != want {
			t.Errorf("%s matches %q, want %q", id, got, want)
		}
	}
}
