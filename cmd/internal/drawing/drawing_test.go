package drawing

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/mazejudge/judge"
	"example.com/mazejudge/reference"
)

var format = &reference.Format{
	MaxRows: 1000,
	MaxCols: 1000,
	Input:   reference.InputFormat{Size: reference.SizeRowsCols, Ends: reference.EndsAfterGrid},
}

func TestAStepOffTheGridIsDrawnBesideIt(t *testing.T) {
	g := reference.NewGrid(2, 2)
	g.Exit = cell{Row: 1, Col: 1}
	g.SetWall(cell{Row: 1}, true)
	failed := &judge.Trial{Reason: "off-grid", Trail: []cell{{}, {Row: -1}}}
	const want = `       yours           a shortest
       0 1             0 1
    -1 X            -1
     0 S .           0 S *
     1 # E           1 # E
    (S start, E exit, # wall, * path, X first fault)
`
	if got := NewScene(format, g, g.ShortestPath(), failed).alone(10); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestAMazeWithoutAPathSaysSo(t *testing.T) {
	g := reference.NewGrid(1, 3)
	g.Exit = cell{Col: 2}
	g.SetWall(cell{Col: 1}, true)
	scene := storedAndRead(t, NewScene(format, g, nil, nil))
	if !strings.Contains(scene.alone(10), "no path") || scene.Figures(nil)[0].Caption != "There is no path" {
		t.Error(scene.alone(10))
	}
}

func storedAndRead(t *testing.T, s *Scene) (read *Scene) {
	t.Helper()
	stored, err := json.Marshal(s)
	if err != nil || len(stored) > 64<<10 {
		t.Fatalf("stored in %d bytes, error %v", len(stored), err)
	}
	if err := json.Unmarshal(stored, &read); err != nil {
		t.Fatal(err)
	}
	return read
}

// withAllOf returns the scene with nothing of the maze left out.
func withAllOf(s Scene, g *reference.Grid, best *reference.Path) *Scene {
	s.Corner = cell{}
	s.Walls = nil
	for row := range g.Rows() {
		line := []byte(strings.Repeat("#", g.Cols()))
		for col := range line {
			if g.Free(cell{Row: row, Col: col}) {
				line[col] = '.'
			}
		}
		s.Walls = append(s.Walls, string(line))
	}
	s.Shortest = slices.Collect(best.Cells())
	return &s
}

func TestAStoredSceneIsDrawnAsTheWholeMazeWouldBe(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for n := range 60 {
		kind := []reference.Kind{reference.Loops, reference.Snake, reference.Spiral}[n%3]
		recipe := reference.Recipe{Kind: kind, Rows: 2 + dice.IntN(120), Cols: 2 + dice.IntN(120)}
		g, err := recipe.Generate(format, fmt.Sprint(n))
		if err != nil {
			t.Fatal(err)
		}
		astray := cell{Row: dice.IntN(g.Rows()+2) - 1, Col: dice.IntN(g.Cols()+2) - 1}
		best := g.ShortestPath()
		scene := storedAndRead(t, NewScene(format, g, best, &judge.Trial{Reason: "wall", Trail: []cell{g.Exit, astray}}))
		whole := withAllOf(*scene, g, best)
		if scene.alone(40) != whole.alone(40) || !slices.Equal(scene.Figures(nil), whole.Figures(nil)) {
			t.Fatalf("%+v:\n%s\nbut with the whole maze:\n%s", recipe, scene.alone(40), whole.alone(40))
		}
	}
}

// alone draws one scene in English.
func (s *Scene) alone(rows int) string { return Text([]*Scene{s}, rows, nil) }
