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

	"example.com/mazejudge/judge"
)

// settle lets an editor finish a save that takes several steps.
const settle = 100 * time.Millisecond

// Saves calls act now, and again after each save of a file, or of the source files in a folder, until ctx ends.
// A save cancels a call that is under way.
func Saves(ctx context.Context, source string, isSource func(name string) bool, act func(context.Context)) error {
	source, err := filepath.EvalSymlinks(source)
	if err != nil {
		return err
	}
	info, err := os.Stat(source)
	if err != nil {
		return err
	}
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return err
	}
	defer watcher.Close()
	// The folder is watched, not the file: many editors save by renaming a new file over the old.
	matters := func(name string) bool { return filepath.Clean(name) == source }
	if info.IsDir() {
		matters = func(name string) bool { return addFolders(watcher, name) > 0 || isSource(filepath.Base(name)) }
		err = watcher.Add(source)
		addFolders(watcher, source)
	} else {
		err = watcher.Add(filepath.Dir(source))
	}
	if err != nil {
		return err
	}
	stop := func() {}
	defer func() { stop() }()
	for due := time.NewTimer(0); ; {
		select {
		case <-ctx.Done():
			return nil
		case <-watcher.Errors: //nolint:errcheck // events were lost, so one may have been a save
			due.Reset(settle)
		case event := <-watcher.Events:
			if event.Op != fsnotify.Chmod && matters(event.Name) {
				due.Reset(settle)
			}
		case <-due.C:
			stop()
			stop = start(ctx, act)
		}
	}
}

func start(ctx context.Context, act func(context.Context)) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var acting sync.WaitGroup
	acting.Go(func() { act(ctx) })
	return func() {
		cancel()
		acting.Wait()
	}
}

// addFolders watches a folder and those inside it, and returns how many.
func addFolders(watcher *fsnotify.Watcher, root string) (added int) {
	_ = filepath.WalkDir(root, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || !entry.IsDir():
		case entry.Name() != "." && judge.IsClutter(entry.Name()+"/x"):
			return filepath.SkipDir
		case watcher.Add(name) == nil:
			added++
		}
		return nil
	})
	return added
}
