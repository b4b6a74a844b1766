package reference

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"example.com/mazejudge/judge/message"
)

// relax finds the alphabetically first shortest moves to every cell by repeated improvement.
func relax(g *Grid) map[Cell]string {
	best := map[Cell]string{g.Start: ""}
	improved := true
	for improved {
		improved = false
		for c := range g.Cells() {
			way, reached := best[c]
			if !reached {
				continue
			}
			for _, m := range "URLD" {
				next := c.Step(Move(m))
				longer := way + string(m)
				old, known := best[next]
				if g.Free(next) && (!known || isBetter(longer, old)) {
					best[next] = longer
					improved = true
				}
			}
		}
	}
	return best
}

func isBetter(a, b string) bool { return len(a) < len(b) || len(a) == len(b) && a < b }

func TestShortestPathAgreesWithRelaxation(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(1, 8)
		g := NewGrid(side.Draw(t, "rows"), side.Draw(t, "cols"))
		for i := range g.walls {
			g.walls[i] = rapid.IntRange(0, 3).Draw(t, "wall") == 3
		}
		cell := rapid.SampledFrom(slices.Collect(g.Cells()))
		g.Start = cell.Draw(t, "start")
		g.Exit = cell.Draw(t, "exit")
		g.SetWall(g.Start, false)
		g.SetWall(g.Exit, false)

		want, reachable := relax(g)[g.Exit]
		got := g.ShortestPath()
		if (got != nil) != reachable || reachable && string(got.Moves) != want {
			t.Fatalf("got %v, want %q (reachable: %v)", got, want, reachable)
		}
	})
}

func TestSolveSaysWhyAGridIsNoInput(t *testing.T) {
	row := func(cols, exit int, walls ...int) *Grid {
		g := NewGrid(1, cols)
		g.Exit.Col = exit
		for _, col := range walls {
			g.SetWall(Cell{Col: col}, true)
		}
		return g
	}
	for _, test := range []struct {
		format *Format
		grid   *Grid
		want   message.Message
	}{
		{marked, row(0, 0), sizeEmpty},
		{packed, row(51, 1), sizeTooBig},
		{&Format{MaxRows: 3, MaxCols: 3, Input: InputFormat{Size: SizeSide}}, row(3, 1), sizeNotSquare},
		{&Format{MaxRows: 3, MaxCols: 3, Input: InputFormat{Size: SizeNone}}, row(3, 1), sizeFixed},
		{marked, row(3, 2, 2), endsNotFree},
		{marked, row(3, 0), endsInOneCell},
		{corners, row(3, 1), endsNotInCorners},
		{marked, row(3, 2, 1), pathPromised},
	} {
		_, err := test.format.Solve(test.grid)
		if message.KindOf(err) != message.BadInput || message.Of(err).ID() != test.want.ID() {
			t.Errorf("got %v, want %s", err, test.want.ID())
		}
	}
}
