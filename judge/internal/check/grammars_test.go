package check

import (
	"flag"
	"os"
	"strings"
	"testing"

	"example.com/mazejudge/reference"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.checks", "3000")
	os.Exit(m.Run())
}

func grammar(out reference.OutputFormat) *Grammar {
	return NewGrammar(&reference.Format{MaxRows: 9, MaxCols: 9, Output: out})
}

func parts(names ...reference.Part) []reference.Part { return names }

var (
	bare   = grammar(reference.OutputFormat{Parts: parts("cells"), Cell: "r c", WithStart: true, OtherText: "reject"})
	chatty = grammar(reference.OutputFormat{
		Parts:     parts("cells"),
		Cell:      "(r,c)",
		Origin:    1,
		OtherText: "ignore",
		Heading:   "最短的一条路径为:",
		NoPath:    []string{"无法从起点走到终点!", "无法从起点走到终点", "no path"},
		Encodings: []string{"gbk"},
	})
	moving = grammar(reference.OutputFormat{
		Parts:     parts("length", "moves"),
		Heading:   "YES",
		NoPath:    []string{"NO"},
		OtherText: "reject",
	})
	counting = grammar(reference.OutputFormat{Parts: parts("length"), NoPath: []string{"-1"}, OtherText: "ignore"})
	ordered  = grammar(reference.OutputFormat{Parts: parts("moves"), Alphabetical: true, OtherText: "ignore"})
	all      = grammar(reference.OutputFormat{
		Parts:     parts("cells", "length", "moves"),
		Cell:      "c,r",
		Separator: " -> ",
		WithStart: true,
		NoPath:    []string{"none"},
		OtherText: "reject",
	})
	grammars = []*Grammar{bare, chatty, moving, counting, ordered, all}
)

// Mazes for draw.
const (
	detour  = "S#E ..."
	square  = "S. .E"
	shut    = "S#E"
	staying = "S. .."
)

// draw makes a maze from rows with spaces between them. A lone S is both ends.
func draw(drawing string) Maze {
	rows := strings.Fields(drawing)
	g := reference.NewGrid(len(rows), len(rows[0]))
	for c := range g.Cells() {
		switch rows[c.Row][c.Col] {
		case '#':
			g.SetWall(c, true)
		case 'S':
			g.Start = c
		case 'E':
			g.Exit = c
		}
	}
	if !strings.Contains(drawing, "E") {
		g.Exit = g.Start
	}
	return solved(g)
}

func solved(g *reference.Grid) Maze { return Maze{Grid: g, Best: g.ShortestPath()} }
