package tree

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"slices"
	"strings"

	"example.com/mazejudge/judge"
)

// Limits on one submission.
const (
	maxArchiveBytes = 128 << 20 // of all the zips inside it
	maxNesting      = 3
	maxFiles        = 20_000
	// UTF-16 takes twice the room of the text that it holds.
	maxSourceBytes = 2*judge.MaxSourceBytes + 2
	// sniffBytes is enough of a file for the judge to say what it is.
	sniffBytes = 512
)

// fault is something wrong with a submission, as opposed to the machine.
func fault(format string, args ...any) error {
	return &judge.SourceError{Err: fmt.Errorf(format, args...)}
}

type collector struct {
	Reader
	isSource              func(name string) bool
	files                 []judge.File
	sourceBytes, zipBytes int64
	count                 int
}

// Files reads one submission's entries, and those of the zips among them. Only source
// files are read whole; others are there by name, so that a message can say what they are.
func (r Reader) Files(entries []Entry, isSource func(name string) bool) ([]judge.File, error) {
	c := &collector{Reader: r, isSource: isSource}
	err := c.add(entries, "", 0)
	return c.files, err
}

func (c *collector) add(entries []Entry, prefix string, depth int) error {
	if c.count += len(entries); c.count > maxFiles {
		return fault("there are over %d files; hand in only the source", maxFiles)
	}
	for _, entry := range entries {
		name, lone := prefix+entry.Path, len(entries) == 1 && prefix == ""
		var err error
		switch {
		case entry.Folder, judge.IsClutter(entry.Path) && !lone:
		case entry.Fault != nil:
			err = fault("%s %w", name, entry.Fault)
		case IsZip(name):
			inner := strings.TrimSuffix(name, path.Ext(name)) + "/"
			if lone {
				inner = ""
			}
			err = c.addZip(entry, name, inner, depth+1)
		default:
			err = c.addFile(entry, name, lone)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (c *collector) addFile(entry Entry, name string, lone bool) error {
	limit := int64(sniffBytes)
	whole := c.isSource(path.Base(name)) || lone && entry.Size <= maxSourceBytes // --lang may make a lone file source
	if whole {
		limit = maxSourceBytes - c.sourceBytes
	} else if !lone {
		c.files = append(c.files, judge.File{Name: name})
		return nil
	}
	file, err := entry.Open()
	if err != nil {
		return fault("%s cannot be read: %w", name, err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, limit+1))
	if err != nil {
		return fault("%s cannot be read: %w", name, err)
	}
	if c.sourceBytes += int64(len(data)); int64(len(data)) > limit && (whole || !strings.ContainsRune(string(data), 0)) {
		return fault("with %s the source is over the limit of 1 MiB; leave out what is not the program", name)
	}
	c.files = append(c.files, judge.File{Name: name, Data: data})
	return nil
}

func (c *collector) addZip(entry Entry, name, prefix string, depth int) error {
	if c.zipBytes += entry.Size; c.zipBytes > maxArchiveBytes {
		return fault("with %s the archives are over the limit of 128 MiB; hand in only the source", name)
	}
	if depth > maxNesting {
		return fault("%s is a zip inside %d others, which is past the limit", name, maxNesting)
	}
	source, err := entry.Open()
	if err != nil {
		return fault("%s cannot be read: %w", name, err)
	}
	defer source.Close()
	file, onDisk := source.(*os.File)
	if !onDisk { // a zip needs random access, and memory is not the place
		if file, err = os.CreateTemp("", "mazejudge-*.zip"); err != nil {
			return err
		}
		defer func() { _, _ = file.Close(), os.Remove(file.Name()) }()
		_ = os.Remove(file.Name()) // where the system allows it, so that a kill leaves nothing
		if _, err := io.Copy(file, faultReader{source, name}); err != nil {
			return err
		}
	}
	const indexBytes = 8 << 20
	entries, err := c.listZip(file, entry.Size, indexBytes)
	if err != nil {
		return fault("%s %w", name, err)
	}
	return c.add(entries, prefix, depth)
}

// faultReader tells a damaged archive from a full disk in one io.Copy.
type faultReader struct {
	io.Reader
	name string
}

func (r faultReader) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = fault("%s cannot be read: %w", r.name, err)
	}
	return n, err
}

// Submission reads a file, a folder or a zip as one submission. Its faults are [*judge.SourceError].
func (r Reader) Submission(name string, isSource func(name string) bool) ([]judge.File, error) {
	entries, done, err := r.List(name)
	if err != nil {
		return nil, &judge.SourceError{Err: err}
	}
	defer done()
	if info, err := os.Stat(name); err == nil && info.IsDir() && slices.ContainsFunc(entries, func(e Entry) bool { return isSource(e.Path) }) {
		// A working folder has links and old zips that are no part of the program.
		entries = slices.DeleteFunc(entries, func(e Entry) bool { return !isSource(e.Path) })
	}
	return r.Files(entries, isSource)
}
