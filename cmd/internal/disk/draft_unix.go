//go:build !windows

package disk

import (
	"errors"
	"path/filepath"
	"syscall"

	"github.com/google/renameio/v2"
)

func newDraft(target string) (*draft, error) {
	for {
		pending, err := renameio.NewPendingFile(target,
			renameio.WithTempDir(filepath.Dir(target)),
			renameio.WithPermissions(0o666),
			renameio.WithExistingPermissions())
		if errors.Is(err, syscall.ENAMETOOLONG) { // renameio's name is the target's with up to 20 bytes more
			return newPlainDraft(target)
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
