package reference

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
)

// Text returns g in the clean form that programs are given.
func (f *Format) Text(g *Grid) []byte {
	in := &f.Input
	text := make([]byte, 0, 64+g.rows*(g.cols*(len(in.Free)+1)+1))
	switch in.Size {
	case SizeRowsCols:
		text = fmt.Appendf(text, "%d %d\n", g.rows, g.cols)
	case SizeSide:
		text = fmt.Appendf(text, "%d\n", g.rows)
	case SizeNone:
	}
	if in.Ends == EndsBeforeGrid {
		text = in.appendEnds(text, g)
	}
	text = in.appendRows(text, g)
	if in.Ends == EndsAfterGrid {
		text = in.appendEnds(text, g)
	}
	return text
}

func (in *InputFormat) appendEnds(text []byte, g *Grid) []byte {
	for _, end := range []Cell{g.Start, g.Exit} {
		text = fmt.Appendf(text, "%d %d\n", end.Row+in.Origin, end.Col+in.Origin)
	}
	return text
}

func (in *InputFormat) appendRows(text []byte, g *Grid) []byte {
	symbols := in.symbols()
	spaced := in.Cells == CellsSpaced
	start, exit := -1, -1
	if in.Ends == EndsMarked {
		start, exit = g.index(g.Start), g.index(g.Exit)
	}
	for first := 0; first < len(g.walls); first += g.cols {
		for i := first; i < first+g.cols; i++ {
			symbol := symbolFree
			if g.walls[i] {
				symbol = symbolWall
			}
			switch i {
			case start:
				symbol = symbolStart
			case exit:
				symbol = symbolExit
			}
			if spaced && i > first {
				text = append(text, ' ')
			}
			text = appendShort(text, symbols[symbol])
		}
		text = append(text, '\n')
	}
	return text
}

// appendShort is append, but far quicker for a string of one byte.
func appendShort(text []byte, s string) []byte {
	if len(s) == 1 {
		return append(text, s[0])
	}
	return append(text, s...)
}

// appendNumber is strconv.AppendInt, but quicker for the coordinates of most mazes.
func appendNumber(text []byte, n int) []byte {
	u := uint32(n) // which divides faster
	switch {
	case n >= 100 && n < 1000:
		return append(text, byte('0'+u/100), byte('0'+u/10%10), byte('0'+u%10))
	case n >= 1000 && n < 10000:
		return append(text, byte('0'+u/1000), byte('0'+u/100%10), byte('0'+u/10%10), byte('0'+u%10))
	}
	return strconv.AppendInt(text, int64(n), 10)
}

// Answer returns what the reference prints for a path, or for nil, no path.
func (f *Format) Answer(path *Path) []byte {
	out := &f.Output
	if path == nil {
		if len(out.NoPath) == 0 {
			return nil
		}
		return []byte(out.NoPath[0] + "\n")
	}
	var text []byte
	if out.Heading != "" {
		text = append(text, out.Heading+"\n"...)
	}
	for _, part := range out.Parts {
		switch part {
		case PartLength:
			text = fmt.Appendf(text, "%d\n", len(path.Moves))
		case PartMoves:
			text = fmt.Appendf(text, "%s\n", path.Moves)
		case PartCells:
			text = slices.Grow(text, (len(path.Moves)+1)*f.widestCell())
			text = out.appendCells(text, path)
		}
	}
	return text
}

// widestCell returns the most bytes that a cell and its separator take.
func (f *Format) widestCell() int {
	cell := appendCell(nil, f.Output.Cell, Cell{Row: f.MaxRows, Col: f.MaxCols}, 0)
	return len(cell) + max(1, len(f.Output.Separator))
}

func (o *OutputFormat) appendCells(text []byte, path *Path) []byte {
	separator := cmp.Or(o.Separator, "\n")
	before := len(text)
	skip := !o.WithStart
	for c := range path.Cells() {
		if skip {
			skip = false
			continue
		}
		if len(text) > before {
			text = appendShort(text, separator)
		}
		text = appendCell(text, o.Cell, c, o.Origin)
	}
	if len(text) > before {
		text = append(text, '\n')
	}
	return text
}

func appendCell(text []byte, pattern string, c Cell, origin int) []byte {
	for i := range len(pattern) {
		switch pattern[i] {
		case 'r':
			text = appendNumber(text, c.Row+origin)
		case 'c':
			text = appendNumber(text, c.Col+origin)
		default:
			text = append(text, pattern[i])
		}
	}
	return text
}

// Origin returns the number that students know the first row and column by.
func (f *Format) Origin() int {
	if f.Output.Has(PartCells) {
		return f.Output.Origin
	}
	return max(f.Input.Origin, f.Output.Origin)
}
