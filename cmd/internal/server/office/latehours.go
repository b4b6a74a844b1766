package office

import (
	"slices"

	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/server/store"
)

// withHoursTied ties a new row's late_hours to a submission. One sheet often serves all term,
// so a value that was left as it was says nothing of newer work.
func (r *register) withHoursTied(student store.MemberID, given gradebook.Adjustment) store.SheetRow {
	row := store.SheetRow{Adjustment: given}
	before := r.sheet.Rows[student]
	switch {
	case given.Late == nil:
	case before.Late != nil && *before.Late == *given.Late:
		row.LateOf = before.LateOf
		row.Earlier = before.Earlier
	default:
		row.LateOf = r.newestOwn(student)
		isCorrected := func(hours store.LateHours) bool { return hours.Of == row.LateOf }
		row.Earlier = slices.DeleteFunc(before.Hours(), isCorrected)
	}
	return row
}

// givenLate returns the late_hours that was given for a submission. Any other is no later than those that follow it.
func (r *register) givenLate(row store.SheetRow, s store.Submission) *gradebook.Span {
	due := r.assignment.Rules.Due
	var given *gradebook.Span
	late := gradebook.Span(s.At.Sub(due))
	for _, hours := range row.Hours() {
		if hours.Of == s.ID {
			return &hours.Late
		}
		isBound := hours.Of > s.ID && !due.IsZero() && hours.Late < late
		if isBound {
			late = hours.Late
			given = &late
		}
	}
	return given
}
