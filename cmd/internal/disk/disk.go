// Package disk writes files so that none is ever seen half written.
package disk

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
)

// TempPattern matches the files that a killed process may leave.
const TempPattern = ".mazejudge-*.tmp"

// Write replaces a file, making its folder if need be. One that already holds data is left alone.
func Write(name string, data []byte) error {
	if info, err := os.Stat(name); err == nil && info.Mode().IsRegular() && info.Size() == int64(len(data)) {
		if old, err := os.ReadFile(name); err == nil && bytes.Equal(old, data) {
			return nil
		}
	}
	return Stream(name, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Stream replaces a file with what fill writes. If fill fails, nothing changes.
func Stream(name string, fill func(io.Writer) error) error {
	if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() { // such as /dev/stdout, which must not be replaced
		return fillFile(name, os.O_WRONLY, fill)
	}
	if target, err := filepath.EvalSymlinks(name); err == nil {
		name = target
	}
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	temp := filepath.Join(filepath.Dir(name), fmt.Sprintf(".mazejudge-%x.tmp", rand.Uint64()))
	err := fillFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, fill)
	if err == nil {
		err = os.Rename(temp, name)
	}
	if err != nil {
		_ = os.Remove(temp)
		if failure, ok := errors.AsType[*os.PathError](err); ok && failure.Path == temp {
			failure.Path = name
		}
	}
	return err
}

func fillFile(name string, flags int, fill func(io.Writer) error) error {
	file, err := os.OpenFile(name, flags, 0o666)
	if err != nil {
		return err
	}
	if err := fill(file); err != nil {
		_ = file.Close()
		return err
	}
	return file.Close()
}

// Same reports whether two names are one existing file.
func Same(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
