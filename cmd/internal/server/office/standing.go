package office

import (
	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/server/store"
)

// standing is what a student may know of their own grade.
func (v *Visit) standing(tx *store.Tx) (*api.Standing, error) {
	r, err := readRegisterOf(tx, v.assignment.ID, v.member.ID)
	if err != nil {
		return nil, err
	}
	own := r.allowanceOf(v.member.ID)
	grade := r.grade(v.member.ID)
	standing := &api.Standing{
		Due:          own.extended(own.rules.Due),
		Closes:       own.extended(own.rules.Closes),
		AttemptsLeft: own.attemptsLeft(),
		Comment:      grade.Comment,
	}
	if grade.Status == grading.Graded {
		standing.Score = &grade.Score
	}
	if standing.Score != nil && grade.Counted != gradebook.NoAttempt {
		standing.Counted = own.earlier[grade.Counted].PublicID
	}
	for _, line := range grade.Lines {
		standing.Steps = append(standing.Steps, api.Step{What: v.say(line.What), Points: line.Points})
	}
	return standing, nil
}
