// Package cache keeps folders of build products under keys, safely for several judges at once.
//
// An entry is filled under a temporary name and renamed into place, so it is
// whole or absent. Its manifest lists its files, so that later damage is a
// miss. Whoever uses an entry holds a shared lock on that manifest.
package cache

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"example.com/mazejudge/judge/internal/key"
	"example.com/mazejudge/judge/internal/paths"
	"example.com/mazejudge/judge/message"
)

// A Cache is a folder of entries.
type Cache struct {
	// Limit bounds the total size in bytes, give or take a sixteenth and the entries in use.
	Limit int64
	// Unusable says why the folder asked for is not in use, if a temporary one stands in for it.
	Unusable error
	root     string
}

const (
	layout       = "v1"
	manifestName = "manifest"
	filesName    = "files"
	// passable folders let a program of another user reach its own entry, whose name it is told, and list none.
	passable = 0o711
)

var (
	noFolder    = message.Define("cache.no-folder", "no folder for builds; set MAZEJUDGE_CACHE to one with room: {cause}")
	bothFailed  = message.Define("cache.both-failed", "{first}\n{cause}")
	noUserCache = message.Define("cache.no-user-cache", "this user has no cache folder")
)

// Open opens the cache in folder, or a temporary one if folder cannot be written.
func Open(folder string) (*Cache, error) {
	c := &Cache{Limit: 1 << 30}
	c.Unusable = c.use(folder)
	if c.Unusable == nil {
		return c, nil
	}
	temporary, err := os.MkdirTemp("", "mazejudge-cache-")
	if err == nil {
		err = c.use(temporary)
	}
	if err != nil {
		both := bothFailed.Part("first", message.Of(c.Unusable)).Wrap(message.MachineLacks, err)
		return nil, noFolder.Wrap(message.MachineLacks, both)
	}
	return c, nil
}

func (c *Cache) use(folder string) error {
	if folder == "" {
		return noUserCache.Err(message.MachineLacks)
	}
	root, err := filepath.Abs(filepath.Join(folder, layout))
	if err != nil {
		return err
	}
	if err := makeRoot(root); err != nil {
		return err
	}
	c.root, err = paths.Real(root)
	if err != nil {
		return err
	}
	probe, err := os.CreateTemp(c.root, stagingPrefix)
	if err != nil {
		return err
	}
	_, err = probe.WriteString("room?")
	return errors.Join(err, probe.Close(), os.Remove(probe.Name()))
}

func makeRoot(root string) error {
	if err := os.MkdirAll(filepath.Dir(root), 0o700); err != nil {
		return err
	}
	return os.MkdirAll(root, passable)
}

// Folder returns where the cache is.
func (c *Cache) Folder() string { return filepath.Dir(c.root) }

// Close removes a temporary cache.
func (c *Cache) Close() {
	if c.Unusable != nil {
		_ = paths.RemoveTree(c.Folder())
	}
}

func (c *Cache) homeOf(k key.Key) string { return filepath.Join(c.root, string(k)) }

func lockOf(home string) *flock.Flock {
	return flock.New(filepath.Join(home, manifestName), flock.SetFlag(os.O_RDWR))
}

// Get returns the entry under a key, or nil if there is none or it is damaged.
func (c *Cache) Get(k key.Key) *Entry {
	home := c.homeOf(k)
	entry := &Entry{Folder: filepath.Join(home, filesName), lock: lockOf(home)}
	if err := entry.lock.RLock(); err != nil {
		return nil
	}
	entry.manifest, _ = os.ReadFile(entry.lock.Path()) // without one, it is not intact
	entry.identity, _ = os.Stat(entry.Folder)
	if !entry.Intact() {
		entry.Release()
		c.evict(home)
		return nil
	}
	touch(home)
	return entry
}

// Put has fill write an entry's files, and stores them. An error from fill stores nothing.
func (c *Cache) Put(k key.Key, fill func(folder string) error) (*Entry, error) {
	entry, err := c.Scratch(fill)
	if err != nil {
		return nil, err
	}
	c.account(entry.size)
	return c.install(k, entry)
}

// Scratch is Put for an entry that nobody else gets, and that goes when it is released.
func (c *Cache) Scratch(fill func(folder string) error) (*Entry, error) {
	// The user may have emptied the cache since it was opened.
	if err := makeRoot(c.root); err != nil {
		return nil, err
	}
	staging, err := os.MkdirTemp(c.root, stagingPrefix)
	if err != nil {
		return nil, err
	}
	entry := &Entry{Folder: filepath.Join(staging, filesName), staging: staging}
	if err := entry.stage(fill); err != nil {
		entry.Release()
		return nil, err
	}
	return entry, nil
}

// install renames a staged entry into place.
func (c *Cache) install(k key.Key, entry *Entry) (*Entry, error) {
	home := c.homeOf(k)
	if err := os.Rename(entry.staging, home); err != nil {
		// Another judge was first, or a wreck is in the way. This copy is as good.
		if _, err := os.Stat(filepath.Join(home, manifestName)); errors.Is(err, fs.ErrNotExist) {
			_ = paths.RemoveTree(home)
		}
		return entry, nil
	}
	entry.staging = ""
	entry.Folder = filepath.Join(home, filesName)
	entry.lock = lockOf(home)
	if err := entry.lock.RLock(); err != nil {
		return nil, c.Vanished()
	}
	return entry, nil
}

var vanished = message.Define("cache.vanished", "a build vanished from the cache in {folder}; try again")

// Vanished returns the error for an entry that was removed or damaged while it was in use.
func (c *Cache) Vanished() error { return vanished.Text("folder", c.Folder()).Err(message.Passing) }

// Discard makes the next Get of a key miss, even if the entry is in use now.
func (c *Cache) Discard(k key.Key) { _ = os.Truncate(filepath.Join(c.homeOf(k), manifestName), 0) }

// Claim keeps other judges from making the same entry. It returns nil if one of them is at it.
func (c *Cache) Claim(k key.Key) (release func()) {
	lock := flock.New(c.tallyOf(k + "-claim"))
	free, _ := lock.TryLock() // a lock that cannot be tried is not free
	if !free {
		return nil
	}
	return func() { _ = lock.Close() }
}
