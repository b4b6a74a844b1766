package store

import (
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/lti"
	"example.com/mazejudge/judge/message"
)

// A Context ties a course to the one on a platform that it stands for.
type Context struct {
	Course CourseID
	ContextName
	// DueAt is when its roster is to be fetched. It is zero while that is not wanted.
	DueAt time.Time
	ContextState
}

// A ContextName is that of one course among all platforms'. A platform's own ids may be small numbers.
type ContextName struct {
	Platform   PlatformID
	Deployment string
	ID         lti.ContextID
}

// ContextState is what has last been heard of a platform's course.
type ContextState struct {
	Family    lti.Family `json:"family,omitempty"`
	RosterURL string     `json:"roster_url,omitempty"`
	// ShowsResults says that the tool may read its grade book.
	ShowsResults bool `json:"shows_results,omitempty"`
	// FetchedAt is when the fetching began that gave the roster.
	FetchedAt time.Time `json:"fetched_at,omitzero"`
	Setback   Setback   `json:"setback,omitzero"`
}

// A Setback is a run of failed calls to a platform. It is zero after one that went well.
type Setback struct {
	Why   message.Message `json:"why"`
	Tries int             `json:"tries"`
	// Since is when the faults began that have this Patience.
	Since    time.Time     `json:"since"`
	Patience time.Duration `json:"patience"`
}

func (c *Context) columns() []value {
	return []value{&c.Course, &c.Platform, &c.Deployment, &c.ID, asTime(&c.DueAt), asJSON(&c.ContextState)}
}

const selectContexts = "SELECT course_id, platform_id, deployment, context, due_at, content FROM contexts "

// ContextOf returns [ErrNotFound] for a course that is on no platform.
func (tx *Tx) ContextOf(course CourseID) (Context, error) {
	return one(tx, (*Context).columns, selectContexts+"WHERE course_id = $1", course)
}

// ContextNamed may return [ErrNotFound].
func (tx *Tx) ContextNamed(name ContextName) (Context, error) {
	return one(tx, (*Context).columns, selectContexts+"WHERE platform_id = $1 AND deployment = $2 AND context = $3",
		name.Platform, name.Deployment, name.ID)
}

// SaveContext keeps the name of one that is there.
func (tx *Tx) SaveContext(c Context) error {
	return tx.exec(`INSERT INTO contexts (course_id, platform_id, deployment, context, due_at, content)
		VALUES ($1, $2, $3, $4, $5, $6)
		ON CONFLICT (course_id) DO UPDATE SET due_at = excluded.due_at, content = excluded.content`, c.columns()...)
}

// RostersDue returns the courses whose rosters are to be fetched.
func (tx *Tx) RostersDue(now time.Time) ([]CourseID, error) {
	return all(tx, itself[CourseID], "SELECT course_id FROM contexts WHERE due_at > 0 AND due_at <= $1", asTime(&now))
}

// An Account is what a platform has said of a member. It is zero for one who is not from there.
type Account struct {
	Subject lti.Subject
	// ListedAs is their role in the last roster that had them, if any had.
	ListedAs api.Role
	HasLeft  bool
}

// MemberWithSubject may return [ErrNotFound].
func (tx *Tx) MemberWithSubject(course CourseID, subject lti.Subject) (Member, error) {
	return one(tx, (*Member).columns, selectMembers+"WHERE m.subject <> '' AND m.course_id = $1 AND m.subject = $2",
		course, subject)
}

// NoteLaunch is for [Tx.LastLaunches].
func (tx *Tx) NoteLaunch(member MemberID, now time.Time) error {
	return tx.exec("UPDATE members SET launched_at = $2 WHERE id = $1", member, asTime(&now))
}

// LastLaunches returns when each member of a course last came from its platform.
func (tx *Tx) LastLaunches(course CourseID) (map[MemberID]time.Time, error) {
	type launch struct {
		member MemberID
		at     time.Time
	}
	columns := func(l *launch) []value { return []value{&l.member, asTime(&l.at)} }
	launches, err := all(tx, columns, "SELECT id, launched_at FROM members WHERE course_id = $1", course)
	last := map[MemberID]time.Time{}
	for _, l := range launches {
		last[l.member] = l.at
	}
	return last, err
}
