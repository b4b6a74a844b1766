package judge

import (
	"fmt"
	"io/fs"
	"sync"

	"example.com/mazejudge/judge/internal/cache"
	"example.com/mazejudge/judge/internal/check"
	"example.com/mazejudge/judge/internal/sandbox"
	"example.com/mazejudge/judge/internal/trial"
	"example.com/mazejudge/reference"
)

// A Case is one maze of a problem.
type Case struct {
	Name   string            // GROUP/NAME
	Recipe *reference.Recipe // nil for a case that is a file

	problem *Problem
	group   *Group
	fsys    fs.FS
	given   *reference.Grid

	loading sync.Mutex
	loaded  *loadedCase
	// These are known once a file has been loaded, even if it was too big to keep.
	digest     cache.Key
	rows, cols int
}

type loadedCase struct {
	check.Maze
	input sandbox.Input
}

// heldMazes bounds the memory that a problem's mazes take. Those past it are made again for each run.
const heldMazes = 96 << 20

// Maze returns the case's grid, which must not be changed, and the reference's path, which is nil if there is none.
func (c *Case) Maze() (*reference.Grid, *reference.Path, error) {
	loaded, err := c.load()
	if err != nil {
		return nil, nil, err
	}
	return loaded.Grid, loaded.Best, nil
}

// Fingerprint changes whenever the case's maze does. It is empty for a file that cannot be read.
func (c *Case) Fingerprint() string {
	if c.Recipe == nil {
		_, _ = c.load()
	}
	return string(c.key())
}

func (c *Case) file() string { return "cases/" + c.Name + ".in" }

func (c *Case) seed() string { return c.problem.Seed + "\n" + c.Name }

func (c *Case) load() (*loadedCase, error) {
	c.loading.Lock()
	defer c.loading.Unlock()
	if c.loaded != nil {
		return c.loaded, nil
	}
	format := c.problem.Format
	g, err := c.grid()
	var best *reference.Path
	if err == nil {
		best, err = format.Solve(g)
	}
	if err != nil {
		if c.given == nil {
			err = fmt.Errorf("%s: %w", c.problem.path(c.file()), err)
		}
		return nil, &InputError{err}
	}
	loaded := &loadedCase{check.Maze{Grid: g, Best: best}, sandbox.Input{Data: format.Text(g)}}
	if c.Recipe == nil && c.digest == "" {
		c.digest, c.rows, c.cols = cache.KeyOf(string(loaded.input.Data)), g.Rows(), g.Cols()
	}
	loaded.input.Key = string(c.key())
	if size := int64(trial.Cells(g) + len(loaded.input.Data) + loaded.Steps()); c.problem.held.Add(size) <= heldMazes {
		c.loaded = loaded
	} else {
		c.problem.held.Add(-size)
	}
	return loaded, nil
}

func (c *Case) grid() (*reference.Grid, error) {
	switch {
	case c.given != nil:
		return c.given, nil
	case c.Recipe != nil:
		return c.Recipe.Generate(c.problem.Format, c.seed())
	}
	file, err := c.fsys.Open(c.file())
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return c.problem.Format.ReadGrid(file)
}

// key changes with the maze, and is known without generating it. A file must have been loaded.
func (c *Case) key() cache.Key {
	if c.Recipe == nil {
		return c.digest
	}
	return cache.KeyOf(fmt.Sprint(*c.Recipe, c.problem.Format.Input), c.seed())
}

// likeness returns a recipe of the case's size and, if it has one, of its kind. A file must have been loaded.
func (c *Case) likeness() reference.Recipe {
	if c.Recipe != nil {
		return *c.Recipe
	}
	return reference.Recipe{Rows: c.rows, Cols: c.cols}
}

func (c *Case) cells() int {
	like := c.likeness()
	return like.Rows * like.Cols
}
