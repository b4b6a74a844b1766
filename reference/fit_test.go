package reference_test

import (
	"testing"

	"example.com/mazejudge/reference"
)

func TestFitChangesOnlyTheSize(t *testing.T) {
	for _, test := range []struct {
		style       reference.SizeStyle
		given, want [2]int
	}{
		{reference.SizeRowsCols, [2]int{3, 7}, [2]int{3, 7}},
		{reference.SizeRowsCols, [2]int{99, 7}, [2]int{20, 7}},
		{reference.SizeRowsCols, [2]int{99, 99}, [2]int{20, 30}},
		{reference.SizeSide, [2]int{3, 7}, [2]int{7, 7}},
		{reference.SizeSide, [2]int{7, 3}, [2]int{7, 7}},
		{reference.SizeSide, [2]int{1, 25}, [2]int{20, 20}},
		{reference.SizeNone, [2]int{3, 99}, [2]int{20, 30}},
	} {
		format := &reference.Format{MaxRows: 20, MaxCols: 30, Input: reference.InputFormat{Size: test.style}}
		given := reference.Recipe{Kind: reference.Scatter, Walls: 40, Ends: reference.Random}
		want := given
		given.Rows, given.Cols = test.given[0], test.given[1]
		want.Rows, want.Cols = test.want[0], test.want[1]

		got := given.Fit(format)
		if got != want {
			t.Errorf("with size %q, %v becomes %v, want %v", test.style, given, got, want)
		}
		if err := got.Validate(format); err != nil {
			t.Errorf("with size %q, %v does not fit: %v", test.style, got, err)
		}
	}
}
