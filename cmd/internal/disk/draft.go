package disk

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"sync"

	"example.com/mazejudge/judge/message"
)

var (
	interrupted  = message.Define("disk.interrupted", "interrupted")
	errAbandoned = interrupted.Err(message.Passing)
)

const fourDigits = "[0-9][0-9][0-9][0-9]"

// TempPattern matches the files that a killed process may leave.
// They are hidden, and end in more digits than a date and a time have, so no person's file is taken for one.
const TempPattern = ".*" + fourDigits + fourDigits + fourDigits + fourDigits

// An access is the mode of a new file.
type access os.FileMode

const (
	asBefore  access = 0o666 // unless the file that it replaces has another
	ownerOnly access = 0o600
)

// A draft is a temporary file that is to take the place of another.
type draft struct {
	file   *os.File
	target string
	rename func() error // syncs and closes the file first
}

func (d *draft) Write(data []byte) (int, error) {
	n, err := d.file.Write(data)
	return n, withName(err, d.target)
}

func (d *draft) commit() error { return withName(d.rename(), d.target) }

// discard may be called beside Write or commit, which then fail.
func (d *draft) discard() {
	_ = d.file.Close() // Windows removes no open file
	_ = os.Remove(d.file.Name())
}

// withName makes an error speak of the file that the user knows, and not of its draft.
func withName(err error, name string) error {
	if failure, ok := errors.AsType[*os.PathError](err); ok {
		return &os.PathError{Op: failure.Op, Path: name, Err: failure.Err}
	}
	if failure, ok := errors.AsType[*os.LinkError](err); ok {
		return &os.PathError{Op: failure.Op, Path: name, Err: failure.Err}
	}
	return err
}

// newPlainDraft serves where renameio cannot.
func newPlainDraft(target string, readers access) (*draft, error) {
	name := filepath.Join(filepath.Dir(target), fmt.Sprintf(".mazejudge-%020d", rand.Uint64()))
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, os.FileMode(readers))
	if err != nil {
		return nil, err
	}
	old, err := os.Stat(target)
	if err == nil && readers == asBefore {
		_ = file.Chmod(old.Mode().Perm()) // not every file system has modes
	}
	rename := func() error {
		if err := file.Sync(); err != nil {
			return err
		}
		if err := file.Close(); err != nil {
			return err
		}
		return os.Rename(name, target)
	}
	return &draft{file: file, target: target, rename: rename}, nil
}

// A register knows the drafts that are being written.
type register struct {
	mu        sync.Mutex
	drafts    map[*draft]bool
	abandoned bool
}

var underWay = register{drafts: map[*draft]bool{}}

// begin holds the lock while it makes the file, so that Abandon misses none.
func (r *register) begin(target string, readers access) (*draft, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.abandoned {
		return nil, errAbandoned
	}
	d, err := newDraft(target, readers)
	if err != nil {
		return nil, err
	}
	r.drafts[d] = true
	return d, nil
}

func (r *register) end(d *draft) {
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.drafts, d)
}

func (r *register) isAbandoned() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.abandoned
}

// Abandon removes the temporary files of the writes that are under way, and lets no later write finish.
// It waits for none of them. It is for a process that is about to exit.
func Abandon() {
	underWay.mu.Lock()
	defer underWay.mu.Unlock()
	underWay.abandoned = true
	for d := range underWay.drafts {
		d.discard()
	}
}
