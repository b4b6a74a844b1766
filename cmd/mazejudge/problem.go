package main

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/mazejudge/cmd/internal/author"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/cmd/internal/tree"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/problems"
	"example.com/mazejudge/reference"
)

// A problem is a loaded problem and where it came from.
type problem struct {
	*judge.Problem
	files  fs.FS
	label  string
	folder string // empty unless it is a folder on disk
	onDisk string // the folder or the zip
}

func openProblem(name string) (*problem, error) {
	p := &problem{}
	builtIn, isBuiltIn := problems.Open(name)
	switch _, err := os.Stat(filepath.Join(name, "problem.toml")); {
	case err == nil:
		p.files, p.label, p.folder, p.onDisk = os.DirFS(name), name+" (folder)", name, name
	case isBuiltIn:
		p.files, p.label = builtIn, name+" (built in)"
	case tree.IsZip(name):
		archive, err := zip.OpenReader(name) // open until the process ends
		if err != nil {
			return nil, usagef("%s: %w", name, err)
		}
		p.files, p.label, p.onDisk = archive, name+" (kit)", name
	case errors.Is(err, fs.ErrPermission):
		return nil, usage(err)
	default:
		return nil, usagef("%s is neither a folder with a problem.toml nor a built-in problem (%s)", name, strings.Join(problems.Names(), ", "))
	}
	var err error
	p.Problem, err = judge.Load(p.files, filepath.ToSlash(name))
	return p, err
}

// openFolder opens a problem that is to be changed.
func openFolder(name string) (*problem, error) {
	p, err := openProblem(name)
	if err == nil && p.folder == "" {
		return nil, usagef("%s cannot be changed; make a copy of your own with: %s", p.label, report.Command("mazejudge", "new", "DIR", "--from", name))
	}
	return p, err
}

func (p *problem) warnOfStrays() {
	if len(p.Strays) > 0 {
		warn(fmt.Sprintf("warning: %s is no case of any group, so it is not judged; see: %s", p.Strays[0], report.Command("mazejudge", "verify", p.Name)))
	}
}

func completeProblem(_ *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveDefault
	}
	return slices.DeleteFunc(problems.Names(), func(name string) bool { return !strings.HasPrefix(name, typed) }), cobra.ShellCompDirectiveDefault
}

// openInput opens a file, or standard input for "-", and returns what messages call it.
func openInput(name string) (io.ReadCloser, string, error) {
	if name == "-" {
		return io.NopCloser(os.Stdin), "standard input", nil
	}
	file, err := os.Open(name)
	if err == nil {
		if info, _ := file.Stat(); info != nil && info.IsDir() {
			err = errors.Join(fmt.Errorf("%s is a folder, not a file", name), file.Close())
		}
	}
	return file, name, usage(err)
}

// readMaze reads a valid maze in the problem's format, or drawn in # . S and E.
func (p *problem) readMaze(name string) (*reference.Grid, *reference.Path, error) {
	file, name, err := openInput(name)
	if err != nil {
		return nil, nil, err
	}
	defer file.Close()
	// Its beginning is kept, to tell a drawing or another problem's format by.
	head := make([]byte, 64<<10)
	n, _ := io.ReadFull(file, head) // a fault shows in the reading below
	head = head[:n]
	read := p.Format.ReadGrid
	if author.IsDrawing(p.Format, head) {
		read = func(r io.Reader) (*reference.Grid, error) { return author.ReadDrawing(p.Format, r) }
	}
	g, err := read(io.MultiReader(bytes.NewReader(head), file))
	if err != nil {
		return nil, nil, usagef("%s: %w%s", name, err, otherFormat(p.Format, head))
	}
	best, err := p.Format.Solve(g)
	if err != nil {
		return nil, nil, usagef("%s: %w", name, err)
	}
	return g, best, nil
}

func otherFormat(own *reference.Format, text []byte) string {
	for _, name := range problems.Names() {
		files, _ := problems.Open(name)
		other, err := judge.Load(files, name)
		if err != nil || other.Format.Input == own.Input || other.Format.Input.Ends == reference.EndsCorners {
			continue // a maze that merely lacks its ends would pass for that kind
		}
		if _, err := other.Format.ReadGrid(bytes.NewReader(text)); err == nil {
			return fmt.Sprintf(" (the file is in the format of the problem %q)", name)
		}
	}
	return ""
}
