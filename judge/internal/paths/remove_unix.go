//go:build unix

package paths

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
)

// RemoveTree removes a folder, whatever modes, names and depth a program gave to what is in it.
//
// os.RemoveAll stops at a folder that it may not list, and holds a descriptor for each level. This moves
// every inner folder up to the top before emptying it, so each costs the same however deep it lay.
func RemoveTree(folder string) error {
	err := os.Remove(folder)
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err := os.Chmod(folder, 0o700); err != nil {
		return err
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return err
	}
	r := remover{root: root, prefix: rand.Text()}
	if err := errors.Join(r.emptyAll(), root.Close()); err != nil {
		return err
	}
	return os.Remove(folder)
}

type remover struct {
	root    *os.Root
	prefix  string // of the folders that were moved up; no program can guess it
	moved   int
	pending []string
}

func (r *remover) emptyAll() error {
	if err := r.empty("."); err != nil {
		return err
	}
	for len(r.pending) > 0 {
		last := len(r.pending) - 1
		folder := r.pending[last]
		r.pending = r.pending[:last]
		if err := errors.Join(r.empty(folder), r.root.Remove(folder)); err != nil {
			return err
		}
	}
	return nil
}

// empty removes what it can from a folder, and moves the rest up.
func (r *remover) empty(folder string) error {
	listing, err := r.root.Open(folder)
	if err != nil {
		return err
	}
	names, err := listing.Readdirnames(0)
	if err := errors.Join(err, listing.Close()); err != nil {
		return err
	}
	for _, name := range names {
		name = filepath.Join(folder, name)
		err := r.root.Remove(name)
		if err == nil {
			continue
		}
		if err := r.moveUp(name); err != nil {
			return err
		}
	}
	return nil
}

func (r *remover) moveUp(folder string) error {
	r.moved++
	name := r.prefix + strconv.Itoa(r.moved)
	r.pending = append(r.pending, name)
	return errors.Join(r.root.Chmod(folder, 0o700), r.root.Rename(folder, name))
}
