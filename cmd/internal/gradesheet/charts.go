package gradesheet

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"

	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

// countFailures counts the students who made each mistake, and those who failed each case.
func countFailures(l locale.Locale, rows []Row) (mistakes, cases map[string]int) {
	mistakes = map[string]int{}
	cases = map[string]int{}
	for _, r := range rows {
		o := r.Outcome
		if len(o.Failed) > 0 || o.Verdict == judge.CompileError {
			mistakes[cmp.Or(mistakeInWords(l, o.Mistake), l.Say(report.VerdictWords(o.Verdict)))]++
		}
		for _, name := range o.Failed {
			cases[name]++
		}
	}
	return mistakes, cases
}

func sortedScores(rows []Row) []float64 {
	var scores []float64
	for _, r := range rows {
		if r.Grade.Status == grading.Graded {
			scores = append(scores, r.Grade.Score.Float())
		}
	}
	slices.Sort(scores)
	return scores
}

func mean(scores []float64) float64 {
	if len(scores) == 0 {
		return 0
	}
	sum := 0.0
	for _, score := range scores {
		sum += score
	}
	return sum / float64(len(scores))
}

func median(sorted []float64) float64 {
	count := len(sorted)
	if count == 0 {
		return 0
	}
	return (sorted[(count-1)/2] + sorted[count/2]) / 2
}

func toTenths(number float64) float64 { return math.Round(10*number) / 10 }

var scoresFrom = message.Define("overview.scores-from", "from {score}")

// spread counts full marks, then each tenth below.
func spread(l locale.Locale, scores []float64, maxScore float64) []report.Bar {
	bars := []report.Bar{{Label: report.Points(maxScore)}}
	for tenth := 9; tenth >= 0; tenth-- {
		least := fmt.Sprintf("%.4g", maxScore*float64(tenth)/10)
		bars = append(bars, report.Bar{Label: l.Say(scoresFrom.Text("score", least))})
	}
	const tiny = 1e-9 // against a maximum of 0, and a tenth that comes out just short
	for _, score := range scores {
		tenths := int(10*score/max(maxScore, tiny) + tiny)
		bars[10-min(tenths, 10)].Count++
	}
	return bars
}

func commonest(counts map[string]int) []report.Bar {
	const most = 11 // as many as the spread has
	var bars []report.Bar
	for _, label := range slices.Sorted(maps.Keys(counts)) {
		bars = append(bars, report.Bar{Label: label, Count: counts[label]})
	}
	slices.SortStableFunc(bars, func(a, b report.Bar) int { return b.Count - a.Count })
	return bars[:min(len(bars), most)]
}

func scaled(bars []report.Bar) []report.Bar {
	most := 1
	for _, bar := range bars {
		most = max(most, bar.Count)
	}
	for i := range bars {
		bars[i].Percent = 100 * bars[i].Count / most
	}
	return bars
}
