package undo

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"
)

func TestOnlyWhatFailedWorkMadeIsRemoved(t *testing.T) {
	before := []string{".", "empty", "old", "old/file"}
	for _, test := range []struct {
		outcome error
		want    []string
	}{
		{errors.New("failed"), before},
		{nil, []string{".", "a", "a/b", "a/b/file", "empty", "empty/file", "old", "old/file", "old/new"}},
	} {
		folder := t.TempDir()
		if err := os.CopyFS(folder, fstest.MapFS{"old/file": {}, "empty": {Mode: fs.ModeDir}}); err != nil {
			t.Fatal(err)
		}
		err := OnError(func(log *Log) error {
			for _, name := range []string{"a/b/file", "empty/file", "old/file", "old/new"} {
				if err := log.Write(filepath.Join(folder, name), []byte("text")); err != nil {
					t.Fatal(err)
				}
			}
			return test.outcome
		})
		if got := listing(t, folder); !errors.Is(err, test.outcome) || !slices.Equal(got, test.want) {
			t.Errorf("work that returns %v gives %v and leaves %v, want %v", test.outcome, err, got, test.want)
		}
	}
}

func TestAFileOfSomeoneElseKeepsItsFolder(t *testing.T) {
	folder := t.TempDir()
	_ = OnError(func(log *Log) error {
		return errors.Join(
			log.Write(filepath.Join(folder, "new/ours"), nil),
			os.WriteFile(filepath.Join(folder, "new/theirs"), nil, 0o600),
			errors.New("failed"))
	})
	if got := listing(t, folder); !slices.Equal(got, []string{".", "new", "new/theirs"}) {
		t.Errorf("left %v", got)
	}
}

func listing(t *testing.T, folder string) []string {
	t.Helper()
	var names []string
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, _ fs.DirEntry, err error) error {
		names = append(names, name)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return names
}
