// Package undo takes back the files and folders that a command made, when the command fails or is interrupted.
package undo

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"example.com/mazejudge/cmd/internal/disk"
)

// A Log lists the paths that were not there before some work began.
type Log struct {
	made []string // each folder before what it holds
}

// OnError does some work, and removes what it made if it fails. A file that it replaced stays, and is whole.
func OnError(work func(*Log) error) error {
	log := &Log{}
	err := work(log)
	if err != nil {
		for _, name := range slices.Backward(log.made) {
			_ = os.Remove(name) // not RemoveAll: someone else may have put a file in the folder
		}
	}
	return err
}

// Expect notes that a file is about to be written, with any folders that it needs.
func (l *Log) Expect(name string) {
	_, err := os.Lstat(name)
	if err == nil {
		return
	}
	folder := filepath.Dir(name)
	if folder != name {
		l.Expect(folder)
	}
	if errors.Is(err, fs.ErrNotExist) {
		l.made = append(l.made, name)
	}
}

// Write is [disk.Write] for a file that may have to be taken back.
func (l *Log) Write(name string, data []byte) error {
	l.Expect(name)
	return disk.Write(name, data)
}
