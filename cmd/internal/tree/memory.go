package tree

import (
	"bytes"
	"io"

	"example.com/mazejudge/judge"
)

// InMemory lists files that are on no disk. Their names are checked as those in a zip are.
func (r Reader) InMemory(files []judge.File) []Entry {
	entries := make([]Entry, len(files))
	for i, file := range files {
		entries[i] = r.named(file.Name)
		entries[i].Size = int64(len(file.Data))
		entries[i].Open = func() (io.ReadCloser, error) { return inMemory{bytes.NewReader(file.Data)}, nil }
	}
	return entries
}

// inMemory is also an [io.ReaderAt], so that a zip is read where it lies.
type inMemory struct{ *bytes.Reader }

func (inMemory) Close() error { return nil }
