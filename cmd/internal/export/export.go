// Package export packages a problem for students, for ICPC judges and for Gradescope.
package export

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strings"
	"time"

	"example.com/mazejudge/cmd/internal/disk"
	"example.com/mazejudge/judge"
)

// A Target is a kind of package.
type Target string

// A Source is what is packaged.
type Source struct {
	*judge.Problem
	Files fs.FS
	// Binary is a Linux build of mazejudge, or empty for the running one.
	Binary string
}

func refuse(format string, args ...any) error {
	return &judge.InputError{Err: fmt.Errorf(format, args...)}
}

// Write writes a package to a zip file, and returns a sentence on what to do with it.
func Write(name string, target Target, source Source) (advice string, err error) {
	fill := map[Target]func(*archive, Source) (string, error){"student": studentKit, "icpc": icpcPackage, "gradescope": autograder}[target]
	if fill == nil {
		return "", refuse("there is no package %q; --to takes student, icpc or gradescope", target)
	}
	if err := source.Validate(); err != nil {
		return "", err
	}
	err = disk.Stream(name, func(w io.Writer) (err error) {
		a := &archive{zip: zip.NewWriter(w), name: strings.TrimSuffix(filepath.Base(name), filepath.Ext(name))}
		if advice, err = fill(a, source); err != nil {
			return err
		}
		return errors.Join(a.err, a.zip.Close())
	})
	return advice, err
}

// An archive is a zip that keeps its first error for the end.
type archive struct {
	zip  *zip.Writer
	name string // of its file, without the extension
	err  error
}

func (a *archive) add(name string, data []byte) { a.addWithMode(name, data, 0o644) }

func (a *archive) addWithMode(name string, data []byte, mode fs.FileMode) {
	// A fixed date makes the same problem give the same bytes.
	header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC)}
	header.SetMode(mode)
	if a.err == nil {
		var w io.Writer
		if w, a.err = a.zip.CreateHeader(header); a.err == nil {
			_, a.err = w.Write(data)
		}
	}
}

func (a *archive) addCase(stem string, p *judge.Problem, c *judge.Case) {
	g, best, err := c.Maze()
	if err != nil {
		a.err = errors.Join(a.err, err)
		return
	}
	a.add(stem+".in", p.Format.Text(g))
	a.add(stem+".ans", p.Format.Answer(best))
}
