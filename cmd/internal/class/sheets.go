package class

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"os"
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/disk"
	"example.com/mazejudge/cmd/internal/report"
)

func (g *grader) writeSheets(students []*student, summary *Summary) error {
	var page bytes.Buffer
	if err := g.overview(summary).Write(&page); err != nil {
		return err
	}
	err := errors.Join(disk.Write(g.folder.file("grades.csv"), g.gradesCSV(summary.rows)), disk.Write(g.folder.file("index.html"), page.Bytes()))
	if upload := g.folder.file("upload.csv"); !summary.hasUpload {
		if exists(upload) && !disk.Same(upload, g.Roster) { // its grades would be stale
			err = errors.Join(err, os.Remove(upload))
		}
		return err
	}
	scores := map[*member]float64{}
	for i, s := range students {
		if s.member != nil && summary.rows[i].Status == Graded {
			scores[s.member] = summary.rows[i].Score
		}
	}
	return errors.Join(err, disk.Write(g.folder.file("upload.csv"), g.roster.fill(scores, g.maxScore)))
}

func (row *Row) score() string {
	if row.Status != Graded {
		return ""
	}
	return report.Points(row.Score)
}

func (row *Row) note() string { return strings.Join(row.notes, "; ") }

// gradesCSV begins with a byte-order mark, without which Excel misreads UTF-8.
func (g *grader) gradesCSV(rows []*Row) []byte {
	header := []string{"id", "name", "status", "verdict", "score", "max_score", "late", "diagnosis", "file", "note", "page"}
	for _, group := range g.Loaded.Groups {
		header = append(header, "group:"+group.Name)
	}
	table := [][]string{header}
	for _, row := range rows {
		late := ""
		if row.late {
			late = "yes"
		}
		line := []string{row.ID, row.Name, string(row.Status), string(row.Verdict), row.score(), report.Points(g.maxScore), late, row.mistake, row.main, row.note(), row.Page}
		for i := range line {
			// Where Excel splits on semicolons, what follows one begins a cell too.
			line[i] = asText(formulaAfterSemicolon().ReplaceAllString(report.Line(line[i]), ";'$1"))
		}
		for _, points := range row.groups {
			line = append(line, report.Points(points))
		}
		table = append(table, append(line, make([]string, len(header)-len(line))...))
	}
	return encodeCSV(table, ',', true)
}

var formulaAfterSemicolon = pattern(`;([=+@-])`)

func (g *grader) overview(summary *Summary) report.Overview {
	o := report.Overview{
		Title: g.Loaded.Title, Problem: g.Label, Isolation: g.Judge.Isolation(), MaxScore: g.maxScore,
		Warnings: summary.warnings, Unused: g.download.unused,
	}
	var scores []float64
	mistakes, cases := map[string]int{}, map[string]int{}
	for _, row := range summary.rows {
		o.Students = append(o.Students, row.view())
		if row.Status == Graded {
			scores, o.Mean = append(scores, row.Score), o.Mean+row.Score
		}
		if len(row.failed) > 0 || row.Verdict == "CE" {
			mistakes[cmp.Or(row.mistake, "other "+string(row.Verdict))]++
		}
		for _, name := range row.failed {
			cases[name]++
		}
	}
	for _, row := range summary.attention() {
		o.Attention = append(o.Attention, row.view())
	}
	for _, status := range statuses {
		if n := summary.Count(status); n > 0 {
			o.Counts = append(o.Counts, report.Bar{Label: string(status), Count: n})
		}
	}
	if slices.Sort(scores); len(scores) > 0 {
		o.Mean, o.Median = math.Round(10*o.Mean/float64(len(scores)))/10, math.Round(5*(scores[len(scores)/2]+scores[(len(scores)-1)/2]))/10
	}
	o.Spread, o.Mistakes, o.Cases = scaled(spread(scores, g.maxScore)), scaled(commonest(mistakes)), scaled(commonest(cases))
	return o
}

func (row *Row) view() report.Student {
	return report.Student{
		ID: row.ID, Name: row.Name, Status: string(row.Status), Verdict: string(row.Verdict),
		Score: row.score(), Mistake: row.mistake, Note: row.note(), Page: row.Page,
	}
}

// spread counts full marks, then each tenth below.
func spread(scores []float64, maxScore float64) []report.Bar {
	bars := []report.Bar{{Label: report.Points(maxScore)}}
	for tenth := 9; tenth >= 0; tenth-- {
		bars = append(bars, report.Bar{Label: fmt.Sprintf("from %.4g", maxScore*float64(tenth)/10)})
	}
	for _, score := range scores {
		bars[10-min(10, int(10*score/max(maxScore, 1e-9)+1e-9))].Count++
	}
	return bars
}

func commonest(counts map[string]int) (bars []report.Bar) {
	for _, label := range slices.Sorted(maps.Keys(counts)) {
		bars = append(bars, report.Bar{Label: label, Count: counts[label]})
	}
	slices.SortStableFunc(bars, func(a, b report.Bar) int { return b.Count - a.Count })
	return bars[:min(len(bars), 11)]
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
