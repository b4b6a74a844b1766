package queue

import (
	"context"
	"errors"
	"testing"

	"example.com/mazejudge/judge"
)

func TestOnlyABriskScoreKeepsItsWorkerAndOnlyForThreeTurns(t *testing.T) {
	type ending struct {
		cases int
		err   error
	}
	brisk := ending{10, judge.ErrPaused}
	slow := ending{9, judge.ErrPaused}
	for name, turns := range map[string][]ending{
		"finished at once": {{40, nil}},
		"slow":             {slow},
		"finished later":   {brisk, {3, nil}},
		"slowed down":      {brisk, slow},
		"never finished":   {brisk, brisk, brisk},
		"called off":       {{10, context.Canceled}},
	} {
		t.Run(name, func(t *testing.T) {
			taken := 0
			err := whileBrisk(func() (int, error) {
				if taken == len(turns) {
					t.Fatalf("it got more than %d turns", taken)
				}
				turn := turns[taken]
				taken++
				return turn.cases, turn.err
			})
			want := turns[len(turns)-1].err
			if taken != len(turns) || !errors.Is(err, want) {
				t.Errorf("got %v after %d turns, want %v after %d", err, taken, want, len(turns))
			}
		})
	}
}
