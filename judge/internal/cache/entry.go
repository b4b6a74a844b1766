package cache

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"example.com/mazejudge/judge/internal/paths"
)

// An Entry is a folder that no judge removes until it is released.
type Entry struct {
	Folder string

	manifest []byte
	size     int64       // known only of a new entry
	identity fs.FileInfo // of Folder
	lock     *flock.Flock
	staging  string // a folder to remove on release, if the entry never got into the cache
}

// Release lets the entry be evicted.
func (e *Entry) Release() {
	if e.staging != "" {
		_ = paths.RemoveTree(e.staging)
		return
	}
	_ = e.lock.Close()
}

// Intact reports whether the entry is still as it was stored. A person can remove it at any time.
func (e *Entry) Intact() bool {
	now, err := os.Stat(e.Folder)
	if err != nil || !os.SameFile(now, e.identity) {
		return false
	}
	manifest, _, err := manifestOf(e.Folder)
	return err == nil && bytes.Equal(manifest, e.manifest)
}

// stage fills a new entry's folder and writes its manifest.
func (e *Entry) stage(fill func(folder string) error) error {
	// A program may run as another user, so the mode is set whatever the umask.
	err := errors.Join(os.Mkdir(e.Folder, 0o755), os.Chmod(e.Folder, 0o755), os.Chmod(e.staging, passable))
	if err != nil {
		return err
	}
	if err := fill(e.Folder); err != nil {
		return err
	}
	e.manifest, e.size, err = manifestOf(e.Folder)
	if err != nil {
		return err
	}
	folder, err := os.Open(e.Folder) // on Windows, only an open file gives an identity that outlasts its name
	if err != nil {
		return err
	}
	defer folder.Close()
	e.identity, err = folder.Stat()
	return errors.Join(err, os.WriteFile(filepath.Join(e.staging, manifestName), e.manifest, 0o600))
}

// Larger files are known by their size alone: reading them would cost what they save.
const largestSummed = 8 << 20

func manifestOf(folder string) (manifest []byte, size int64, err error) {
	err = filepath.WalkDir(folder, func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		size += info.Size()
		content, err := describe(name, info)
		manifest = fmt.Appendf(manifest, "%q %v%s\n", name[len(folder):], info.Mode(), content)
		return err
	})
	return manifest, size, err
}

// describe returns what a manifest says of a file's content.
func describe(name string, info fs.FileInfo) (string, error) {
	switch {
	case info.IsDir():
		return "", nil
	case info.Size() > largestSummed:
		return fmt.Sprintf(" %d", info.Size()), nil
	}
	file, err := os.Open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	sum := crc32.NewIEEE()
	_, err = io.Copy(sum, file)
	return fmt.Sprintf(" %d %08x", info.Size(), sum.Sum32()), err
}
