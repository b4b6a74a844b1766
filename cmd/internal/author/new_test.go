package author

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

func TestACopyHasOnlyItsOwnSeedHoweverTheOldIsSpelt(t *testing.T) {
	const (
		top         = "# a remark\nformat_version = 1\n"
		recipe      = "generate = [{ kind = 'open', rows = 2, cols = 2 }]"
		oddGroup    = "[[ 'Group' ]]\nHidden = false\nname = 'a'\n" + recipe + "\nPoints = 1"
		inlineGroup = "group = [{ name = 'a', points = 1, " + recipe + " }]"
		rest        = tinyTables + tinyGroups
	)
	for name, test := range map[string]struct {
		text         string
		keepsRemarks bool
	}{
		"plain":         {top + "seed = 'hush' # was hush" + rest, true},
		"none":          {top + rest, true},
		"capital":       {top + "Seed = 'hush'" + rest, true},
		"twice":         {"SEED = 'hush'\n" + top + "seed = 'hush too'" + rest, true},
		"quoted":        {top + `"s\u0065ed" = 'hush'` + rest, true},
		"several lines": {top + "seed = '''\nhush\n[[group]]\nhush'''" + rest, true},
		"like a key":    {top + "title = '''\nseed = 1\n[x]'''\nseed = 'hush'" + rest, true},
		"windows":       {strings.ReplaceAll("\ufeff"+top+"seed = 'hush'"+rest, "\n", "\r\n"), true},
		"odd group":     {top + tinyTables + oddGroup, true},
		"inline group":  {top + "Seed = 'hush'\n" + inlineGroup + tinyTables, false},
	} {
		t.Run(name, func(t *testing.T) {
			files := fstest.MapFS{"problem.toml": {Data: []byte(test.text)}}
			from, err := judge.Load(files, "from")
			if err != nil {
				t.Fatal(err)
			}
			folder := t.TempDir()
			if err := New(t.Context(), folder, from, files); err != nil {
				t.Fatal(err)
			}
			text := contents(t, folder)["problem.toml"]
			if strings.Contains(text, "hush") || strings.Contains(text, "a remark") != test.keepsRemarks {
				t.Errorf("the copy is\n%s", text)
			}
			made, err := judge.Load(os.DirFS(folder), "from")
			if err != nil {
				t.Fatal(err)
			}
			if len(made.Seed) != 32 || made.Title != from.Title || len(made.Cases()) != len(from.Cases()) {
				t.Errorf("the copy loads as %+v", SettingsOf(made))
			}
			for _, group := range made.Groups {
				if group.Hidden != (group.Points > 0) {
					t.Errorf("the copy has the group %+v", group)
				}
			}
		})
	}
}

func TestACopyOverwritesNothing(t *testing.T) {
	folder, p := tinyFolder(t)
	t.Chdir(folder)
	for _, taken := range []string{folder, filepath.Join(folder, "problem.toml"), ""} {
		err := New(t.Context(), taken, p, os.DirFS(folder))
		if message.KindOf(err) != message.BadInput || message.Of(err).ID() != folderTaken.ID() {
			t.Errorf("%q gives %v", taken, err)
		}
	}
}
