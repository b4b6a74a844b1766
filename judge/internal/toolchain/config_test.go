package toolchain

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func loadWith(t *testing.T, settings string) (Languages, error) {
	t.Helper()
	name := filepath.Join(t.TempDir(), "languages.toml")
	if err := os.WriteFile(name, []byte("format_version = 1\n"+settings), 0o600); err != nil {
		t.Fatal(err)
	}
	return LoadLanguages(name)
}

func language(t *testing.T, id string) *Language {
	t.Helper()
	languages, err := loadWith(t, "")
	if err != nil {
		t.Fatal(err)
	}
	return languages.byID(id)
}

func TestAZeroOrAFalseIsUsed(t *testing.T) {
	languages, err := loadWith(t, `
[language.cython]
like = "python"
Interpreted = false
search_runs = 0
sample = ""
[language.c]
flags = []`)
	if err != nil {
		t.Fatal(err)
	}
	got := languages.byID("cython")
	python := languages.byID("python")
	if got.Interpreted || got.SearchRuns != 0 || got.Sample != "" || len(languages.byID("c").Flags) != 0 {
		t.Errorf("%+v", got)
	}
	if !python.Interpreted || !slices.Equal(got.Run, python.Run) || got.Name != "cython" {
		t.Errorf("%+v is not like %+v", got, python)
	}
}

func TestAValueThatCannotWorkIsRefusedWithItsLine(t *testing.T) {
	for _, setting := range []string{
		"time_factor = 0", "memory_factor = 0", "build_seconds = 0", "time_factor = nan", "search_runs = -1",
		`syntax = ""`, "tool = []", "run = []", "build = []", "extensions = []", `main = "("`, `speedup = "fast"`,
	} {
		key, _, _ := strings.Cut(setting, " ")
		_, err := loadWith(t, "[language.c]\n"+setting)
		if err == nil || !strings.Contains(err.Error(), "languages.toml:3: language.c."+key+": must") {
			t.Errorf("%s: got %v", setting, err)
		}
	}
}
