package lms

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"example.com/mazejudge/cmd/internal/tree"
	"example.com/mazejudge/judge/message"
)

func rosterOf(t *testing.T, text, column string) (*Roster, error) {
	t.Helper()
	name := filepath.Join(t.TempDir(), "roster.csv")
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return ReadRoster(name, nil, column)
}

func wantRefusal(t *testing.T, err error, says string) {
	t.Helper()
	if message.KindOf(err) != message.BadInput || !strings.Contains(err.Error(), says) {
		t.Errorf("got %v, of the kind %s; want bad input that says %s", err, message.KindOf(err), says)
	}
}

func TestRostersAsSpreadsheetsSaveThem(t *testing.T) {
	encoder := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder()
	utf16, _ := encoder.String("id\tname\r\n007\t张三\r\n8\tPark, Ada\r\n")
	for _, text := range []string{
		"id,name\n007,张三\n8,\"Park, Ada\"\n",
		"\ufeffsep=;\r\nName;ID\r\n张三;007\r\n;\r\nPark, Ada;8",
		utf16,
		"Class list, autumn\n\n Student ID , NAME,email\r'007 , 张三,x\r,,\r8.0, \"Park, Ada\"\r",
		"学号,姓名\n007,张三\n8,\"Park, Ada\"",
		// A gradebook, rearranged.
		"Maze (12),Section,ID,Student\n25,,,  Points Possible\n,A,007,张三\n,A,8,\"Park, Ada\"\n",
	} {
		r, err := rosterOf(t, text, "")
		if err != nil {
			t.Errorf("%q: %v", text, err)
			continue
		}
		got := ""
		for _, m := range r.members {
			got += m.ID + "=" + m.Name + ";"
		}
		if got != "007=张三;8=Park, Ada;" {
			t.Errorf("%q: got %s", text, got)
		}
	}
}

func TestDoubtfulRostersAreRefused(t *testing.T) {
	for _, c := range []struct{ text, says string }{
		{"1,Ada\n2,Bo", "add that header row"},
		{"id,name\n", "lists no student"},
		{"id,name\n1,Ada\n1,Bo", "roster.csv:3: the id 1 is also on line 2"},
		{"id,name\n,Ada", "roster.csv:2: the row has no id"},
		{"id,name\n2.02601E+11,Ada", "rounded by a spreadsheet"},
		{"id,name\n1,\"Ada\n2,Bo\n", "roster.csv:2: a quotation mark is not closed"},
		{"id,name\n1,\xd5\xc5", "--encoding"},
		{"PK\x03\x04", "is a workbook"},
		{"Student,ID,Section\nx,1,s", "has no column for an assignment"},
		{"Student,ID,Section,A (1),B (2)\nx,1,s,", `--grade-column; there are "A (1)", "B (2)"`},
		{"Identifier,Grade,Scale\nParticipant 7,,good", "a scale of words"},
		{"Identifier,Grade,Maximum Grade\nParticipant 7,,ten", `roster.csv:2: the maximum grade must be a number`},
	} {
		_, err := rosterOf(t, c.text, "")
		wantRefusal(t, err, c.says)
	}
}

func TestUploadKeepsTheSheetsWays(t *testing.T) {
	for _, c := range []struct{ sheet, column, ending string }{
		{
			sheet:  "ID-Kennung;Name;Status;Bewertung;Bestwertung;Zuletzt geändert\nTeilnehmer/in7;=Ada;x;;7,50;-\n",
			column: "bewertung",
			ending: "Teilnehmer/in7;'=Ada;x;5,25;7,50;-\r\n",
		},
		{
			sheet:  "Student,ID,Section,A (1),B (2)\n,,,,Muted\n  Points Possible,,,5,\"1,000.00\"\nAda,7,s,3,\n",
			column: "B",
			ending: "\"  Points Possible\",,,\"1,000.00\"\r\nAda,7,s,700\r\n",
		},
		{sheet: "Student,ID,Section,A (1)\nPoints\u00a0Possible,,,10\nAda,7,s,\n", ending: "Ada,7,s,7\r\n"},
		{sheet: "Student,ID,Section,A (1),Final Score\nAda,7,s,EX,1\n", ending: "Ada,7,s,EX\r\n"},
	} {
		r, err := rosterOf(t, c.sheet, c.column)
		if err != nil {
			t.Fatal(err)
		}
		ada := r.members[0]
		if ada.ID != "7" {
			t.Errorf("%q: the id is %s", c.sheet, ada.ID)
		}
		got := string(r.Fill(map[*Member]float64{ada: 70}, 100))
		if !strings.HasSuffix(got, c.ending) {
			t.Errorf("got %q, want it to end %q", got, c.ending)
		}
	}
}

func TestEachFileFindsItsStudent(t *testing.T) {
	check := func(want string, names ...string) {
		t.Helper()
		var entries []tree.Entry
		for _, name := range names {
			entries = append(entries, tree.Entry{Path: name})
		}
		isSource := func(name string) bool { return strings.HasSuffix(name, ".c") }
		d, err := SortOut(entries, "", isSource, NewDirectory(nil).Knows)
		if err != nil {
			t.Fatal(err)
		}
		got := string(d.Layout)
		accounted := len(d.Unused)
		for _, h := range d.HandIns {
			var files []string
			for _, entry := range h.Entries {
				files = append(files, entry.Path)
			}
			got += fmt.Sprint(" ", h.ID, files)
			accounted += len(files)
		}
		if got != want || accounted != len(names) {
			t.Errorf("got %s with %d files accounted for, want %s", got, accounted, want)
		}
	}
	check("plain ada[main.c] bo[bo.c]", "hw/all/ada/main.c", "hw/all/bo.c")
	check("plain ada[main.c q.c]", "ada/main.c", "ada/q.c")
	check("plain ada[x.c]", "ada/x.c")
	check("plain ada[ada.c] bo[bo.c]", "hw/ada.c", "hw/bo.c", "README.txt")
	check("plain ada[ada.c ada.py]", "ada.c", "ada.py")
	check("plain lab_3_1001_ada[lab_3_1001_ada.c] lab_3_1002_bo[lab_3_1002_bo.c]",
		"lab_3_1001_ada.c",
		"lab_3_1002_bo.c")
	check("moodle 7[a_9_assignsubmission_file_b.c]", "Ada_7_assignsubmission_file_a_9_assignsubmission_file_b.c")
	check("canvas 12[1_2_a.c] Ab3[a.tar.gz]", "park_ada_LATE_12_99_1_2_a-1.c", "LATE_anon_Ab3_98_a-2.tar.gz")
	check("blackboard a_park[b.c] bo[a.c]",
		"HW_3_a_park_attempt_2026-03-01-20-50-44_a.c",
		"HW_3_a_park_attempt_2026-03-02-01-00-00_b.c",
		"HW_3_bo_attempt_2026-03-01-20-50-44_a.c")
	check("brightspace 1[new - b.c]",
		"1-5 - Ada - Jo - Oct 9, 2025 1122 PM - a.c",
		"1-5 - Ada - Jo - Oct 10, 2025 122 AM - new - b.c",
		"index.html")
}

func TestIdsMatchOnlyWhenThereIsNoDoubt(t *testing.T) {
	r, err := rosterOf(t, "id,name\n3,Ada\n20260001,Bo\n20260002,Bo\n42,Cy\nAPark,Di", "")
	if err != nil {
		t.Fatal(err)
	}
	for typed, want := range map[string]string{
		"20260001-张三":       "20260001",
		"0042":              "42",
		"apark":             "APark",
		"hw-3":              "",
		"Bo":                "",
		"20260001_20260002": "",
	} {
		got := ""
		if m := NewDirectory(r).findTyped(typed); m != nil {
			got = m.ID
		}
		if got != want {
			t.Errorf("%s matches %q, want %q", typed, got, want)
		}
	}
}
