// Package catalog opens a problem by its folder, its built-in name or its kit.
//
// Once a problem has passed Validate it is a snapshot: a change to its files changes no
// result. Its Digest names that snapshot, wherever it came from and however its files are written.
package catalog

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"example.com/mazejudge/cmd/internal/tree"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/problems"
	"example.com/mazejudge/reference"
)

// A Problem is a loaded problem, and where it came from.
type Problem struct {
	*judge.Problem
	Files fs.FS
	// Label says which problem was used, such as "maze (built in)".
	Label message.Message
	// Path is its folder or its zip, and is empty for a built-in problem.
	Path string
	// Folder is empty unless the problem is a folder, which can be changed.
	Folder string
	// Practice is nil unless the problem is a student's kit.
	Practice *Practice
	// IsOneMaze says that WithOnly made it.
	IsOneMaze bool

	archive io.Closer
	builtIn string // its name, if it is a built-in problem with all its cases
}

var (
	folderLabel  = message.Define("catalog.folder", "{name} (folder)")
	builtInLabel = message.Define("catalog.built-in", "{name} (built in)")
	kitLabel     = message.Define("catalog.kit", "{name} (kit)")
	badKit       = message.Define("catalog.bad-kit", "{name}: {cause}")
	noProblem    = message.Define("catalog.no-problem",
		"{name} is neither a folder with a problem.toml nor a built-in problem ({known})")
)

// Open opens the folder of that name if it has a problem.toml, else a built-in problem, else a kit's zip.
func Open(name string) (*Problem, error) {
	p, err := find(name)
	if err != nil {
		return nil, err
	}
	p.Problem, err = judge.Load(p.Files, filepath.ToSlash(name))
	if err == nil {
		err = p.readPractice()
	}
	if err != nil {
		p.Close()
		return nil, err
	}
	return p, nil
}

func find(name string) (*Problem, error) {
	_, err := os.Stat(filepath.Join(name, "problem.toml"))
	builtIn, isBuiltIn := problems.Open(name)
	switch {
	case err == nil:
		return &Problem{Files: os.DirFS(name), Label: folderLabel.Text("name", name), Path: name, Folder: name}, nil
	case isBuiltIn:
		return &Problem{Files: builtIn, Label: builtInLabel.Text("name", name), builtIn: name}, nil
	case tree.IsZip(name):
		return findKit(name)
	case errors.Is(err, fs.ErrPermission):
		return nil, message.WithKind(message.BadInput, err)
	}
	return nil, notFound(name)
}

func notFound(name string) error {
	return noProblem.Text("name", name).Text("known", strings.Join(problems.Names(), ", ")).Err(message.BadInput)
}

// BuiltIn returns the built-in problems, whatever folders have their names.
func BuiltIn() (all []*Problem, err error) {
	for _, name := range problems.Names() {
		p, err := OpenBuiltIn(name)
		if err != nil {
			return nil, err
		}
		all = append(all, p)
	}
	return all, nil
}

// OpenBuiltIn opens a built-in problem, whatever folder has its name.
func OpenBuiltIn(name string) (*Problem, error) {
	files, isBuiltIn := problems.Open(name)
	if !isBuiltIn {
		return nil, notFound(name)
	}
	loaded, err := judge.Load(files, name)
	if err != nil {
		return nil, err
	}
	return &Problem{Problem: loaded, Files: files, Label: builtInLabel.Text("name", name), builtIn: name}, nil
}

// Close closes a kit's zip. A process that is about to end need not call it.
func (p *Problem) Close() {
	if p.archive != nil {
		_ = p.archive.Close() // it was only read
	}
}

// WithOnly returns the problem with one input in place of all its cases, for no points.
func (p *Problem) WithOnly(name string, mazes []reference.Maze) *Problem {
	only := *p
	only.Problem = p.WithOnlyInput(name, mazes)
	only.IsOneMaze = true
	only.builtIn = ""
	return &only
}

// WithRuleOf returns the problem without its cases, judging as one of its groups does.
func (p *Problem) WithRuleOf(group string) (*Problem, error) {
	loaded, err := p.Problem.WithRuleOf(group)
	if err != nil {
		return nil, err
	}
	ruled := *p
	ruled.Problem = loaded
	ruled.builtIn = ""
	return &ruled, nil
}

var unusedFolder = message.Define("catalog.unused-folder",
	"{folder} is not used; to use it, set format_version = 2 in problem.toml")

// UnusedFolder says nothing unless a problem of format 1 has a driver or a starter, which need format 2.
func (p *Problem) UnusedFolder() message.Message {
	if p.Drivers != nil || p.Starters != nil {
		return message.Message{}
	}
	for _, folder := range []string{"driver", "starter"} {
		files, _ := fs.Glob(p.Files, folder+"/*/*") // the pattern is valid
		if len(files) > 0 {
			return unusedFolder.Text("folder", folder+"/")
		}
	}
	return message.Message{}
}
