package store

import (
	"errors"

	"example.com/mazejudge/cmd/internal/server/lti"
)

// An ActivityID is a row of activities.
type ActivityID int64

// An Activity is a link to this server in a platform's course, as its last launch had it.
type Activity struct {
	ID     ActivityID
	Course CourseID
	// Link is the platform's id for it.
	Link, Title string
	// Wanted is what its link asks for. Assignment stays as it is until that changes.
	Wanted string
	// Assignment is a folded name, which no assignment may have yet. It is empty until a teacher has picked one.
	Assignment string
	LineItem   lti.LineItem
}

func (a *Activity) columns() []value {
	return []value{&a.ID, &a.Course, &a.Link, &a.Title, &a.Wanted, &a.Assignment, &a.LineItem}
}

const selectActivities = "SELECT id, course_id, link, title, wanted, assignment, line_item FROM activities "

// Activity may return [ErrNotFound].
func (tx *Tx) Activity(id ActivityID) (Activity, error) {
	return one(tx, (*Activity).columns, selectActivities+"WHERE id = $1", id)
}

// ActivityNamed may return [ErrNotFound].
func (tx *Tx) ActivityNamed(course CourseID, link string) (Activity, error) {
	return one(tx, (*Activity).columns, selectActivities+"WHERE course_id = $1 AND link = $2", course, link)
}

// Activities returns those that show an assignment, the oldest first.
func (tx *Tx) Activities(a Assignment) ([]Activity, error) {
	return all(tx, (*Activity).columns, selectActivities+"WHERE course_id = $1 AND assignment = $2 ORDER BY id",
		a.Course, Fold(a.Slug))
}

// SaveActivity gives a new activity an id. If it shows another assignment, or has another column, all grades are due.
func (tx *Tx) SaveActivity(a *Activity) error {
	old, err := tx.ActivityNamed(a.Course, a.Link)
	a.ID = old.ID
	switch {
	case errors.Is(err, ErrNotFound):
		a.ID, err = nextID[ActivityID](tx, "activities")
	case err != nil, old == *a:
		return err
	case old.LineItem != a.LineItem: // it may be a new column, or only a new address
		err = tx.exec(unsend+"activity_id = $1", a.ID)
	}
	if err == nil {
		err = tx.exec(`INSERT INTO activities (id, course_id, link, title, wanted, assignment, line_item)
			VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (id) DO UPDATE SET title = excluded.title,
			wanted = excluded.wanted, assignment = excluded.assignment, line_item = excluded.line_item`,
			a.ID, a.Course, a.Link, a.Title, a.Wanted, a.Assignment, a.LineItem)
	}
	if err != nil {
		return err
	}
	return tx.recheck("l.id = $2", a.ID)
}
