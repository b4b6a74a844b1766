package judge

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.com/mazejudge/judge/internal/settings"
	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/reference"
)

// problemFormat is the newest format_version of problem.toml.
const problemFormat = 2

const (
	maxCases  = 20_000
	maxPoints = 1_000_000
)

type problemTable struct {
	FormatVersion int                   `toml:"format_version"`
	Title         string                `toml:"title"`
	Seed          string                `toml:"seed"`
	SlipCredit    float64               `toml:"slip_credit"`
	Hints         Hints                 `toml:"hints"`
	Limits        limitsTable           `toml:"limits"`
	Input         reference.InputFormat `toml:"input"`
	Output        outputTable           `toml:"output"`
	Build         buildTable            `toml:"build"`
	Group         []groupTable          `toml:"group"`
}

type limitsTable struct {
	Time    string `toml:"time"`
	Memory  string `toml:"memory"`
	Output  string `toml:"output"`
	Rows    int    `toml:"rows"`
	Cols    int    `toml:"cols"`
	MinRows int    `toml:"min_rows"`
	MinCols int    `toml:"min_cols"`
}

type outputTable struct {
	reference.OutputFormat
	Shortest bool `toml:"shortest"`
}

type buildTable struct {
	WindowsHabits bool `toml:"windows_habits"`
}

type groupTable struct {
	Name     string        `toml:"name"`
	Points   float64       `toml:"points"`
	Hidden   bool          `toml:"hidden"`
	Scoring  Scoring       `toml:"scoring"`
	Shortest *bool         `toml:"shortest"`
	Generate []recipeTable `toml:"generate"`
}

type recipeTable struct {
	reference.Recipe
	Name  string `toml:"name"`
	Count *int   `toml:"count"`
}

var (
	wantPercentage = message.Define("problem.want-percentage", "must be a percentage, such as 50 for half")
	wantHints      = message.Define("problem.want-hints", `must be "line", "fix" or "none"`)
	wantScoring    = message.Define("problem.want-scoring", `must be "all" or "each"`)
	wantVersion    = message.Define("problem.want-version",
		"this setting needs format_version = {version} at the top of the file")
	wantGroup     = message.Define("problem.want-group", "a problem needs at least one [[group]]")
	wantPlainName = message.Define("problem.want-plain-name", "must be letters, digits, - and _")
	wantPoints    = message.Define("problem.want-points", "must be from 0 to {most}")
	wantCount     = message.Define("problem.want-count",
		"must be at least 1, and a problem's recipes may make {most} cases in all")
	groupTaken = message.Define("problem.group-taken", "there is already a group {name:quoted}")
	caseTaken  = message.Define("problem.case-taken",
		"another recipe already makes {name}; give this one a name, or raise the other's count")
)

// isPlainName reports whether a name is safe for a file on every system.
func isPlainName(name string) bool {
	const longest, marks = 100, "_.-"
	isOdd := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(marks, r)
	}
	hasMarkAtAnEnd := strings.Trim(name, marks) != name
	return name != "" && len(name) <= longest && !hasMarkAtAnEnd && !strings.ContainsFunc(name, isOdd)
}

// A configuration fills a problem in from its problem.toml.
type configuration struct {
	problem *Problem
	file    *settings.File
	made    map[groupAndCase]bool // the generated cases so far
}

type groupAndCase struct {
	group *Group
	name  string // in lower case, since some disks do not tell the cases apart
}

func (p *Problem) configure(data []byte) error {
	table := problemTable{
		Hints:  HintLine,
		Limits: limitsTable{Output: "32MiB"},
		Build:  buildTable{WindowsHabits: true},
		Output: outputTable{
			OutputFormat: reference.OutputFormat{WithStart: true, OtherText: reference.RejectText},
			Shortest:     true,
		},
	}
	file, err := settings.Decode(p.path("problem.toml"), data, problemFormat, &table)
	if err != nil {
		return err
	}
	p.isFormatOne = table.FormatVersion == 1
	p.Title = cmp.Or(table.Title, p.Name)
	p.Seed = table.Seed
	p.SlipCredit = table.SlipCredit
	// A number up to 1 was probably meant as a fraction.
	isPercentage := p.SlipCredit == 0 || p.SlipCredit > 1 && p.SlipCredit <= 100
	if !isPercentage {
		return file.Refuse("slip_credit", wantPercentage)
	}
	p.StandardOnly = !table.Build.WindowsHabits
	p.Hints = table.Hints
	if !slices.Contains([]Hints{HintNone, HintLine, HintFix}, p.Hints) {
		return file.Refuse("hints", wantHints)
	}
	c := &configuration{problem: p, file: file, made: map[groupAndCase]bool{}}
	if err := c.setLimits(table.Limits); err != nil {
		return err
	}
	p.Format = table.format()
	if err := c.withLine("", p.Format.Validate()); err != nil {
		return err
	}
	if len(table.Group) == 0 {
		return file.Refuse("group", wantGroup)
	}
	for i, group := range table.Group {
		if err := c.addGroup(fmt.Sprintf("group[%d].", i), group); err != nil {
			return err
		}
	}
	later := p.laterSetting()
	if later != "" && table.FormatVersion < problemFormat {
		return file.Refuse(later, wantVersion.Int("version", problemFormat))
	}
	return nil
}

// format gives a default that is written out the value of one that is left out, so that the two are alike everywhere.
func (t *problemTable) format() *reference.Format {
	f := &reference.Format{
		MaxRows: t.Limits.Rows,
		MaxCols: t.Limits.Cols,
		MinRows: unless(1, t.Limits.MinRows),
		MinCols: unless(1, t.Limits.MinCols),
		Input:   t.Input,
		Output:  t.Output.OutputFormat,
	}
	f.Input.Mazes = unless(reference.MazesOne, f.Input.Mazes)
	f.Output.LengthIn = unless(reference.InSteps, f.Output.LengthIn)
	f.Output.AnyPath = !t.Output.Shortest
	if f.Output.Has(reference.PartMaze) {
		f.Output.Mark = cmp.Or(f.Output.Mark, "*")
	}
	return f
}

// unless returns a value, or the zero value in place of the default.
func unless[T comparable](byDefault, value T) (kept T) {
	if value != byDefault {
		kept = value
	}
	return kept
}

func (c *configuration) setLimits(table limitsTable) (err error) {
	const leastMemory, leastOutput = 16 << 20, 1 << 10
	limits := &c.problem.Limits
	limits.Time, err = c.file.Duration("limits.time", table.Time)
	if err != nil {
		return err
	}
	limits.Memory, err = c.file.Size("limits.memory", table.Memory, leastMemory)
	if err != nil {
		return err
	}
	limits.Output, err = c.file.Size("limits.output", table.Output, leastOutput)
	return err
}

// withLine adds the file and the line to the fault of a setting, whose key comes after prefix.
func (c *configuration) withLine(prefix string, err error) error {
	if fault, ok := errors.AsType[*reference.SettingError](err); ok {
		return c.file.Refuse(prefix+fault.Key, fault.CauseMessage())
	}
	return err
}

func (c *configuration) addGroup(prefix string, table groupTable) error {
	pointsFit := table.Points >= 0 && table.Points <= maxPoints
	switch {
	case !isPlainName(table.Name):
		return c.file.Refuse(prefix+"name", wantPlainName)
	case c.problem.group(table.Name) != nil:
		return c.file.Refuse(prefix+"name", groupTaken.Text("name", table.Name))
	case !pointsFit:
		return c.file.Refuse(prefix+"points", wantPoints.Int("most", maxPoints))
	case !slices.Contains([]Scoring{"", ScoreAll, ScoreEach}, table.Scoring):
		return c.file.Refuse(prefix+"scoring", wantScoring)
	}
	group := &Group{Name: table.Name, Points: table.Points, Hidden: table.Hidden, Scoring: unless(ScoreAll, table.Scoring)}
	group.AnyPath = c.problem.Format.Output.AnyPath
	if table.Shortest != nil {
		group.AnyPath = !*table.Shortest
	}
	// The problem's own format is valid, so a fault can only be in this.
	if fault, ok := errors.AsType[*reference.SettingError](c.problem.formatOf(group).Validate()); ok {
		return c.file.Refuse(prefix+"shortest", fault.CauseMessage())
	}
	c.problem.Groups = append(c.problem.Groups, group)
	for i, recipe := range table.Generate {
		if err := c.addRecipe(fmt.Sprintf("%sgenerate[%d].", prefix, i), group, recipe); err != nil {
			return err
		}
	}
	return nil
}

func (c *configuration) addRecipe(prefix string, group *Group, table recipeTable) error {
	if err := c.withLine(prefix, table.Validate(c.problem.Format)); err != nil {
		return err
	}
	table.Mazes = unless(1, table.Mazes)
	stem := cmp.Or(table.Name, fmt.Sprintf("%s-%dx%d", table.Kind, table.Rows, table.Cols))
	if !isPlainName(stem) {
		return c.file.Refuse(prefix+"name", wantPlainName)
	}
	count := 1
	if table.Count != nil {
		count = *table.Count
	}
	if count < 1 || count > maxCases-len(c.made) {
		return c.file.Refuse(prefix+"count", wantCount.Int("most", maxCases))
	}
	for n := 1; n <= count; n++ {
		name := group.Name + "/" + stem
		if n > 1 { // the first keeps its name, and so its maze, when the count is raised
			name += fmt.Sprintf("-%d", n)
		}
		folded := groupAndCase{group: group, name: strings.ToLower(name)}
		if c.made[folded] {
			return c.file.Refuse(prefix+"name", caseTaken.Text("name", name))
		}
		c.made[folded] = true
		group.Cases = append(group.Cases, &Case{Name: name, Recipe: &table.Recipe, problem: c.problem, group: group})
	}
	return nil
}
