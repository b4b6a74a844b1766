package judge

import (
	"io"
	"strings"

	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/reference"
)

// This file judges on mazes that are no case of the problem.

// WithOnly returns the problem with one maze in place of all its cases, for no points.
// The output on it is kept even if it is right, and no smaller maze is shown in its place.
func (p *Problem) WithOnly(name string, g *reference.Grid) *Problem {
	return p.WithOnlyInput(name, []reference.Maze{{Grid: g}})
}

// WithOnlyInput is [Problem.WithOnly] for the mazes of one input. It reads only their grids.
func (p *Problem) WithOnlyInput(name string, mazes []reference.Maze) *Problem {
	only := p.withOnly(name, p.Format, mazes)
	only.isOneMaze = true
	return only
}

var noSuchGroup = message.Define("problem.no-such-group", "{problem} has no group {group:quoted}; it has {groups}")

// WithRuleOf returns the problem without its cases, judging as one of its groups does: that may want the shortest
// path where the format takes any, or the other way round. It is for checking, stressing and [Problem.WithOnly].
func (p *Problem) WithRuleOf(groupName string) (*Problem, error) {
	group := p.group(groupName)
	if group != nil {
		return p.withOnly("", p.formatOf(group)), nil
	}
	var names []string
	for _, other := range p.Groups {
		names = append(names, other.Name)
	}
	return nil, badInput(noSuchGroup.
		Text("problem", p.Name).
		Text("group", groupName).
		Text("groups", strings.Join(names, ", ")))
}

func (p *Problem) withOnly(name string, format *reference.Format, inputs ...[]reference.Maze) *Problem {
	group := &Group{Name: "input", AnyPath: format.Output.AnyPath}
	only := &Problem{
		Name:         p.Name,
		Title:        p.Title,
		Statement:    p.Statement,
		Format:       format,
		Limits:       p.Limits,
		Hints:        p.Hints,
		StandardOnly: p.StandardOnly,
		Drivers:      p.Drivers,
		Starters:     p.Starters,
		Groups:       []*Group{group},
		isDerived:    true,
	}
	for _, mazes := range inputs {
		given := &Case{Name: "input/" + name, problem: only, group: group, given: new(gridsOf(mazes))}
		group.Cases = append(group.Cases, given)
	}
	return only.prepare()
}

func gridsOf(mazes []reference.Maze) []*reference.Grid {
	grids := make([]*reference.Grid, len(mazes))
	for i, maze := range mazes {
		grids[i] = maze.Grid
	}
	return grids
}

// Check judges an output for a maze. It runs nothing. Beside an error there is no verdict.
func (p *Problem) Check(g *reference.Grid, output io.Reader) (CaseResult, error) {
	t, err := p.CheckOutput(g, output)
	return t.In(nil), err
}

// CheckOutput is [Problem.Check] with a result that is not yet in words.
func (p *Problem) CheckOutput(g *reference.Grid, output io.Reader) (Trial, error) {
	return p.CheckAnswers([]reference.Maze{{Grid: g}}, output)
}

// CheckAnswers is [Problem.CheckOutput] for the mazes of one input. It reads only their grids.
func (p *Problem) CheckAnswers(mazes []reference.Maze, output io.Reader) (Trial, error) {
	solved, err := p.Format.SolveAll(gridsOf(mazes))
	if err != nil {
		return Trial{}, &InputError{Err: err}
	}
	checked, err := p.grammar.Check(solved, output)
	switch {
	case err != nil:
		return Trial{}, err
	case checked.Reason == "":
		return Trial{Verdict: Accepted}, nil
	}
	return Trial{
		Verdict: WrongAnswer,
		Reason:  Reason(checked.Reason),
		Message: checked.Message,
		Maze:    checked.Maze,
		Trail:   checked.Trail,
		Marks:   checked.Marks,
	}, nil
}
