package lms

import (
	"strings"
	"testing"
)

// matched gives the members of each sender, with a ? where there is a doubt.
func matched(r *Roster, senders ...Sender) string {
	var all []string
	for _, match := range NewDirectory(r).MatchAll(senders) {
		var ids []string
		for _, m := range match.Members {
			ids = append(ids, m.ID)
		}
		text := strings.Join(ids, "+")
		if !match.Doubt.IsZero() {
			text += "?"
		}
		all = append(all, text)
	}
	return strings.Join(all, ",")
}

func TestIdsMatchOnlyWhenThereIsNoDoubt(t *testing.T) {
	plain := mustRoster(t, "id,name\n3,Ada\n20260001,Bo\n20260002,Bo\n42,Cy\nAPark,Di", "")
	canvas := mustRoster(t, "Student,ID,SIS User ID,Section,A (1)\nAda,51234,60001,A,\nBo,60001,60777,A,", "")
	brightspace := mustRoster(t, "OrgDefinedId,Name,End-of-Line Indicator\n#1001,Ada,#\n#2002,Bo,#", "")
	for _, c := range []struct {
		roster *Roster
		sender Sender
		want   string
	}{
		{plain, Sender{Layout: Plain, ID: "20260001-张三"}, "20260001"},
		{plain, Sender{Layout: Plain, ID: "0042"}, "42"},
		{plain, Sender{Layout: Plain, ID: "apark"}, "APark"},
		{plain, Sender{Layout: Plain, ID: "hw-3"}, ""},
		{plain, Sender{Layout: Plain, ID: "Bo"}, ""},
		{plain, Sender{Layout: Plain, ID: "20260001_20260002"}, ""},
		{plain, Sender{Layout: Moodle, ID: "3", Name: "Ada Park"}, "3"},
		{plain, Sender{Layout: Moodle, ID: "3", Name: "Participant"}, "3"},
		{plain, Sender{Layout: Moodle, ID: "3", Name: "Team A"}, "3?"},
		{canvas, Sender{Layout: Plain, ID: "60001"}, "51234+60001?"},
		{canvas, Sender{Layout: Plain, ID: "60001-hw"}, "51234+60001?"},
		{canvas, Sender{Layout: Canvas, ID: "60001"}, "60001"},
		{canvas, Sender{Layout: Canvas, ID: "60777"}, ""},
		{brightspace, Sender{Layout: Brightspace, ID: "1001", Name: "Bo Li"}, ""},
		{brightspace, Sender{Layout: Brightspace, ID: "1001", Name: "Bo Li 2002"}, "2002"},
	} {
		got := matched(c.roster, c.sender)
		if got != c.want {
			t.Errorf("%+v matches %q, want %q", c.sender, got, c.want)
		}
	}
}

func TestATeamsNumberIsNeverTakenForAStudents(t *testing.T) {
	teams := []Sender{
		{Layout: Moodle, ID: "1", Name: "Team AB"},
		{Layout: Moodle, ID: "2", Name: "Team C"},
	}
	for _, c := range []struct{ sheet, column, want string }{
		{
			sheet: "Identifier,Full name,Group,Grade\n" +
				"Participant 1,Ada,Team_C,\nParticipant 2,Bo,Team A/B,\nParticipant 3,Cy,Team A/B,",
			want: "2+3,1",
		},
		{
			sheet: "Kennung,Name,Status,Gruppe,Note,Bestwertung\n" +
				"Teilnehmer/in1,Ada,x,Team C,,9\nTeilnehmer/in2,Bo,x,Team AB,,9",
			column: "Note",
			want:   "2,1",
		},
		{sheet: "Identifier,Full name,Group,Grade\nParticipant 1,Ada,Other,\nParticipant 2,Bo,Team AB,", want: "2,?"},
		{sheet: "Identifier,Full name,Grade\nParticipant 1,Ada,\nParticipant 2,Bo,", want: "?,?"},
	} {
		got := matched(mustRoster(t, c.sheet, c.column), teams...)
		if got != c.want {
			t.Errorf("%q: got %s, want %s", c.sheet, got, c.want)
		}
	}
	older := mustRoster(t, "Identifier,Full name,Group,Grade\nParticipant 1,Ada,Team C,\nParticipant 2,Bo,Team C,", "")
	got := matched(older, Sender{Layout: Moodle, ID: "2", Name: "Team C-Bo"}, Sender{Layout: Unknown, ID: "1"})
	if got != "2,1?" {
		t.Errorf("a member's own copy, and a row of format 1, match %s", got)
	}
}
