//go:build !windows

package disk

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"

	"github.com/google/renameio/v2"
)

func newDraft(target string, readers access) (*draft, error) {
	options := []renameio.Option{
		renameio.WithTempDir(filepath.Dir(target)),
		renameio.WithPermissions(os.FileMode(readers)),
	}
	if readers == asBefore {
		options = append(options, renameio.WithExistingPermissions())
	}
	for {
		pending, err := renameio.NewPendingFile(target, options...)
		if errors.Is(err, syscall.ENAMETOOLONG) { // renameio's name is the target's with up to 20 bytes more
			return newPlainDraft(target, readers)
		}
		if err != nil {
			return nil, err
		}
		d := &draft{file: pending.File, target: target, rename: pending.CloseAtomicallyReplace}
		matches, _ := filepath.Match(TempPattern, filepath.Base(pending.Name()))
		if matches {
			return d, nil
		}
		d.discard() // one random number in 9,000 is too short
	}
}
