//go:build linux

package main

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"example.com/mazejudge/cmd/internal/bench/lab"
)

// inTurns measures both sides round after round, since a machine's speed drifts. It returns the median of each.
func inTurns(rounds int, work, baseline func() lab.Cost) (ofWork, ofBaseline lab.Cost) {
	works, baselines := alternate(rounds, work, baseline)
	return lab.Median(works), lab.Median(baselines)
}

// alternate lets neither side be always first.
func alternate[T any](rounds int, work, baseline func() T) (ofWork, ofBaseline []T) {
	for round := range rounds {
		if round%2 == 0 {
			ofWork = append(ofWork, work())
			ofBaseline = append(ofBaseline, baseline())
		} else {
			ofBaseline = append(ofBaseline, baseline())
			ofWork = append(ofWork, work())
		}
	}
	return ofWork, ofBaseline
}

// percentile returns the least value that this share of all the values do not exceed.
func percentile[T cmp.Ordered](values []T, percent int) T {
	sorted := slices.Sorted(slices.Values(values))
	rank := (len(sorted)*percent + 99) / 100
	return sorted[rank-1]
}

// row compares two figures of one unit. against names the baseline.
func row(work, against, unit string, figure, baseline float64) string {
	withUnit := func(value float64) string { return fmt.Sprintf("%.3g %s", value, unit) }
	return lab.Line(work, withUnit(figure), withUnit(baseline)+", "+against, fmt.Sprintf("%.3g", figure/baseline))
}

func printTimes(work, against string, figure, baseline time.Duration) {
	unit, name := time.Second, "s"
	if max(figure, baseline) < 100*time.Millisecond {
		unit, name = time.Millisecond, "ms"
	}
	fmt.Println(row(work, against, name, float64(figure)/float64(unit), float64(baseline)/float64(unit)))
}
