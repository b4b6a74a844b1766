//go:build linux

package main

import (
	"fmt"

	"example.com/mazejudge/cmd/internal/bench/lab"
)

// A figure is what one build's work cost, and what that is compared with.
type figure struct {
	cost     cost
	baseline cost   // zero for none
	remark   string // on its memory
}

func (f figure) ratio() float64 { return f.cost.Wall.Seconds() / f.baseline.Wall.Seconds() }

func (f figure) String() string {
	if f.remark == "" {
		return f.cost.Seconds()
	}
	return f.cost.Seconds() + ", " + f.remark
}

func heading(builds int) string {
	if builds > 1 {
		return lab.Heading("The other build", "Its ratio", "Our ratio over its")
	}
	return lab.Heading()
}

// row takes our figure, then the other build's if there is one. against names the baseline.
func row(work, against string, figures []figure) string {
	ours := figures[0]
	hasBaseline := ours.baseline.Wall > 0
	ratio := func(value float64) string {
		if !hasBaseline {
			return ""
		}
		return fmt.Sprintf("%.3g", value)
	}
	if hasBaseline {
		against = ours.baseline.Seconds() + ", " + against
	}
	cells := []string{work, ours.String(), against, ratio(ours.ratio())}
	for _, other := range figures[1:] {
		cells = append(cells, other.String(), ratio(other.ratio()), ratio(ours.ratio()/other.ratio()))
	}
	return lab.Line(cells...)
}

func (b *bench) printRow(work, against string, figureOf func(build) figure) {
	var figures []figure
	for _, with := range b.builds {
		figures = append(figures, figureOf(with))
	}
	fmt.Println(row(work, against, figures))
}

// over compares each build's median with one baseline.
func (t timings) over(baseline cost) func(build) figure {
	return func(with build) figure { return figure{cost: lab.Median(t[with]), baseline: baseline} }
}
