package author

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/disk"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/reference"
)

// AddCase writes a valid maze and its answer into a problem's folder. A refusal writes nothing.
func AddCase(folder string, p *judge.Problem, name string, g *reference.Grid, replace bool) error {
	groupName, base, _ := strings.Cut(name, "/")
	var groups []string
	for _, group := range p.Groups {
		groups = append(groups, group.Name)
	}
	switch {
	case len(base) > 100 || !regexp.MustCompile(`^[\pL\pN][\pL\pN_.-]*$`).MatchString(base):
		return refuse("%q is not GROUP/NAME, with a NAME of letters, digits, - and _", name)
	case !slices.Contains(groups, groupName):
		return refuse("%s has no group %q; use one of %s, or add a [[group]] to problem.toml", p.Name, groupName, strings.Join(groups, ", "))
	}
	text := p.Format.Text(g)
	for _, c := range p.Cases() {
		switch {
		case c.Name == name && c.Recipe == nil && replace:
		case strings.EqualFold(c.Name, name) && (c.Recipe != nil || c.Name != name):
			return refuse("%s is taken; choose another name", c.Name)
		case c.Name == name:
			return refuse("%s already exists; choose another name, or give --force to replace it", name)
		case c.Recipe == nil || c.Recipe.Rows == g.Rows() && c.Recipe.Cols == g.Cols():
			if other, _, err := c.Maze(); err == nil && bytes.Equal(p.Format.Text(other), text) {
				return refuse("this maze is already the case %s", c.Name)
			}
		}
	}
	return writeMaze(filepath.Join(folder, "cases", name), p.Format, g, g.ShortestPath())
}

// writeMaze writes the answer first, since it is the input that makes a case.
func writeMaze(stem string, format *reference.Format, g *reference.Grid, best *reference.Path) error {
	if err := disk.Write(stem+".ans", format.Answer(best)); err != nil {
		return err
	}
	return disk.Write(stem+".in", format.Text(g))
}

func writeCase(folder string, p *judge.Problem, c *judge.Case) error {
	g, best, err := c.Maze()
	if err != nil {
		return err
	}
	return writeMaze(filepath.Join(folder, c.Name), p.Format, g, best)
}

// validFiles returns the fault of every case file that is no valid maze.
func validFiles(p *judge.Problem) (err error) {
	for _, c := range p.Cases() {
		if c.Recipe == nil {
			_, _, fault := c.Maze()
			err = errors.Join(err, fault)
		}
	}
	return err
}

// WriteCases writes every case into output. own is the problem's folder, if it has one.
func WriteCases(p *judge.Problem, own, output string) error {
	if own != "" && disk.Same(filepath.Join(own, "cases"), output) {
		return refuse("%s is the problem's own folder of cases, where each generated case would stand twice; name another", output)
	}
	err := validFiles(p)
	for _, c := range p.Cases() {
		if err == nil {
			err = writeCase(output, p, c)
		}
	}
	return err
}

// RewriteAnswers gives each case file the reference's answer. If any is not valid, it writes nothing.
func RewriteAnswers(folder string, p *judge.Problem) (changed, total int, err error) {
	if err := validFiles(p); err != nil {
		return 0, 0, err
	}
	for _, c := range p.Cases() {
		if c.Recipe != nil {
			continue
		}
		_, best, err := c.Maze()
		if err != nil {
			return changed, total, err
		}
		name, answer := filepath.Join(folder, "cases", c.Name+".ans"), p.Format.Answer(best)
		if old, err := os.ReadFile(name); err != nil || !bytes.Equal(old, answer) {
			changed++
		}
		total++
		if err := disk.Write(name, answer); err != nil {
			return changed, total, err
		}
	}
	return changed, total, nil
}
