//go:build unix

package disk

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"example.com/mazejudge/judge/message"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantText(t *testing.T, name, want string) {
	t.Helper()
	got, err := os.ReadFile(name)
	if err != nil || string(got) != want {
		t.Errorf("%s holds %q (error %v), want %q", name, got, err, want)
	}
}

func matching(folder, pattern string) []string {
	names, _ := fs.Glob(os.DirFS(folder), pattern)
	return names
}

// The long name is past renameio's reach, so it tries the draft that Windows uses.
var bothDrafts = []string{"grades.csv", strings.Repeat("n", 250)}

func TestAReplacedFileKeepsItsMode(t *testing.T) {
	for _, base := range bothDrafts {
		name := filepath.Join(t.TempDir(), "new", base)
		must(t, Write(name, []byte("old")))
		must(t, os.Chmod(name, 0o600))
		must(t, Write(name, []byte("new")))
		wantText(t, name, "new")
		info, err := os.Stat(name)
		must(t, err)
		if info.Mode() != 0o600 {
			t.Errorf("the mode is %v", info.Mode())
		}
	}
}

func TestAnUnchangedFileIsLeftAlone(t *testing.T) {
	name := filepath.Join(t.TempDir(), "a")
	must(t, Write(name, []byte("same")))
	must(t, os.Link(name, name+"-link"))
	must(t, Write(name, []byte("same")))
	if !Same(name, name+"-link") {
		t.Error("the file was replaced")
	}
}

func TestAFailedWriteChangesNothing(t *testing.T) {
	for _, base := range bothDrafts {
		folder := t.TempDir()
		name := filepath.Join(folder, base)
		must(t, Write(name, []byte("old")))
		err := Stream(name, func(w io.Writer) error {
			if len(matching(folder, TempPattern)) != 1 {
				t.Errorf("the pattern misses the draft among %v", matching(folder, "*"))
			}
			fmt.Fprint(w, "half")
			return io.ErrUnexpectedEOF
		})
		if !errors.Is(err, io.ErrUnexpectedEOF) || len(matching(folder, "*")) != 1 {
			t.Errorf("error %v, and the folder holds %v", err, matching(folder, "*"))
		}
		wantText(t, name, "old")
	}
}

func TestThePatternSparesAPersonsFiles(t *testing.T) {
	for _, name := range []string{".notes2", ".backup-20260102030405", "12345678901234567890"} {
		matches, _ := filepath.Match(TempPattern, name)
		if matches {
			t.Errorf("%s is taken for a draft", name)
		}
	}
}

func TestAWriteGoesThroughALink(t *testing.T) {
	folder := t.TempDir()
	link := filepath.Join(folder, "link")
	must(t, os.Symlink("target", link))
	for _, text := range []string{"the target is missing", "it exists"} {
		must(t, Write(link, []byte(text)))
		wantText(t, filepath.Join(folder, "target"), text)
	}
}

func TestAPipeIsWrittenAndNotReplaced(t *testing.T) {
	reader, writer, err := os.Pipe()
	must(t, err)
	defer reader.Close()
	must(t, Write(fmt.Sprint("/dev/fd/", writer.Fd()), []byte("through")))
	must(t, writer.Close())
	got, err := io.ReadAll(reader)
	if err != nil || string(got) != "through" {
		t.Errorf("got %q, error %v", got, err)
	}
}

func TestStandardOutputThatGoesToAFileIsAddedTo(t *testing.T) {
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	must(t, err)
	defer log.Close()
	defer func(old *os.File) { os.Stdout = old }(os.Stdout)
	os.Stdout = log
	fmt.Fprint(log, "before ")
	must(t, Write(fmt.Sprint("/dev/fd/", log.Fd()), []byte("after")))
	wantText(t, log.Name(), "before after")
}

func TestAbandonLeavesNothingAndLetsNothingFinish(t *testing.T) {
	for _, base := range bothDrafts {
		folder := t.TempDir()
		name := filepath.Join(folder, base)
		must(t, Write(name, []byte("old")))
		var left []string
		during := Stream(name, func(w io.Writer) error {
			fmt.Fprint(w, "whole")
			Abandon()
			left = matching(folder, "*")
			return nil
		})
		after := Write(filepath.Join(folder, "sub", "later"), nil)
		underWay.abandoned = false
		left = append(left, matching(folder, "*")...)
		if during == nil || after == nil || !slices.Equal(left, []string{base, base}) {
			t.Errorf("errors %v and %v; left %v", during, after, left)
		}
		wantText(t, name, "old")
	}
}

func TestOnlyABadPathIsTheUsersFault(t *testing.T) {
	for cause, want := range map[syscall.Errno]message.Kind{
		syscall.ENOENT:  message.BadInput,
		syscall.EACCES:  message.BadInput,
		syscall.ENOTDIR: message.BadInput,
		syscall.EIO:     message.Passing,
		syscall.ENOSPC:  message.Passing,
		syscall.EMFILE:  message.Passing,
	} {
		failure := &os.PathError{Op: "open", Path: "a", Err: cause}
		got := Blame(failure)
		if message.KindOf(got) != want || got.Error() != failure.Error() {
			t.Errorf("%v: got %q of kind %s, want %s", cause, got, message.KindOf(got), want)
		}
	}
}

func TestKeepForgetsTheOldestMaze(t *testing.T) {
	cache := filepath.Join(t.TempDir(), "[cache]")
	folder := filepath.Join(cache, "mazes")
	must(t, os.MkdirAll(folder, 0o777))
	for i := range keptMazes {
		name := filepath.Join(folder, fmt.Sprintf("%08d.in", i))
		must(t, os.WriteFile(name, nil, 0o666))
		must(t, os.Chtimes(name, time.Time{}, time.Unix(int64(1000+i), 0)))
	}
	name, err := Keep(cache, []byte("maze"))
	must(t, err)
	wantText(t, name, "maze")
	kept := matching(folder, "*")
	if len(kept) != keptMazes || slices.Contains(kept, "00000000.in") {
		t.Errorf("kept %v", kept)
	}
}

func TestKeepDoesWithoutACache(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	for _, cache := range []string{"", os.DevNull} {
		name, err := Keep(cache, []byte("maze"))
		must(t, err)
		wantText(t, name, "maze")
	}
}

// A class of 300 has a page and a record for each student.
func BenchmarkClassOf300(b *testing.B) {
	page := make([]byte, 20<<10)
	for label, write := range map[string]func(string, []byte) error{
		"synced":   Write,
		"unsynced": func(name string, data []byte) error { return os.WriteFile(name, data, 0o666) },
	} {
		b.Run(label, func(b *testing.B) {
			for b.Loop() {
				folder := b.TempDir()
				for i := range 600 {
					must(b, write(filepath.Join(folder, fmt.Sprint(i)), page))
				}
			}
		})
	}
}

func TestASecretIsForItsOwnerAloneEvenInPlaceOfAnOpenFile(t *testing.T) {
	for _, base := range bothDrafts {
		name := filepath.Join(t.TempDir(), base)
		must(t, os.WriteFile(name, []byte("old"), 0o644))
		must(t, StreamSecret(name, func(io.Writer) error { return nil }))
		info, err := os.Stat(name)
		must(t, err)
		if info.Mode() != 0o600 {
			t.Errorf("the mode is %v", info.Mode())
		}
	}
}
