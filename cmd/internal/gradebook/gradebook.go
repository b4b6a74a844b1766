// Package gradebook makes a grade from a student's attempts, people's decisions and a policy.
//
// It is pure: it reads no file and no clock, and runs nothing. So a changed rule or an extension judges nobody again.
package gradebook

import (
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/grading"
)

// Missing is the status of a student who has no attempt.
const Missing grading.Status = "missing"

// Waiting is what the server's pages call a student whose score is still to come. In a sheet they are for review.
const Waiting grading.Status = "waiting"

// A Book grades the students of one assignment.
type Book struct {
	Policy
	// JudgeMax is the problem's points.
	JudgeMax Points
}

// Max is the highest grade.
func (b Book) Max() Points { return b.JudgeMax + b.HandPoints }

// A Student is all that bears on one grade.
type Student struct {
	Attempts  []Attempt  // the oldest first
	Decisions []Decision // the oldest first
	Sheet     Adjustment
	// InDoubt says that a person must first settle whose the work is, or which of it came last.
	InDoubt bool
}

// An Attempt is what the grade book needs to know of some judged work.
type Attempt struct {
	Work    string // changes when the files do
	Status  grading.Status
	Score   Points
	Arrival Arrival
	// GivenLate is what the teacher's sheet said while this was the newest attempt.
	GivenLate *Span
	// Excused work is on time, whatever the teacher's sheet says.
	Excused bool
	// IsChosen says that it counts in place of the last, by the teacher's choice.
	IsChosen bool
}

// An Adjustment is a student's row in the teacher's sheet.
type Adjustment struct {
	Points  *Points `json:"points,omitempty"`
	Comment string  `json:"comment,omitempty"`
	// Late replaces what the platform says of the last attempt.
	Late *Span `json:"late,omitempty"`
}

// NoAttempt is the Counted of a grade that rests on none.
const NoAttempt = -1

// A Grade is a student's result, and how it was reached.
type Grade struct {
	Status grading.Status
	Score  Points // only if the status is Graded
	Max    Points
	// IsSet says that the teacher set the score.
	IsSet bool
	// Counted is the place of the attempt that counts, or NoAttempt.
	Counted    int
	JudgeScore *Points // nil if the judge gave none
	Adjustment Points
	Late       Lateness
	Comment    string

	Lines []Line // for the student; none unless there is a score
	Notes []Note // for the teacher

	basis Basis
}

// Grade is the judge's score, plus adjustments, less the late penalty, held between 0 and the maximum, and rounded.
func (b Book) Grade(s Student) Grade {
	w := working{Book: b, student: s, effective: inForce(s.Decisions)}
	w.grade = Grade{Status: Missing, Max: b.Max(), Counted: NoAttempt}
	w.takeAttempt()
	w.takeAdjustments()
	w.grade.basis.Max = b.Max()
	switch {
	case w.score != nil:
		w.takeSetScore()
	case w.grade.Status == grading.Graded:
		w.grade.Score = b.final(w.sum())
	}
	w.grade.Lines = w.lines()
	w.grade.Notes = w.notes()
	return w.grade
}

// A working is one grade as it is being worked out.
type working struct {
	Book
	effective
	student  Student
	lateness []Lateness // of each attempt
	grade    Grade
}

func (w *working) takeAttempt() {
	if w.student.InDoubt {
		w.grade.Status = grading.Review
		return
	}
	if len(w.student.Attempts) == 0 {
		return
	}
	for i := range w.student.Attempts {
		w.lateness = append(w.lateness, w.latenessOf(w.arrivalOf(i), w.extension.Extension))
	}
	g := &w.grade
	g.Counted = w.choose()
	g.Late = w.lateness[g.Counted]
	attempt := w.student.Attempts[g.Counted]
	g.Status = attempt.Status
	g.basis.Work = attempt.Work
	if attempt.Status != grading.Graded {
		return
	}
	g.JudgeScore = &attempt.Score
	g.basis.JudgeScore = &attempt.Score
	if w.isUndecided(g.Late) {
		g.Status = grading.Review
	}
}

// arrivalOf lays the teacher's sheet over what the platform says. No earlier attempt can be later than the last.
func (w *working) arrivalOf(at int) Arrival {
	attempt := w.student.Attempts[at]
	if attempt.GivenLate != nil {
		attempt.Arrival = Arrival{Late: *attempt.GivenLate}
	}
	given := w.student.Sheet.Late
	switch {
	case attempt.Excused:
		return Arrival{}
	case given == nil:
		return attempt.Arrival
	}
	least, _ := w.bounds(attempt.Arrival)
	costsNothing := w.counted(*given, w.extension.Extension) == 0
	switch {
	case w.isNewest(at), least > *given:
		return Arrival{Late: *given}
	case attempt.Arrival.Unknown != "" && costsNothing:
		return Arrival{}
	}
	return attempt.Arrival
}

// isNewest reports whether an attempt is the one of which the teacher's sheet speaks.
func (w *working) isNewest(at int) bool {
	return !slices.ContainsFunc(w.student.Attempts[at+1:], func(later Attempt) bool { return !later.Excused })
}

// choose returns the attempt that counts. Under Best, one that may yet beat the others holds the grade back.
func (w *working) choose() int {
	attempts := w.student.Attempts
	chosen := slices.IndexFunc(attempts, func(a Attempt) bool { return a.IsChosen })
	if chosen < 0 {
		chosen = len(attempts) - 1
	}
	if w.Counts != Best {
		return chosen
	}
	for i := range slices.Backward(attempts) {
		if w.isBetter(i, chosen) {
			chosen = i
		}
	}
	return chosen
}

func (w *working) isBetter(one, other int) bool {
	attempts := w.student.Attempts
	holdsNoProgram := func(at int) bool { return attempts[at].Status == grading.Review }
	isCertain := func(at int) bool { return attempts[at].Status == grading.Graded && !w.isUndecided(w.lateness[at]) }
	switch {
	case holdsNoProgram(one) || holdsNoProgram(other):
		return !holdsNoProgram(one)
	case w.mostWorth(one) != w.mostWorth(other):
		return w.mostWorth(one) > w.mostWorth(other)
	}
	return isCertain(one) && !isCertain(other)
}

// mostWorth is the most that an attempt can give, after its penalty.
func (w *working) mostWorth(at int) Points {
	attempt := w.student.Attempts[at]
	penalty := w.lateness[at].Penalty
	isSurelyLate := w.lateness[at].Unknown == HowLate && w.student.Sheet.Late != nil // the teacher has not waived it
	if isSurelyLate {
		penalty, _ = w.penalty(w.counted(Second, w.extension.Extension))
	}
	if attempt.Status != grading.Graded {
		return w.JudgeMax - penalty
	}
	return attempt.Score - penalty
}

func (w *working) takeAdjustments() {
	sheet := w.student.Sheet
	if sheet.Points != nil {
		w.grade.Adjustment = *sheet.Points
	}
	for _, add := range w.adds {
		w.grade.Adjustment += *add.Points
	}
	w.grade.basis.Adjustment = w.grade.Adjustment
	w.grade.Comment = strings.TrimSpace(sheet.Comment + "\n" + w.comment)
}

func (w *working) takeSetScore() {
	g := &w.grade
	g.Status = grading.Graded
	g.IsSet = true
	g.Score = w.final(*w.score.Points)
	g.Adjustment = 0
	g.Late.Penalty = 0
}

func (w *working) sum() Points {
	return *w.grade.JudgeScore + w.grade.Adjustment - w.grade.Late.Penalty
}

// final rounds before it holds, since a maximum with three decimals could be rounded past.
func (b Book) final(sum Points) Points { return min(max(sum.Rounded(), 0), b.Max()) }
