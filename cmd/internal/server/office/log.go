package office

import (
	"cmp"
	"context"
	"slices"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/server/store"
)

// A ledger has an assignment's decisions and sheets, the oldest first.
type ledger struct {
	members   []store.Member
	decisions []store.Decision
	sheets    []api.Sheet
}

func (v *Visit) readLedger(tx *store.Tx) (ledger, error) {
	members, membersErr := tx.Members(v.course.ID)
	decisions, decisionsErr := tx.Decisions(v.assignment.ID)
	sheets, sheetsErr := tx.Sheets(v.assignment.ID)
	l := ledger{members: members, decisions: decisions, sheets: []api.Sheet{}}
	for _, sheet := range sheets {
		l.sheets = append(l.sheets, loggedSheet(sheet, members))
	}
	return l, cmp.Or(membersErr, decisionsErr, sheetsErr)
}

// Log returns every decision and every sheet, with who gave it and when.
func (o *Office) Log(ctx context.Context, v *Visit) (api.Log, error) {
	l, err := store.Fetch(ctx, o.store, v.readLedger)
	log := api.Log{Decisions: []api.Logged{}, Sheets: l.sheets}
	byID := membersByID(l.members)
	for _, d := range l.decisions {
		log.Decisions = append(log.Decisions, logged(d.Decision, byID[d.Member]))
	}
	return log, err
}

func membersByID(members []store.Member) map[store.MemberID]store.Member {
	byID := map[store.MemberID]store.Member{}
	for _, m := range members {
		byID[m.ID] = m
	}
	return byID
}

func logged(d gradebook.Decision, student store.Member) api.Logged {
	entry := api.Logged{Time: d.At, By: d.By, Decision: api.Decision{Student: student.RosterID, Reason: d.Reason}}
	switch d.Kind {
	case gradebook.SetScore:
		entry.Score = d.Points
	case gradebook.Add:
		entry.Add = d.Points
	case gradebook.Extend:
		entry.Extend = &d.Extension
	case gradebook.Remark:
		entry.Comment = &d.Comment
	case gradebook.Allow:
		entry.ExtraAttempts = &d.Attempts
	case gradebook.Clear:
		entry.Clear = true
	}
	return entry
}

func loggedSheet(sheet store.Sheet, members []store.Member) api.Sheet {
	entry := api.Sheet{Time: sheet.At, By: sheet.By}
	for _, m := range members {
		given, isThere := sheet.Rows[m.ID]
		if !isThere {
			continue
		}
		row := api.SheetRow{ID: m.RosterID, Points: given.Points, Comment: given.Comment}
		if given.Late != nil {
			row.LateHours = new(given.Late.Hours())
		}
		entry.Rows = append(entry.Rows, row)
	}
	return entry
}

// A LogEntry is a decision, for a page.
type LogEntry struct {
	gradebook.Decision
	Student     api.Person
	IsTakenBack bool
}

// logOf returns one student's, the newest first.
func logOf(decisions []gradebook.Decision, student store.Member) []LogEntry {
	var log []LogEntry
	isCleared := false
	for _, d := range slices.Backward(decisions) {
		clears := d.Kind == gradebook.Clear
		log = append(log, LogEntry{Decision: d, Student: personOf(student), IsTakenBack: isCleared && !clears})
		isCleared = isCleared || clears
	}
	return log
}

// A History is Log for a page. It has the newest first.
type History struct {
	Decisions []LogEntry
	Sheets    []api.Sheet
}

// History returns the assignment's.
func (o *Office) History(ctx context.Context, v *Visit) (History, error) {
	l, err := store.Fetch(ctx, o.store, v.readLedger)
	about := map[store.MemberID][]gradebook.Decision{}
	for _, d := range l.decisions {
		about[d.Member] = append(about[d.Member], d.Decision)
	}
	h := History{Sheets: l.sheets}
	for _, m := range l.members {
		h.Decisions = append(h.Decisions, logOf(about[m.ID], m)...)
	}
	slices.SortStableFunc(h.Decisions, func(a, b LogEntry) int { return b.At.Compare(a.At) })
	slices.Reverse(h.Sheets)
	return h, err
}
