package sandbox

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
)

const outFolder = "out"

// furnish puts a command's files into its working folder. They are open to
// all because the program may be another user; the folder itself is private.
func furnish(folder string, command *Command) error {
	if len(command.Files) == 0 && command.Keep == "" {
		return nil
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return err
	}
	defer root.Close()
	for _, file := range command.Files {
		if err := errors.Join(root.MkdirAll(path.Dir(file.Name), 0o777), root.WriteFile(file.Name, file.Data, 0o666)); err != nil {
			return err
		}
	}
	return root.MkdirAll(outFolder, 0o777)
}

// collect copies the regular files that a build left in "out". It follows no link.
func collect(folder, destination string) error {
	out := filepath.Join(folder, outFolder)
	return filepath.WalkDir(out, func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		target := destination + name[len(out):]
		switch {
		case entry.IsDir():
			return os.MkdirAll(target, 0o755)
		case entry.Type().IsRegular():
			return copyFile(name, target)
		}
		return nil
	})
}

func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	target, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o755)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, target.Close())
}

// maxFiles bounds what a program may leave in its folder.
const maxFiles = 4096

// overfull reports whether a folder holds too many bytes or too many files.
func overfull(folder string, limit Bytes) bool {
	var total Bytes
	files := 0
	_ = filepath.WalkDir(folder, func(_ string, entry fs.DirEntry, err error) error {
		if err != nil {
			return nil // files come and go while the program runs
		}
		if info, err := entry.Info(); err == nil {
			total += Bytes(info.Size())
		}
		if files++; files > maxFiles || total > limit {
			return filepath.SkipAll
		}
		return nil
	})
	return files > maxFiles || total > limit
}

// empty removes all that is in a folder, whatever modes a program gave it.
func empty(folder string) error {
	if err := os.Chmod(folder, 0o700); err != nil {
		return err
	}
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		name := filepath.Join(folder, entry.Name())
		if os.RemoveAll(name) != nil {
			err = errors.Join(err, empty(name), os.Remove(name))
		}
	}
	return err
}

// A tempFolder is the working folder where there is no private file system to mount.
type tempFolder struct{ parent, work string }

func newTempFolder() (tempFolder, error) {
	parent, err := os.MkdirTemp("", "mazejudge-")
	if err != nil {
		return tempFolder{}, err
	}
	if parent, err = filepath.EvalSymlinks(parent); err != nil {
		return tempFolder{}, err
	}
	work := filepath.Join(parent, "work")
	return tempFolder{parent, work}, os.Mkdir(work, 0o700)
}

func (t tempFolder) remove() {
	_ = empty(t.parent) // nobody is left to tell
	_ = os.Remove(t.parent)
}

// diskFault returns an error if the disk is full, since a run may have failed for that alone.
func (t tempFolder) diskFault() error {
	name := filepath.Join(t.parent, "room")
	if err := errors.Join(empty(t.work), os.WriteFile(name, make([]byte, chunkSize), 0o600), os.Remove(name)); err != nil {
		return fmt.Errorf("the folder for temporary files has no room: %w", err)
	}
	return nil
}
