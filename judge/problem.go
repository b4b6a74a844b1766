package judge

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/mazejudge/judge/internal/check"
	"example.com/mazejudge/judge/internal/settings"
	"example.com/mazejudge/reference"
)

// A Problem is a loaded problem folder. It must not be changed.
type Problem struct {
	Name      string // as given to Load
	Title     string
	Statement string // Markdown
	Seed      string
	Format    *reference.Format
	Limits    Limits
	// SlipCredit is the percentage of lost points given back when a printing slip is the only fault.
	SlipCredit float64
	Groups     []*Group
	// Strays are files under cases/ that belong to no case, and so are not judged.
	Strays []string

	grammar  *check.Grammar
	held     atomic.Int64 // bytes of mazes kept in memory
	validate func() error
}

// Limits are a problem's limits, before a language's factors.
type Limits struct {
	Time   time.Duration // CPU time
	Memory int64         // bytes
	Output int64         // bytes
}

// A Group earns its points when all of its cases pass.
type Group struct {
	Name   string
	Points float64
	Hidden bool
	Cases  []*Case
}

// Load reads the problem at the root of fsys. Messages call that folder name.
// Mazes are read or generated only when they are needed. Any error is an [*InputError].
func Load(fsys fs.FS, name string) (*Problem, error) {
	p := &Problem{Name: name}
	if err := p.load(fsys); err != nil {
		return nil, &InputError{err}
	}
	p.grammar, p.validate = check.NewGrammar(p.Format), sync.OnceValue(p.checkCases)
	return p, nil
}

func (p *Problem) load(fsys fs.FS) error {
	data, err := p.read(fsys, "problem.toml")
	if err != nil {
		return err
	}
	if err := p.configure(data); err != nil {
		return err
	}
	switch data, err = p.read(fsys, "statement.md"); {
	case len(data) > settings.MaxSize:
		return fmt.Errorf("%s is larger than the limit of 1 MiB", p.path("statement.md"))
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return err
	}
	p.Statement, _, _ = transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), string(data)) // it replaces what it cannot read
	return p.findCases(fsys)
}

func (p *Problem) path(name string) string { return path.Join(p.Name, name) }

// read returns a file, cut just past the size limit.
func (p *Problem) read(fsys fs.FS, name string) ([]byte, error) {
	file, err := fsys.Open(name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", p.Name, err)
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, settings.MaxSize+1))
}

// findCases puts each group's files, by name, in front of its recipes.
func (p *Problem) findCases(fsys fs.FS) error {
	files := map[string][]*Case{}
	err := fs.WalkDir(fsys, "cases", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case name == "cases" && errors.Is(err, fs.ErrNotExist):
			return nil
		case err != nil:
			return fmt.Errorf("%s: %w", p.Name, err)
		case entry.IsDir(), strings.HasPrefix(entry.Name(), "."), path.Ext(name) == ".ans":
			return nil
		}
		caseName, isInput := strings.CutSuffix(strings.TrimPrefix(name, "cases/"), ".in")
		if group := p.group(path.Dir(caseName)); group != nil && isInput {
			files[group.Name] = append(files[group.Name], &Case{Name: caseName, problem: p, group: group, fsys: fsys})
		} else {
			p.Strays = append(p.Strays, name)
		}
		return nil
	})
	names := map[string]bool{}
	for _, group := range p.Groups {
		slices.SortFunc(files[group.Name], func(a, b *Case) int { return strings.Compare(a.Name, b.Name) })
		group.Cases = append(files[group.Name], group.Cases...)
		for _, c := range group.Cases {
			if names[c.Name] {
				return fmt.Errorf("%s: a recipe has the same name; rename one of them", p.path(c.file()))
			}
			names[c.Name] = true
		}
	}
	return err
}

func (p *Problem) group(name string) *Group {
	for _, group := range p.Groups {
		if group.Name == name {
			return group
		}
	}
	return nil
}

// Cases returns every case in the problem's order.
func (p *Problem) Cases() (cases []*Case) {
	for _, group := range p.Groups {
		cases = append(cases, group.Cases...)
	}
	return cases
}

// Validate returns an [*InputError] if the problem could give a wrong grade: a group is empty, or a case's file is no valid maze.
func (p *Problem) Validate() error { return p.validate() }

func (p *Problem) checkCases() error {
	for _, group := range p.Groups {
		if len(group.Cases) == 0 && group.Points > 0 {
			return &InputError{fmt.Errorf("%s: the group %q has no case, so its points would be free; add one with: mazejudge case add", p.path("problem.toml"), group.Name)}
		}
		for _, c := range group.Cases {
			if c.Recipe == nil {
				if _, err := c.load(); err != nil {
					return err
				}
			}
		}
	}
	if len(p.Cases()) == 0 {
		return &InputError{fmt.Errorf("%s has no case; add one with: mazejudge case add", p.Name)}
	}
	return nil
}

// WithOnly returns the problem with one maze in place of all its cases, for no points.
func (p *Problem) WithOnly(name string, g *reference.Grid) *Problem {
	return p.withOnly(name, []*reference.Grid{g})
}

func (p *Problem) withOnly(name string, grids []*reference.Grid) *Problem {
	only := &Problem{Name: p.Name, Title: p.Title, Statement: p.Statement, Format: p.Format, Limits: p.Limits, grammar: p.grammar}
	group := &Group{Name: "input"}
	for _, g := range grids {
		group.Cases = append(group.Cases, &Case{Name: "input/" + name, problem: only, group: group, given: g})
	}
	only.Groups, only.validate = []*Group{group}, sync.OnceValue(only.checkCases)
	return only
}

// Check judges an output for a maze. It runs nothing.
func (p *Problem) Check(g *reference.Grid, output io.Reader) (CaseResult, error) {
	best, err := p.Format.Solve(g)
	if err != nil {
		return CaseResult{}, &InputError{err}
	}
	checked, err := p.grammar.Check(check.Maze{Grid: g, Best: best}, output)
	if err != nil || checked.Reason == "" {
		return CaseResult{Verdict: Accepted}, err
	}
	return CaseResult{Verdict: WrongAnswer, Reason: Reason(checked.Reason), Message: checked.Message.String(), Trail: checked.Trail}, nil
}
