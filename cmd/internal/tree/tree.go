// Package tree lists the files of a folder or a zip alike. Nothing is unpacked
// to a path that an archive names, and no link is followed.
package tree

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/unicode/norm"

	"example.com/mazejudge/cmd/internal/disk"
	"example.com/mazejudge/judge"
)

// An Entry is a file, or an empty folder.
type Entry struct {
	Path   string // slash-separated and valid UTF-8
	Size   int64
	Folder bool
	// Garbled says that the name is in an encoding that nobody gave, and is shown in %XX form.
	Garbled bool
	// Fault says why the file must not be read: it is a link, say, or its name leads outside.
	Fault error
	Open  func() (io.ReadCloser, error)
}

// A Reader lists trees.
type Reader struct {
	// Names is the encoding of names that are not UTF-8. It may be nil.
	Names encoding.Encoding
	// Skip lists files and folders on disk to leave out.
	Skip []string
}

// Encoding looks up the value of --encoding. No name gives nil.
func Encoding(name string) (encoding.Encoding, error) {
	if name == "" {
		return nil, nil
	}
	found, err := htmlindex.Get(name)
	if err != nil {
		return nil, fmt.Errorf("there is no encoding %q; try gbk, big5, shift_jis, euc-kr or windows-1252", name)
	}
	return found, nil
}

const (
	maxEntries = 200_000
	// The table of contents of a zip is read whole, so it is bounded first.
	maxIndexBytes = 48 << 20
)

// IsZip goes by the name: a Word document is a zip too, by its bytes.
func IsZip(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

// List returns the entries of a folder or a zip, or a lone file as one entry. They can be opened until done is called.
func (r Reader) List(name string) (entries []Entry, done func(), err error) {
	info, err := os.Stat(name)
	switch {
	case err != nil:
		return nil, nil, err
	case info.IsDir():
		entries, err = r.listFolder(name)
		return entries, func() {}, err
	case !IsZip(name):
		return []Entry{r.onDisk(name, filepath.Base(name), info.Size())}, func() {}, nil
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, nil, err
	}
	done = func() { _ = file.Close() }
	if entries, err = r.listZip(file, info.Size(), maxIndexBytes); err != nil {
		done()
		return nil, nil, fmt.Errorf("%s %w", name, err)
	}
	return entries, done, nil
}

func (r Reader) onDisk(name, relative string, size int64) Entry {
	entry := r.named(filepath.ToSlash(relative))
	entry.Size, entry.Open = size, func() (io.ReadCloser, error) { return os.Open(name) }
	return entry
}

var errLink = errors.New("is a link or a device, not a file; hand in the file itself")

func (r Reader) listFolder(root string) (entries []Entry, err error) {
	root += string(filepath.Separator) // so that a link given as the root is followed
	err = filepath.WalkDir(root, func(name string, item fs.DirEntry, err error) error {
		if name == root {
			return err
		}
		relative, _ := filepath.Rel(root, name) // it lies under root
		skipped := slices.ContainsFunc(r.Skip, func(skip string) bool { return filepath.Base(skip) == item.Name() && disk.Same(skip, name) })
		// Only inside a student's folder is a name such as "target" clutter.
		inner := filepath.ToSlash(relative)
		if skipped || item.IsDir() && judge.IsClutter(item.Name()+"/x") && (strings.Contains(inner, "/") || item.Name()[0] == '.') {
			if item.IsDir() {
				return filepath.SkipDir
			}
			return nil
		}
		entry := r.onDisk(name, relative, 0)
		info, infoErr := item.Info()
		switch entry.Folder = item.IsDir(); {
		case err != nil || infoErr != nil:
			entry.Fault, entry.Folder = fmt.Errorf("cannot be read: %w", errors.Join(err, infoErr)), false
		case !item.IsDir() && !item.Type().IsRegular():
			entry.Fault = errLink
		case !item.IsDir():
			entry.Size = info.Size()
		}
		if entries = append(entries, entry); len(entries) > maxEntries {
			return fmt.Errorf("%s holds over %d files; name a folder with only the submitted ones", root, maxEntries)
		}
		return nil
	})
	return withoutFullFolders(entries), err
}

var errIndexTooBig = errors.New("holds too many files")

// meteredReader stops archive/zip from reading an endless table of contents.
type meteredReader struct {
	io.ReaderAt
	left    int64
	metered bool
}

func (m *meteredReader) ReadAt(p []byte, offset int64) (int, error) {
	if m.metered {
		if m.left -= int64(len(p)); m.left < 0 {
			return 0, errIndexTooBig
		}
	}
	return m.ReaderAt.ReadAt(p, offset)
}

func (r Reader) listZip(file io.ReaderAt, size, indexBytes int64) ([]Entry, error) {
	source := &meteredReader{file, indexBytes, true}
	archive, err := zip.NewReader(source, size)
	source.metered = false
	switch {
	case errors.Is(err, errIndexTooBig), err == nil && len(archive.File) > maxEntries:
		return nil, errIndexTooBig
	case err != nil && !errors.Is(err, zip.ErrInsecurePath):
		return nil, fmt.Errorf("is not a zip archive, or is damaged (%w)", err)
	}
	var entries []Entry
	for _, file := range archive.File {
		entry := r.named(file.Name)
		entry.Size, entry.Open = int64(min(file.UncompressedSize64, 1<<60)), file.Open
		entry.Folder = entry.Folder || file.Mode().IsDir()
		const encrypted = 1
		switch {
		case entry.Path == "":
			continue
		case !entry.Folder && !file.Mode().IsRegular():
			entry.Fault = errLink
		case file.Flags&encrypted != 0:
			entry.Fault = errors.New("is locked with a password")
		}
		entries = append(entries, entry)
	}
	return withoutFullFolders(entries), nil
}

// withoutFullFolders keeps only the folders that are empty, which may each stand for a student.
func withoutFullFolders(entries []Entry) []Entry {
	full := map[string]bool{}
	for _, entry := range entries {
		for folder := path.Dir(entry.Path); folder != "." && !full[folder]; folder = path.Dir(folder) {
			full[folder] = true
		}
	}
	return slices.DeleteFunc(entries, func(e Entry) bool { return e.Folder && full[e.Path] })
}

// named decodes a name before it splits it, since a backslash can be half of a character.
func (r Reader) named(raw string) (entry Entry) {
	if !utf8.ValidString(raw) {
		if entry.Garbled = r.Names == nil; entry.Garbled {
			raw = escape(raw)
		} else {
			raw, _ = r.Names.NewDecoder().String(raw) // decoders replace what they cannot read
		}
	}
	raw = strings.ReplaceAll(norm.NFC.String(raw), `\`, "/")
	parts := strings.Split(raw, "/")
	if slices.Contains(parts, "..") || strings.HasPrefix(raw, "/") && len(raw) > 1 {
		entry.Fault = errors.New("has a name that leads outside its folder")
	}
	entry.Folder = strings.HasSuffix(raw, "/")
	entry.Path = strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" || part == "." || part == ".." }), "/")
	return entry
}

// escape keeps different names different.
func escape(raw string) string {
	var escaped []byte
	for i, trail := 0, false; i < len(raw); i++ {
		if raw[i] >= utf8.RuneSelf || trail && (raw[i] == '\\' || raw[i] == '_') {
			escaped = fmt.Appendf(escaped, "%%%02X", raw[i])
		} else {
			escaped = append(escaped, raw[i])
		}
		trail = !trail && raw[i] >= utf8.RuneSelf
	}
	return string(escaped)
}
