package class

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"os"
	"regexp"
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/disk"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/lms"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge"
)

// writeSheets writes every sheet that it can, even if one fails.
func (b *batch) writeSheets(students []*lms.Student, summary *Summary) error {
	var page bytes.Buffer
	if err := b.overview(summary).Write(&page); err != nil {
		return err
	}
	return errors.Join(
		disk.Write(b.folder.file(gradesFile), b.gradesCSV(summary.rows)),
		disk.Write(b.folder.file(overviewFile), page.Bytes()),
		b.writeUpload(students, summary),
	)
}

func (b *batch) writeUpload(students []*lms.Student, summary *Summary) error {
	name := b.folder.file(uploadFile)
	if !summary.hasUpload {
		isStale := exists(name) && !disk.Same(name, b.Roster)
		if isStale {
			return os.Remove(name)
		}
		return nil
	}
	scores := map[*lms.Member]float64{}
	for i, s := range students {
		row := summary.rows[i]
		if s.Member != nil && row.Status == grading.Graded {
			scores[s.Member] = row.Score
		}
	}
	return disk.Write(name, b.roster.Fill(scores, b.maxScore()))
}

func (row *Row) score() string {
	if row.Status != grading.Graded {
		return ""
	}
	return report.Points(row.Score)
}

func (row *Row) note() string {
	sentences := make([]string, len(row.notes))
	for i, n := range row.notes {
		sentences[i] = locale.Say(n.Message)
	}
	return strings.Join(sentences, "; ")
}

// gradesCSV begins with a byte-order mark, without which Excel misreads UTF-8.
func (b *batch) gradesCSV(rows []*Row) []byte {
	header := []string{
		"id", "name", "status", "verdict", "score", "max_score",
		"late", "diagnosis", "file", "note", "page",
	}
	for _, group := range b.Grader.Problem.Groups {
		header = append(header, "group:"+group.Name)
	}
	table := [][]string{header}
	for _, row := range rows {
		table = append(table, lms.Padded(row.cells(b.maxScore()), len(header)))
	}
	return lms.EncodeCSV(table, ',', true)
}

// cells returns the row's line of grades.csv.
func (row *Row) cells(maxScore float64) []string {
	late := ""
	if row.late {
		late = "yes"
	}
	cells := []string{
		row.ID, row.Name, string(row.Status), string(row.Verdict), row.score(), report.Points(maxScore),
		late, row.mistake, row.main, row.note(), row.Page,
	}
	for i, cell := range cells {
		cells[i] = harmless(cell)
	}
	for _, points := range row.groups {
		cells = append(cells, report.Points(points))
	}
	return cells
}

var formulaAfterSemicolon = regexp.MustCompile(`;([=+@-])`)

// harmless makes a cell one line with no formula. Where Excel splits on semicolons, what follows one begins a cell too.
func harmless(cell string) string {
	return lms.AsText(formulaAfterSemicolon.ReplaceAllString(report.Line(cell), ";'$1"))
}

func (b *batch) overview(summary *Summary) report.Overview {
	scores := sortedScores(summary.rows)
	mistakes, cases := countFailures(summary.rows)
	return report.Overview{
		Title:     b.Grader.Problem.Title,
		Problem:   locale.Say(b.Grader.Problem.Label),
		Isolation: b.Grader.Judge.Isolation(),
		MaxScore:  b.maxScore(),
		Counts:    summary.counts(),
		Mean:      toTenths(mean(scores)),
		Median:    toTenths(median(scores)),
		Attention: views(summary.attention()),
		Warnings:  summary.warnings,
		Spread:    scaled(spread(scores, b.maxScore())),
		Mistakes:  scaled(commonest(mistakes)),
		Cases:     scaled(commonest(cases)),
		Students:  views(summary.rows),
		Unused:    worded(b.download.Unused),
	}
}

func views(rows []*Row) []report.Student {
	var students []report.Student
	for _, row := range rows {
		students = append(students, report.Student{
			ID:      row.ID,
			Name:    row.Name,
			Status:  string(row.Status),
			Verdict: string(row.Verdict),
			Score:   row.score(),
			Mistake: row.mistake,
			Note:    row.note(),
			Page:    row.Page,
		})
	}
	return students
}

// countFailures counts the students who made each mistake, and those who failed each case.
func countFailures(rows []*Row) (mistakes, cases map[string]int) {
	mistakes = map[string]int{}
	cases = map[string]int{}
	for _, row := range rows {
		if len(row.failed) > 0 || row.Verdict == judge.CompileError {
			mistakes[cmp.Or(row.mistake, "other "+string(row.Verdict))]++
		}
		for _, name := range row.failed {
			cases[name]++
		}
	}
	return mistakes, cases
}

func sortedScores(rows []*Row) []float64 {
	var scores []float64
	for _, row := range rows {
		if row.Status == grading.Graded {
			scores = append(scores, row.Score)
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

// spread counts full marks, then each tenth below.
func spread(scores []float64, maxScore float64) []report.Bar {
	bars := []report.Bar{{Label: report.Points(maxScore)}}
	for tenth := 9; tenth >= 0; tenth-- {
		bars = append(bars, report.Bar{Label: fmt.Sprintf("from %.4g", maxScore*float64(tenth)/10)})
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
