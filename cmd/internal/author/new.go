// Package author makes problems, adds cases to them, and audits how strong the cases are.
package author

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/hex"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"example.com/mazejudge/cmd/internal/catalog"
	"example.com/mazejudge/cmd/internal/disk"
	"example.com/mazejudge/cmd/internal/statement"
	"example.com/mazejudge/cmd/internal/undo"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

var folderTaken = message.Define("author.folder-taken", "{folder} already exists; name a new or an empty folder")

// New copies a problem into a folder, with a secret seed and its graded groups hidden. A failure leaves nothing.
func New(ctx context.Context, folder string, from *judge.Problem, files fs.FS) error {
	if err := RefuseTaken(folder); err != nil {
		return err
	}
	if err := Validate(ctx, from); err != nil {
		return err
	}
	settings, err := freshSettings(from, files)
	if err != nil {
		return err
	}
	return undo.OnError(func(log *undo.Log) error {
		err := writeCases(ctx, log, filepath.Join(folder, "cases"), from, FileCases(from.Cases()))
		if err != nil {
			return err
		}
		if err := log.Write(filepath.Join(folder, "statement.md"), []byte(statement.ForCopy(from))); err != nil {
			return err
		}
		if err := writeDrivers(log, folder, from); err != nil {
			return err
		}
		// It comes last, since it is what makes the folder a problem.
		return log.Write(filepath.Join(folder, "problem.toml"), settings)
	})
}

// Secret is New for a copy that is to be on no disk.
func Secret(from *catalog.Problem) (*catalog.Problem, error) {
	settings, err := freshSettings(from.Problem, from.Files)
	if err != nil {
		return nil, err
	}
	return from.With(map[string][]byte{"problem.toml": settings, "statement.md": []byte(statement.ForCopy(from.Problem))})
}

func freshSettings(from *judge.Problem, files fs.FS) ([]byte, error) {
	original, err := settingsText(files)
	if err != nil {
		return nil, err
	}
	return secretSettings(from, original, newSeed())
}

// RefuseTaken returns an error if a new problem cannot go into the folder.
func RefuseTaken(folder string) error {
	entries, err := os.ReadDir(filepath.Clean(folder)) // Clean reads "" as ".", as Join does
	isVacant := errors.Is(err, fs.ErrNotExist) || err == nil && len(entries) == 0
	if !isVacant {
		return folderTaken.Text("folder", folder).Err(message.BadInput)
	}
	return nil
}

func settingsText(files fs.FS) ([]byte, error) {
	data, err := fs.ReadFile(files, "problem.toml")
	if err != nil {
		return nil, disk.Blame(err)
	}
	return io.ReadAll(pastMark(bytes.NewReader(data)))
}

func newSeed() string {
	secret := make([]byte, 16)
	_, _ = rand.Read(secret) // it never fails
	return hex.EncodeToString(secret)
}
