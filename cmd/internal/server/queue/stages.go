package queue

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/gradesheet"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

// A yield is what one turn has brought.
type yield struct {
	// attempt is nil if the stage is not finished.
	attempt *grading.Attempt
	problem string          // the stored digest
	memo    json.RawMessage // nil if no stage was begun
	// doublings is for the next turn of an unfinished stage.
	doublings int
}

var (
	keepsFailing = message.Define("server.keeps-failing",
		"{count} tries in a row have ended with no result; see the workers' logs")
	neverEnds = message.Define("server.never-ends", "one case did not end within {time}; lower the problem's time limit")
	outOfTime = message.Define("server.explanation-out-of-time", "the search for the cause was stopped after {time}")
)

// mostTries keeps a submission that kills its workers from doing so for ever.
const mostTries = 8

// judge does the stage that is due. After an error, River tries the job again.
func (w *Worker) judge(ctx context.Context, t *task) (yield, error) {
	got := yield{problem: t.assignment.Problem.Digest}
	if err := w.Store.Read(ctx, t.read); err != nil {
		return got, err
	}
	if t.job.Attempt > mostTries {
		got.attempt = t.givenUp(keepsFailing.Int("count", mostTries).Err(message.Passing))
		return got, nil
	}
	p, err := w.Shelf.ProblemOf(ctx, t.assignment)
	if err != nil {
		return got, err
	}
	got.problem = p.StoredDigest
	var memo judge.Memo
	_ = json.Unmarshal(t.memo, &memo) // what is missing or damaged is run again
	options := judge.RunOptions{Memo: &memo, Batch: w.running.Load() > 1}
	ctx, callOff := context.WithCancel(ctx)
	defer callOff()
	if t.Priority != store.NewScore {
		go w.watchForNewWork(ctx, t.Member, callOff)
	}
	got.attempt, err = w.runStage(ctx, t, grading.Grader{Judge: w.Judge, Problem: p.Problem}, options)
	memo.KeepAll()
	got.memo, _ = json.Marshal(&memo) // it holds only JSON
	hasGrown := len(got.memo) > max(len(t.memo), len("{}"))
	if err != nil {
		got.attempt, got.doublings = w.afterCut(t, err, hasGrown)
	}
	return got, nil
}

// watchForNewWork keeps a student's mended program from waiting for the explanation of their last one.
func (w *Worker) watchForNewWork(ctx context.Context, member store.MemberID, callOff func()) {
	looks := time.Tick(time.Second)
	for {
		select {
		case <-ctx.Done():
			return
		case <-looks:
		}
		hasNewWork, _ := store.Fetch(ctx, w.Store, func(tx *store.Tx) (bool, error) { // after an error, it looks again
			return w.hasWorkBefore(tx, member, store.NewExplanation)
		})
		if hasNewWork {
			callOff()
		}
	}
}

func (t *task) handedIn() grading.Work {
	return grading.Work{Submission: t.work.Reading.Of(t.work.Files)}
}

// runStage fails only if it is paused, or ctx ends.
func (w *Worker) runStage(
	ctx context.Context, t *task, g grading.Grader, options judge.RunOptions,
) (*grading.Attempt, error) {
	switch t.Stage {
	case store.ToExplain:
		return t.attempt, g.Explain(ctx, t.attempt, t.handedIn(), options)
	case store.ToLocate:
		return t.attempt, g.Locate(ctx, t.attempt, t.handedIn(), options)
	default:
		return w.score(ctx, t, g, options)
	}
}

func (w *Worker) score(
	ctx context.Context, t *task, g grading.Grader, options judge.RunOptions,
) (attempt *grading.Attempt, err error) {
	err = whileBrisk(func() (cases int, err error) {
		cases = -1 // progress is first told before any case has run
		options.Progress = func(int, int) { cases++ }
		options.Until = time.Now().Add(w.Pace.turnOf(t.job.Args))
		attempt, err = g.Score(ctx, t.handedIn(), options)
		return cases, err
	})
	return attempt, err
}

// afterCut returns no attempt if the stage is to go on in another turn.
func (w *Worker) afterCut(t *task, cut error, hasLearned bool) (attempt *grading.Attempt, doublings int) {
	args := t.job.Args
	bound := gradebook.Span(w.Pace.boundOf(args)).InWords()
	wasCalledOff := errors.Is(cut, context.Canceled)
	switch {
	case wasCalledOff, t.Stage == store.ToScore && hasLearned:
		return nil, args.Doublings
	case t.Stage != store.ToScore:
		return t.givenUp(outOfTime.Part("time", bound).Err(message.Passing)), 0
	case args.Doublings == mostDoublings:
		return t.givenUp(neverEnds.Part("time", bound).Err(message.BadInput)), 0
	}
	return nil, args.Doublings + 1
}

// givenUp keeps a score that the submission has, and loses only its explanation.
func (t *task) givenUp(why error) *grading.Attempt {
	if t.Stage != store.ToScore {
		t.attempt.Unexplained = message.Of(why)
		return t.attempt
	}
	a := t.assignment
	problem := grading.Problem{Name: a.Slug, Label: message.Verbatim(a.Slug), MaxScore: a.Problem.MaxScore.Float()}
	return grading.Unjudged(problem, t.handedIn(), why)
}

// advance takes a submission past the stage that gave an attempt.
func (w *Worker) advance(s *store.Submission, attempt *grading.Attempt) {
	s.IsFree = s.IsFree || freesItsAttempt(s.Outcome, attempt)
	s.Outcome = gradesheet.OutcomeOf(attempt)
	if attempt.Result == nil {
		w.stop(s, attempt.Obstacle.Kind)
		return
	}
	s.Failures = 0
	switch {
	case s.Stage == store.ToScore && attempt.Result.Verdict != judge.Accepted:
		s.Stage = store.ToExplain
		s.Priority = explanationAfter[s.Priority]
	case s.Stage == store.ToExplain && attempt.CanBeLocated():
		s.Stage = store.ToLocate
	default:
		s.Stage = store.Finished
		s.Priority = store.NothingDue
	}
}

// freesItsAttempt is true if the judge fails at the first try. A failure that a program
// could stage, to probe the hidden cases for nothing, must first go away with a new problem.
func freesItsAttempt(before gradesheet.Outcome, now *grading.Attempt) bool {
	if now.Result != nil {
		return before.IsUnconfirmed()
	}
	isFirst := before.Status == ""
	return isFirst && !grading.IsUnconfirmed(now.Obstacle.Message)
}

var explanationAfter = map[store.Priority]store.Priority{
	store.NewScore:     store.NewExplanation,
	store.RegradeScore: store.RegradeExplanation,
}

// stop plans another try if the machine is at fault. A fault of the problem waits for the teacher's next one.
func (w *Worker) stop(s *store.Submission, kind message.Kind) {
	s.Stage = store.Stopped
	s.Priority = store.NothingDue
	s.Failures++
	if grading.ConsequenceOf(kind).Status == grading.Error {
		s.RetryAt = time.Now().Add(w.Pace.retryAfter(s.Failures))
	}
}
