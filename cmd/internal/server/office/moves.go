package office

import (
	"cmp"
	"context"
	"math"
	"slices"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge/message"
)

// An Outlook is what a change would do, before it is made.
type Outlook struct {
	Moves    []Move
	Warnings []string
}

// A Move is a student whose grade is another after a change.
type Move struct {
	ID, Name      string
	Before, After Figure
	// Now differs from After if they have handed in since.
	Now Figure
	// Page is for the caller to fill in.
	Page string
}

// A Figure is a grade's score, or the status that says why it has none.
type Figure struct {
	Status     grading.Status
	Score, Max gradebook.Points
}

func (r *register) figureOf(m store.Member) Figure {
	grade := r.row(m).Grade
	return Figure{Status: grade.Status, Score: grade.Score, Max: grade.Max}
}

// rise orders moves: a score that was lost, then lowered ones, raised ones, and new ones.
func (m Move) rise() float64 {
	switch {
	case m.After.Status != grading.Graded:
		return math.Inf(-1)
	case m.Before.Status != grading.Graded:
		return math.Inf(1)
	}
	return (m.After.Score - m.Before.Score).Float()
}

func (c class) movesSince(before *register) []Move { return c.movesBetween(before, c.register) }

// movesBetween leaves out a student whose score is still to come.
func (c class) movesBetween(before, after *register) []Move {
	var moves []Move
	for _, m := range c.students {
		move := Move{ID: m.RosterID, Name: m.Person.Name, Before: before.figureOf(m), After: after.figureOf(m)}
		hasScore := move.Before.Status == grading.Graded || move.After.Status == grading.Graded
		if hasScore && move.Before != move.After && move.After.Status != gradebook.Waiting {
			move.Now = c.figureOf(m)
			moves = append(moves, move)
		}
	}
	slices.SortStableFunc(moves, func(a, b Move) int { return cmp.Compare(a.rise(), b.rise()) })
	return moves
}

var othersMayMove = message.Define("server.others-may-move",
	"a score is still to come for {count:student/students}; this may change their grades too")

// warningOfWaiting speaks of those whom no list of moves can have. It is zero if there are none.
func (c class) warningOfWaiting() message.Message {
	count := 0
	for _, m := range c.students {
		status := c.grade(m.ID).Status
		if status != grading.Graded && status != gradebook.Missing {
			count++
		}
	}
	if count == 0 {
		return message.Message{}
	}
	return othersMayMove.Int("count", count)
}

var (
	ofStudent  = message.Define("server.of-student", "{student}: {note}")
	moreDoubts = message.Define("server.more-doubts",
		"there are {count} more such notes; the overview will list them")
)

// doubtsSince has a line for each note that a change would bring, such as of too many points.
func (c class) doubtsSince(before *register) []message.Message {
	const most = 10
	var doubts []message.Message
	for _, m := range c.students {
		old := before.grade(m.ID).Notes
		for _, n := range c.grade(m.ID).Notes {
			isSame := func(other gradebook.Note) bool { return other.String() == n.String() }
			if n.Urgency == gradebook.Asks && !slices.ContainsFunc(old, isSame) {
				doubts = append(doubts, ofStudent.Text("student", Called(m)).Part("note", n.Message))
			}
		}
	}
	if len(doubts) > most+1 {
		return append(doubts[:most], moreDoubts.Int("count", len(doubts)-most))
	}
	return doubts
}

// A Draft is an assignment with rules that are not saved.
type Draft struct {
	Assignment store.Assignment
	Outlook
}

// TryRules returns what SaveAssignment would do to the rules and the grades, and changes nothing.
func (o *Office) TryRules(ctx context.Context, v *Visit, change api.AssignmentChange) (Draft, error) {
	if err := o.check(&change); err != nil {
		return Draft{}, err
	}
	c, err := store.Fetch(ctx, o.store, v.readClassForPage)
	if err != nil {
		return Draft{}, err
	}
	before := *c.register
	c.assignment.Rules = rulesAfter(c.assignment.Rules, change)
	draft := Draft{Assignment: c.assignment}
	draft.Moves = c.movesSince(&before)
	warnings := append(doubtsOf(c.assignment.Rules), c.doubtsSince(&before)...)
	if !isSamePolicy(before.assignment.Rules.Policy, c.assignment.Rules.Policy) {
		warnings = append(warnings, c.warningOfWaiting())
	}
	draft.Warnings = v.sayAll(warnings)
	return draft, nil
}

func isSamePolicy(a, b gradebook.Policy) bool {
	a.Due = a.Due.UTC()
	b.Due = b.Due.UTC()
	return a == b
}
