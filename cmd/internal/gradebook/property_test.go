package gradebook

import (
	"flag"
	"os"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"example.com/mazejudge/cmd/internal/grading"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "11") // both flags exist
	_ = flag.Set("rapid.checks", "2000")
	os.Exit(m.Run())
}

func drawPoints(t *rapid.T, label string, least, most Points) Points {
	return Points(rapid.Int64Range(int64(least/1000), int64(most/1000)).Draw(t, label)) * 1000
}

func drawSpan(t *rapid.T, label string) Span {
	unit := rapid.SampledFrom([]Span{Second, Minute, Hour, Day}).Draw(t, label+" unit")
	return unit * Span(rapid.IntRange(0, 12).Draw(t, label))
}

func drawBook(t *rapid.T) Book {
	return Book{
		JudgeMax: drawPoints(t, "judge's points", 0, 200*Point),
		Policy: Policy{
			LatePenalty: Rate{
				Share: Percent(rapid.IntRange(0, 400).Draw(t, "share")) / 4,
				Per:   rapid.SampledFrom([]Span{Hour, Day}).Draw(t, "per"),
			},
			LateCap:    Percent(rapid.IntRange(0, 100).Draw(t, "cap")),
			Grace:      drawSpan(t, "grace"),
			HandPoints: drawPoints(t, "hand points", 0, 30*Point),
			Counts:     rapid.SampledFrom([]Choice{Last, Best}).Draw(t, "counts"),
		},
	}
}

// drawStudent gives any number of adds, and at most one of each other decision, so that all are independent.
func drawStudent(t *rapid.T, b Book) Student {
	statuses := []grading.Status{grading.Graded, grading.Graded, grading.Graded, grading.Review, grading.Error}
	unknowns := []Unknown{"", "", "", "", HowLate, WhetherLate}
	var s Student
	for range rapid.IntRange(0, 4).Draw(t, "attempts") {
		s.Attempts = append(s.Attempts, Attempt{
			Status: rapid.SampledFrom(statuses).Draw(t, "status"),
			Score:  drawPoints(t, "score", 0, b.JudgeMax),
			Arrival: Arrival{
				Late:    drawSpan(t, "late"),
				Slack:   drawSpan(t, "slack"),
				Unknown: rapid.SampledFrom(unknowns).Draw(t, "unknown"),
			},
		})
	}
	for range rapid.IntRange(0, 4).Draw(t, "adds") {
		s.Decisions = append(s.Decisions, Decision{Kind: Add, Points: new(drawPoints(t, "add", -50*Point, 50*Point))})
	}
	s.Decisions = append(s.Decisions, extend(drawSpan(t, "extension")), Decision{Kind: Remark, Comment: "well done"})
	if rapid.IntRange(0, 5).Draw(t, "set") == 5 {
		s.Decisions = append(s.Decisions, set(drawPoints(t, "set score", 0, 300*Point).Float()))
	}
	if rapid.Bool().Draw(t, "in the sheet") {
		s.Sheet.Points = new(drawPoints(t, "sheet", -50*Point, 50*Point))
		s.Sheet.Late = new(drawSpan(t, "late by the sheet"))
	}
	return s
}

func TestTheOrderOfIndependentDecisionsDoesNotMatter(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := drawBook(t)
		s := drawStudent(t, b)
		one := b.Grade(s)
		s.Decisions = rapid.Permutation(s.Decisions).Draw(t, "order")
		other := b.Grade(s)
		isSame := told(one) == told(other) && one.Adjustment == other.Adjustment && one.Late == other.Late
		if !isSame || one.Comment != other.Comment {
			t.Fatalf("%+v became %+v", one, other)
		}
	})
}

func TestAnExtensionNeverLowersAGrade(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := drawBook(t)
		s := drawStudent(t, b)
		before := b.Grade(s)
		longer := inForce(s.Decisions).extension.Extension + drawSpan(t, "more")
		s.Decisions = append(s.Decisions, extend(longer))
		after := b.Grade(s)
		// An attempt that the judge failed on may now be the best, and then there is no grade yet.
		if before.Status == grading.Graded && after.Status != grading.Error && after.Score < before.Score {
			t.Fatalf("%s fell to %s", told(before), told(after))
		}
	})
}

func TestAGradeStaysBetweenZeroAndTheMaximum(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := drawBook(t)
		g := b.Grade(drawStudent(t, b))
		isRounded := g.Score == g.Score.Rounded() || g.Score == b.Max()
		if g.Score < 0 || g.Score > b.Max() || !isRounded {
			t.Fatalf("%s of %s", g.Score, b.Max())
		}
	})
}

func TestTheLinesAddUpToTheGrade(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := drawBook(t)
		g := b.Grade(drawStudent(t, b))
		if g.IsSet || len(g.Lines) == 0 {
			return
		}
		var sum Points
		for _, line := range g.Lines {
			number, _ := strconv.ParseFloat(line.Points, 64) // a line with no number adds nothing
			sum += PointsOf(number)
		}
		if max(sum-g.Score, g.Score-sum) > Point/200 {
			t.Fatalf("the lines make %s, and the grade is %s", sum, g.Score)
		}
	})
}

func TestTheBestAttemptIsNoWorseThanAnyAlone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := drawBook(t)
		b.Counts = Best
		s := drawStudent(t, b)
		s.Sheet.Late = nil
		best := b.Grade(s)
		for attempt := range slices.Values(s.Attempts) {
			s.Attempts = []Attempt{attempt}
			alone := b.Grade(s)
			if best.Status == grading.Graded && alone.Score > best.Score {
				t.Fatalf("the best gives %s, and one alone %s", best.Score, alone.Score)
			}
		}
	})
}
