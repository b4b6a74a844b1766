package reference

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/htmlindex"
)

// A Format says how a problem writes its mazes and their answers. Its fields
// mirror problem.toml. Call [Format.Validate] before using one made by hand.
type Format struct {
	MaxRows, MaxCols int
	Input            InputFormat
	Output           OutputFormat
}

// InputFormat is the [input] table of problem.toml.
type InputFormat struct {
	Size   SizeStyle `toml:"size"`
	Cells  CellStyle `toml:"cells"`
	Wall   string    `toml:"wall"`
	Free   string    `toml:"free"`
	Ends   EndStyle  `toml:"ends"`
	Start  string    `toml:"start"`
	Exit   string    `toml:"exit"`
	Origin int       `toml:"origin"`
}

// OutputFormat is the [output] table of problem.toml.
type OutputFormat struct {
	Parts     []Part     `toml:"parts"`
	Cell      string     `toml:"cell"`
	Origin    int        `toml:"origin"`
	WithStart bool       `toml:"with_start"`
	OtherText TextPolicy `toml:"other_text"`
	Heading   string     `toml:"heading"`
	Separator string     `toml:"separator"`
	NoPath    []string   `toml:"no_path"`
	Encodings []string   `toml:"encodings"`
	// Alphabetical accepts only the shortest path whose moves come first in the alphabet.
	Alphabetical bool `toml:"alphabetical"`
}

// A SizeStyle says how an input states its size.
type SizeStyle string

// The size styles.
const (
	SizeRowsCols SizeStyle = "rows cols"
	SizeSide     SizeStyle = "side"
	SizeNone     SizeStyle = "none"
)

// A CellStyle says whether spaces stand between the cells of a row.
type CellStyle string

// The cell styles.
const (
	CellsSpaced CellStyle = "spaced"
	CellsPacked CellStyle = "packed"
)

// An EndStyle says how an input gives the start and the exit.
type EndStyle string

// The end styles.
const (
	EndsMarked     EndStyle = "marked"
	EndsAfterGrid  EndStyle = "after-grid"
	EndsBeforeGrid EndStyle = "before-grid"
	EndsCorners    EndStyle = "corners"
)

// A Part is one piece of an answer.
type Part string

// The parts of an answer.
const (
	PartLength Part = "length"
	PartCells  Part = "cells"
	PartMoves  Part = "moves"
)

// A TextPolicy says what becomes of output that is no part of the answer.
type TextPolicy string

// The text policies.
const (
	RejectText TextPolicy = "reject"
	IgnoreText TextPolicy = "ignore"
)

// Has reports whether answers include the part.
func (o *OutputFormat) Has(part Part) bool { return slices.Contains(o.Parts, part) }

// A SettingError names a key of problem.toml and what is wrong with its value.
type SettingError struct {
	Key   string // dotted, such as "input.size"
	Cause string
}

func (e *SettingError) Error() string { return e.Key + ": " + e.Cause }

// No problem may ask for more than this.
const (
	maxSide   = 100_000
	maxCells  = 25_000_000
	maxPhrase = 200
)

// punctuation is what may stand round a cell's numbers and between cells.
const punctuation = `[[:punct:]\s]*`

var (
	cellPattern = regexp.MustCompile(`^` + punctuation + `(r[[:punct:] ]+c|c[[:punct:] ]+r)` + punctuation + `$`)
	onlyMarks   = regexp.MustCompile(`^` + punctuation + `$`)
	likeAnswer  = regexp.MustCompile(`^\s*(\d+|[DLRU]+|)\s*$`)
	symbol      = regexp.MustCompile(`^[[:graph:]]{1,8}$`)
)

// Validate returns a [*SettingError] for the first setting that cannot work.
func (f *Format) Validate() error {
	var v validation
	v.need(f.MaxRows >= 1 && f.MaxRows <= maxSide, "limits.rows", fmt.Sprintf("must be from 1 to %d", maxSide))
	v.need(f.MaxCols >= 1 && f.MaxCols <= maxSide, "limits.cols", fmt.Sprintf("must be from 1 to %d", maxSide))
	v.need(f.MaxRows*f.MaxCols <= maxCells, "limits.rows", fmt.Sprintf("rows times cols must be at most %d", maxCells))
	f.Input.validate(&v)
	f.Output.validate(&v)
	return v.err
}

func (in *InputFormat) validate(v *validation) {
	oneOf(v, "input.size", in.Size, SizeRowsCols, SizeSide, SizeNone)
	oneOf(v, "input.cells", in.Cells, CellsSpaced, CellsPacked)
	oneOf(v, "input.ends", in.Ends, EndsMarked, EndsAfterGrid, EndsBeforeGrid, EndsCorners)
	v.need(in.Origin == 0 || in.Origin == 1, "input.origin", "must be 0 or 1")
	symbols := in.symbols()
	for i, text := range symbols {
		key := "input." + symbolNames[i]
		v.need(symbol.MatchString(text), key, "must be 1 to 8 ASCII characters without spaces")
		v.need(in.Cells != CellsPacked || len(text) == 1, key, `must be one character when cells = "packed"`)
		v.need(!slices.Contains(symbols[:i], text), key, fmt.Sprintf("%q already has another meaning", text))
	}
	v.need(in.Ends == EndsMarked || in.Start == "", "input.start", `goes only with ends = "marked"`)
	v.need(in.Ends == EndsMarked || in.Exit == "", "input.exit", `goes only with ends = "marked"`)
}

// Indexes into InputFormat.symbols.
const (
	symbolFree = iota
	symbolWall
	symbolStart
	symbolExit
)

var symbolNames = [...]string{"free", "wall", "start", "exit"}

func (in *InputFormat) symbols() []string {
	if in.Ends == EndsMarked {
		return []string{in.Free, in.Wall, in.Start, in.Exit}
	}
	return []string{in.Free, in.Wall}
}

func (o *OutputFormat) validate(v *validation) {
	v.need(len(o.Parts) > 0, "output.parts", `must list at least one of "length", "cells" and "moves"`)
	for i, part := range o.Parts {
		oneOf(v, "output.parts", part, PartLength, PartCells, PartMoves)
		v.need(!slices.Contains(o.Parts[:i], part), "output.parts", fmt.Sprintf("lists %q twice", part))
	}
	v.need(o.Cell == "" && !o.Has(PartCells) || cellPattern.MatchString(o.Cell), "output.cell",
		`must be r and c with spaces or punctuation, such as "r c" or "(r,c)"`)
	v.need(o.Origin == 0 || o.Origin == 1, "output.origin", "must be 0 or 1")
	oneOf(v, "output.other_text", o.OtherText, RejectText, IgnoreText)
	v.need(onlyMarks.MatchString(o.Separator), "output.separator", `must be spaces or punctuation, such as " " or "->"`)
	v.need(!o.Alphabetical || o.Has(PartCells) || o.Has(PartMoves), "output.alphabetical", `needs "moves" or "cells" among the parts`)
	phrase := func(key, text string) {
		v.need(len(text) <= maxPhrase, key, fmt.Sprintf("must be at most %d bytes long", maxPhrase))
		v.need(!likeAnswer.MatchString(text), key, fmt.Sprintf("%q cannot be told from an answer; use a word or -1", text))
	}
	if o.Heading != "" {
		phrase("output.heading", o.Heading)
	}
	for _, text := range o.NoPath {
		phrase("output.no_path", text)
		v.need(!strings.EqualFold(text, o.Heading), "output.no_path", fmt.Sprintf("%q is also the heading", text))
	}
	for _, name := range o.Encodings {
		_, err := htmlindex.Get(name)
		v.need(err == nil && !strings.HasPrefix(strings.ToLower(name), "utf-16"), "output.encodings",
			fmt.Sprintf(`%q is not an encoding that programs print; try "utf-8", "gbk" or "shift_jis"`, name))
	}
}

// validation keeps the first fault of a series of tests.
type validation struct{ err error }

func (v *validation) need(ok bool, key, cause string) {
	if !ok && v.err == nil {
		v.err = &SettingError{key, cause}
	}
}

func oneOf[T ~string](v *validation, key string, value T, allowed ...T) {
	if slices.Contains(allowed, value) {
		return
	}
	quoted := make([]string, len(allowed))
	for i, name := range allowed {
		quoted[i] = strconv.Quote(string(name))
	}
	cause := "must be one of " + strings.Join(quoted, ", ")
	if value != "" {
		cause += fmt.Sprintf(", not %q", value)
	}
	v.need(false, key, cause)
}

// Solve returns the shortest path through g, which is nil if there is none, or
// an error that says why g is no valid input in this format.
func (f *Format) Solve(g *Grid) (*Path, error) {
	if err := f.admitsSize(g.rows, g.cols); err != nil {
		return nil, err
	}
	switch {
	case !g.Free(g.Start) || !g.Free(g.Exit):
		return nil, errors.New("the start and the exit must be free cells")
	case f.Input.Ends == EndsMarked && g.Start == g.Exit:
		return nil, errors.New("the start and the exit must be different cells, since each has its own mark")
	case f.Input.Ends == EndsCorners && (g.Start != Cell{} || g.Exit != Cell{g.rows - 1, g.cols - 1}):
		return nil, errors.New("this problem goes from the top left corner to the bottom right one")
	}
	path := g.ShortestPath()
	if path == nil && len(f.Output.NoPath) == 0 {
		return nil, errors.New("no path leads from the start to the exit, and this problem promises one; remove a wall")
	}
	return path, nil
}

func (f *Format) admitsSize(rows, cols int) error {
	switch {
	case rows < 1 || cols < 1:
		return fmt.Errorf("the size is %d×%d, but a maze needs at least one row and one column", rows, cols)
	case rows > f.MaxRows || cols > f.MaxCols:
		return fmt.Errorf("the size is %d×%d, but this problem allows at most %d×%d", rows, cols, f.MaxRows, f.MaxCols)
	case f.Input.Size == SizeSide && rows != cols:
		return fmt.Errorf("the size is %d×%d, but this problem's mazes are square", rows, cols)
	case f.Input.Size == SizeNone && (rows != f.MaxRows || cols != f.MaxCols):
		return fmt.Errorf("the size is %d×%d, but this problem's mazes are always %d×%d", rows, cols, f.MaxRows, f.MaxCols)
	}
	return nil
}
