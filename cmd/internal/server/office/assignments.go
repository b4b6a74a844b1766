package office

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge/message"
)

var (
	isNegative = message.Define("server.is-negative", "{key} cannot be below 0")
	neverOpen  = message.Define("server.never-open", "it closes before it opens, so no student can hand in")
	noDueTime  = message.Define("server.no-due-time", "there is a late penalty and no due time, so nothing is late")
	dueIsAfter = message.Define("server.due-is-after", "it closes before it is due")
	alwaysLate = message.Define("server.always-late", "it is due before it opens, so all work would be late")
	ofKey      = message.Define("server.of-key", "{key}: {cause}")
)

// BadKey refuses the value of one key of a request.
func BadKey(key string, cause message.Message) error {
	return &Refusal{Code: api.BadRequest, Why: ofKey.Text("key", key).Part("cause", cause), Key: key, Cause: cause}
}

func (o *Office) describe(v *Visit, a store.Assignment) api.Assignment {
	r := a.Rules
	return api.Assignment{
		Slug:        a.Slug,
		Title:       cmp.Or(a.Title, a.Slug),
		Page:        o.address + "/" + v.course.Slug + "/" + a.Slug,
		Problem:     a.Problem.BuiltIn,
		HasProblem:  a.HasProblem(),
		MaxScore:    a.Book().Max(),
		Opens:       r.Opens,
		Due:         r.Due,
		Closes:      r.Closes,
		LatePenalty: r.LatePenalty,
		LateCap:     r.LateCap,
		Grace:       r.Grace,
		HandPoints:  r.HandPoints,
		Counts:      r.Counts,
		Attempts:    r.Attempts,
		Cooldown:    r.Cooldown,
		Languages:   r.Languages,
	}
}

// Assignment returns its rules, with a student's own standing, or for staff how far the judging has come.
func (o *Office) Assignment(ctx context.Context, v *Visit) (api.Assignment, error) {
	return store.Fetch(ctx, o.store, func(tx *store.Tx) (api.Assignment, error) { return o.inFull(tx, v) })
}

func (o *Office) inFull(tx *store.Tx, v *Visit, warnings ...message.Message) (api.Assignment, error) {
	a, err := tx.Assignment(v.assignment.ID)
	described := o.describe(v, a)
	described.Warnings = v.sayAll(warnings)
	if err != nil {
		return described, err
	}
	if !v.May(SeeAllWork) {
		described.Own, err = v.standing(tx)
		return described, err
	}
	progress, err := tx.Progress(a.ID)
	described.Progress = &progress
	return described, err
}

// SaveAssignment makes an assignment, or changes one. Only a change of its problem judges anything again.
func (o *Office) SaveAssignment(ctx context.Context, v *Visit, change api.AssignmentChange) (api.Assignment, error) {
	if err := o.check(&change); err != nil {
		return api.Assignment{}, err
	}
	builtIn, err := secretCopy(change.Problem.Value, v.assignment.Slug, v.Locale)
	if err != nil {
		return api.Assignment{}, err
	}
	return store.Change(ctx, o.store, func(tx *store.Tx) (api.Assignment, error) {
		a, err := tx.AssignmentNamed(v.course.ID, v.assignment.Slug)
		if err != nil && !errors.Is(err, store.ErrNotFound) {
			return api.Assignment{}, err
		}
		a.Course = v.course.ID
		a.Slug = v.assignment.Slug
		a.Title = change.Title.Or(a.Title)
		a.Rules = rulesAfter(a.Rules, change)
		err = tx.SaveAssignment(&a)
		if err == nil && change.Problem.IsGiven {
			err = o.nameProblem(tx, v, a, builtIn)
		}
		if err != nil {
			return api.Assignment{}, err
		}
		v.assignment = a
		return o.inFull(tx, v, doubtsOf(a.Rules)...)
	})
}

// check also turns each language's name into its id.
func (o *Office) check(change *api.AssignmentChange) error {
	switch {
	case change.Attempts.Value < 0:
		return Refuse(api.BadRequest, isNegative.Text("key", "attempts"))
	case change.HandPoints.Value < 0:
		return Refuse(api.BadRequest, isNegative.Text("key", "hand_points"))
	}
	var ids []string
	for _, name := range change.Languages.Value {
		id, err := o.languages.Named(name)
		if err != nil {
			return BadKey("languages", message.Of(err))
		}
		if !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	change.Languages.Value = ids
	return checkLine("title", change.Title.Value)
}

func rulesAfter(r store.Rules, change api.AssignmentChange) store.Rules {
	policy := r.With(gradebook.Change{
		LatePenalty: change.LatePenalty.IfGiven(),
		LateCap:     change.LateCap.IfGiven(),
		Grace:       change.Grace.IfGiven(),
		Due:         change.Due.IfGiven(),
		HandPoints:  change.HandPoints.IfGiven(),
		Counts:      change.Counts.IfGiven(),
	})
	policy.Counts = cmp.Or(policy.Counts, gradebook.Best)
	return store.Rules{
		Policy:    policy,
		Opens:     change.Opens.Or(r.Opens),
		Closes:    change.Closes.Or(r.Closes),
		Attempts:  change.Attempts.Or(r.Attempts),
		Cooldown:  change.Cooldown.Or(r.Cooldown),
		Languages: change.Languages.Or(r.Languages),
	}
}

// doubtsOf finds rules that a teacher may not have meant.
func doubtsOf(r store.Rules) []message.Message {
	var doubts []message.Message
	closesBefore := func(t time.Time) bool { return !r.Closes.IsZero() && r.Closes.Before(t) }
	if closesBefore(r.Opens) {
		doubts = append(doubts, neverOpen)
	}
	if closesBefore(r.Due) {
		doubts = append(doubts, dueIsAfter)
	}
	if isAlwaysLate(r) {
		doubts = append(doubts, alwaysLate)
	}
	if r.HasPenalty() && r.Due.IsZero() {
		doubts = append(doubts, noDueTime)
	}
	return doubts
}

func isAlwaysLate(r store.Rules) bool { return !r.Due.IsZero() && r.Due.Before(r.Opens) }
