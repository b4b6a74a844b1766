package api

import (
	"time"

	"example.com/mazejudge/cmd/internal/gradebook"
)

// An Assignment is a problem with its rules. A rule that is not set is left out.
type Assignment struct {
	Slug  string `json:"slug"`
	Title string `json:"title"`
	// Page is the address that submit and publish take.
	Page string `json:"page"`
	// Problem is the name of a built-in problem. It is left out for a teacher's own, and while there is none.
	Problem    string           `json:"problem,omitempty"`
	HasProblem bool             `json:"has_problem"`
	MaxScore   gradebook.Points `json:"max_score"`

	Opens       time.Time         `json:"opens,omitzero"`
	Due         time.Time         `json:"due,omitzero"`
	Closes      time.Time         `json:"closes,omitzero"`
	LatePenalty gradebook.Rate    `json:"late_penalty,omitzero"`
	LateCap     gradebook.Percent `json:"late_cap,omitzero"`
	Grace       gradebook.Span    `json:"grace,omitzero"`
	HandPoints  gradebook.Points  `json:"hand_points,omitzero"`
	Counts      gradebook.Choice  `json:"counts"`
	Attempts    int               `json:"attempts,omitzero"`
	Cooldown    gradebook.Span    `json:"cooldown,omitzero"`
	Languages   []string          `json:"languages,omitempty"`

	// Progress is for staff, and is left out of a list of assignments.
	Progress *Progress `json:"progress,omitempty"`
	// Own is for a student, and is left out of such a list too.
	Own *Standing `json:"own,omitempty"`
	// Warnings are about a change that has just been made.
	Warnings []string `json:"warnings,omitempty"`
}

// A Standing is one student's times, after their extension, and their grade.
type Standing struct {
	Due          time.Time         `json:"due,omitzero"`
	Closes       time.Time         `json:"closes,omitzero"`
	AttemptsLeft *int              `json:"attempts_left,omitempty"`
	Score        *gradebook.Points `json:"score,omitempty"`
	// Counted is the id of the submission that gives the score, if one does.
	Counted string `json:"counted,omitempty"`
	// Steps say how the grade was reached, unless it is plainly the judge's score.
	Steps   []Step `json:"steps,omitempty"`
	Comment string `json:"comment,omitempty"`
}

// A Step has its points as they are shown, such as "+5", or none.
type Step struct {
	What   string `json:"what"`
	Points string `json:"points,omitempty"`
}

// Progress counts an assignment's submissions.
type Progress struct {
	Submissions int `json:"submissions"`
	// Waiting have no score on the present problem yet.
	Waiting int `json:"waiting"`
	Errors  int `json:"errors"`
}

// An AssignmentChange makes an assignment, or changes one.
type AssignmentChange struct {
	Title   Optional[string] `json:"title,omitzero"`
	Problem Optional[string] `json:"problem,omitzero"`

	Opens       Optional[time.Time]         `json:"opens,omitzero"`
	Due         Optional[time.Time]         `json:"due,omitzero"`
	Closes      Optional[time.Time]         `json:"closes,omitzero"`
	LatePenalty Optional[gradebook.Rate]    `json:"late_penalty,omitzero"`
	LateCap     Optional[gradebook.Percent] `json:"late_cap,omitzero"`
	Grace       Optional[gradebook.Span]    `json:"grace,omitzero"`
	HandPoints  Optional[gradebook.Points]  `json:"hand_points,omitzero"`
	Counts      Optional[gradebook.Choice]  `json:"counts,omitzero"`
	Attempts    Optional[int]               `json:"attempts,omitzero"`
	Cooldown    Optional[gradebook.Span]    `json:"cooldown,omitzero"`
	Languages   Optional[[]string]          `json:"languages,omitzero"`
}
