//go:build linux

package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"time"
)

// The class and its rules.
const (
	attemptsEach  = 10
	percentPerDay = 10
	day           = 24 * time.Hour
)

var due = time.Date(2025, time.March, 1, 23, 59, 0, 0, time.UTC)

// A record is one student's term.
type record struct {
	student  string
	attempts []attempt // the oldest first
	// The staff's decisions, or zero.
	added     float64
	extension time.Duration
}

type attempt struct {
	*sample
	at time.Time
}

// drawRecords gives the same in every run. About half of the students are late with some attempts.
func drawRecords(students int, samples []sample) []record {
	random := rand.New(rand.NewPCG(1, 1))
	within := func(span time.Duration) time.Duration {
		return time.Duration(random.Int64N(int64(span))).Truncate(time.Second)
	}
	records := make([]record, students)
	for i := range records {
		r := record{student: fmt.Sprint("s", i)}
		at := due.Add(-5*day + within(5*day))
		for range attemptsEach {
			at = at.Add(time.Minute + within(12*time.Hour))
			r.attempts = append(r.attempts, attempt{sample: &samples[random.IntN(len(samples))], at: at})
		}
		switch i % 20 {
		case 0:
			r.added = -5
		case 1:
			r.extension = 2 * day
		}
		records[i] = r
	}
	return records
}

// grade is worked out apart from the grade book, whose sheet it checks.
func (r record) grade(maxScore float64) float64 {
	best := 0.0
	for _, a := range r.attempts {
		late := max(0, a.at.Sub(due)-r.extension)
		daysBegun := math.Ceil(float64(late) / float64(day))
		penalty := daysBegun * percentPerDay / 100 * maxScore
		best = max(best, a.outcome.Score+r.added-penalty)
	}
	return min(best, maxScore)
}
