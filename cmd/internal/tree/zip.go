package tree

import (
	"archive/zip"
	"errors"
	"io"

	"example.com/mazejudge/judge/message"
)

// The table of contents of a zip is read whole, so it is bounded first.
const maxIndexBytes = 48 << 20

var errIndexTooBig = errors.New("the table of contents is past its limit")

// A zipFile is what archive/zip reads from. It tells the disk's failures from the zip's.
type zipFile struct {
	// content keeps an absurd offset in the zip from reaching the system, whose refusal would look like a failure.
	content   *io.SectionReader
	listed    bool
	indexLeft int64 // how much more may be read until it is listed
}

func newZipFile(file io.ReaderAt, size, indexBytes int64) *zipFile {
	return &zipFile{content: io.NewSectionReader(file, 0, size), indexLeft: indexBytes}
}

func (z *zipFile) ReadAt(p []byte, offset int64) (int, error) {
	if !z.listed {
		z.indexLeft -= int64(len(p))
		if z.indexLeft < 0 {
			return 0, errIndexTooBig
		}
	}
	n, err := z.content.ReadAt(p, offset)
	if err != nil && !errors.Is(err, io.EOF) {
		return n, diskError{err}
	}
	return n, err
}

// A diskError is a failure to read a zip's bytes, whatever they are.
type diskError struct{ error }

func (e diskError) Unwrap() error { return e.error }

// blameZip gives a kind to an error that came through archive/zip.
func blameZip(err error) error {
	if failure, ok := errors.AsType[diskError](err); ok {
		return failure.error
	}
	return message.WithKind(message.BadSubmission, err)
}

func (r Reader) listZip(name string, file *zipFile) ([]Entry, error) {
	members, err := readIndex(name, file)
	if err != nil {
		return nil, err
	}
	// Members that share their bytes would have them unpacked over and over, so no more is read than the zip holds.
	unclaimed := uint64(file.content.Size())
	var entries []Entry
	for _, member := range members {
		entry := r.inZip(member)
		switch {
		case entry.Path == "":
			continue
		case entry.Folder || entry.Fault != nil:
			// It is never read.
		case member.CompressedSize64 > unclaimed:
			entry.Fault = overlaps.Text("name", entry.Path).Err(message.BadSubmission)
		default:
			unclaimed -= member.CompressedSize64
		}
		entries = append(entries, entry)
	}
	return withoutFullFolders(entries), nil
}

func readIndex(name string, file *zipFile) ([]*zip.File, error) {
	archive, err := zip.NewReader(file, file.content.Size())
	file.listed = true
	if errors.Is(err, zip.ErrInsecurePath) { // each such name gets a fault of its own
		err = nil
	}
	if failure, ok := errors.AsType[diskError](err); ok {
		return nil, cannotRead(name, failure.error)
	}
	switch {
	case errors.Is(err, errIndexTooBig), err == nil && len(archive.File) > maxEntries:
		return nil, fullZip.Text("name", name).Err(message.BadSubmission)
	case err != nil:
		return nil, damagedZip.Text("name", name).Wrap(message.BadSubmission, err)
	}
	return archive.File, nil
}

func (r Reader) inZip(member *zip.File) Entry {
	const encrypted = 1     // a flag
	const largest = 1 << 60 // so that a sum of sizes does not overflow before it is refused
	entry := r.named(member.Name)
	entry.Size = int64(min(member.UncompressedSize64, largest))
	entry.Folder = entry.Folder || member.Mode().IsDir()
	entry.Open = func() (io.ReadCloser, error) {
		content, err := member.Open()
		if err != nil {
			return nil, blameZip(err)
		}
		return memberReader{content}, nil
	}
	switch {
	case entry.Folder:
		entry.Fault = nil // what it holds is listed anyway
	case !member.Mode().IsRegular():
		entry.Fault = isLink.Text("name", entry.Path).Err(message.BadSubmission)
	case member.Flags&encrypted != 0:
		entry.Fault = locked.Text("name", entry.Path).Err(message.BadSubmission)
	}
	return entry
}

// A memberReader gives its errors their kind.
type memberReader struct{ io.ReadCloser }

func (r memberReader) Read(p []byte) (int, error) {
	n, err := r.ReadCloser.Read(p)
	if err == nil || errors.Is(err, io.EOF) {
		return n, err
	}
	return n, blameZip(err)
}
