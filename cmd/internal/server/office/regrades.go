package office

import (
	"context"
	"time"

	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/gradesheet"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/server/store"
)

// regrade queues all an assignment's work, and notes the scores from before. a has the problem that gave them.
func (o *Office) regrade(tx *store.Tx, v *Visit, a store.Assignment) error {
	last, err := tx.Regrade(a.ID)
	if err != nil {
		return err
	}
	all, err := tx.Submissions(a.ID)
	if err != nil || len(all) == 0 {
		return err
	}
	next := regradeAfter(last, a, all)
	next.At = time.Now().UTC().Truncate(time.Second)
	next.By = v.member.RosterID
	next.Version, err = tx.Version()
	if err == nil {
		err = tx.SaveRegrade(a.ID, next)
	}
	if err != nil {
		return err
	}
	return o.scoreAgain(tx, a, tx.ScoreAllAgain)
}

// regradeAfter goes on with the last one if that is not finished, since nobody has seen all its moves yet.
func regradeAfter(last store.Regrade, a store.Assignment, all []store.Submission) store.Regrade {
	next := store.Regrade{MaxScore: a.Problem.MaxScore, Scores: map[store.SubmissionID]store.Score{}}
	if waitingOf(last, all) > 0 {
		next = last
	}
	for _, s := range all {
		_, isNoted := next.Scores[s.ID]
		if !isNoted && s.Stage != store.ToScore && next.MaxScore == a.Problem.MaxScore {
			next.Scores[s.ID] = store.Score{Status: statusForBook(s), Points: gradebook.PointsOf(s.Outcome.Score)}
		}
	}
	return next
}

func waitingOf(regrade store.Regrade, submissions []store.Submission) (count int) {
	for _, s := range submissions {
		_, isNoted := regrade.Scores[s.ID]
		if isNoted && s.Version <= regrade.Version {
			count++
		}
	}
	return count
}

// A Regrade is the last judging again of all an assignment's work.
type Regrade struct {
	At        time.Time
	By        string
	Done, All int
	// Moves are between the old scores of that work and its new ones, both under today's rules and decisions.
	Moves []Move
}

func (c class) progressOf(regrade store.Regrade) Regrade {
	shown := Regrade{At: regrade.At, By: regrade.By, All: len(regrade.Scores), Done: len(regrade.Scores)}
	before := *c.register
	before.assignment.Problem.MaxScore = regrade.MaxScore
	before.submissions = map[store.MemberID][]store.Submission{}
	after := *c.register
	after.submissions = map[store.MemberID][]store.Submission{}
	for member, submissions := range c.submissions {
		shown.Done -= waitingOf(regrade, submissions)
		for _, s := range submissions {
			old, isNoted := regrade.Scores[s.ID]
			if !isNoted {
				continue
			}
			after.submissions[member] = append(after.submissions[member], s)
			before.submissions[member] = append(before.submissions[member], withScore(s, old))
		}
	}
	shown.Moves = c.movesBetween(&before, &after)
	return shown
}

func withScore(s store.Submission, score store.Score) store.Submission {
	s.Stage = store.Finished
	s.Outcome = gradesheet.Outcome{Status: score.Status, Score: score.Points.Float()}
	if score.Status == grading.Review { // a note that the student is told keeps the status
		s.Outcome.Notes = []gradesheet.Note{{}}
	}
	return s
}

// JudgeAllAfresh runs all the assignment's work anew, and forgets which did not build.
func (o *Office) JudgeAllAfresh(ctx context.Context, v *Visit) error {
	return o.store.Write(ctx, func(tx *store.Tx) error {
		a, err := tx.Assignment(v.assignment.ID)
		if err == nil {
			err = tx.ForgetRuns(a.ID)
		}
		if err != nil {
			return err
		}
		return o.regrade(tx, v, a)
	})
}

// JudgeAfresh does that for one submission, unless it waits for its score anyway.
func (o *Office) JudgeAfresh(ctx context.Context, v *Visit) error {
	return o.store.Write(ctx, func(tx *store.Tx) error {
		s, err := tx.Submission(v.submission.ID)
		if err != nil || s.Stage == store.ToScore {
			return err
		}
		if err := tx.ScoreAfresh(s.ID); err != nil {
			return err
		}
		return o.queue.WakeAll(tx)
	})
}

// RetryFailed queues at once all that the judge has failed on.
func (o *Office) RetryFailed(ctx context.Context, v *Visit) error {
	return o.store.Write(ctx, func(tx *store.Tx) error { return o.scoreAgain(tx, v.assignment, tx.ScoreStoppedAgain) })
}
