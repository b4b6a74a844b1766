package office

import (
	"slices"
	"time"

	"example.com/mazejudge/cmd/internal/gradebook"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/server/lti"
	"example.com/mazejudge/cmd/internal/server/store"
)

// A parcel is one student's grade as it is now, with how it stands on the platform.
type parcel struct {
	store.Passback
	student store.Member
	// mark is zero while the platform's cell is to be left alone.
	mark        store.Mark
	submittedAt time.Time
}

// parcelFor leaves the cell alone while a grade is still to come, or in doubt: that is never sent as a score.
func (r *register) parcelFor(student store.Member, p store.Passback) parcel {
	made := parcel{Passback: p, student: student}
	grade := r.grade(student.ID)
	switch {
	case !takesGrades(student), grade.Max <= 0:
	case grade.Status == grading.Graded:
		made.mark = store.Mark{HasScore: true, Score: grade.Score, Max: grade.Max, Comment: grade.Comment}
	case grade.Status != gradebook.Missing:
	case p.Last.HasScore, p.Taken.HasScore: // as when a score that was set is taken back
		made.mark = store.Mark{Max: grade.Max}
	case p.State != store.Delivered, len(p.Unanswered) > 0: // the emptying is not sure yet
		made.mark = p.Last
	}
	if grade.Counted != gradebook.NoAttempt {
		made.submittedAt = r.submissions[student.ID][grade.Counted].At
	}
	return made
}

// takesGrades is also false of a teacher who is only trying the role of a student.
func takesGrades(m store.Member) bool {
	return m.IsFromPlatform() && m.Place > 0 && !m.ListedAs.IsStaff()
}

// isSettled reports whether there is nothing more to send.
func (p parcel) isSettled() bool {
	hasEnded := p.State != store.Unsent && p.State != store.Sending && p.State != store.Retrying
	return p.mark == store.Mark{} || p.mark == p.Last && hasEnded && !p.isToConfirm()
}

// isToConfirm reports whether a delivered grade is to go once more, in case an older one has arrived after it.
// Moodle would take that if the newer one changed nothing.
func (p parcel) isToConfirm() bool {
	return p.State == store.Delivered && p.mark == p.Last && len(p.Unanswered) > 0
}

// unansweredAfter returns those that are still in doubt once the mark is delivered.
func (p parcel) unansweredAfter() []store.Mark {
	if p.isToConfirm() {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(p.Unanswered), func(m store.Mark) bool { return m == p.mark })
}

func noteUnanswered(p *store.Passback) {
	const most = 20
	if !slices.Contains(p.Unanswered, p.Last) && len(p.Unanswered) < most {
		p.Unanswered = append(p.Unanswered, p.Last)
	}
}

// sendingTime bounds all calls for one grade. If their process dies, another sends it a little after that.
const sendingTime = 45 * time.Second

// notBefore keeps two sendings of one student's grade apart, and gives each a later second than the last.
func (p parcel) notBefore() time.Time {
	switch {
	case p.State == store.Sending:
		return p.ChangedAt.Add(sendingTime + 5*time.Second)
	case p.isToConfirm():
		return p.ChangedAt.Add(5 * time.Minute)
	case p.State == store.Retrying && p.mark == p.Last:
		return p.ChangedAt.Add(pauseAfter(p.Setback))
	}
	return p.ChangedAt.Truncate(time.Second).Add(time.Second)
}

// score is for a sending that began at a time.
func (p parcel) score(at time.Time, family lti.Family) lti.Score {
	score := lti.Score{
		Student: p.student.Subject, Max: p.mark.Max.Float(), Comment: p.mark.Comment, At: at, SubmittedAt: p.submittedAt,
	}
	if p.mark.HasScore {
		score.Given = new(p.mark.Score.Float())
	}
	if family == lti.Canvas && p.mark.Comment == p.Taken.Comment { // it would stand there twice
		score.Comment = ""
	}
	return score
}

// isAnothers reports whether a platform shows a score that cannot be one of ours.
func isAnothers(shown lti.Result, p store.Passback) bool {
	ours := append([]store.Mark{p.Last, p.Taken}, p.Unanswered...)
	isIt := func(m store.Mark) bool { return m.HasScore && shown.Shows(m.Score.Float(), m.Max.Float()) }
	return shown.Score != nil && !slices.ContainsFunc(ours, isIt)
}
