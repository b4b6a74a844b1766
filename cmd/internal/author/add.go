package author

import (
	"bytes"
	"context"
	"path/filepath"
	"regexp"
	"strings"

	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/reference"
)

var (
	badCaseName = message.Define("author.bad-case-name",
		"{name:quoted} is not GROUP/NAME, with a NAME of letters, digits, - and _")
	noSuchGroup = message.Define("author.no-group",
		"{problem} has no group {group:quoted}; use one of {groups}, or add a [[group]] to problem.toml")
	caseNameTaken = message.Define("author.case-name-taken", "{name} is taken; choose another name")
	caseExists    = message.Define("author.case-exists",
		"{name} already exists; choose another name, or give --force to replace it")
	mazeExists = message.Define("author.maze-exists", "this maze is already the case {name}")
)

const longestCaseName = 100

var caseNamePattern = regexp.MustCompile(`^[\pL\pN][\pL\pN_.-]*$`)

// A NewCase is a valid input that is to become a file of a problem.
type NewCase struct {
	Name  string // GROUP/NAME
	Mazes []reference.Maze
	// Replace lets it take the place of a file of the same name.
	Replace bool
}

// AddCase writes a case and its answer into a problem's folder, and returns the mistakes that it catches.
// If it fails, it has written nothing.
func AddCase(ctx context.Context, folder string, p *judge.Problem, c NewCase) ([]message.Message, error) {
	caught, err := c.Try(ctx, p)
	if err != nil {
		return nil, err
	}
	return caught, writeCase(filepath.Join(folder, "cases", c.Name), p.Format, c.Mazes)
}

// Files returns the case's two, by their names in a problem's folder.
func (c NewCase) Files(format *reference.Format) map[string][]byte {
	files := filesOf(format, c.Mazes)
	return map[string][]byte{"cases/" + c.Name + ".in": files.Input, "cases/" + c.Name + ".ans": files.Answer}
}

// Try refuses a case that a problem cannot take. Otherwise it returns the mistakes that the case catches.
func (c NewCase) Try(ctx context.Context, p *judge.Problem) ([]message.Message, error) {
	group, err := c.group(p)
	if err != nil {
		return nil, err
	}
	if err := awaitCheck(ctx, func() error { return c.checkIsNew(p, group) }); err != nil {
		return nil, err
	}
	return await(ctx, func() ([]message.Message, error) { return Catches(p, group, c.Mazes), nil })
}

// group returns the group that the case's name puts it in.
func (c NewCase) group(p *judge.Problem) (*judge.Group, error) {
	groupName, base, _ := strings.Cut(c.Name, "/")
	if len(base) > longestCaseName || !caseNamePattern.MatchString(base) {
		return nil, badCaseName.Text("name", c.Name).Err(message.BadInput)
	}
	var groups []string
	for _, group := range p.Groups {
		if group.Name == groupName {
			return group, nil
		}
		groups = append(groups, group.Name)
	}
	return nil, noSuchGroup.Text("problem", p.Name).Text("group", groupName).
		Text("groups", strings.Join(groups, ", ")).Err(message.BadInput)
}

// checkIsNew refuses a case whose name the problem has already, or whose mazes it judges by the same rule.
func (c NewCase) checkIsNew(p *judge.Problem, home *judge.Group) error {
	text := p.Format.TextOf(c.Mazes)
	for _, group := range p.Groups {
		for _, old := range group.Cases {
			isSameFile := old.Name == c.Name && old.Recipe == nil
			switch {
			case isSameFile && c.Replace:
				continue
			case isSameFile:
				return caseExists.Text("name", c.Name).Err(message.BadInput)
			case strings.EqualFold(old.Name, c.Name): // some file systems cannot tell them apart
				return caseNameTaken.Text("name", old.Name).Err(message.BadInput)
			case group.AnyPath == home.AnyPath && c.mayEqual(old) && hasText(p.Format, old, text):
				return mazeExists.Text("name", old.Name).Err(message.BadInput)
			}
		}
	}
	return nil
}

// mayEqual saves generating the mazes of another size or number.
func (c NewCase) mayEqual(old *judge.Case) bool {
	if old.Recipe == nil || len(c.Mazes) > 1 {
		return old.Recipe == nil || old.Recipe.Mazes == len(c.Mazes)
	}
	g := c.Mazes[0].Grid
	return old.Recipe.Rows == g.Rows() && old.Recipe.Cols == g.Cols()
}

func hasText(format *reference.Format, c *judge.Case, text []byte) bool {
	mazes, err := c.Mazes()
	return err == nil && bytes.Equal(format.TextOf(mazes), text)
}
