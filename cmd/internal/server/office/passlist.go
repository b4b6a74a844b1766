package office

import (
	"cmp"
	"context"
	"slices"
	"time"

	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/server/lti"
	"example.com/mazejudge/cmd/internal/server/store"
)

// Passbacks say how an assignment's grades stand on its course's platform.
type Passbacks struct {
	Columns []Column
	// MayReplace says that our grade can take the place of one that was given there.
	MayReplace bool
}

// A Column is one activity's, with a cell for each student. Those that need a look come first.
type Column struct {
	store.Activity
	Cells []Cell
}

// A Cell is one student's grade, here and there.
type Cell struct {
	ID, Name string
	Grade    Figure
	Fate     Fate
	// At is when it met that fate.
	At time.Time
	store.PassbackLog
}

// A Fate is a [store.PassbackState] that is still true of the grade, or else one of these.
type Fate string

const (
	onItsWay Fate = "waiting"
	// heldBack is for a grade that is still to come, or in doubt.
	heldBack  Fate = "held"
	noGrade   Fate = "nothing"
	staysHere Fate = "stays"
)

var fatesInOrder = []Fate{
	Fate(store.Refused), Fate(store.Retrying), Fate(store.Overridden), Fate(store.Restored), heldBack, onItsWay,
	Fate(store.Delivered), noGrade, staysHere,
}

// A Tally counts the cells that have one fate.
type Tally struct {
	Fate  Fate
	Count int
}

// Tallies leaves out the fates that no cell has.
func (c Column) Tallies() []Tally {
	var tallies []Tally
	for i, cell := range c.Cells {
		if i == 0 || cell.Fate != c.Cells[i-1].Fate {
			tallies = append(tallies, Tally{Fate: cell.Fate})
		}
		tallies[len(tallies)-1].Count++
	}
	return tallies
}

// Passbacks returns the assignment's.
func (o *Office) Passbacks(ctx context.Context, v *Visit) (Passbacks, error) {
	return store.Fetch(ctx, o.store, func(tx *store.Tx) (Passbacks, error) {
		platform, platformErr := v.readContext(tx)
		activities, activitiesErr := tx.Activities(v.assignment)
		c, classErr := v.readClassForPage(tx)
		if err := cmp.Or(platformErr, activitiesErr, classErr); err != nil {
			return Passbacks{}, err
		}
		all := Passbacks{MayReplace: platform.Family == lti.Canvas}
		for _, activity := range activities {
			passbacks, err := tx.Passbacks(activity.ID)
			if err != nil {
				return all, err
			}
			all.Columns = append(all.Columns, Column{Activity: activity, Cells: c.cells(passbacks)})
		}
		return all, nil
	})
}

func (c class) cells(passbacks []store.Passback) []Cell {
	of := map[store.MemberID]store.Passback{}
	for _, p := range passbacks {
		of[p.Member] = p
	}
	var cells []Cell
	for _, m := range c.students {
		if !c.isInSheet(m) {
			continue
		}
		p := c.parcelFor(m, of[m.ID])
		cell := Cell{ID: m.RosterID, Name: m.Person.Name, Grade: c.figureOf(m), At: p.ChangedAt, PassbackLog: p.PassbackLog}
		cell.Fate = p.fate(cell.Grade)
		cells = append(cells, cell)
	}
	rank := func(cell Cell) int { return slices.Index(fatesInOrder, cell.Fate) }
	slices.SortStableFunc(cells, func(a, b Cell) int { return cmp.Compare(rank(a), rank(b)) })
	return cells
}

func (p parcel) fate(grade Figure) Fate {
	isLeftAlone := p.mark == store.Mark{}
	switch {
	case !takesGrades(p.student):
		return staysHere
	case isLeftAlone && grade.Status == gradebook.Missing:
		return noGrade
	case isLeftAlone:
		return heldBack
	case p.mark != p.Last, p.State == store.Unsent, p.State == store.Sending:
		return onItsWay
	}
	return Fate(p.State)
}

// A PassbackSummary has what the overview warns of.
type PassbackSummary struct {
	HasColumn bool
	// Undelivered counts the grades that the platform has not taken when they were sent.
	Undelivered int
	// Unchecked counts those that were delivered before the server was restored.
	Unchecked int
}

func (v *Visit) summarisePassbacks(tx *store.Tx) (*PassbackSummary, error) {
	activities, activitiesErr := tx.Activities(v.assignment)
	tallies, talliesErr := tx.PassbackTallies(v.assignment)
	hasColumn := func(a store.Activity) bool { return a.LineItem != "" }
	summary := &PassbackSummary{HasColumn: slices.ContainsFunc(activities, hasColumn)}
	for _, tally := range tallies {
		switch tally.State {
		case store.Refused, store.Retrying:
			summary.Undelivered += tally.Count
		case store.Restored:
			summary.Unchecked += tally.Count
		}
	}
	return summary, cmp.Or(activitiesErr, talliesErr)
}
