package tree

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/disk"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

func (r Reader) listFolder(root string) ([]Entry, error) {
	root += string(filepath.Separator) // so that a link given as the root is followed
	var entries []Entry
	err := filepath.WalkDir(root, func(name string, item fs.DirEntry, listErr error) error {
		if name == root {
			return disk.Blame(listErr)
		}
		relative, _ := filepath.Rel(root, name) // it lies under root
		if r.skips(name) || item.IsDir() && r.isClutterFolder(relative) {
			return passOver(item)
		}
		entry, exists := r.describe(name, relative, item, listErr)
		if !exists {
			return passOver(item)
		}
		entries = append(entries, entry)
		if len(entries) > maxEntries {
			return fullFolder.Text("name", root).Int("count", maxEntries).Err(message.BadSubmission)
		}
		if entry.Fault != nil {
			return passOver(item)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return withoutFullFolders(entries), nil
}

// passOver tells a walk not to go into an item.
func passOver(item fs.DirEntry) error {
	if item.IsDir() {
		return filepath.SkipDir
	}
	return nil
}

func (r Reader) skips(name string) bool {
	return slices.ContainsFunc(r.Skip, func(skip string) bool {
		return filepath.Base(skip) == filepath.Base(name) && disk.Same(skip, name)
	})
}

// isClutterFolder spares a name such as "target" at the top, where it may be a student's.
func (r Reader) isClutterFolder(relative string) bool {
	parent, base := filepath.Split(relative)
	if r.Spare != nil && r.Spare(base) {
		return false
	}
	return judge.IsClutter(base+"/x") && (parent != "" || strings.HasPrefix(base, "."))
}

// describe makes the entry for an item of a walk. listErr says why a folder could not be listed.
func (r Reader) describe(name, relative string, item fs.DirEntry, listErr error) (entry Entry, exists bool) {
	entry = r.onDisk(name, relative)
	entry.Folder = item.IsDir()
	if entry.Fault != nil {
		return entry, true
	}
	info, err := item.Info()
	switch {
	case errors.Is(err, fs.ErrNotExist): // an editor's temporary file, say
		return Entry{}, false
	case err != nil:
		entry.Fault = cannotRead(entry.Path, disk.Blame(err))
	case listErr != nil:
		entry.Fault = cannotRead(entry.Path, disk.Blame(listErr))
	case info.Mode().IsRegular():
		entry.Size = info.Size()
	case !item.IsDir():
		entry.Fault = isLink.Text("name", entry.Path).Err(message.BadSubmission)
	}
	return entry, true
}

func (r Reader) onDisk(name, relative string) Entry {
	entry := r.named(filepath.ToSlash(relative))
	entry.Open = func() (io.ReadCloser, error) {
		file, err := os.Open(neverADevice(name))
		if err != nil {
			return nil, disk.Blame(err)
		}
		return file, nil
	}
	return entry
}

// neverADevice keeps Windows 10 from taking a file such as aux.py for a serial port, and waiting on that for ever.
func neverADevice(name string) string {
	folder, base := filepath.Split(name)
	isReserved := runtime.GOOS == "windows" && base != "" && base != ".." && !filepath.IsLocal(base)
	if !isReserved {
		return name
	}
	whole, _ := filepath.Abs(folder) // without a working folder, nothing can be opened
	return `\\?\` + filepath.Join(whole, base)
}
