//go:build linux

package main

import (
	"testing"
	"time"
)

func took(seconds time.Duration) cost { return cost{Wall: seconds * time.Second} }

func TestARowGivesEachBuildsMedianAndRatio(t *testing.T) {
	runs := timings{
		"ours":  {took(9), took(1), took(3)},
		"other": {took(2), took(2), took(7)},
	}
	figureOf := runs.over(took(4))
	for want, figures := range map[string][]figure{
		"| run | 3 s | 4 s, the loop | 0.75 |":                   {figureOf("ours")},
		"| run | 3 s | 4 s, the loop | 0.75 | 2 s | 0.5 | 1.5 |": {figureOf("ours"), figureOf("other")},
		"| run | 3 s, 9 MiB | the loop |  |":                     {{cost: took(3), remark: "9 MiB"}},
	} {
		got := row("run", "the loop", figures)
		if got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}
