package author

import (
	"bytes"
	"cmp"
	_ "embed" // for the template
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/template"

	"example.com/mazejudge/cmd/internal/disk"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/reference"
)

// A plan is the problem.toml of a problem that begins as a format alone.
type plan struct {
	*reference.Format
	Version int
	Seed    string
	Groups  []plannedGroup
	locale  locale.Locale
}

type plannedGroup struct {
	Name    string
	Comment message.Message
	Points  int
	Recipes []RecipeSettings
}

func newPlan(f *reference.Format, l locale.Locale) *plan {
	const newestVersion = 2
	withLoops := "shortest"
	if f.Output.AnyPath {
		withLoops = "loops"
	}
	return &plan{Format: f, Version: newestVersion, Seed: newSeed(), locale: l, Groups: []plannedGroup{
		{"sample", sampleComment, 0, nil},
		{"basic", basicComment, 20, fitted(f, basicRecipes)},
		{withLoops, loopsComment, 30, fitted(f, loopRecipes)},
		{"edge", edgeComment, 20, fitted(f, edgeRecipes(f))},
		{"large", largeComment, 30, fitted(f, largeRecipes(f))},
	}}
}

var (
	basicRecipes = []reference.Recipe{
		{Kind: reference.Perfect, Rows: 7, Cols: 10, Mazes: 1},
		{Kind: reference.Perfect, Rows: 10, Cols: 6},
		{Kind: reference.Perfect, Rows: 9, Cols: 9},
		{Kind: reference.Perfect, Rows: 10, Cols: 10, Ends: reference.Random},
	}
	loopRecipes = []reference.Recipe{
		{Kind: reference.Loops, Rows: 8, Cols: 9},
		{Kind: reference.Loops, Rows: 10, Cols: 9},
		{Kind: reference.Rooms, Rows: 9, Cols: 10},
		{Kind: reference.Scatter, Rows: 10, Cols: 8},
	}
)

func edgeRecipes(f *reference.Format) []reference.Recipe {
	recipes := []reference.Recipe{
		{Kind: reference.Open, Rows: 1, Cols: 10, Ends: reference.Random, Mazes: 1},
		{Kind: reference.Open, Rows: 10, Cols: 1, Ends: reference.Random, Mazes: 1},
		{Kind: reference.Scatter, Rows: 2, Cols: 2, Ends: reference.Random, Mazes: 10},
		{Kind: reference.Walled, Rows: 8, Cols: 10},
		{Kind: reference.Scatter, Rows: 7, Cols: 9, Ends: reference.Adjacent},
	}
	if f.Input.Ends == reference.EndsCorners {
		return recipes
	}
	return append(recipes, reference.Recipe{Kind: reference.Scatter, Rows: 6, Cols: 8, Ends: reference.Same})
}

func largeRecipes(f *reference.Format) []reference.Recipe {
	rows, cols := f.MaxRows, f.MaxCols
	return []reference.Recipe{
		{Kind: reference.Open, Rows: 20, Cols: 20, Mazes: 2},
		{Kind: reference.Rooms, Rows: max(10, rows/2), Cols: cols, Mazes: 2},
		{Kind: reference.Perfect, Rows: rows, Cols: max(10, cols/2), Mazes: 2},
		{Kind: reference.Loops, Rows: rows, Cols: cols, Mazes: 2},
		{Kind: reference.Scatter, Rows: rows, Cols: cols, Mazes: 2},
		{Kind: reference.Walled, Rows: rows, Cols: cols, Mazes: 1},
		{Kind: reference.Spiral, Rows: rows, Cols: cols, Mazes: 1},
		{Kind: reference.Open, Rows: rows, Cols: cols, Mazes: 1},
		{Kind: reference.Snake, Rows: rows, Cols: cols, Mazes: 1},
	}
}

// fitted brings recipes within a format's limits, and leaves out those that it cannot have.
func fitted(f *reference.Format, recipes []reference.Recipe) (kept []RecipeSettings) {
	const usualMazes = 3
	for i, recipe := range recipes {
		recipe.Mazes = cmp.Or(recipe.Mazes, usualMazes)
		if f.Input.Border {
			recipe.Rows += 2
			recipe.Cols += 2
		}
		if f.Input.Ends == reference.EndsCorners {
			recipe.Ends = ""
		}
		settings := RecipeSettings{Recipe: recipe.Fit(f)}
		if slices.ContainsFunc(kept, func(other RecipeSettings) bool { return other.stem() == settings.stem() }) {
			settings.Name = fmt.Sprintf("%s-%d", recipe.Kind, i+1)
		}
		if settings.Validate(f) == nil {
			kept = append(kept, settings)
		}
	}
	return kept
}

// stem returns the name of the recipe's first case.
func (r RecipeSettings) stem() string {
	return cmp.Or(r.Name, fmt.Sprintf("%s-%dx%d", r.Kind, r.Rows, r.Cols))
}

// drop removes the recipes of some cases. A group that has none left gives its points to the one before it.
func (p *plan) drop(cases []string) {
	kept := p.Groups[:1]
	for _, group := range p.Groups[1:] {
		group.Recipes = slices.DeleteFunc(group.Recipes, func(recipe RecipeSettings) bool {
			return slices.Contains(cases, group.Name+"/"+recipe.stem())
		})
		if len(group.Recipes) == 0 {
			kept[len(kept)-1].Points += group.Points
		} else {
			kept = append(kept, group)
		}
	}
	p.Groups = kept
}

//go:embed plan.toml.tmpl
var planText string

func planTemplate(l locale.Locale) *template.Template {
	return template.Must(template.New("problem.toml").Funcs(template.FuncMap{
		"key":     keyLine,
		"comment": func(text string) string { return "# " + strings.ReplaceAll(text, "\n", "\n# ") },
		"say":     l.Say,
		"t": func(id message.ID, arguments ...string) (string, error) {
			found, err := planComments.Find(id, arguments...)
			return l.Say(found), err
		},
	}).Parse(planText))
}

// keyLine writes a key with its comment. What JSON makes of a string, a number or a list of them is also TOML.
func keyLine(name string, value any, comment string) (string, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	line := name + " = " + strings.TrimSpace(text.String())
	if comment != "" {
		line = report.PadRight(line, 22) + "  # " + comment
	}
	return line, err
}

// writeTo writes problem.toml, and loads the problem.
func (p *plan) writeTo(folder string) (*judge.Problem, error) {
	var text bytes.Buffer
	if err := planTemplate(p.locale).Execute(&text, p); err != nil {
		return nil, err
	}
	if err := disk.Write(filepath.Join(folder, "problem.toml"), text.Bytes()); err != nil {
		return nil, err
	}
	return judge.Load(os.DirFS(folder), ".")
}
