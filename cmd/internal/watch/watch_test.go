package watch

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fsnotify/fsnotify"

	"example.com/mazejudge/judge/message"
)

func isSource(name string) bool { return strings.HasSuffix(name, ".c") }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestASaveCancelsTheCallUnderWayAndMakesAnother(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "target") // clutter by its name, were it not the one that is watched
	file := filepath.Join(folder, "lib", "a.c")
	must(t, os.MkdirAll(filepath.Dir(file), 0o777))
	must(t, os.WriteFile(file, nil, 0o666))
	for _, source := range []string{file, folder} {
		ctx, end := context.WithCancel(t.Context())
		calls := 0
		err := Saves(ctx, source, isSource, func(ctx context.Context) {
			calls++
			if calls > 1 {
				end()
				return
			}
			_ = os.WriteFile(file+"~", []byte("new"), 0o666)
			_ = os.Rename(file+"~", file) // as an editor saves
			<-ctx.Done()
		})
		end()
		if err != nil || calls != 2 {
			t.Errorf("%s: %d calls, error %v", source, calls, err)
		}
	}
}

func TestOnlySourceAndNewFoldersAreNoticed(t *testing.T) {
	folder := t.TempDir()
	must(t, os.Mkdir(filepath.Join(folder, "lib"), 0o777))
	must(t, os.Mkdir(filepath.Join(folder, ".git"), 0o777))
	notifier, err := fsnotify.NewWatcher()
	must(t, err)
	defer notifier.Close()
	w := &watcher{notifier: notifier, isSource: isSource}
	for _, c := range []struct {
		name string
		op   fsnotify.Op
		want bool
	}{
		{"a.c", fsnotify.Write, true},
		{"a.c", fsnotify.Remove, true},
		{"a.c", fsnotify.Chmod, false},
		{"a.out", fsnotify.Create, false},
		{"lib", fsnotify.Create, true},
		{".git", fsnotify.Create, false},
	} {
		got := w.notice(fsnotify.Event{Name: filepath.Join(folder, c.name), Op: c.op})
		if got != c.want {
			t.Errorf("%s of %s: got %v", c.op, c.name, got)
		}
	}
}

func TestAMissingSourceIsBadInput(t *testing.T) {
	err := Saves(t.Context(), filepath.Join(t.TempDir(), "a.c"), isSource, nil)
	if message.KindOf(err) != message.BadInput {
		t.Errorf("got %v of kind %s", err, message.KindOf(err))
	}
}
