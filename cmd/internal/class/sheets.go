package class

import (
	"bytes"
	"errors"
	"os"

	"example.com/mazejudge/cmd/internal/disk"
	"example.com/mazejudge/cmd/internal/gradesheet"
	"example.com/mazejudge/cmd/internal/lms"
)

// writeSheets writes every sheet that it can, even if one fails.
func (c *course) writeSheets(summary *Summary) error {
	var page bytes.Buffer
	if err := c.overview(summary).Write(&page); err != nil {
		return err
	}
	return errors.Join(
		disk.Write(c.file(gradesFile), c.gradesCSV(summary.results)),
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
		mark := r.inSheet().Mark()
		if r.member != nil && mark != nil {
			marks[r.member] = *mark
		}
	}
	return disk.Write(name, c.roster.Fill(marks))
}

func (c *course) gradesCSV(results []*result) []byte {
	return gradesheet.CSV(c.locales.Data, inSheet(results), c.state.Problem.Groups)
}

func (r *result) inSheet() gradesheet.Row {
	return gradesheet.Row{ID: r.id, Name: r.name, Grade: r.grade, Outcome: r.outcome.Outcome, Notes: r.notes, Page: r.page}
}

func inSheet(results []*result) []gradesheet.Row {
	rows := make([]gradesheet.Row, len(results))
	for i, r := range results {
		rows[i] = r.inSheet()
	}
	return rows
}
