package class

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"

	"example.com/mazejudge/cmd/internal/catalog"
	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

func (c *course) overview(summary *Summary) report.Overview {
	l := c.locales.Text
	scores := sortedScores(summary.results)
	maxScore := c.state.book().Max().Float()
	mistakes, cases := countFailures(l, summary.results)
	isListedElsewhere := func(r *result) bool {
		return r.grade.Status != gradebook.Missing || r.urgency() > gradebook.Informs
	}
	return report.Overview{
		Locale:    l,
		Title:     catalog.TitleIn(l, c.state.Problem.Label, c.state.Problem.Name, c.state.Problem.Title),
		Problem:   l.Say(c.state.Problem.Label),
		Isolation: c.state.Isolation,
		MaxScore:  maxScore,
		Counts:    summary.counts(),
		Mean:      toTenths(mean(scores)),
		Median:    toTenths(median(scores)),
		Policy:    l.Say(summary.policy),
		Attention: views(l, summary.attention()),
		Missing:   views(l, slices.DeleteFunc(slices.Clone(summary.results), isListedElsewhere)),
		Decisions: c.decisionViews(),
		Upload:    summary.howToUpload(),
		Warnings:  summary.warnings,
		Spread:    scaled(spread(l, scores, maxScore)),
		Mistakes:  scaled(commonest(mistakes)),
		Cases:     scaled(commonest(cases)),
		Students:  views(l, summary.results),
		Unused:    worded(l, c.state.Download.Unused),
	}
}

func views(l locale.Locale, results []*result) []report.Student {
	var students []report.Student
	for _, r := range results {
		students = append(students, report.Student{
			ID:      r.id,
			Name:    r.name,
			Status:  r.grade.Status,
			Verdict: string(r.outcome.Verdict),
			Score:   r.inSheet().Score(),
			Mistake: mistakeInWords(l, r.outcome.Mistake),
			Code:    r.outcome.Mistake,
			Note:    r.inSheet().Note(l),
			Page:    r.page,
		})
	}
	return students
}

func mistakeInWords(l locale.Locale, code string) string {
	if code == "" {
		return ""
	}
	return l.Say(judge.MistakeWords(code))
}

func (c *course) decisionViews() []report.Decision {
	var decisions []report.Decision
	for _, d := range c.log {
		view := report.Decision{By: d.By, ID: d.Student.ID, What: c.locales.Text.Say(d.inWords())}
		view.Time = d.At.Format("2006-01-02 15:04")
		about := c.find(d.Student)
		if len(about) == 1 {
			view.ID = about[0].id
			view.Name = about[0].name
			view.IsTakenBack = d.Kind != gradebook.Clear && d.place < about[0].clearedAt
		}
		decisions = append(decisions, view)
	}
	return decisions
}

// countFailures counts the students who made each mistake, and those who failed each case.
func countFailures(l locale.Locale, results []*result) (mistakes, cases map[string]int) {
	mistakes = map[string]int{}
	cases = map[string]int{}
	for _, r := range results {
		o := r.outcome
		if len(o.Failed) > 0 || o.Verdict == judge.CompileError {
			mistakes[cmp.Or(mistakeInWords(l, o.Mistake), l.Say(report.VerdictWords(o.Verdict)))]++
		}
		for _, name := range o.Failed {
			cases[name]++
		}
	}
	return mistakes, cases
}

func sortedScores(results []*result) []float64 {
	var scores []float64
	for _, r := range results {
		if r.grade.Status == grading.Graded {
			scores = append(scores, r.grade.Score.Float())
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
