//go:build linux

package main

import (
	"slices"
	"testing"
)

func TestAPercentileGoesByTheNearestRank(t *testing.T) {
	var values []int
	for i := range 300 {
		values = append(values, 300-i)
	}
	for percent, want := range map[int]int{50: 150, 99: 297, 100: 300} {
		got := percentile(values, percent)
		if got != want {
			t.Errorf("percentile %d: got %d, want %d", percent, got, want)
		}
	}
}

func TestNeitherSideIsAlwaysFirst(t *testing.T) {
	calls := 0
	next := func() int {
		calls++
		return calls
	}
	work, baseline := alternate(3, next, next)
	if !slices.Equal(work, []int{1, 4, 5}) || !slices.Equal(baseline, []int{2, 3, 6}) {
		t.Errorf("the work's turns were %v, and the baseline's %v", work, baseline)
	}
}
