package lms

import (
	"maps"
	"testing"

	"example.com/mazejudge/cmd/internal/sheet"
)

func TestAStudentIsRecognisedInAnotherSheetOnlyWhereThatIsSure(t *testing.T) {
	const (
		moodle = "Identifier,Full name,Email address,Grade,Maximum Grade\n"
		blind  = "Identifier,Grade,Maximum Grade\n"
		canvas = "Student,ID,SIS User ID,Section,hw (1)\n"
	)
	parse := func(text string) *Roster {
		r, err := ParseRoster(sheet.Text{File: "sheet.csv", Content: text}, "")
		if err != nil {
			t.Fatal(err)
		}
		return r
	}
	for name, c := range map[string]struct {
		before, now string
		want        map[string]string
	}{
		"a corrected name":      {"id,name\n7,Ada Prak", "id,name\n7,Ada Park", map[string]string{"7": "7"}},
		"dropped zeros":         {"id,name\n007,Ada Park", "id,name\n7,Ada Park", map[string]string{"7": "007"}},
		"zeros of another":      {"id,name\n007,Ada Park", "id,name\n7,Ben Ito", nil},
		"a namesake":            {"id,name\n1,Li Wei", "id,name\n2,Li Wei", nil},
		"a student number":      {"id,name\n2026,张三", canvas + `"Zhang, San",9,2026,A,`, map[string]string{"9": "2026"}},
		"Canvas's number":       {"id,name\n9,Ada J Park", canvas + `"Park, Ada",9,,A,`, map[string]string{"9": "9"}},
		"a number by chance":    {"id,name\n17,Li Wei", moodle + "Participant 17,Li Na,,,20", nil},
		"a blind number":        {"id,name\n17,Li Wei", blind + "Participant 17,,20", nil},
		"the same blind number": {blind + "Participant 17,,20", blind + "Participant 17,,20", map[string]string{"17": "17"}},
		"the next worksheet": {
			moodle + "Participant 1,Li Wei,li@x.invalid,,20", moodle + "Participant 40,Li Wei,LI@x.invalid,,20",
			map[string]string{"40": "1"},
		},
		"a number with no name": {"id\n17", moodle + "Participant 17,Li Na,,,20", nil},
		"numbers that are crossed": {
			"id,email\n11,a@x.invalid\n12,b@x.invalid",
			moodle + "Participant 11,B B,b@x.invalid,,20\nParticipant 12,A A,a@x.invalid,,20",
			map[string]string{"11": "12", "12": "11"},
		},
		"a shared address": {
			"id,name,email\n1,A B,x@x.invalid\n2,C D,x@x.invalid", moodle + "Participant 40,A B,x@x.invalid,,20", nil,
		},
	} {
		before := parse(c.before)
		var known []Known
		for _, m := range before.Members {
			known = append(known, Known{ID: m.ID, Name: m.Name, Keys: before.KeysOf(m)})
		}
		got := map[string]string{}
		for m, at := range parse(c.now).Recognise(NewIndex(known)) {
			got[m.ID] = known[at].ID
		}
		if !maps.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestNamesFitAsPlatformsSpellThem(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{"José García", "Garcia, Jose"}: true,
		{"Ada Park", "Ada M. Park"}:     true,
		{"李四", "李四 Li Si"}:              true,
		{"李 四", "李四(20260002)"}:         true,
		{"李四", "李四光"}:                   false,
		{"Li Wei", "Li Na"}:             false,
		{"김민수", "김민서"}:                  false,
	} {
		if NamesFit(pair[0], pair[1]) != want || NamesFit(pair[1], pair[0]) != want {
			t.Errorf("%q: want %v", pair, want)
		}
	}
}
