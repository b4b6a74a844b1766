package class

import (
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/lms"
	"example.com/mazejudge/judge/message"
)

// An adjustRecord is the teacher's sheet of points, comments and lateness.
type adjustRecord struct {
	File     string            `json:"file"`
	Rows     []adjustment      `json:"rows"`
	Warnings []message.Message `json:"warnings,omitempty"`
}

type adjustment struct {
	Student reference `json:"student"`
	gradebook.Adjustment
	// Pins has this row's late_hours, after what earlier sheets gave for earlier attempts.
	Pins []pin `json:"pins,omitempty"`
}

// resolve finds the student of each row, or refuses the sheet.
func (e *enrolment) resolve(file string, given *lms.AdjustSheet) (adjustRecord, error) {
	record := adjustRecord{File: file, Warnings: given.Warnings}
	byFoldedID := map[string][]*student{}
	for _, s := range e.everyone {
		byFoldedID[strings.ToLower(s.id)] = append(byFoldedID[strings.ToLower(s.id)], s)
	}
	hasOtherIDs := slices.ContainsFunc(given.Rows, func(row lms.AdjustRow) bool { return e.byID[row.ID] == nil })
	lineOf := map[*student]int{}
	for _, row := range given.Rows {
		found := e.named(row.ID, hasOtherIDs)
		if len(found) == 0 {
			found = byFoldedID[strings.ToLower(row.ID)]
		}
		fitting := len(found)
		earlier := 0
		switch {
		case fitting > 0 && found[0].now().isGone():
			fitting = 0
		case fitting > 0:
			earlier = lineOf[found[0].now()]
		}
		if err := row.CheckOwner(file, fitting, earlier); err != nil {
			return adjustRecord{}, err
		}
		lineOf[found[0].now()] = row.Line
		record.Rows = append(record.Rows, adjustment{Student: found[0].reference(), Adjustment: row.Adjustment})
	}
	return record, nil
}

// named returns the students for whom a typed id may stand. With mayBeOther, it need not be the id of a row.
func (e *enrolment) named(id string, mayBeOther bool) []*student {
	var found []*student
	for _, m := range e.directory.Named(id) {
		found = append(found, e.byMember[m])
	}
	same := e.byID[id]
	if same != nil && (!mayBeOther || same.member == nil) {
		return []*student{same}
	}
	return found
}

func (e *enrolment) adjust(record adjustRecord) {
	for i, row := range record.Rows {
		about := e.find(row.Student)
		for _, s := range about {
			s.now().sheet = append(s.now().sheet, &record.Rows[i])
		}
		if len(about) == 0 {
			e.orphans = append(e.orphans, row.Student.ID)
		}
	}
}
