package lms

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/sheet"
	"example.com/mazejudge/judge/message"
)

func textOf(t *testing.T, text string) (sheet.Text, error) {
	t.Helper()
	name := filepath.Join(t.TempDir(), "roster.csv")
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return sheet.Read(name, nil)
}

func rosterOf(t *testing.T, content, column string) (*Roster, error) {
	t.Helper()
	text, err := textOf(t, content)
	if err != nil {
		return nil, err
	}
	return ParseRoster(text, column)
}

func mustRoster(t *testing.T, content, column string) *Roster {
	t.Helper()
	r, err := rosterOf(t, content, column)
	if err != nil {
		t.Fatal(err)
	}
	return r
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
		"```csv\nid,name\n007,张三\n8,\"Park, Ada\"\n```\n",
		"id,name\n007,张三\n8,\"Park, Ada\"\nTotal,2\n,Average\n",
		"Student,ID,Section,Email\n张三,007,A,z@x.edu\n\"Park, Ada\",8,B,\n",
		"Student,ID,Section\n张三,007,A\n\"Park, Ada\",8,B\n",
		"Full name,Username,Student ID\n张三,007,\n\"Park, Ada\",8,99\n",
		"OrgDefinedId,Name,End-of-Line Indicator\n#007,张三,#\n#8,\"Park, Ada\",#\n",
		// A gradebook, rearranged.
		"Maze (12),Section,ID,Student\n25,,,  Points Possible\n,A,007,张三\n,A,8,\"Park, Ada\"\n",
	} {
		r, err := rosterOf(t, text, "")
		if err != nil {
			t.Errorf("%q: %v", text, err)
			continue
		}
		got := ""
		for _, m := range r.Members {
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
		{"id,name,notes\n1,Ada,\n2,Bo,\"extra time\n3,Cy,\n", "roster.csv:3: a quotation mark is not closed"},
		{"id,name\n1,\"Park, Ada\n2,\"Li, Bo\"\n", "roster.csv:2: a quotation mark is not closed"},
		{"Student,ID,Section,A (1)\nPoints Possible,,,\"1,000\"\nx,1,s,", "decimals or thousands"},
		{"Student,ID,Section,A (1)\nPoints Possible,,,\nx,1,s,", "must be a number over 0"},
		{"Identifier,Grade,Maximum Grade\nParticipant 7,,", "must be a number over 0"},
		{"Identifier,Grade,Maximum Grade\nParticipant 7,,10\nParticipant 8,,20", "roster.csv:3: the maximum grade is 20"},
		{"Student,ID,SIS User ID,Section\nx,1,2,s", "has no column for an assignment"},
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
		{
			sheet: "Identifier,Grade,Maximum Grade,Online text,Feedback comments\n" +
				"Participant 7,,,=1,a\nParticipant 8,3,5,,\nTotal",
			ending: "Participant 7,3.5,\r\nParticipant 8,3,5\r\n",
		},
		{
			sheet: "Kennung,Name,Status,Note,Bestwertung,Änderbar,Abgabe,Text,Geändert,Kommentar\n" +
				"Teilnehmer/in7,Ada,x,,10,Ja,\"Freitag, 25. Dezember 2026, 07:37\",=1+1,-,Gut\n",
			column: "Note",
			ending: "Teilnehmer/in7,Ada,x,7,10,Ja,\"Freitag, 25. Dezember 2026, 07:37\",-\r\n",
		},
		{sheet: "Student,ID,Section,A (1),Final Score\nAda,7,s,EX,1\n", ending: "Ada,7,s,EX\r\n"},
	} {
		r, err := rosterOf(t, c.sheet, c.column)
		if err != nil {
			t.Fatal(err)
		}
		ada := r.Members[0]
		if ada.ID != "7" {
			t.Errorf("%q: the id is %s", c.sheet, ada.ID)
		}
		got := string(r.Fill(map[*Member]Mark{ada: {Score: 70, Max: 100}}))
		if !strings.HasSuffix(got, c.ending) {
			t.Errorf("got %q, want it to end %q", got, c.ending)
		}
	}
}

func TestAGradeThatWeDidNotGiveIsNamed(t *testing.T) {
	ours := &Mark{Score: 50, Max: 100}
	given := []Mark{{Score: 30, Max: 120}}
	for _, c := range []struct {
		held string
		ours *Mark
		want message.ID
	}{
		{"", ours, ""},
		{"10.00", ours, ""},
		{"5.00", ours, ""},
		{"EX", ours, ""},
		{"12.00", nil, ""},
		{"12.00", ours, foreignGrade.ID()},
		{"B+", ours, foreignGrade.ID()},
		{"5.00", nil, outlivedGrade.ID()},
	} {
		r := mustRoster(t, "Identifier,Grade,Maximum Grade\nParticipant 7,"+c.held+",20.00", "")
		got := r.Conflict(r.Members[0], c.ours, given).ID()
		if got != c.want {
			t.Errorf("the sheet holds %q: got %q, want %q", c.held, got, c.want)
		}
	}
}

func TestMoodlesStatusGivesTheStageAndTheLateness(t *testing.T) {
	const second, hour, day = gradebook.Second, gradebook.Hour, gradebook.Day
	late := func(least, most gradebook.Span) Standing {
		return Standing{Stage: Submitted, Arrival: gradebook.Arrival{Late: least, Slack: most - least}}
	}
	howLate := gradebook.Arrival{Unknown: gradebook.HowLate}
	whetherLate := gradebook.Arrival{Unknown: gradebook.WhetherLate}
	for status, want := range map[string]Standing{
		"Submitted for grading -  - ":                           {Stage: Submitted},
		"Submitted for grading - 50 mins 4 secs late - Graded":  late(3004*second, 3004*second),
		"Submitted for grading - 2 days late":                   late(2*day+second, 2*day+hour-second),
		"Submitted for grading - 1 day 23 hours late":           late(47*hour+second, 2*day-second),
		"Submitted for grading - Extension granted until: 7:47": {Stage: Submitted, ExtendedTo: "7:47"},
		"Submitted for grading - late":                          {Stage: Submitted, Arrival: howLate},
		"Draft (not submitted) -  - ":                           {Stage: Draft},
		"No submission - Assignment is overdue by: 1 hour":      {Stage: NotSubmitted},
		"Zur Bewertung abgegeben -  - ":                         {Stage: Unread},
		"Abgegeben - 2 Tage zu spät":                            {Stage: Unread, Arrival: whetherLate},
	} {
		got := readStatus(status)
		if got != want {
			t.Errorf("%s: got %+v, want %+v", status, got, want)
		}
	}
}
