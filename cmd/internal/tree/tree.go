// Package tree lists the files of a folder or a zip alike. Nothing is unpacked
// to a path that an archive names, and no link is followed.
//
// An error's kind says whose fault it is. What the bytes cause, such as a damaged zip, a link or too much,
// is [message.BadSubmission]. A path on disk that is missing or may not be read is [message.BadInput].
// Any other failure is the machine's, even in the middle of a zip.
package tree

import (
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"

	"example.com/mazejudge/cmd/internal/disk"
	"example.com/mazejudge/judge/message"
)

// maxEntries bounds a folder or a zip, which may be a whole class's.
const maxEntries = 200_000

// An Entry is a file, an empty folder, or a folder that could not be listed.
type Entry struct {
	Path   string // slash-separated, valid UTF-8, and cut short if it is past the limits
	Raw    string // the name as the zip or the system gave it, whatever its encoding
	Size   int64
	Folder bool
	// Garbled says that the name is in an encoding that nobody gave, and is shown in %XX form.
	Garbled bool
	// Fault says why the entry must not be read: it is a link, say, or its name leads outside.
	// It is no error of the listing, so that it costs only the submission that holds it.
	Fault error
	Open  func() (io.ReadCloser, error)
}

// A Reader lists trees.
type Reader struct {
	// Names is the encoding of names that are not UTF-8. It may be nil.
	Names encoding.Encoding
	// Skip lists files and folders on disk to leave out.
	Skip []string
	// Spare, if set, names the folders that are listed though they look like clutter.
	Spare func(name string) bool
	// WorkingFolder says that no grade rests on a submission, so a subfolder that cannot be read may be passed over.
	WorkingFolder bool
}

// Encoding looks up the value of --encoding. No name gives nil.
func Encoding(name string) (encoding.Encoding, error) {
	if name == "" {
		return nil, nil
	}
	found, err := htmlindex.Get(name)
	if err != nil {
		return nil, noEncoding.Text("name", name).Err(message.BadInput)
	}
	return found, nil
}

// IsZip goes by the name: a Word document is a zip too, by its bytes.
func IsZip(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

// List returns the entries of a folder or a zip, or a lone file as one entry. They can be opened until done is called.
func (r Reader) List(name string) (entries []Entry, done func(), err error) {
	info, err := os.Stat(neverADevice(name))
	switch {
	case err != nil:
		return nil, nil, disk.Blame(err)
	case info.IsDir():
		entries, err = r.listFolder(name)
		return entries, func() {}, err
	case !IsZip(name):
		entry := r.onDisk(name, filepath.Base(name))
		entry.Size = info.Size()
		return []Entry{entry}, func() {}, nil
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, nil, disk.Blame(err)
	}
	done = func() { _ = file.Close() }
	entries, err = r.listZip(name, newZipFile(file, info.Size(), maxIndexBytes))
	if err != nil {
		done()
		return nil, nil, err
	}
	return entries, done, nil
}

// withoutFullFolders keeps only the folders that are empty, which may each stand for a student, or have a fault.
func withoutFullFolders(entries []Entry) []Entry {
	empty := map[string]bool{}
	for _, entry := range entries {
		if entry.Folder {
			empty[entry.Path] = true
		}
	}
	for _, entry := range entries {
		for i := range len(entry.Path) {
			if entry.Path[i] == '/' {
				delete(empty, entry.Path[:i])
			}
		}
	}
	return slices.DeleteFunc(entries, func(e Entry) bool { return e.Folder && e.Fault == nil && !empty[e.Path] })
}
