package reference

import (
	"bytes"
	"flag"
	"os"
	"testing"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.checks", "1000")
	os.Exit(m.Run())
}

var plainCells = OutputFormat{Parts: []Part{PartCells}, Cell: "r c", WithStart: true, OtherText: RejectText}

// The hashes of the recipes depend on these formats.
var (
	marked = &Format{
		MaxRows: 1000, MaxCols: 1000,
		Input: InputFormat{
			Size: SizeRowsCols, Cells: CellsSpaced, Wall: "0", Free: "1", Ends: EndsMarked, Start: "3", Exit: "4",
		},
		Output: plainCells,
	}
	corners = &Format{
		MaxRows: 100, MaxCols: 100,
		Input:  InputFormat{Size: SizeRowsCols, Cells: CellsSpaced, Wall: "-1", Free: "0", Ends: EndsCorners},
		Output: plainCells,
	}
	packed = &Format{
		MaxRows: 50, MaxCols: 50,
		Input: InputFormat{
			Size: SizeRowsCols, Cells: CellsPacked, Wall: "#", Free: ".", Ends: EndsBeforeGrid, Origin: 1,
		},
		Output: plainCells,
	}
	listed = &Format{
		MaxRows: 1000, MaxCols: 1000,
		Input: InputFormat{
			Size: SizeRowsCols, Cells: CellsSpaced, Wall: "1", Free: "0", Ends: EndsAfterGrid, Origin: 1,
		},
		Output: OutputFormat{
			Parts:     []Part{PartLength, PartCells, PartMoves},
			Cell:      "(r,c)",
			Separator: "->",
			Origin:    1,
			OtherText: IgnoreText,
			NoPath:    []string{"none"},
		},
	}
	formats = []*Format{marked, corners, packed, listed}
)

func BenchmarkSolve(b *testing.B) {
	for _, kind := range []Kind{Open, Snake, Loops} {
		g, _ := Recipe{Kind: kind, Rows: 1000, Cols: 1000}.Generate(marked, "")
		text := marked.Text(g)
		b.Run(string(kind), func(b *testing.B) {
			for b.Loop() {
				g, _ := marked.ReadGrid(bytes.NewReader(text))
				marked.Answer(g.ShortestPath())
			}
		})
	}
}
