//go:build linux

// Package lab holds what the two benchmarks share. It links nothing big, since a child's peak begins at its parent's.
package lab

import (
	"os"
	"os/exec"
	"path/filepath"
)

// Must panics, so that the scratch folder is removed on the way out.
func Must(err error) {
	if err != nil {
		panic(err)
	}
}

// Read returns a file's text.
func Read(name string) string {
	data, err := os.ReadFile(name)
	Must(err)
	return string(data)
}

// Remove removes files and folders, if they are there.
func Remove(paths ...string) {
	for _, path := range paths {
		Must(os.RemoveAll(path))
	}
}

// Compile builds one of the repository's commands.
func Compile(command, binary string) {
	compile := exec.Command("go", "build", "-o", binary, "./cmd/"+command)
	compile.Stderr = os.Stderr
	Must(compile.Run())
}

// A Scratch is the folder in which every command runs.
type Scratch struct {
	Folder string
	edits  int
}

// NewScratch makes an empty one, which the caller removes.
func NewScratch() *Scratch {
	folder, err := os.MkdirTemp("", "mazejudge-bench-")
	Must(err)
	return &Scratch{Folder: folder}
}

// Path returns that of a file in the folder.
func (s *Scratch) Path(name string) string { return filepath.Join(s.Folder, name) }

// Write makes a file in the folder, and the folders above it.
func (s *Scratch) Write(name, text string) {
	Must(os.MkdirAll(filepath.Dir(s.Path(name)), 0o755))
	Must(os.WriteFile(s.Path(name), []byte(text), 0o644))
}
