package gradebook

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"example.com/mazejudge/cmd/internal/grading"
)

var daily = Policy{LatePenalty: Rate{Share: 10, Per: Day}}

func bookWith(policy Policy, change func(*Policy)) Book {
	if change != nil {
		change(&policy)
	}
	return Book{Policy: policy, JudgeMax: 100 * Point}
}

func scored(score float64, late Span) Attempt {
	return Attempt{Work: "w", Status: grading.Graded, Score: PointsOf(score), Arrival: Arrival{Late: late}}
}

func unknown(score float64, what Unknown) Attempt {
	attempt := scored(score, 0)
	attempt.Arrival.Unknown = what
	return attempt
}

func add(points float64) Decision { return Decision{Kind: Add, Points: new(PointsOf(points))} }

func extend(by Span) Decision { return Decision{Kind: Extend, Extension: by} }

func set(score float64) Decision {
	return Decision{Kind: SetScore, Points: new(PointsOf(score)), Reason: "appeal"}
}

func with(attempt Attempt, decisions ...Decision) Student {
	return Student{Attempts: []Attempt{attempt}, Decisions: decisions}
}

// told is the score or the status, and then each note that asks for attention.
func told(g Grade) string {
	said := []string{string(g.Status)}
	if g.Status == grading.Graded {
		said[0] = g.Score.String()
	}
	for _, note := range g.Notes {
		if note.Urgency > Informs {
			said = append(said, string(note.ID()))
		}
	}
	return strings.Join(said, " ")
}

func wantGrade(t *testing.T, b Book, s Student, want string) {
	t.Helper()
	got := told(b.Grade(s))
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEachPeriodBegunCostsItsShare(t *testing.T) {
	b := bookWith(daily, nil)
	wantGrade(t, b, with(scored(70, 0)), "70")
	wantGrade(t, b, with(scored(70, Second)), "60")
	wantGrade(t, b, with(scored(70, Day)), "60")
	wantGrade(t, b, with(scored(70, Day+Second)), "50")
	wantGrade(t, b, with(scored(70, LongestSpan)), "0")

	hourly := bookWith(Policy{LatePenalty: Rate{Share: 0.5, Per: Hour}}, nil)
	wantGrade(t, hourly, with(scored(70, 61*Minute)), "69")
	capped := bookWith(daily, func(p *Policy) { p.LateCap = 25 })
	wantGrade(t, capped, with(scored(70, 9*Day)), "45")
	withHand := bookWith(daily, func(p *Policy) { p.HandPoints = 20 * Point })
	wantGrade(t, withHand, with(scored(100, Hour), add(20)), "108")
}

func TestGraceIsAllOrNothingAndFollowsTheExtension(t *testing.T) {
	b := bookWith(daily, func(p *Policy) { p.Grace = 15 * Minute })
	wantGrade(t, b, with(scored(70, 15*Minute)), "70")
	wantGrade(t, b, with(scored(70, Day+Minute)), "50")
	wantGrade(t, b, with(scored(70, Day+Minute), extend(Day)), "70")
	wantGrade(t, b, with(scored(70, 3*Day), extend(3*Day), extend(Day)), "50")
}

func TestATimeIsHeldAgainstTheDueTime(t *testing.T) {
	due := time.Date(2026, 3, 1, 23, 59, 0, 0, time.UTC)
	attempt := scored(70, 0)
	attempt.Arrival.At = due.Add(time.Minute)
	wantGrade(t, bookWith(daily, nil), with(attempt), "70")
	wantGrade(t, bookWith(daily, func(p *Policy) { p.Due = due }), with(attempt), "60")
}

func TestLatenessThatIsNotKnownIsNeverGuessed(t *testing.T) {
	b := bookWith(daily, nil)
	wantGrade(t, bookWith(Policy{}, nil), with(unknown(70, HowLate)), "70")
	wantGrade(t, b, with(unknown(70, HowLate)), "review grade.how-late")
	wantGrade(t, b, with(unknown(70, WhetherLate)), "review grade.maybe-late")
	wantGrade(t, b, with(unknown(70, HowLate), set(50)), "50")

	said := with(unknown(70, HowLate))
	said.Sheet.Late = new(30 * Hour)
	wantGrade(t, b, said, "50")
	said.Attempts[0].Excused = true
	wantGrade(t, b, said, "70")

	rough := scored(70, 2*Day+Second)
	rough.Arrival.Slack = Hour - 2*Second
	wantGrade(t, b, with(rough), "40")
	wantGrade(t, b, with(rough, extend(Day+30*Minute)), "60 grade.rough-time")
}

func TestAGradeIsHeldAndRoundedOnce(t *testing.T) {
	b := bookWith(Policy{}, nil)
	wantGrade(t, b, with(scored(95, 0), add(10), add(-10)), "95")
	wantGrade(t, b, with(scored(95, 0), add(10)), "100")
	wantGrade(t, b, with(scored(5, 0), add(-10)), "0")
	wantGrade(t, b, with(scored(1.005, 0)), "1.01")
	wantGrade(t, b, with(scored(1.004, 0), add(0.004)), "1.01")
	wantGrade(t, b, with(scored(5, 0), add(3), set(9), Decision{Kind: Clear}, add(1)), "6")
}

func TestTheBestAttemptIsChosenAfterItsPenalty(t *testing.T) {
	best := bookWith(daily, func(p *Policy) { p.Counts = Best })
	of := func(attempts ...Attempt) Student { return Student{Attempts: attempts} }
	wantGrade(t, bookWith(daily, nil), of(scored(70, 0), scored(40, 0)), "40")
	wantGrade(t, best, of(scored(70, 0), scored(100, 4*Day)), "70")
	wantGrade(t, best, of(scored(70, 0), scored(100, 2*Day)), "80")
	wantGrade(t, best, of(scored(70, 0), unknown(70, HowLate)), "70")
	wantGrade(t, best, of(scored(70, 0), unknown(80, HowLate)), "review grade.how-late")
	wantGrade(t, best, of(Attempt{Status: grading.Error}, scored(70, 0)), "error")
	wantGrade(t, best, of(Attempt{Status: grading.Error}, scored(100, 0)), "100")
	wantGrade(t, best, of(scored(70, 0), Attempt{Status: grading.Review}), "70 grade.unjudged-attempt")

	// The sheet speaks of the last attempt, and leaves one that was on time alone.
	said := of(scored(70, 0), unknown(100, HowLate))
	said.Sheet.Late = new(4 * Day)
	wantGrade(t, best, said, "70")

	// Of an earlier attempt, it says only how late that is at most.
	said.Attempts[0] = unknown(70, HowLate)
	wantGrade(t, best, said, "60")
	said.Attempts[0] = scored(90, Day)
	said.Attempts[0].Arrival.Slack = Hour
	wantGrade(t, best, said, "80 grade.earlier-late")
	said.Attempts[0] = unknown(80, HowLate)
	wantGrade(t, best, said, "review grade.earlier-late")
	said.Attempts[1].Score = 0
	said.Decisions = []Decision{extend(4 * Day)}
	wantGrade(t, best, said, "80")
}

func TestASetScoreIsFinalAndSaysWhenItIsStale(t *testing.T) {
	b := bookWith(daily, nil)
	s := with(scored(40, Day), add(5))
	decision, err := b.Admit(s, set(65))
	if err != nil {
		t.Fatal(err)
	}
	s.Decisions = append(s.Decisions, decision)
	wantGrade(t, b, s, "65")
	wantGrade(t, Book{JudgeMax: 200 * Point}, s, "65 grade.maximum-changed")
	wantGrade(t, Book{JudgeMax: 50 * Point}, s, "50 grade.maximum-changed")
	s.Attempts[0].Score = 70 * Point
	wantGrade(t, b, s, "65 grade.judge-changed")
	s.Attempts[0].Work = "other"
	s.Sheet.Points = new(Point)
	wantGrade(t, b, s, "65 row.changed-since grade.points-changed")

	for _, refused := range []Decision{add(1), set(101), set(-1), {Kind: SetScore, Points: new(Point)}} {
		if _, err := b.Admit(s, refused); err == nil {
			t.Errorf("%s %s was admitted", refused.Kind, refused.Points)
		}
	}
}

func TestWhatIsIncompleteAsksForAttention(t *testing.T) {
	b := bookWith(Policy{HandPoints: 20 * Point}, nil)
	wantGrade(t, b, with(scored(70, 0)), "70 grade.note-no-hand-points")
	wantGrade(t, b, with(scored(70, 0), add(-5)), "65 grade.note-no-hand-points")
	wantGrade(t, b, with(scored(70, 0), add(0)), "70")
	wantGrade(t, b, Student{Decisions: []Decision{add(5)}}, "missing grade.points-without-work")
	wantGrade(t, b, Student{Attempts: []Attempt{scored(70, 0)}, InDoubt: true}, "review")
	typo := with(scored(70, 0))
	typo.Sheet.Points = new(150 * Point)
	wantGrade(t, b, typo, "120 grade.over-hand-points")
}

func TestTheLinesTellHowAGradeWasReached(t *testing.T) {
	b := bookWith(daily, func(p *Policy) {
		p.HandPoints = 20 * Point
		p.LateCap = 15
	})
	s := with(scored(70, 3*Day+2*Hour), add(-2.5), Decision{Kind: Extend, Extension: Day, Reason: "ill"})
	s.Sheet.Points = new(12 * Point)
	got := ""
	for _, line := range b.Grade(s).Lines {
		got += fmt.Sprintf("%s | %s\n", line.What, line.Points)
	}
	const want = `the judge's score, of 100 | 70
points from the teacher, of 20 | +12
taken off by the teacher | -2.5
handed in 3 days 2 hours late | 
extension of 1 day: ill | 
late penalty: 3 days begun, at 10% of 120 each, but at most 15% | -18
`
	if got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}
