// Package cache keeps folders of build products under keys, safely for several judges at once.
//
// An entry is filled under a temporary name and renamed into place, so it is
// whole or absent. Its manifest lists its files, so that later damage is a
// miss. Whoever uses an entry holds a shared lock on that manifest.
package cache

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// A Key names an entry.
type Key string

// KeyOf digests everything that shapes an entry.
func KeyOf(parts ...string) Key {
	sum := sha256.New()
	for _, part := range parts {
		fmt.Fprintf(sum, "%d:%s", len(part), part)
	}
	return Key(fmt.Sprintf("%x", sum.Sum(nil)[:16]))
}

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
	// Larger files are known by their size alone: reading them would cost what they save.
	largestSummed = 8 << 20
)

// Open opens the cache in folder, or a temporary one if folder cannot be written.
func Open(folder string) (*Cache, error) {
	c := &Cache{Limit: 1 << 30}
	if c.Unusable = c.use(folder); c.Unusable == nil {
		return c, nil
	}
	temporary, err := os.MkdirTemp("", "mazejudge-cache-")
	if err == nil {
		err = c.use(temporary)
	}
	if err != nil {
		return nil, fmt.Errorf("no folder for builds; set MAZEJUDGE_CACHE to one with room: %w", errors.Join(c.Unusable, err))
	}
	return c, nil
}

func (c *Cache) use(folder string) (err error) {
	if folder == "" {
		return errors.New("this user has no cache folder")
	}
	if folder, err = filepath.Abs(filepath.Join(folder, layout)); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(folder), 0o700); err != nil {
		return err
	}
	if err := os.MkdirAll(folder, passable); err != nil {
		return err
	}
	if c.root, err = filepath.EvalSymlinks(folder); err != nil {
		return err
	}
	trial, err := os.CreateTemp(c.root, stagingPrefix)
	if err != nil {
		return err
	}
	_, err = trial.WriteString("room?")
	return errors.Join(err, trial.Close(), os.Remove(trial.Name()))
}

// Folder returns where the cache is.
func (c *Cache) Folder() string { return filepath.Dir(c.root) }

// Close removes a temporary cache.
func (c *Cache) Close() {
	if c.Unusable != nil {
		_ = os.RemoveAll(c.Folder())
	}
}

// An Entry is a folder that stays in place until it is released.
type Entry struct {
	Folder string
	lock   *flock.Flock
	own    string // a folder to remove on release, if the entry never got into the cache
}

// Release lets the entry be evicted.
func (e *Entry) Release() {
	if e.own != "" {
		_ = os.RemoveAll(e.own)
		return
	}
	_ = e.lock.Close()
}

func lockOf(entry string) *flock.Flock {
	return flock.New(filepath.Join(entry, manifestName), flock.SetFlag(os.O_RDWR))
}

// Get returns the entry under key, or nil if there is none or it is damaged.
func (c *Cache) Get(key Key) *Entry {
	home := filepath.Join(c.root, string(key))
	entry := &Entry{Folder: filepath.Join(home, filesName), lock: lockOf(home)}
	if entry.lock.RLock() != nil {
		return nil
	}
	want, err := os.ReadFile(entry.lock.Path())
	if got, _, listErr := manifestOf(entry.Folder); err != nil || listErr != nil || !bytes.Equal(got, want) {
		entry.Release()
		c.evict(home)
		return nil
	}
	touch(home)
	return entry
}

// Put has fill write an entry's files, and stores them. An error from fill stores nothing.
func (c *Cache) Put(key Key, fill func(folder string) error) (*Entry, error) {
	staging, err := os.MkdirTemp(c.root, stagingPrefix)
	if err != nil {
		return nil, err
	}
	entry := &Entry{Folder: filepath.Join(staging, filesName), own: staging}
	// A program may run as another user, so the mode is set whatever the umask.
	err = errors.Join(os.Mkdir(entry.Folder, 0o755), os.Chmod(entry.Folder, 0o755), os.Chmod(staging, passable))
	if err == nil {
		err = fill(entry.Folder)
	}
	var size int64
	if err == nil {
		var manifest []byte
		if manifest, size, err = manifestOf(entry.Folder); err == nil {
			err = os.WriteFile(filepath.Join(staging, manifestName), manifest, 0o600)
		}
	}
	if err != nil {
		entry.Release()
		return nil, err
	}
	c.account(size)
	home := filepath.Join(c.root, string(key))
	if os.Rename(staging, home) != nil {
		// Another judge was first, or a wreck is in the way. This copy is as good.
		if _, err := os.Stat(filepath.Join(home, manifestName)); errors.Is(err, fs.ErrNotExist) {
			_ = os.RemoveAll(home)
		}
		return entry, nil
	}
	if entry = c.Get(key); entry == nil {
		return nil, fmt.Errorf("a build vanished from the cache in %s; try again", c.Folder())
	}
	return entry, nil
}

func manifestOf(folder string) (manifest []byte, size int64, err error) {
	err = filepath.WalkDir(folder, func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		manifest = fmt.Appendf(manifest, "%q %v", name[len(folder):], info.Mode())
		if size += info.Size(); !entry.IsDir() {
			manifest = fmt.Appendf(manifest, " %d", info.Size())
			if info.Size() <= largestSummed {
				var data []byte
				data, err = os.ReadFile(name)
				manifest = fmt.Appendf(manifest, " %08x", crc32.ChecksumIEEE(data))
			}
		}
		manifest = append(manifest, '\n')
		return err
	})
	return manifest, size, err
}
