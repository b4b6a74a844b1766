package office

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge/message"
)

// mostExtraAttempts keeps sums far from overflow.
const mostExtraAttempts = 10_000

var (
	decidesNothing = message.Define("server.decides-nothing",
		"give any of score, add, extend, comment, extra_attempts and clear")
	whichStudent = message.Define("server.which-student", "say whom it is about, with student")
	scoreAndAdd  = message.Define("server.score-and-add", "give score or add, not both: a score is final")
	badExtra     = message.Define("server.bad-extra-attempts", "extra_attempts must be from 1 to {most}")

	decidedMeanwhile = message.Define("server.decided-meanwhile",
		"a decision about this student was made since you opened the page; read it, and save yours again if it still "+
			"holds")
)

// Decide adds to the log about one student, and returns their grade. It judges nothing again.
func (o *Office) Decide(ctx context.Context, v *Visit, d api.Decision) (api.Decided, error) {
	return o.DecideOnce(ctx, v, d, nil)
}

// DecideOnce is Decide for one who saw a number of decisions about the student, unless that is nil.
// If this very decision has come since, as with a double click, it adds nothing. If another has, it refuses.
func (o *Office) DecideOnce(ctx context.Context, v *Visit, d api.Decision, seen *int) (api.Decided, error) {
	entries := entriesOf(d)
	if err := checkDecision(d, entries); err != nil {
		return api.Decided{}, err
	}
	return store.Change(ctx, o.store, func(tx *store.Tx) (api.Decided, error) {
		student, err := v.student(tx, d.Student)
		if err != nil {
			return api.Decided{}, err
		}
		r, err := readRegisterOf(tx, v.assignment.ID, student.ID)
		if err != nil {
			return api.Decided{}, err
		}
		for i := range entries {
			entries[i].At = time.Now().UTC().Truncate(time.Second)
			entries[i].By = v.member.RosterID
			entries[i].Reason = strings.TrimSpace(d.Reason)
		}
		log := r.decisions[student.ID]
		if seen != nil && *seen < len(log) {
			return api.Decided{}, refuseUnlessSame(log[max(0, *seen):], entries)
		}
		for _, entry := range entries {
			if err := r.enter(tx, student.ID, entry); err != nil {
				return api.Decided{}, err
			}
		}
		return api.Decided{Grades: []api.Grade{v.gradeOf(r.row(student))}}, nil
	})
}

func refuseUnlessSame(logged, entries []gradebook.Decision) error {
	isSame := func(a, b gradebook.Decision) bool {
		return a.By == b.By && a.InWords().String() == b.InWords().String()
	}
	if slices.EqualFunc(logged, entries, isSame) {
		return nil
	}
	return Refuse(api.Conflict, decidedMeanwhile)
}

// entriesOf returns them in the order in which they apply.
func entriesOf(d api.Decision) []gradebook.Decision {
	var entries []gradebook.Decision
	if d.Clear {
		entries = append(entries, gradebook.Decision{Kind: gradebook.Clear})
	}
	if d.Extend != nil {
		entries = append(entries, gradebook.Decision{Kind: gradebook.Extend, Extension: *d.Extend})
	}
	if d.ExtraAttempts != nil {
		entries = append(entries, gradebook.Decision{Kind: gradebook.Allow, Attempts: *d.ExtraAttempts})
	}
	if d.Add != nil {
		entries = append(entries, gradebook.Decision{Kind: gradebook.Add, Points: d.Add})
	}
	if d.Comment != nil {
		entries = append(entries, gradebook.Decision{Kind: gradebook.Remark, Comment: strings.TrimSpace(*d.Comment)})
	}
	if d.Score != nil {
		entries = append(entries, gradebook.Decision{Kind: gradebook.SetScore, Points: d.Score})
	}
	return entries
}

func checkDecision(d api.Decision, entries []gradebook.Decision) error {
	extra := *cmp.Or(d.ExtraAttempts, new(1))
	switch {
	case d.Student == "":
		return Refuse(api.BadRequest, whichStudent)
	case len(entries) == 0:
		return Refuse(api.BadRequest, decidesNothing)
	case d.Score != nil && d.Add != nil:
		return Refuse(api.BadRequest, scoreAndAdd)
	case extra < 1 || extra > mostExtraAttempts:
		return Refuse(api.BadRequest, badExtra.Int("most", mostExtraAttempts))
	}
	return cmp.Or(checkText("reason", d.Reason), checkText("comment", *cmp.Or(d.Comment, new(""))))
}

func (r *register) enter(tx *store.Tx, student store.MemberID, entry gradebook.Decision) error {
	if entry.Points != nil && !r.assignment.HasProblem() { // so there is no maximum
		return Refuse(api.NoProblem, noProblemYet)
	}
	entry, err := r.assignment.Book().Admit(r.forBook(student), entry)
	if err != nil {
		return refuseInput(api.BadRequest, err)
	}
	r.decisions[student] = append(r.decisions[student], entry)
	return tx.AddDecision(r.assignment.ID, store.Decision{Member: student, Decision: entry})
}
