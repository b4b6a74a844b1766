package office

import (
	"bytes"
	"context"
	"io/fs"
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/author"
	"example.com/mazejudge/cmd/internal/catalog"
	"example.com/mazejudge/cmd/internal/server/shelf"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/cmd/internal/statement"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/reference"
)

var (
	problemHasChanged = message.Define("server.problem-has-changed",
		"someone has just changed the problem; look at it, and try again")
	noSuchCase = message.Define("server.no-such-case", "the problem has no case {name:quoted}")
	caseIsMade = message.Define("server.case-is-made",
		"{name} comes from a recipe; change that in problem.toml, and upload the problem again")
	caseIsLast = message.Define("server.case-is-last",
		"{name} is the last case of its group; add another first")
	notAMaze = message.Define("server.not-a-maze", "this is no maze of the problem: {cause}")
)

// withProblem lends the whole problem that is in force, to one caller at a time.
func (o *Office) withProblem(ctx context.Context, v *Visit, do func(*catalog.Problem, store.Problem) error) error {
	if err := o.auditing.Acquire(ctx, 1); err != nil {
		return err
	}
	defer o.auditing.Release(1)
	p, summary, err := o.shelf.Open(ctx, v.assignment)
	if err != nil {
		return orRefuse(err, noProblemYet)
	}
	return do(p, summary)
}

// whileInForce writes only if the assignment still has the problem that was read.
func (o *Office) whileInForce(
	ctx context.Context, v *Visit, read store.Problem, write func(*store.Tx, store.Assignment) error,
) error {
	return o.store.Write(ctx, func(tx *store.Tx) error {
		a, err := tx.Assignment(v.assignment.ID)
		switch {
		case err != nil:
			return err
		case !a.Problem.IsSameAs(read):
			return Refuse(api.Conflict, problemHasChanged)
		}
		return write(tx, a)
	})
}

// A PastedCase is a maze in the problem's format, or a drawing of one.
type PastedCase struct{ Group, Name, Text string }

// A Case is one of a problem's, or one that may become so.
type Case struct {
	Name string // GROUP/NAME
	statement.Example
	// Catches is known only of a new one.
	Catches  []message.Message
	IsHidden bool
	IsStored bool // and not made from a recipe
}

func (c PastedCase) read(format *reference.Format) (author.NewCase, error) {
	grids, err := author.ReadEither(format, []byte(c.Text), strings.NewReader(c.Text))
	var mazes []reference.Maze
	if err == nil {
		mazes, err = format.SolveAll(grids)
	}
	if err != nil {
		return author.NewCase{}, Refuse(api.BadProblem, notAMaze.Part("cause", message.Of(err)))
	}
	return author.NewCase{Name: c.Group + "/" + c.Name, Mazes: mazes}, nil
}

// TryCase returns the case that AddCase would add.
func (o *Office) TryCase(ctx context.Context, v *Visit, pasted PastedCase) (tried Case, err error) {
	err = o.withProblem(ctx, v, func(p *catalog.Problem, _ store.Problem) error {
		c, err := pasted.read(p.Format)
		if err != nil {
			return err
		}
		tried = Case{Name: c.Name, Example: statement.ExampleOf(p.Format, c.Mazes), IsStored: true}
		hidesIt := func(g *judge.Group) bool { return g.Name == pasted.Group && g.Hidden }
		tried.IsHidden = slices.ContainsFunc(p.Groups, hidesIt)
		tried.Catches, err = c.Try(ctx, p.Problem)
		return refuseInput(api.BadProblem, err)
	})
	return tried, err
}

// AddCase puts a case into the problem, and judges all work on it. One that is there already changes nothing.
func (o *Office) AddCase(ctx context.Context, v *Visit, pasted PastedCase) error {
	return o.withProblem(ctx, v, func(p *catalog.Problem, summary store.Problem) error {
		c, err := pasted.read(p.Format)
		if err != nil {
			return err
		}
		files := c.Files(p.Format)
		input := "cases/" + c.Name + ".in"
		stored, _ := fs.ReadFile(p.Files, input) // most often there is none
		if bytes.Equal(stored, files[input]) {
			return nil
		}
		if _, err := c.Try(ctx, p.Problem); err != nil {
			return refuseInput(api.BadProblem, err)
		}
		changed, err := p.WithCases(files)
		if err != nil {
			return refuseInput(api.BadProblem, err)
		}
		return o.putInForce(ctx, v, summary, changed)
	})
}

// RemoveCase takes a stored case out of the problem. One that is not there changes nothing.
func (o *Office) RemoveCase(ctx context.Context, v *Visit, name string) error {
	return o.withProblem(ctx, v, func(p *catalog.Problem, summary store.Problem) error {
		group, c := findCase(p, name)
		switch {
		case c == nil:
			return nil
		case c.Recipe != nil:
			return Refuse(api.Conflict, caseIsMade.Text("name", name))
		case len(group.Cases) == 1:
			return Refuse(api.Conflict, caseIsLast.Text("name", name))
		}
		changed, err := p.WithCases(nil, "cases/"+name+".in", "cases/"+name+".ans")
		if err != nil {
			return refuseInput(api.BadProblem, err)
		}
		return o.putInForce(ctx, v, summary, changed)
	})
}

func (o *Office) putInForce(ctx context.Context, v *Visit, old store.Problem, changed *catalog.Problem) error {
	snapshot, err := shelf.Pack(changed)
	if err != nil {
		return refuseInput(api.BadProblem, err)
	}
	snapshot.BuiltIn = old.BuiltIn // so that naming it again keeps the seed, and this change
	return o.whileInForce(ctx, v, old, func(tx *store.Tx, a store.Assignment) error {
		return o.replaceProblem(tx, v, a, snapshot)
	})
}

// Case returns one of the problem that is in force.
func (o *Office) Case(ctx context.Context, v *Visit, name string) (found Case, err error) {
	err = o.withProblem(ctx, v, func(p *catalog.Problem, _ store.Problem) error {
		group, c := findCase(p, name)
		if c == nil {
			return Refuse(api.NotFound, noSuchCase.Text("name", name))
		}
		mazes, err := c.Mazes()
		if err != nil {
			return err
		}
		found = Case{Name: name, IsHidden: group.Hidden, IsStored: c.Recipe == nil}
		found.Example = statement.ExampleOf(p.Format, mazes)
		return nil
	})
	return found, err
}

func findCase(p *catalog.Problem, name string) (*judge.Group, *judge.Case) {
	for _, group := range p.Groups {
		at := slices.IndexFunc(group.Cases, func(c *judge.Case) bool { return c.Name == name })
		if at >= 0 {
			return group, group.Cases[at]
		}
	}
	return nil, nil
}

// Contents is a problem as staff see it. Its Problem is nil while there is none.
type Contents struct {
	Problem *judge.Problem
	Audit   *store.Audit // nil if it has had none
	// Submissions counts those that a change would judge again.
	Submissions int
}

// Contents returns those of the assignment's problem.
func (o *Office) Contents(ctx context.Context, v *Visit) (Contents, error) {
	if !v.assignment.HasProblem() {
		return Contents{}, nil
	}
	handout, err := o.shelf.HandoutOf(ctx, v.assignment)
	if err != nil {
		return Contents{}, orRefuse(err, noProblemYet)
	}
	return store.Fetch(ctx, o.store, func(tx *store.Tx) (Contents, error) {
		progress, err := tx.Progress(v.assignment.ID)
		contents := Contents{Problem: handout.Problem.Problem, Submissions: progress.Submissions}
		if err == nil {
			contents.Audit, err = tx.Audit(v.assignment.ID)
		}
		return contents, orRefuse(err, noProblemYet)
	})
}
