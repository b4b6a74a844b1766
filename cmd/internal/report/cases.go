package report

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/mazejudge/judge"
)

var reasonWords = map[judge.Reason]string{
	"no-answer":        "no answer",
	"malformed":        "output that cannot be read",
	"missed-path":      "misses the path",
	"wrong-start":      "begins in the wrong place",
	"off-grid":         "leaves the grid",
	"wall":             "enters a wall",
	"bad-step":         "a step to a cell that is not beside it",
	"wrong-end":        "stops in the wrong place",
	"not-shortest":     "not the shortest path",
	"wrong-length":     "a wrong length",
	"not-alphabetical": "not the first in the alphabet",
}

func reasonInWords(reason judge.Reason) string { return cmp.Or(reasonWords[reason], string(reason)) }

// Rows returns the cases that ran, for a page. A hidden one has only its number.
func (g group) Rows() []judge.Trial {
	var rows []judge.Trial
	for i, t := range g.Trials {
		t.Name = strings.TrimPrefix(t.Name, g.Name+"/")
		if t.Hidden {
			t.Name = fmt.Sprint("hidden case ", i+1)
		}
		if t.Verdict != judge.Skipped {
			rows = append(rows, t)
		}
	}
	return rows
}

// Skipped counts the cases that did not run.
func (g group) Skipped() int { return g.count(judge.Skipped) }
