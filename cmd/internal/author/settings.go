package author

import (
	"fmt"
	"path"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"example.com/mazejudge/judge"
	"example.com/mazejudge/reference"
)

// Settings is a problem.toml to be written. A key that a later release adds must be
// left out at its default, since older releases refuse keys that they do not know.
type Settings struct {
	FormatVersion int                   `toml:"format_version"`
	Title         string                `toml:"title"`
	Seed          string                `toml:"seed"`
	SlipCredit    float64               `toml:"slip_credit"`
	Hints         judge.Hints           `toml:"hints,omitempty"`
	Limits        LimitSettings         `toml:"limits"`
	Input         reference.InputFormat `toml:"input"`
	Output        OutputSettings        `toml:"output"`
	Build         *BuildSettings        `toml:"build,omitempty"`
	Groups        []GroupSettings       `toml:"group"`
}

// LimitSettings is the table [limits].
type LimitSettings struct {
	Time    string `toml:"time"`
	Memory  string `toml:"memory"`
	Output  string `toml:"output"`
	Rows    int    `toml:"rows"`
	Cols    int    `toml:"cols"`
	MinRows int    `toml:"min_rows,omitempty"`
	MinCols int    `toml:"min_cols,omitempty"`
}

// OutputSettings is the table [output].
type OutputSettings struct {
	reference.OutputFormat
	Shortest *bool `toml:"shortest,omitempty"`
}

// BuildSettings is the table [build].
type BuildSettings struct {
	WindowsHabits bool `toml:"windows_habits"`
}

// GroupSettings is one [[group]].
type GroupSettings struct {
	Name     string           `toml:"name"`
	Points   float64          `toml:"points"`
	Hidden   bool             `toml:"hidden,omitempty"`
	Scoring  judge.Scoring    `toml:"scoring,omitempty"`
	Shortest *bool            `toml:"shortest,omitempty"`
	Recipes  []RecipeSettings `toml:"generate,omitempty"`
}

// RecipeSettings is one recipe of a group.
type RecipeSettings struct {
	reference.Recipe
	Name  string `toml:"name,omitempty"`
	Count int    `toml:"count"`
}

// SettingsOf returns what a problem was loaded from. It reads no file, so no comment and no odd spelling gets in.
func SettingsOf(p *judge.Problem) Settings {
	settings := Settings{
		FormatVersion: p.FormatVersion(),
		Title:         PublicTitle(p),
		Seed:          p.Seed,
		SlipCredit:    p.SlipCredit,
		Limits: LimitSettings{
			Time:    p.Limits.Time.String(),
			Memory:  exactSize(p.Limits.Memory),
			Output:  exactSize(p.Limits.Output),
			Rows:    p.Format.MaxRows,
			Cols:    p.Format.MaxCols,
			MinRows: p.Format.MinRows,
			MinCols: p.Format.MinCols,
		},
		Input:  p.Format.Input,
		Output: OutputSettings{OutputFormat: p.Format.Output, Shortest: shortestUnless(false, p.Format.Output.AnyPath)},
	}
	if p.Hints != judge.HintLine {
		settings.Hints = p.Hints
	}
	if p.StandardOnly {
		settings.Build = &BuildSettings{WindowsHabits: false}
	}
	for _, group := range p.Groups {
		settings.Groups = append(settings.Groups, GroupSettings{
			Name:     group.Name,
			Points:   group.Points,
			Hidden:   group.Hidden,
			Scoring:  group.Scoring,
			Shortest: shortestUnless(p.Format.Output.AnyPath, group.AnyPath),
			Recipes:  recipesOf(group),
		})
	}
	return settings
}

// shortestUnless returns the key shortest for a rule, or nil if the rule is what it would be without the key.
func shortestUnless(anyPathByDefault, anyPath bool) *bool {
	if anyPath == anyPathByDefault {
		return nil
	}
	return new(!anyPath)
}

// TOML returns the text of problem.toml.
func (s Settings) TOML() ([]byte, error) { return toml.Marshal(s) }

// PublicTitle returns a problem's title. One without a title is called by its
// path on the author's machine, and only the last part of that is for others to see.
func PublicTitle(p *judge.Problem) string {
	if p.Title == p.Name {
		return path.Base(p.Name)
	}
	return p.Title
}

func exactSize(bytes int64) string {
	const mib = 1 << 20
	if bytes%mib == 0 {
		return fmt.Sprintf("%dMiB", bytes/mib)
	}
	return fmt.Sprintf("%dB", bytes)
}

// recipesOf folds the cases x, x-2 and x-3 back into one recipe with a count.
func recipesOf(group *judge.Group) []RecipeSettings {
	var recipes []RecipeSettings
	for _, c := range group.Cases {
		if c.Recipe == nil {
			continue
		}
		name := strings.TrimPrefix(c.Name, group.Name+"/")
		last := len(recipes) - 1
		if last >= 0 && recipes[last].makesNext(*c.Recipe, name) {
			recipes[last].Count++
		} else {
			recipes = append(recipes, RecipeSettings{Recipe: *c.Recipe, Name: name, Count: 1})
		}
	}
	return recipes
}

func (r RecipeSettings) makesNext(recipe reference.Recipe, name string) bool {
	return recipe == r.Recipe && name == fmt.Sprintf("%s-%d", r.Name, r.Count+1)
}
