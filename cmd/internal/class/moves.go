package class

import (
	"cmp"
	"math"
	"slices"

	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge/message"
)

// A move is a row whose grade differs from the last run's.
// before is nil for a new row, and after for one that has gone.
type move struct{ before, after *Row }

func (c *course) moves(results []*result) []move {
	now := map[string]*Row{}
	for _, r := range results {
		now[r.id] = new(r.row())
	}
	isOld := map[string]bool{}
	for _, before := range c.state.Rows {
		isOld[before.ID] = true
	}
	var moves []move
	for _, before := range c.state.Rows {
		id := before.ID
		renamed := c.bySender[id] // as when a roster is added
		if now[id] == nil && len(renamed) == 1 && !isOld[renamed[0].id] {
			id = renamed[0].id
		}
		after := now[id]
		delete(now, id)
		if after.grade(c.locales.Text) != before.grade(c.locales.Text) {
			moves = append(moves, move{before: &before, after: after})
		}
	}
	for _, r := range results {
		if now[r.id] != nil && r.grade.Status != gradebook.Missing {
			moves = append(moves, move{after: now[r.id]})
		}
	}
	slices.SortStableFunc(moves, func(a, b move) int { return cmp.Compare(a.change(), b.change()) })
	return moves
}

// change orders moves: a score that was lost, then lowered ones, raised ones, and new ones.
func (m move) change() float64 {
	switch {
	case m.before == nil || m.before.Status != grading.Graded:
		return math.Inf(1)
	case m.after == nil || m.after.Status != grading.Graded:
		return math.Inf(-1)
	}
	return m.after.Score - m.before.Score
}

var noRow = message.Define("summary.no-row", "no row")

func (row *Row) grade(l locale.Locale) string {
	switch {
	case row == nil:
		return l.Say(noRow)
	case row.Status != grading.Graded:
		return l.Say(report.StatusWords(row.Status))
	}
	return gradebook.PointsOf(row.Score).Rounded().String()
}
