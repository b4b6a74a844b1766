package office

import (
	"cmp"
	"context"
	"encoding/json"
	"reflect"
	"slices"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/lms"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge/message"
)

// adjustName is what messages call the sheet.
const adjustName = "sheet"

var (
	sheetIsEmpty = message.Define("server.sheet-is-empty",
		"the sheet has no row below its header, and the last one stays; "+
			"with curl, use --data-binary, since -d drops line ends")
	rowsAreGone = message.Define("server.rows-are-gone",
		"this sheet replaces the one of {by}, so what that gave to {count:student/students}, such as {id}, is gone")
)

// Adjust puts a sheet of points, comments and lateness in place of the last one, and returns the grades of both.
func (o *Office) Adjust(ctx context.Context, v *Visit, sent Sheet) (api.Decided, error) {
	a, err := o.adjusted(ctx, v, sent)
	if err != nil {
		return api.Decided{}, err
	}
	a.sheet.At = time.Now().UTC().Truncate(time.Second)
	a.sheet.By = v.member.RosterID
	if err := o.store.Write(ctx, a.save); err != nil {
		return api.Decided{}, err
	}
	decided := api.Decided{Warnings: v.sayAll(a.warnings)}
	for _, m := range a.touched {
		decided.Grades = append(decided.Grades, v.gradeOf(a.row(m)))
	}
	return decided, nil
}

// A SheetOutlook is what a sheet would do in place of the one whose stamp is Replaces.
type SheetOutlook struct {
	Outlook
	Replaces  Stamp
	IsInForce bool
}

// TryAdjusting returns what Adjust would do, and changes nothing.
func (o *Office) TryAdjusting(ctx context.Context, v *Visit, sent Sheet) (SheetOutlook, error) {
	a, err := o.adjusted(ctx, v, sent)
	if err != nil {
		return SheetOutlook{}, err
	}
	a.page = v.asPageReader()
	a.before.page = a.page
	warnings := slices.Concat(a.warnings, a.doubtsSince(&a.before), []message.Message{a.warningOfWaiting()})
	replaced, err := json.Marshal(a.before.sheet)
	return SheetOutlook{
		Outlook:   Outlook{Moves: a.movesSince(&a.before), Warnings: v.sayAll(warnings)},
		Replaces:  stampOf(string(replaced)),
		IsInForce: reflect.DeepEqual(a.before.sheet.Rows, a.sheet.Rows),
	}, err
}

// An adjustment is a class with a new sheet, which is not stored yet.
type adjustment struct {
	class
	before register
	// touched are the students of either sheet.
	touched  []store.Member
	warnings []message.Message
}

// save passes over a sheet that its giver has just put in force, as with a double click.
func (a *adjustment) save(tx *store.Tx) error {
	last, err := tx.Sheet(a.assignment.ID)
	if err != nil || last.By == a.sheet.By && reflect.DeepEqual(last.Rows, a.sheet.Rows) {
		return err
	}
	return tx.AddSheet(a.assignment.ID, a.sheet)
}

func (o *Office) adjusted(ctx context.Context, v *Visit, sent Sheet) (*adjustment, error) {
	given, err := sent.adjustments()
	if err != nil {
		return nil, err
	}
	// Reading a whole class takes too long to keep others from writing.
	c, err := store.Fetch(ctx, o.store, v.readClass)
	if err != nil {
		return nil, err
	}
	a := &adjustment{class: c, before: *c.register, warnings: given.Warnings}
	owners, err := c.takeSheet(given)
	if err != nil {
		return nil, refuseInput(api.BadRequest, err)
	}
	dropped := c.droppedFrom(a.before.sheet)
	if len(dropped) > 0 {
		gone := rowsAreGone.Text("by", a.before.sheet.By).Int("count", len(dropped)).Text("id", dropped[0].RosterID)
		a.warnings = append(a.warnings, gone)
	}
	a.touched = slices.Concat(owners, dropped)
	return a, nil
}

func (s Sheet) adjustments() (*lms.AdjustSheet, error) {
	text, err := s.text(adjustName)
	if err != nil {
		return nil, err
	}
	given, err := lms.ParseAdjustSheet(text)
	switch {
	case err != nil:
		return nil, refuseInput(api.BadRequest, err)
	case len(given.Rows) == 0:
		return nil, Refuse(api.BadRequest, sheetIsEmpty)
	}
	return given, checkRows(len(given.Rows))
}

// droppedFrom returns the students of an earlier sheet who are not in the present one.
func (c class) droppedFrom(earlier store.Sheet) []store.Member {
	return slices.DeleteFunc(slices.Clone(c.students), func(m store.Member) bool {
		_, wasThere := earlier.Rows[m.ID]
		_, isThere := c.sheet.Rows[m.ID]
		return isThere || !wasThere
	})
}

// takeSheet returns the student of each row.
func (c class) takeSheet(given *lms.AdjustSheet) ([]store.Member, error) {
	var owners []store.Member
	rows := map[store.MemberID]gradebook.Adjustment{}
	lineOf := map[store.MemberID]int{}
	for _, row := range given.Rows {
		var owner store.Member
		places := c.index.Named(row.ID)
		if len(places) == 1 {
			owner = c.students[places[0]]
		}
		err := cmp.Or(row.CheckOwner(adjustName, len(places), lineOf[owner.ID]), checkText("comment", row.Comment))
		if err != nil {
			return nil, err
		}
		lineOf[owner.ID] = row.Line
		rows[owner.ID] = row.Adjustment
		owners = append(owners, owner)
	}
	c.sheet.Hours = c.hoursAfter(rows)
	c.sheet.Rows = rows
	return owners, nil
}
