package gradesheet

import (
	"slices"

	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/lms"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/cmd/internal/sheet"
	"example.com/mazejudge/judge/message"
)

// A Row is one student's.
type Row struct {
	ID, Name string
	Grade    gradebook.Grade
	// Outcome is empty unless the attempt that counts has one that stands.
	Outcome Outcome
	Notes   []Note
	Page    string
}

// Mark is what goes into a platform's sheet. It is nil if there is no grade.
func (r Row) Mark() *lms.Mark {
	if r.Grade.Status != grading.Graded {
		return nil
	}
	return &lms.Mark{Score: r.Grade.Score.Float(), Max: r.Grade.Max.Float()}
}

// Score is empty unless there is a grade.
func (r Row) Score() string {
	if r.Grade.Status != grading.Graded {
		return ""
	}
	return r.Grade.Score.String()
}

// Note puts the notes into words.
func (r Row) Note(l locale.Locale) string {
	clauses := make([]message.Message, len(r.Notes))
	for i, n := range r.Notes {
		clauses[i] = n.Message
	}
	return l.WithSystemWords(l.Say(locale.Clauses(clauses...)))
}

// FirstColumns and lastColumns are those of grades.csv, before and after those of the groups.
var (
	FirstColumns = []string{
		"id", "name", "status", "verdict", "score", "max_score", "late", "diagnosis", "file", "note", "page",
	}
	lastColumns = []string{"judge_score", "adjustment", "late_hours", "late_penalty", "comment"}
)

// CSV begins with a byte-order mark, without which Excel misreads UTF-8.
func CSV(l locale.Locale, rows []Row, groups []string) []byte {
	header := slices.Clone(FirstColumns)
	for _, group := range groups {
		header = append(header, "group:"+group)
	}
	table := [][]string{append(header, lastColumns...)}
	for _, r := range rows {
		cells := slices.Concat(r.firstCells(l), r.groupCells(len(groups)), r.lastCells())
		for i, cell := range cells {
			cells[i] = sheet.Harmless(cell)
		}
		table = append(table, cells)
	}
	return sheet.Encode(table, ',', true)
}

func (r Row) firstCells(l locale.Locale) []string {
	late := ""
	if r.Grade.Late.IsLate() {
		late = "yes"
	}
	return []string{
		r.ID, r.Name, string(r.Grade.Status), string(r.Outcome.Verdict), r.Score(), r.Grade.Max.String(),
		late, r.Outcome.Mistake, r.Outcome.Main, r.Note(l), r.Page,
	}
}

func (r Row) groupCells(count int) []string {
	cells := make([]string, count)
	if len(r.Outcome.Groups) != count {
		return cells
	}
	for i, points := range r.Outcome.Groups {
		cells[i] = report.Points(points)
	}
	return cells
}

// lastCells leaves a cell empty where its number is not known.
func (r Row) lastCells() []string {
	g := r.Grade
	var judgeScore, adjustment, lateHours, latePenalty string
	if g.JudgeScore != nil {
		judgeScore = g.JudgeScore.String()
	}
	if g.Status == grading.Graded || g.Adjustment != 0 {
		adjustment = g.Adjustment.String()
	}
	if g.Counted != gradebook.NoAttempt && g.Late.Unknown == "" {
		lateHours = report.Points(g.Late.Counted.Hours())
	}
	if g.Status == grading.Graded {
		latePenalty = g.Late.Penalty.String()
	}
	return []string{judgeScore, adjustment, lateHours, latePenalty, sheet.Clean(g.Comment)}
}
