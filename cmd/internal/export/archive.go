package export

import (
	"archive/zip"
	"context"
	"io"
	"io/fs"
	"path/filepath"
	"strings"
	"time"

	"example.com/mazejudge/cmd/internal/author"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/reference"
)

// fixedDate makes the same problem give the same bytes.
var fixedDate = time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC)

// An archive is a zip that keeps its first error for the end.
type archive struct {
	zip  *zip.Writer
	name string // of its file, without the extension
	err  error
}

func newArchive(ctx context.Context, w io.Writer, file string) *archive {
	return &archive{
		zip:  zip.NewWriter(stoppingWriter{ctx: ctx, to: w}),
		name: strings.TrimSuffix(filepath.Base(file), filepath.Ext(file)),
	}
}

func (a *archive) add(name string, data []byte) { a.addWithMode(name, data, 0o644) }

func (a *archive) addWithMode(name string, data []byte, mode fs.FileMode) {
	if a.err != nil {
		return
	}
	header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: fixedDate}
	header.SetMode(mode)
	entry, err := a.zip.CreateHeader(header)
	if err == nil {
		_, err = entry.Write(data)
	}
	a.err = err
}

// addCase returns the first error so far, so that no more mazes are made in vain.
func (a *archive) addCase(ctx context.Context, stem string, format *reference.Format, c *judge.Case) error {
	files, err := author.MakeFiles(ctx, format, c)
	if err != nil {
		return err
	}
	a.add(stem+".in", files.Input)
	a.add(stem+".ans", files.Answer)
	return a.err
}

func (a *archive) close() error {
	if a.err != nil {
		return a.err
	}
	return a.zip.Close()
}

// A stoppingWriter fails once its context has ended, which stops the compressing of a big file.
type stoppingWriter struct {
	ctx context.Context
	to  io.Writer
}

func (w stoppingWriter) Write(data []byte) (int, error) {
	if err := w.ctx.Err(); err != nil {
		return 0, err
	}
	return w.to.Write(data)
}
