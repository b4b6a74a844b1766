package reference

import (
	"fmt"

	"example.com/mazejudge/judge/message"
)

var (
	endsNotFree   = message.Define("maze.ends-not-free", "the start and the exit must be free cells")
	endsInOneCell = message.Define("maze.ends-in-one-cell",
		"the start and the exit must be different cells, since each has its own mark")
	endsNotInCorners = message.Define("maze.ends-not-in-corners",
		"this problem goes from the top left corner to the bottom right one")
	pathPromised = message.Define("maze.path-promised",
		"no path leads from the start to the exit, and this problem promises one; remove a wall")

	sizeEmpty     = message.Define("maze.empty", "the size is {size}, but a maze needs at least one row and one column")
	sizeTooBig    = message.Define("maze.too-big", "the size is {size}, but this problem allows at most {most}")
	sizeNotSquare = message.Define("maze.not-square", "the size is {size}, but this problem's mazes are square")
	sizeFixed     = message.Define("maze.fixed-size", "the size is {size}, but this problem's mazes are always {fixed}")
)

// Solve returns the shortest path through g, which is nil if there is none, or
// an error that says why g is no valid input in this format.
func (f *Format) Solve(g *Grid) (*Path, error) {
	if err := f.admitsSize(g.rows, g.cols); err != nil {
		return nil, err
	}
	inCorners := g.Start == Cell{} && g.Exit == g.lastCell()
	switch {
	case !g.Free(g.Start) || !g.Free(g.Exit):
		return nil, endsNotFree.Err(message.BadInput)
	case f.Input.Ends == EndsMarked && g.Start == g.Exit:
		return nil, endsInOneCell.Err(message.BadInput)
	case f.Input.Ends == EndsCorners && !inCorners:
		return nil, endsNotInCorners.Err(message.BadInput)
	}
	path := g.ShortestPath()
	if path == nil && len(f.Output.NoPath) == 0 {
		return nil, pathPromised.Err(message.BadInput)
	}
	return path, nil
}

func (f *Format) admitsSize(rows, cols int) error {
	var fault message.Message
	switch {
	case rows < 1 || cols < 1:
		fault = sizeEmpty.Text("size", sizeText(rows, cols))
	case rows > f.MaxRows || cols > f.MaxCols:
		fault = sizeTooBig.Text("size", sizeText(rows, cols)).Text("most", sizeText(f.MaxRows, f.MaxCols))
	case f.Input.Size == SizeSide && rows != cols:
		fault = sizeNotSquare.Text("size", sizeText(rows, cols))
	case f.Input.Size == SizeNone && (rows != f.MaxRows || cols != f.MaxCols):
		fault = sizeFixed.Text("size", sizeText(rows, cols)).Text("fixed", sizeText(f.MaxRows, f.MaxCols))
	default:
		return nil
	}
	return fault.Err(message.BadInput)
}

func sizeText(rows, cols int) string { return fmt.Sprintf("%d×%d", rows, cols) }
