// Package drawing draws a maze with paths on it, as text and as SVG.
package drawing

import (
	"iter"
	"slices"

	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/reference"
)

type cell = reference.Cell

// A Scene is as much of a maze as any drawing shows, with its paths. It is small whatever
// the maze's size, needs no problem to be drawn, and may be stored as JSON.
type Scene struct {
	Rows   int  `json:"rows"`
	Cols   int  `json:"cols"`
	Origin int  `json:"origin"` // what the student calls the first row and column
	Start  cell `json:"start"`
	Exit   cell `json:"exit"`
	// Number is the maze's, from 1, if its input has several.
	Number int `json:"number,omitempty"`
	// Focus is the cell that a drawing of a big maze is centred on.
	Focus cell `json:"focus"`
	// Walls has a # or a . for each cell near the focus, from Corner on.
	Corner cell     `json:"corner"`
	Walls  []string `json:"walls"`

	// Yours is the end of a failed run's path, and Fault is where it first goes wrong, if at one cell.
	Yours []cell `json:"yours,omitempty"`
	Fault *cell  `json:"fault,omitempty"`
	// Marks are those that it put on a printed maze, which need not make a path.
	Marks []cell `json:"marks,omitempty"`
	// Shortest is the part of a shortest path near the focus. It is nil if there is no path.
	Shortest []cell `json:"shortest"`
}

// mostShown is the most rows or columns that a drawing has.
const mostShown = 41

// reasonsAtACell are those for which the last cell of a trail is itself the fault.
var reasonsAtACell = []judge.Reason{"wrong-start", "off-grid", "wall", "bad-step", "wrong-end"}

// NewScene sets a failed trial's path, if there is one, beside the best. The trial may be nil.
func NewScene(format *reference.Format, g *reference.Grid, best *reference.Path, failed *judge.Trial) *Scene {
	s := &Scene{Rows: g.Rows(), Cols: g.Cols(), Origin: format.Origin(), Start: g.Start, Exit: g.Exit, Focus: g.Start}
	if failed != nil && showsPath(failed) {
		s.follow(failed)
	}
	kept := s.window(mostShown, mostShown)
	s.Corner = cell{Row: kept.top, Col: kept.left}
	for row := kept.top; row < kept.bottom; row++ {
		var line []byte
		for col := kept.left; col < kept.right; col++ {
			mark := byte('#')
			if g.Free(cell{Row: row, Col: col}) {
				mark = '.'
			}
			line = append(line, mark)
		}
		s.Walls = append(s.Walls, string(line))
	}
	if best != nil {
		s.Shortest = kept.crop(best.Cells())
	}
	return s
}

// NewScenes is NewScene for an input. The last scene is of the maze whose answer is wrong, if that is known.
// The mazes before it come too if they are few and small, since they may be the cause.
func NewScenes(format *reference.Format, mazes []reference.Maze, failed *judge.Trial) []*Scene {
	const few, small = 3, 10
	if len(mazes) == 1 {
		return []*Scene{NewScene(format, mazes[0].Grid, mazes[0].Best, failed)}
	}
	shown := mazes
	knowsMaze := failed != nil && failed.Maze > 0
	if knowsMaze {
		shown = mazes[:failed.Maze]
	}
	isBig := func(maze reference.Maze) bool { return max(maze.Grid.Rows(), maze.Grid.Cols()) > small }
	first := 0
	switch {
	case len(shown) <= few && !slices.ContainsFunc(shown, isBig):
	case knowsMaze:
		first = len(shown) - 1
	default:
		shown = mazes[:1]
	}
	var scenes []*Scene
	for i := first; i < len(shown); i++ {
		var own *judge.Trial
		if knowsMaze && i+1 == failed.Maze {
			own = failed
		}
		scene := NewScene(format, shown[i].Grid, shown[i].Best, own)
		scene.Number = i + 1
		scenes = append(scenes, scene)
	}
	return scenes
}

// showsPath is false for a trail that has only the start, which the program need not have printed.
func showsPath(failed *judge.Trial) bool {
	isOwn := failed.Reason == "wrong-start" || len(failed.Marks) > 0
	return len(failed.Trail) > 1 || len(failed.Trail) == 1 && isOwn
}

func (s *Scene) follow(failed *judge.Trial) {
	s.Yours = failed.Trail
	s.Marks = failed.Marks
	last := len(s.Yours) - 1
	if slices.Contains(reasonsAtACell, failed.Reason) {
		s.Fault = &s.Yours[last]
	}
	switch {
	case s.whole().holds(s.Yours[last]):
		s.Focus = s.Yours[last]
	case last > 0:
		s.Focus = s.Yours[last-1]
	}
}

// Cells returns the size of the whole maze.
func (s *Scene) Cells() int { return s.Rows * s.Cols }

func (s *Scene) isFree(c cell) bool {
	row, col := c.Row-s.Corner.Row, c.Col-s.Corner.Col
	isKept := row >= 0 && row < len(s.Walls) && col >= 0 && col < len(s.Walls[row])
	return isKept && s.Walls[row][col] == '.'
}

// A window is the part of a grid that is drawn. It may reach one cell outside, to show a step off the edge.
type window struct{ top, left, bottom, right int }

func (w window) holds(c cell) bool {
	return c.Row >= w.top && c.Row < w.bottom && c.Col >= w.left && c.Col < w.right
}

// crop keeps the cells of a path that are in the window. Of each stretch outside it keeps one, to break the line.
func (w window) crop(path iter.Seq[cell]) []cell {
	kept := []cell{}
	wasInside := false
	for c := range path {
		if wasInside || w.holds(c) {
			kept = append(kept, c)
		}
		wasInside = w.holds(c)
	}
	return kept
}

func (s *Scene) whole() window { return window{bottom: s.Rows, right: s.Cols} }

// window returns at most rows by cols cells round the focus.
func (s *Scene) window(rows, cols int) window {
	w := s.whole()
	withRim := window{top: -1, left: -1, bottom: s.Rows + 1, right: s.Cols + 1}
	if s.Fault != nil && withRim.holds(*s.Fault) {
		w.top = min(w.top, s.Fault.Row)
		w.left = min(w.left, s.Fault.Col)
		w.bottom = max(w.bottom, s.Fault.Row+1)
		w.right = max(w.right, s.Fault.Col+1)
	}
	w.top = max(w.top, min(s.Focus.Row-rows/2, w.bottom-rows))
	w.left = max(w.left, min(s.Focus.Col-cols/2, w.right-cols))
	w.bottom = min(w.bottom, w.top+rows)
	w.right = min(w.right, w.left+cols)
	return w
}

var cropped = message.Define("drawing.cropped", "part of the {rows}×{cols} maze")

// cropNote says that a window shows only a part of the grid, or nothing if it shows all.
func (s *Scene) cropNote(w window) message.Message {
	if w.holds(cell{}) && w.holds(cell{Row: s.Rows - 1, Col: s.Cols - 1}) {
		return message.Message{}
	}
	return cropped.Int("rows", s.Rows).Int("cols", s.Cols)
}
