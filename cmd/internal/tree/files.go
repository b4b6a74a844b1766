package tree

import (
	"bytes"
	"io"
	"os"
	"path"
	"slices"
	"strings"

	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

// Limits on one submission.
const (
	maxFiles   = 20_000
	maxNesting = 3
	// These two are for all the zips inside it together.
	maxArchiveBytes    = 128 << 20
	maxInnerIndexBytes = 8 << 20
	// UTF-16 takes twice the room of the text that it holds.
	maxSourceBytes = 2*judge.MaxSourceBytes + 2
	// sniffBytes is enough of a file for the judge to say what it is.
	sniffBytes = 512
)

// Submission reads a file, a folder or a zip as one submission.
func (r Reader) Submission(name string, isSource func(name string) bool) ([]judge.File, error) {
	entries, done, err := r.List(name)
	if err != nil {
		return nil, err
	}
	defer done()
	hasSource := slices.ContainsFunc(entries, func(e Entry) bool { return isSource(e.Path) })
	if hasSource && isFolder(name) {
		// A working folder has links and old zips that are no part of the program.
		entries = slices.DeleteFunc(entries, func(e Entry) bool { return !isSource(e.Path) && !r.mayHideSource(e) })
	}
	return r.Files(entries, isSource)
}

func isFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}

func (r Reader) mayHideSource(e Entry) bool {
	isUnreadFolder := e.Folder && e.Fault != nil
	return isUnreadFolder && !e.isClutter() && !r.WorkingFolder
}

func (e Entry) isClutter() bool {
	if e.Folder {
		return judge.IsClutter(e.Path + "/x")
	}
	return judge.IsClutter(e.Path)
}

// Files reads one submission's entries, and those of the zips among them. Only source
// files are read whole; others are there by name, so that a message can say what they are.
func (r Reader) Files(entries []Entry, isSource func(name string) bool) ([]judge.File, error) {
	c := &collector{Reader: r, isSource: isSource, indexLeft: maxInnerIndexBytes}
	err := c.addAll(entries, "", 0)
	return c.files, err
}

// A collector gathers one submission's files, and holds them to the limits.
type collector struct {
	Reader
	isSource func(name string) bool
	files    []judge.File

	count       int
	sourceBytes int64
	zipBytes    int64
	indexLeft   int64
}

// addAll takes the entries of a listing that lies inside nesting zips, and puts prefix before their names.
func (c *collector) addAll(entries []Entry, prefix string, nesting int) error {
	c.count += len(entries)
	if c.count > maxFiles {
		return tooManyFiles.Int("count", maxFiles).Err(message.BadSubmission)
	}
	lone := len(entries) == 1 && prefix == ""
	for _, entry := range entries {
		if entry.isClutter() && !lone {
			continue
		}
		entry.Path = prefix + entry.Path
		if err := c.add(entry, lone, nesting); err != nil {
			return err
		}
	}
	return nil
}

func (c *collector) add(entry Entry, lone bool, nesting int) error {
	switch {
	case entry.Fault != nil:
		return renamed(entry.Fault, entry.Path)
	case entry.Folder:
		return nil
	case isPastLimits(entry.Path): // with the names of the zips round it
		return nameTooLong(shortened(entry.Path))
	case IsZip(entry.Path) && lone:
		return c.addZip(entry, "", nesting+1)
	case IsZip(entry.Path):
		return c.addZip(entry, strings.TrimSuffix(entry.Path, path.Ext(entry.Path))+"/", nesting+1)
	case c.isSource(path.Base(entry.Path)), lone && entry.Size <= maxSourceBytes: // a lone file may be given a language
		return c.addSource(entry)
	case lone:
		return c.addBeginning(entry)
	}
	c.files = append(c.files, judge.File{Name: entry.Path})
	return nil
}

func (c *collector) addSource(entry Entry) error {
	data, err := readUpTo(entry, maxSourceBytes-c.sourceBytes+1)
	if err != nil {
		return err
	}
	c.sourceBytes += int64(len(data))
	if c.sourceBytes > maxSourceBytes {
		return tooMuchSource.Text("name", entry.Path).Err(message.BadSubmission)
	}
	c.files = append(c.files, judge.File{Name: entry.Path, Data: data})
	return nil
}

// addBeginning takes a file that is too big for source. If it is text, its beginning must not pass for the whole.
func (c *collector) addBeginning(entry Entry) error {
	data, err := readUpTo(entry, sniffBytes)
	if err != nil {
		return err
	}
	isText := bytes.IndexByte(data, 0) < 0
	isWide := bytes.HasPrefix(data, []byte("\xff\xfe")) || bytes.HasPrefix(data, []byte("\xfe\xff")) // UTF-16
	if isText || isWide {
		return tooMuchSource.Text("name", entry.Path).Err(message.BadSubmission)
	}
	c.files = append(c.files, judge.File{Name: entry.Path, Data: data})
	return nil
}

func readUpTo(entry Entry, limit int64) ([]byte, error) {
	file, err := entry.Open()
	if err != nil {
		return nil, cannotRead(entry.Path, err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, limit))
	if err != nil {
		return nil, cannotRead(entry.Path, err)
	}
	return data, nil
}

func (c *collector) addZip(entry Entry, prefix string, nesting int) error {
	c.zipBytes += entry.Size // archive/zip unpacks no more than a member declares
	if c.zipBytes > maxArchiveBytes {
		return tooMuchZipped.Text("name", entry.Path).Err(message.BadSubmission)
	}
	if nesting > maxNesting {
		return nestedTooDeep.Text("name", entry.Path).Int("count", maxNesting).Err(message.BadSubmission)
	}
	content, done, err := openForSeeking(entry)
	if err != nil {
		return cannotRead(entry.Path, err)
	}
	defer done()
	file := newZipFile(content, entry.Size, c.indexLeft)
	entries, err := c.listZip(entry.Path, file)
	if err != nil {
		return err
	}
	c.indexLeft = file.indexLeft
	return c.addAll(entries, prefix, nesting)
}

// openForSeeking copies a zip's member to a temporary file: a zip needs random access, and memory is not the place.
// That file's failures get no kind, since they are the machine's.
func openForSeeking(entry Entry) (content io.ReaderAt, done func(), err error) {
	source, err := entry.Open()
	if err != nil {
		return nil, nil, err
	}
	if seekable, ok := source.(io.ReaderAt); ok {
		return seekable, func() { _ = source.Close() }, nil
	}
	defer source.Close()
	temp, err := os.CreateTemp("", "mazejudge-*.zip")
	if err != nil {
		return nil, nil, err
	}
	_ = os.Remove(temp.Name()) // where the system allows it, so that a kill leaves nothing
	done = func() {
		_ = temp.Close()
		_ = os.Remove(temp.Name())
	}
	if _, err := io.Copy(temp, source); err != nil {
		done()
		return nil, nil, err
	}
	return temp, done, nil
}
