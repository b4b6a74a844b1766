package gradesheet

import (
	"testing"

	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/judge"
)

func TestFullPointsWithAFailedSampleAskForAttention(t *testing.T) {
	for _, c := range []struct {
		sample, graded judge.Verdict
		asks           bool
	}{
		{judge.WrongAnswer, judge.Accepted, true},
		{judge.WrongAnswer, judge.WrongAnswer, false}, // as with full credit for a slip
		{judge.Accepted, judge.Accepted, false},
	} {
		result := &judge.Result{Score: 10, Groups: []judge.GroupScore{
			{Trials: []judge.Trial{{Name: "sample/1", Verdict: c.sample}}},
			{GroupResult: judge.GroupResult{MaxScore: 10}, Trials: []judge.Trial{{Name: "all/1", Verdict: c.graded}}},
		}}
		o := &Outcome{MaxScore: 10}
		o.takeResult(&grading.Attempt{Result: result})
		asks := len(o.Notes) == 1 && o.Notes[0].Message.ID() == failsUngraded.ID()
		if asks != c.asks {
			t.Errorf("%+v: the notes are %v", c, o.Notes)
		}
	}
}
