package api

import (
	"time"

	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/grading"
)

// A Decision is what staff decide about one student. Clear is applied first.
type Decision struct {
	Student       string            `json:"student"`
	Reason        string            `json:"reason,omitempty"`
	Score         *gradebook.Points `json:"score,omitempty"`
	Add           *gradebook.Points `json:"add,omitempty"`
	Extend        *gradebook.Span   `json:"extend,omitempty"`
	Comment       *string           `json:"comment,omitempty"`
	ExtraAttempts *int              `json:"extra_attempts,omitempty"`
	Clear         bool              `json:"clear,omitempty"`
}

// Decided has the grades of the students whom a decision or a sheet names.
type Decided struct {
	Grades   []Grade  `json:"grades"`
	Warnings []string `json:"warnings,omitempty"`
}

// A Grade has the names and the meanings of the columns of grades.csv.
type Grade struct {
	ID       string            `json:"id"`
	Status   grading.Status    `json:"status"`
	Score    *gradebook.Points `json:"score,omitempty"`
	MaxScore gradebook.Points  `json:"max_score"`
	Note     string            `json:"note,omitempty"`
}

// A Log has all that staff have decided about an assignment, the oldest first. The last sheet is in force.
type Log struct {
	Decisions []Logged `json:"decisions"`
	Sheets    []Sheet  `json:"sheets"`
}

// Logged is one key of a decision, with who gave it.
type Logged struct {
	Time time.Time `json:"time"`
	By   string    `json:"by"`
	Decision
}

// A Sheet is one of points, comments and lateness.
type Sheet struct {
	Time time.Time  `json:"time"`
	By   string     `json:"by"`
	Rows []SheetRow `json:"rows"`
}

// A SheetRow has the names of the sheet's columns.
type SheetRow struct {
	ID        string            `json:"id"`
	Points    *gradebook.Points `json:"points,omitempty"`
	Comment   string            `json:"comment,omitempty"`
	LateHours *float64          `json:"late_hours,omitempty"`
}
