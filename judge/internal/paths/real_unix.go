//go:build unix

package paths

import (
	"os"
	"path/filepath"
)

// Real returns the name under which an existing file or folder is given to compilers and programs.
func Real(name string) (string, error) { return filepath.EvalSymlinks(name) }

// Temp returns the folder for temporary files.
func Temp() (string, error) {
	folder, err := filepath.Abs(os.TempDir())
	if err != nil {
		return "", err
	}
	return Real(folder)
}
