package office_test

import (
	"archive/zip"
	"bytes"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/server/rig"
	"example.com/mazejudge/cmd/internal/server/sitetest"
	"example.com/mazejudge/cmd/internal/server/store/storetest"
)

func settingsOn(s *sitetest.Site) string {
	archive := s.Do(s.Teacher, "GET "+rig.Assignment+"/problem", "")
	files, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	s.Must(err)
	settings, err := fs.ReadFile(files, "problem.toml")
	s.Must(err)
	return string(settings)
}

func TestABuiltInProblemGetsASecretSeedAndKeepsIt(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		none := s.Set(`{"problem": null}`)
		s.Refuses(s.Students[0], s.Example(sitetest.Right).Request(), api.NoProblem, "no problem yet")
		set := s.Set(`{"problem": "maze"}`)
		first := settingsOn(s)
		s.Set(`{"problem": "maze", "title": "Again"}`)
		if none.HasProblem || set.Problem != "maze" || set.MaxScore != 100*gradebook.Point || set.Counts != gradebook.Best {
			s.Errorf("got %+v, and then %+v", none, set)
		}
		if strings.Contains(first, `seed = "public"`) || !strings.Contains(first, "hidden = true") || first != settingsOn(s) {
			s.Errorf("the settings were\n%s\nand then\n%s", first, settingsOn(s))
		}
		s.Submit(s.Students[0], s.Example(sitetest.Right))
		s.Refuses(s.Teacher, rig.Text("PUT "+rig.Assignment, `{"problem": null}`), api.Conflict, "not taken away")
	})
}

func zipOf(s *sitetest.Site, files map[string]string) string {
	var packed strings.Builder
	archive := zip.NewWriter(&packed)
	for name, text := range files {
		file, err := archive.Create(name)
		s.Must(err)
		_, err = io.WriteString(file, text)
		s.Must(err)
	}
	s.Must(archive.Close())
	return packed.String()
}

func TestOnlyAProblemThatCannotJudgeIsRefusedAndTheOldOneStays(t *testing.T) {
	s := sitetest.New(t, storetest.SQLite(t))
	before := settingsOn(s)
	put := "PUT " + rig.Assignment + "/problem"
	for says, body := range map[string]string{
		"must be a zip":        before,
		"has no problem.toml":  zipOf(s, map[string]string{"a.txt": ""}),
		"hw/problem.toml:1":    zipOf(s, map[string]string{"problem.toml": "title ="}),
		"hw/cases/basic/a.in":  zipOf(s, map[string]string{"problem.toml": before, "cases/basic/a.in": "1 1\n9"}),
		"its points would be ": zipOf(s, map[string]string{"problem.toml": before + "[[group]]\nname = \"e\"\npoints = 1"}),
	} {
		s.Refuses(s.Teacher, rig.Text(put, body), api.BadProblem, says)
	}
	if settingsOn(s) != before {
		t.Error("the problem has changed")
	}
	asWindowsAndMacZipIt := zipOf(s, map[string]string{`hw3\problem.toml`: before, "__MACOSX/hw3/._problem.toml": "x"})
	warnings := strings.Join(sitetest.Call[api.Assignment](s, s.Teacher, put, asWindowsAndMacZipIt).Warnings, "\n")
	if !strings.Contains(warnings, "anyone can know") || !strings.Contains(warnings, "sample has no case") {
		t.Errorf("the warnings are %q", warnings)
	}
}

func TestANewProblemTakesScoresBackAtOnceAndANewStatementDoesNot(t *testing.T) {
	sitetest.Each(t, func(s *sitetest.Site) {
		stop := s.Work(sitetest.Machine{})
		before := s.Await(s.Submit(s.Students[0], s.Example(sitetest.Right)).ID)
		stop()
		s.Must(os.WriteFile(filepath.Join(s.Problem, "statement.md"), []byte("# Mazes\n\nA corrected word."), 0o644))
		if s.Publish().Progress.Waiting != 0 {
			s.Error("a new statement has work judged again")
		}
		s.WantsRow("s0", "score=100")

		s.EditProblem("problem.toml", "points = 40", "points = 15")
		waiting := s.Publish().Progress.Waiting
		meanwhile := s.Look(s.Students[0], before.ID)
		if waiting != 1 || meanwhile.State != api.Queued || meanwhile.Report != nil {
			s.Errorf("%d wait, and the submission is %+v", waiting, meanwhile)
		}
		s.WantsRow("s0", "status=review", "score=", "note=still being judged")
		s.Work(sitetest.Machine{})
		after := s.Await(before.ID)
		s.WantsRow("s0", "score=75", "max_score=75", "group:basic=15")
		if !reflect.DeepEqual(before.Report.Cases, after.Report.Cases) {
			s.Errorf("cases were run again: %+v, then %+v", before.Report.Cases, after.Report.Cases)
		}
	})
}
