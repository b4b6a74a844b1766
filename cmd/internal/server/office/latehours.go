package office

import (
	"maps"
	"slices"

	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/server/store"
)

// hoursAfter ties a new sheet's late_hours to submissions. One sheet often serves all term, so a value that is
// as it was says nothing of newer work, even if another marker's sheet came in between.
func (r *register) hoursAfter(rows map[store.MemberID]gradebook.Adjustment) map[store.MemberID][]store.LateHours {
	after := map[store.MemberID][]store.LateHours{}
	maps.Copy(after, r.sheet.Hours)
	for student, row := range rows {
		before := r.sheet.Hours[student]
		isNew := row.Late != nil && (len(before) == 0 || before[len(before)-1].Late != *row.Late)
		if !isNew {
			continue
		}
		given := store.LateHours{Late: *row.Late, Of: r.newestOwn(student)}
		isCorrected := func(hours store.LateHours) bool { return hours.Of == given.Of }
		after[student] = append(slices.DeleteFunc(slices.Clone(r.hoursOf(student)), isCorrected), given)
	}
	return after
}

// hoursOf returns those that hold.
func (r *register) hoursOf(student store.MemberID) []store.LateHours {
	if r.sheet.Rows[student].Late == nil {
		return nil
	}
	return r.sheet.Hours[student]
}

// hasOlderHours reports whether the student has handed in again since the sheet's late_hours was given.
func (r *register) hasOlderHours(student store.MemberID) bool {
	hours := r.hoursOf(student)
	return len(hours) > 0 && hours[len(hours)-1].Of != r.newestOwn(student)
}

// givenLate returns the late_hours that was given for a submission. Any other is no later than those that follow it.
func (r *register) givenLate(s store.Submission) *gradebook.Span {
	due := r.assignment.Rules.Due
	var given *gradebook.Span
	late := gradebook.Span(s.At.Sub(due))
	for _, hours := range r.hoursOf(s.Member) {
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
