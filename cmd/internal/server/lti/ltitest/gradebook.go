package ltitest

import (
	"net/http"
	"slices"
	"time"
)

// Score is a tool's message about a grade.
type Score struct {
	UserID           string    `json:"userId"`
	Given            *float64  `json:"scoreGiven"`
	Maximum          *float64  `json:"scoreMaximum"`
	Comment          string    `json:"comment"`
	Timestamp        time.Time `json:"timestamp"`
	ActivityProgress string    `json:"activityProgress"`
	GradingProgress  string    `json:"gradingProgress"`
	Submission       struct {
		SubmittedAt time.Time `json:"submittedAt"`
	} `json:"submission"`
	Canvas CanvasSubmission `json:"https://canvas.instructure.com/lti/submission"`
}

// CanvasSubmission is Canvas's extension of a Score. Moodle ignores it.
type CanvasSubmission struct {
	// New is true if absent. If it is false, the dates of submission are ignored.
	New         *bool     `json:"new_submission"`
	Type        string    `json:"submission_type"`
	SubmittedAt time.Time `json:"submitted_at"`
	// PrioritizeNonToolGrade keeps any score that is there. Despite its name, that includes the tool's own.
	PrioritizeNonToolGrade bool `json:"prioritize_non_tool_grade"`
	PreserveScore          bool `json:"preserve_score"`
}

// Grade is what the gradebook shows for one student.
type Grade struct {
	HasScore bool
	Score    float64 // out of the link's Maximum
	Comments []string
	// Only Canvas keeps submissions.
	SubmittedAt time.Time
	Submissions int
}

type entry struct {
	Grade
	posts      []Score
	modified   time.Time // what the next timestamp is compared with
	overridden bool
}

func (l *Link) entry(userID string) *entry {
	if l.item.entries[userID] == nil {
		l.item.entries[userID] = &entry{}
	}
	return l.item.entries[userID]
}

// Grade gives the student's grade as it stands.
func (l *Link) Grade(student *Member) Grade {
	l.course.p.mu.Lock()
	defer l.course.p.mu.Unlock()
	grade := l.entry(student.ID).Grade
	grade.Comments = slices.Clone(grade.Comments)
	return grade
}

// Posts lists the scores for the student that were answered with success, in order.
func (l *Link) Posts(student *Member) []Score {
	l.course.p.mu.Lock()
	defer l.course.p.mu.Unlock()
	return slices.Clone(l.entry(student.ID).posts)
}

// Override sets a score as a teacher does. It stands on Moodle. On Canvas the tool's next score replaces it.
func (l *Link) Override(student *Member, score float64) {
	p := l.course.p
	p.mu.Lock()
	defer p.mu.Unlock()
	e := l.entry(student.ID)
	e.HasScore = true
	e.Score = score
	if p.kind == Moodle {
		e.overridden = true
		e.modified = time.Now()
	}
}

// scaled gives the score out of the link's maximum, if it has one and its progress is one of those that count.
func (l *Link) scaled(s Score, counted ...string) (score float64, hasScore bool) {
	if s.Given == nil || !slices.Contains(counted, s.GradingProgress) {
		return 0, false
	}
	return *s.Given * l.Maximum / *s.Maximum, true
}

func (l *Link) recordAsMoodle(e *entry, s Score) error {
	if e.modified.Unix() >= s.Timestamp.Unix() {
		return refuse(http.StatusConflict, "the timestamp is not in a later second than the grade's last change")
	}
	if l.item.locked {
		return refuse(http.StatusInternalServerError, "the grade is locked")
	}
	if e.overridden {
		return nil
	}
	before := e.Grade
	e.Score, e.HasScore = l.scaled(s, "FullyGraded")
	e.Comments = nil
	if s.Comment != "" {
		e.Comments = []string{s.Comment}
	}

	// Moodle dates a change by its own clock, not by the tool's timestamp.
	sameScore := e.HasScore == before.HasScore && e.Score == before.Score
	switch {
	case !e.HasScore && s.Comment == "":
		e.modified = time.Time{}
	case !sameScore || !slices.Equal(e.Comments, before.Comments):
		e.modified = time.Now()
	}
	return nil
}

func (l *Link) recordAsCanvas(e *entry, s Score) error {
	submittedAt := s.submittedAt()
	switch {
	case e.modified.After(s.Timestamp):
		return refuse(http.StatusBadRequest, "the timestamp is before that of the last score")
	case time.Until(submittedAt) > time.Minute:
		return breach(http.StatusBadRequest, "the date of submission is in the future")
	case l.item.unpublished || l.item.locked:
		return refuse(http.StatusUnprocessableEntity, "the assignment is unpublished or closed")
	}
	e.modified = s.Timestamp
	if s.isNewSubmission() && !submittedAt.Equal(e.SubmittedAt) {
		e.Submissions++
		e.SubmittedAt = submittedAt
	}
	if s.Comment != "" {
		e.Comments = append(e.Comments, s.Comment)
	}

	score, hasScore := l.scaled(s, "FullyGraded", "PendingManual")
	yields := s.Canvas.PrioritizeNonToolGrade && e.HasScore && hasScore
	if !yields && !s.Canvas.PreserveScore {
		e.HasScore = hasScore
		e.Score = score
	}
	return nil
}

func (s Score) submittedAt() time.Time {
	switch {
	case !s.Submission.SubmittedAt.IsZero():
		return s.Submission.SubmittedAt
	case !s.Canvas.SubmittedAt.IsZero():
		return s.Canvas.SubmittedAt
	}
	return time.Now()
}

func (s Score) isNewSubmission() bool {
	declined := s.Canvas.New != nil && !*s.Canvas.New
	return !declined && s.Canvas.Type != "none"
}
