// Package watch does something again each time a source is saved.
package watch

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"

	"example.com/mazejudge/cmd/internal/disk"
	"example.com/mazejudge/judge"
)

// settle lets an editor finish a save that takes several steps.
const settle = 100 * time.Millisecond

// Saves calls act now, and again after each save of a file, or of the source files in a folder, until ctx ends.
// A save cancels a call that is under way.
func Saves(ctx context.Context, source string, isSource func(name string) bool, act func(context.Context)) error {
	notifier, err := fsnotify.NewWatcher()
	if err != nil {
		return err
	}
	defer notifier.Close()
	w := &watcher{notifier: notifier, isSource: isSource}
	if err := w.watch(source); err != nil {
		return disk.Blame(err)
	}
	w.actOnSaves(ctx, act)
	return nil
}

type watcher struct {
	notifier *fsnotify.Watcher
	isSource func(name string) bool
	file     string // empty if the source is a folder
}

func (w *watcher) watch(source string) error {
	source, err := filepath.EvalSymlinks(source)
	if err != nil {
		return err
	}
	info, err := os.Stat(source)
	if err != nil {
		return err
	}
	if !info.IsDir() {
		w.file = source
		// The folder is watched, not the file: many editors save by renaming a new file over the old.
		return w.notifier.Add(filepath.Dir(source))
	}
	if err := w.notifier.Add(source); err != nil {
		return err
	}
	items, err := os.ReadDir(source)
	for _, item := range items {
		w.addFolders(filepath.Join(source, item.Name()))
	}
	return err
}

// addFolders watches a folder and those inside it, apart from clutter, and reports whether there was any.
func (w *watcher) addFolders(root string) (added bool) {
	_ = filepath.WalkDir(root, func(name string, item fs.DirEntry, err error) error {
		if err != nil || !item.IsDir() {
			return nil //nolint:nilerr // judging will tell of a folder that cannot be read
		}
		if judge.IsClutter(item.Name() + "/x") {
			return filepath.SkipDir
		}
		err = w.notifier.Add(name)
		if err == nil {
			added = true
		}
		return nil
	})
	return added
}

func (w *watcher) actOnSaves(ctx context.Context, act func(context.Context)) {
	stop := func() {}
	defer func() { stop() }()
	due := time.NewTimer(0)
	for {
		select {
		case <-ctx.Done():
			return
		case <-w.notifier.Errors: //nolint:errcheck // events were lost, so one may have been a save
			due.Reset(settle)
		case event := <-w.notifier.Events:
			isSave := w.notice(event)
			if isSave {
				due.Reset(settle)
			}
		case <-due.C:
			stop()
			stop = start(ctx, act)
		}
	}
}

// notice watches any folder that an event brings, and reports whether the program may have changed.
func (w *watcher) notice(event fsnotify.Event) bool {
	switch {
	case event.Op == fsnotify.Chmod:
		return false
	case w.file != "":
		return filepath.Clean(event.Name) == w.file
	}
	isNewFolder := w.addFolders(event.Name)
	return isNewFolder || w.isSource(filepath.Base(event.Name))
}

// start calls act in the background. stop cancels it, and waits until it has returned.
func start(ctx context.Context, act func(context.Context)) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var acting sync.WaitGroup
	acting.Go(func() { act(ctx) })
	return func() {
		cancel()
		acting.Wait()
	}
}
