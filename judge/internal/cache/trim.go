package cache

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/mazejudge/judge/internal/key"
	"example.com/mazejudge/judge/internal/paths"
)

const (
	stagingPrefix = "new-"
	tallyPrefix   = "tally-"
	ledgerUnit    = 16 << 10
)

func (c *Cache) tallyOf(k key.Key) string { return filepath.Join(c.root, tallyPrefix+string(k)) }

// Tally adds n to a count that lasts between runs, and returns the new count.
// The count is the length of a file, so that judges need no lock to share it.
func (c *Cache) Tally(k key.Key, n int) int {
	file, err := os.OpenFile(c.tallyOf(k), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return 0
	}
	defer file.Close()
	_, err = file.Write(make([]byte, n))
	info, statErr := file.Stat()
	if errors.Join(err, statErr) != nil {
		return 0
	}
	return int(info.Size())
}

// account trims the cache once enough has been added to make measuring it worth while.
func (c *Cache) account(added int64) {
	const ledger = "added"
	sinceLastTrim := ledgerUnit * int64(c.Tally(ledger, int(added/ledgerUnit)+1))
	if sinceLastTrim > c.Limit/16 {
		_ = os.Remove(c.tallyOf(ledger))
		c.trim(c.Limit - added)
	}
}

// trim evicts the entries that were used longest ago, and clears up after judges that were killed.
func (c *Cache) trim(room int64) {
	listing, _ := os.ReadDir(c.root)
	var entries []fs.FileInfo
	for _, item := range listing {
		info, err := item.Info()
		if err != nil {
			continue
		}
		kept := 30 * 24 * time.Hour
		switch {
		case strings.HasPrefix(item.Name(), stagingPrefix):
			kept = 6 * time.Hour
		case !strings.HasPrefix(item.Name(), tallyPrefix):
			entries = append(entries, info)
			continue
		}
		if time.Since(info.ModTime()) > kept {
			_ = paths.RemoveTree(filepath.Join(c.root, item.Name()))
		}
	}
	slices.SortFunc(entries, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, info := range entries {
		home := filepath.Join(c.root, info.Name())
		room -= sizeOf(home)
		if room < 0 {
			c.evict(home)
		}
	}
}

func sizeOf(folder string) (size int64) {
	_ = filepath.WalkDir(folder, func(_ string, entry fs.DirEntry, err error) error {
		if err != nil {
			return nil // entries come and go
		}
		if info, err := entry.Info(); err == nil {
			size += info.Size()
		}
		return nil
	})
	return size
}

// evict removes an entry unless it is in use.
func (c *Cache) evict(home string) {
	lock := lockOf(home)
	free, err := lock.TryLock()
	if !free && !errors.Is(err, fs.ErrNotExist) {
		return
	}
	doomed := filepath.Join(c.root, stagingPrefix+"old-"+filepath.Base(home))
	err = os.Rename(home, doomed)
	_ = lock.Close()
	if err != nil { // Windows moves no folder that has an open file
		_ = os.Rename(home, doomed)
	}
	_ = paths.RemoveTree(doomed)
}

func touch(name string) { _ = os.Chtimes(name, time.Time{}, time.Now()) }
