package reference

import "slices"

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

// Indexes into InputFormat.symbols.
const (
	symbolFree = iota
	symbolWall
	symbolStart
	symbolExit
)

// symbols returns the texts that a cell may have.
func (in *InputFormat) symbols() []string {
	if in.Ends == EndsMarked {
		return []string{in.Free, in.Wall, in.Start, in.Exit}
	}
	return []string{in.Free, in.Wall}
}
