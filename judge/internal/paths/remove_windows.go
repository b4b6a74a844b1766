package paths

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// RemoveTree removes a folder. It waits a little for a file that is held open, as a virus scanner holds a new program.
//
// os.RemoveAll deletes in a way that Wine 8 does not have.
func RemoveTree(folder string) error {
	const tries, pause = 20, 25 * time.Millisecond
	err := remove(folder)
	for try := 1; err != nil && try < tries; try++ {
		time.Sleep(pause)
		err = remove(folder)
	}
	return err
}

func remove(name string) error {
	err := os.Remove(name)
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	info, unknown := os.Lstat(name)
	if unknown != nil || info.Mode().Type() != fs.ModeDir { // a link or a junction is never followed
		return err
	}
	entries, err := os.ReadDir(name)
	for _, entry := range entries {
		err = errors.Join(err, remove(filepath.Join(name, entry.Name())))
	}
	return errors.Join(err, os.Remove(name))
}
