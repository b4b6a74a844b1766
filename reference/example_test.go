package reference_test

import (
	"fmt"
	"strings"

	"example.com/mazejudge/reference"
)

func Example() {
	format := &reference.Format{
		MaxRows: 10, MaxCols: 10,
		Input: reference.InputFormat{
			Size: reference.SizeRowsCols, Cells: reference.CellsPacked, Ends: reference.EndsMarked,
			Wall: "#", Free: ".", Start: "A", Exit: "B",
		},
		Output: reference.OutputFormat{
			Parts: []reference.Part{reference.PartLength, reference.PartMoves}, OtherText: reference.RejectText,
		},
	}
	grid, err := format.ReadGrid(strings.NewReader("2 3\nA#B\n...\n"))
	if err != nil {
		panic(err)
	}
	fmt.Printf("%s", format.Answer(grid.ShortestPath()))
	// Output:
	// 4
	// DRRU
}
