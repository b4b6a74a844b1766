package judge

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"example.com/mazejudge/judge/internal/settings"
	"example.com/mazejudge/reference"
)

// problemFormat is the newest format_version of problem.toml.
const problemFormat = 1

const maxCases = 20_000

type problemTable struct {
	FormatVersion int                    `toml:"format_version"`
	Title         string                 `toml:"title"`
	Seed          string                 `toml:"seed"`
	SlipCredit    float64                `toml:"slip_credit"`
	Limits        limitsTable            `toml:"limits"`
	Input         reference.InputFormat  `toml:"input"`
	Output        reference.OutputFormat `toml:"output"`
	Group         []groupTable           `toml:"group"`
}

type limitsTable struct {
	Time   string `toml:"time"`
	Memory string `toml:"memory"`
	Output string `toml:"output"`
	Rows   int    `toml:"rows"`
	Cols   int    `toml:"cols"`
}

type groupTable struct {
	Name     string        `toml:"name"`
	Points   float64       `toml:"points"`
	Hidden   bool          `toml:"hidden"`
	Generate []recipeTable `toml:"generate"`
}

type recipeTable struct {
	reference.Recipe
	Name  string `toml:"name"`
	Count *int   `toml:"count"`
}

// isPlainName reports whether a name is safe for a file on every system.
func isPlainName(name string) bool {
	return len(name) <= 100 && strings.Trim(name, "_.-") == name && name != "" &&
		!strings.ContainsFunc(name, func(r rune) bool {
			return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_.-", r)
		})
}

const plainNameRule = "must be letters, digits, - and _"

func (p *Problem) configure(data []byte) error {
	table := problemTable{
		Limits: limitsTable{Output: "32MiB"},
		Output: reference.OutputFormat{WithStart: true, OtherText: reference.RejectText},
	}
	file, err := settings.Decode(p.path("problem.toml"), data, problemFormat, &table)
	if err != nil {
		return err
	}
	p.Title, p.Seed, p.SlipCredit = cmp.Or(table.Title, p.Name), table.Seed, table.SlipCredit
	if !(p.SlipCredit >= 0 && p.SlipCredit <= 100) || p.SlipCredit > 0 && p.SlipCredit <= 1 {
		return file.Fault("slip_credit", "must be a percentage, such as 50 for half")
	}
	if p.Limits.Time, err = file.Duration("limits.time", table.Limits.Time); err != nil {
		return err
	}
	if p.Limits.Memory, err = file.Size("limits.memory", table.Limits.Memory, 16<<20); err != nil {
		return err
	}
	if p.Limits.Output, err = file.Size("limits.output", table.Limits.Output, 1<<10); err != nil {
		return err
	}
	p.Format = &reference.Format{MaxRows: table.Limits.Rows, MaxCols: table.Limits.Cols, Input: table.Input, Output: table.Output}
	if fault, ok := errors.AsType[*reference.SettingError](p.Format.Validate()); ok {
		return file.Fault(fault.Key, fault.Cause)
	}
	if len(table.Group) == 0 {
		return file.Fault("group", "a problem needs at least one [[group]]")
	}
	room := maxCases
	for i, group := range table.Group {
		if fault := p.addGroup(group, &room); fault != nil {
			return file.Fault(fmt.Sprintf("group[%d].%s", i, fault.Key), fault.Cause)
		}
	}
	return nil
}

func (p *Problem) addGroup(table groupTable, room *int) *reference.SettingError {
	switch {
	case !isPlainName(table.Name):
		return &reference.SettingError{Key: "name", Cause: plainNameRule}
	case p.group(table.Name) != nil:
		return &reference.SettingError{Key: "name", Cause: fmt.Sprintf("there is already a group %q", table.Name)}
	case !(table.Points >= 0 && table.Points <= 1e6):
		return &reference.SettingError{Key: "points", Cause: "must be from 0 to 1000000"}
	}
	group := &Group{Name: table.Name, Points: table.Points, Hidden: table.Hidden}
	p.Groups = append(p.Groups, group)
	used := map[string]bool{}
	for i, recipe := range table.Generate {
		fault := func(key, cause string) *reference.SettingError {
			return &reference.SettingError{Key: fmt.Sprintf("generate[%d].%s", i, key), Cause: cause}
		}
		if wrong, ok := errors.AsType[*reference.SettingError](recipe.Validate(p.Format)); ok {
			return fault(wrong.Key, wrong.Cause)
		}
		name, count := cmp.Or(recipe.Name, fmt.Sprintf("%s-%dx%d", recipe.Kind, recipe.Rows, recipe.Cols)), *cmp.Or(recipe.Count, new(1))
		if !isPlainName(name) {
			return fault("name", plainNameRule)
		}
		if *room -= count; count < 1 || *room < 0 {
			return fault("count", fmt.Sprintf("must be at least 1, and a problem's recipes may make %d cases in all", maxCases))
		}
		for n := 1; n <= count; n++ {
			// The first keeps its name, and so its maze, when the count is raised.
			c := &Case{Name: group.Name + "/" + name, Recipe: &recipe.Recipe, problem: p, group: group}
			if n > 1 {
				c.Name += fmt.Sprintf("-%d", n)
			}
			if used[strings.ToLower(c.Name)] {
				return fault("name", fmt.Sprintf("another recipe already makes %s; give this one a name, or raise the other's count", c.Name))
			}
			used[strings.ToLower(c.Name)], group.Cases = true, append(group.Cases, c)
		}
	}
	return nil
}
