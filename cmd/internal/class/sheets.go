package class

import (
	"bytes"
	"errors"
	"os"
	"slices"

	"example.com/mazejudge/cmd/internal/disk"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/lms"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/cmd/internal/sheet"
	"example.com/mazejudge/judge/message"
)

// writeSheets writes every sheet that it can, even if one fails.
func (c *course) writeSheets(summary *Summary) error {
	var page bytes.Buffer
	if err := c.overview(summary).Write(&page); err != nil {
		return err
	}
	return errors.Join(
		disk.Write(c.file(gradesFile), gradesCSV(c.locales.Data, summary.results, c.state.Problem.Groups)),
		disk.Write(c.file(overviewFile), page.Bytes()),
		c.writeUpload(summary.results),
	)
}

func (c *course) writeUpload(results []*result) error {
	name := c.file(uploadFile)
	if !c.roster.HasUpload() {
		isStale := exists(name) && !disk.Same(name, c.state.Request.Roster)
		if isStale {
			return os.Remove(name)
		}
		return nil
	}
	marks := map[*lms.Member]lms.Mark{}
	for _, r := range results {
		mark := r.uploadMark()
		if r.member != nil && mark != nil {
			marks[r.member] = *mark
		}
	}
	return disk.Write(name, c.roster.Fill(marks))
}

func (r *result) score() string {
	if r.grade.Status != grading.Graded {
		return ""
	}
	return r.grade.Score.String()
}

func (r *result) note(l locale.Locale) string {
	clauses := make([]message.Message, len(r.notes))
	for i, n := range r.notes {
		clauses[i] = n.Message
	}
	return l.WithSystemWords(l.Say(locale.Clauses(clauses...)))
}

// The columns of grades.csv, before and after those of the groups.
var (
	firstColumns = []string{
		"id", "name", "status", "verdict", "score", "max_score", "late", "diagnosis", "file", "note", "page",
	}
	lastColumns = []string{"judge_score", "adjustment", "late_hours", "late_penalty", "comment"}
)

// gradesCSV begins with a byte-order mark, without which Excel misreads UTF-8.
func gradesCSV(l locale.Locale, results []*result, groups []string) []byte {
	header := slices.Clone(firstColumns)
	for _, group := range groups {
		header = append(header, "group:"+group)
	}
	table := [][]string{append(header, lastColumns...)}
	for _, r := range results {
		cells := slices.Concat(r.firstCells(l), r.groupCells(len(groups)), r.lastCells())
		for i, cell := range cells {
			cells[i] = sheet.Harmless(cell)
		}
		table = append(table, cells)
	}
	return sheet.Encode(table, ',', true)
}

func (r *result) firstCells(l locale.Locale) []string {
	late := ""
	if r.grade.Late.IsLate() {
		late = "yes"
	}
	return []string{
		r.id, r.name, string(r.grade.Status), string(r.outcome.Verdict), r.score(), r.grade.Max.String(),
		late, r.outcome.Mistake, r.outcome.Main, r.note(l), r.page,
	}
}

func (r *result) groupCells(count int) []string {
	cells := make([]string, count)
	if len(r.outcome.Groups) != count {
		return cells
	}
	for i, points := range r.outcome.Groups {
		cells[i] = report.Points(points)
	}
	return cells
}

// lastCells leaves a cell empty where its number is not known.
func (r *result) lastCells() []string {
	g := r.grade
	var judgeScore, adjustment, lateHours, latePenalty string
	if g.JudgeScore != nil {
		judgeScore = g.JudgeScore.String()
	}
	if g.Status == grading.Graded || g.Adjustment != 0 {
		adjustment = g.Adjustment.String()
	}
	if r.counted != nil && g.Late.Unknown == "" {
		lateHours = report.Points(g.Late.Counted.Hours())
	}
	if g.Status == grading.Graded {
		latePenalty = g.Late.Penalty.String()
	}
	return []string{judgeScore, adjustment, lateHours, latePenalty, sheet.Clean(g.Comment)}
}
