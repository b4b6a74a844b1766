package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/mazejudge/judge"
	"example.com/mazejudge/reference"
)

type cell = reference.Cell

// A window is the part of a grid that is drawn. It may reach one cell outside, to show a step off the edge.
type window struct{ top, left, bottom, right int }

func (w window) holds(c cell) bool {
	return c.Row >= w.top && c.Row < w.bottom && c.Col >= w.left && c.Col < w.right
}

// A panel is one drawing of a maze with one path on it.
type panel struct {
	title string
	path  []cell
	bad   *cell // where the path first goes wrong
}

// A picture is a maze drawn once for each of its panels.
type picture struct {
	grid   *reference.Grid
	origin int
	focus  cell
	panels []panel
}

// newPicture sets a failed run's path, if it has one, beside a shortest.
func newPicture(format *reference.Format, g *reference.Grid, result *judge.CaseResult) *picture {
	p := &picture{grid: g, origin: format.Origin(), focus: g.Start}
	if result != nil && len(result.Trail) > 0 && (len(result.Trail) > 1 || result.Reason == "wrong-start") {
		yours := panel{title: "yours", path: result.Trail}
		last := result.Trail[len(result.Trail)-1]
		if slices.Contains([]judge.Reason{"wrong-start", "off-grid", "wall", "bad-step", "wrong-end"}, result.Reason) {
			yours.bad = &last
		}
		if p.focus = last; !g.Contains(last) {
			p.focus = g.Start
			if len(result.Trail) > 1 {
				p.focus = result.Trail[len(result.Trail)-2]
			}
		}
		p.panels = append(p.panels, yours)
	}
	shortest := panel{title: "no path"}
	if best := g.ShortestPath(); best != nil {
		shortest = panel{title: "a shortest", path: slices.Collect(best.Cells())}
	}
	p.panels = append(p.panels, shortest)
	return p
}

// window returns at most rows by cols cells round the focus.
func (p *picture) window(rows, cols int) window {
	w := window{0, 0, p.grid.Rows(), p.grid.Cols()}
	if bad := p.panels[0].bad; bad != nil && (window{-1, -1, w.bottom + 1, w.right + 1}).holds(*bad) {
		w = window{min(0, bad.Row), min(0, bad.Col), max(w.bottom, bad.Row+1), max(w.right, bad.Col+1)}
	}
	w.top = max(w.top, min(p.focus.Row-rows/2, w.bottom-rows))
	w.left = max(w.left, min(p.focus.Col-cols/2, w.right-cols))
	w.bottom, w.right = min(w.bottom, w.top+rows), min(w.right, w.left+cols)
	return w
}

// cropNote says which part of the grid a window shows, or nothing if it shows all.
func (p *picture) cropNote(w window) string {
	if w.holds(cell{}) && w.holds(cell{Row: p.grid.Rows() - 1, Col: p.grid.Cols() - 1}) {
		return ""
	}
	return fmt.Sprintf("part of the %d×%d maze", p.grid.Rows(), p.grid.Cols())
}

// text draws the panels side by side, in at most rows lines of cells.
func (p *picture) text(rows int) string {
	const indent, gap = "    ", "     "
	digits := func(n int) int { return len(strconv.Itoa(n)) }
	labelWidth := max(digits(p.grid.Rows()+p.origin), 2)
	room := (screenWidth-len(indent))/len(p.panels) - len(gap) - labelWidth
	w := p.window(rows, room/2)
	drawings := make([][]string, len(p.panels))
	for i, panel := range p.panels {
		drawings[i] = p.lines(panel, w, labelWidth)
	}
	var text strings.Builder
	width := max(labelWidth+2*(w.right-w.left)+2, labelWidth+len(" a shortest"))
	for row := range drawings[0] {
		line := indent
		for _, drawing := range drawings {
			line += fmt.Sprintf("%-*s", width+len(gap)-2, drawing[row])
		}
		text.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	legend := "S start, E exit, # wall, * path"
	if bad := p.panels[0].bad; bad != nil && w.holds(*bad) {
		legend += ", X first fault"
	}
	if note := p.cropNote(w); note != "" {
		legend += "; " + note
	}
	return text.String() + indent + "(" + legend + ")\n"
}

func (p *picture) lines(panel panel, w window, labelWidth int) []string {
	marks := map[cell]byte{}
	for _, c := range panel.path {
		if w.holds(c) {
			marks[c] = '*'
		}
	}
	marks[p.grid.Exit], marks[p.grid.Start] = 'E', 'S'
	if panel.bad != nil {
		marks[*panel.bad] = 'X'
	}
	margin := strings.Repeat(" ", labelWidth)
	lines := []string{margin + " " + panel.title, margin + p.columnLabels(w)}
	for row := w.top; row < w.bottom; row++ {
		line := fmt.Appendf(nil, "%*d", labelWidth, row+p.origin)
		for col := w.left; col < w.right; col++ {
			c := cell{Row: row, Col: col}
			mark := marks[c]
			switch {
			case mark != 0:
			case p.grid.Free(c):
				mark = '.'
			case p.grid.Contains(c):
				mark = '#'
			default:
				mark = ' '
			}
			line = append(line, ' ', mark)
		}
		lines = append(lines, string(line))
	}
	return lines
}

// columnLabels numbers every column while numbers have one digit, and otherwise every fifth.
func (p *picture) columnLabels(w window) string {
	labels, every := "", w.right-1+p.origin < 10
	for col := w.left; col < w.right; col++ {
		number, at := col+p.origin, 2*(col-w.left)+1
		if number < 0 {
			at--
		}
		if (every || number%5 == 0) && len(labels) <= at {
			labels += strings.Repeat(" ", at-len(labels)) + strconv.Itoa(number)
		}
	}
	return labels
}

// Maze describes a case in a line, and draws it with a shortest path.
func Maze(name string, format *reference.Format, g *reference.Grid, best *reference.Path) string {
	const rows = 40
	way := "no path"
	if best != nil {
		way = "shortest path " + Count(len(best.Moves), "step")
	}
	return fmt.Sprintf("%s: %d×%d, %s\n\n%s", Line(name), g.Rows(), g.Cols(), way, newPicture(format, g, nil).text(rows))
}
