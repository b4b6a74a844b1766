package grading

import (
	"encoding/json"
	"strings"
	"testing"

	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

func TestOnlyAResultGivesAGrade(t *testing.T) {
	stoppedBy := func(kind message.Kind) *Attempt { return &Attempt{Obstacle: &Obstacle{Kind: kind}} }
	for attempt, want := range map[*Attempt]Status{
		{Result: &judge.Result{Verdict: judge.WrongAnswer}}:                       Graded,
		{Result: &judge.Result{Advice: &judge.Advice{Code: judge.NeedsEncoding}}}: Review,

		stoppedBy(message.BadSubmission):  Review,
		stoppedBy(message.BadInput):       Review,
		stoppedBy(message.MachineLacks):   Error,
		stoppedBy(message.Passing):        Error,
		stoppedBy("from a later release"): Error,
	} {
		if got := attempt.Status(); got != want {
			t.Errorf("%+v is %s, want %s", attempt, got, want)
		}
	}
}

func TestAnAttemptThatNoJudgeMadeIsRefused(t *testing.T) {
	for stored, want := range map[string]string{
		`{"format_version": 2, "result": 7}`:                 "upgrade",
		`{"format_version": 1}`:                              "damaged",
		`{"result": {"verdict": "AC"}}`:                      "damaged",
		`{"format_version": 1, "result": {}}`:                "damaged",
		`{"format_version": 1, "result": {"verdict": "OK"}}`: "damaged",

		`{"format_version": 1, "result": {"verdict": "WA"}, "first_failure": {}}`:             "damaged",
		`{"format_version": 1, "result": {"verdict": "WA"}, "counterexample": {"scene": {}}}`: "damaged",
	} {
		err := json.Unmarshal([]byte(stored), &Attempt{})
		if err == nil || !strings.Contains(err.Error(), want) || message.KindOf(err) != message.BadInput {
			t.Errorf("%s: got %v, want %s", stored, err, want)
		}
	}
}
