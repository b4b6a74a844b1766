package api

import (
	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/grading"
)

// A Decision is what staff decide about one student. Clear is applied first.
type Decision struct {
	Student       string            `json:"student"`
	Reason        string            `json:"reason"`
	Score         *gradebook.Points `json:"score"`
	Add           *gradebook.Points `json:"add"`
	Extend        *gradebook.Span   `json:"extend"`
	Comment       *string           `json:"comment"`
	ExtraAttempts *int              `json:"extra_attempts"`
	Clear         bool              `json:"clear"`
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
