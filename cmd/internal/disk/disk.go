// Package disk writes files so that none is ever seen half written, and says whose fault a failure is.
package disk

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
)

// Write replaces a file, making its folder if need be. One that already holds data is left alone.
func Write(name string, data []byte) error {
	if holds(name, data) {
		return nil
	}
	return Stream(name, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

func holds(name string, data []byte) bool {
	info, err := os.Stat(name)
	if err != nil || !info.Mode().IsRegular() || info.Size() != int64(len(data)) {
		return false
	}
	old, err := os.ReadFile(name)
	return err == nil && bytes.Equal(old, data)
}

// Stream replaces a file with what fill writes, and keeps its mode. If fill fails, nothing changes.
func Stream(name string, fill func(io.Writer) error) error { return stream(name, asBefore, fill) }

// StreamSecret is Stream for a file that only its owner may read.
func StreamSecret(name string, fill func(io.Writer) error) error {
	return stream(name, ownerOnly, fill)
}

func stream(name string, readers access, fill func(io.Writer) error) error {
	if underWay.isAbandoned() {
		return errAbandoned
	}
	info, err := os.Stat(name)
	switch {
	case err == nil && isStandardOutput(info): // the shell may have sent it to a file, and holds that open
		return fill(os.Stdout)
	case err == nil && !info.Mode().IsRegular():
		return fillDevice(name, fill)
	case err != nil && !errors.Is(err, os.ErrNotExist):
		return err
	}
	return replace(behindLinks(name), readers, fill)
}

func isStandardOutput(info os.FileInfo) bool {
	output, err := os.Stdout.Stat()
	return err == nil && os.SameFile(info, output)
}

// fillDevice writes to a pipe or a device, which must not be replaced.
func fillDevice(name string, fill func(io.Writer) error) error {
	device, err := os.OpenFile(name, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	if err := fill(device); err != nil {
		_ = device.Close()
		return err
	}
	return device.Close()
}

// behindLinks returns the name that a link leads to, even if nothing is there yet.
func behindLinks(name string) string {
	const mostLinks = 255
	for range mostLinks {
		target, err := os.Readlink(name)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			folder, _ := filepath.Split(name)
			target = folder + target // not Join, which would take ".." to undo a link
		}
		name = target
	}
	folder, base := filepath.Split(name)
	if resolved, err := filepath.EvalSymlinks(folder); err == nil {
		return filepath.Join(resolved, base)
	}
	return name
}

func replace(name string, readers access, fill func(io.Writer) error) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	d, err := underWay.begin(name, readers)
	if err != nil {
		return withName(err, name)
	}
	defer underWay.end(d)
	err = fill(d)
	if err == nil {
		err = d.commit()
	}
	if err != nil {
		d.discard()
	}
	return err
}

// Same reports whether two names are one existing file.
func Same(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
