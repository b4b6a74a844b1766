package ltitest

import (
	"io"
	"net/http"
	"slices"
	"strings"
)

var (
	activityStates = []string{"Initialized", "Started", "InProgress", "Submitted", "Completed"}
	gradingStates  = []string{"FullyGraded", "Pending", "PendingManual", "Failed", "NotReady"}
)

func (p *Platform) serveScore(w http.ResponseWriter, r *http.Request) error {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return err
	}
	p.waitIfHeld()

	p.mu.Lock()
	defer p.mu.Unlock()
	link, err := p.admitToLineItem(r, ScopeScore)
	if err != nil {
		return err
	}
	if err := requireHeader(r, "Content-Type", scoreType); err != nil {
		return err
	}
	score, err := readScore(body)
	if err != nil {
		return err
	}
	student := link.course.member(score.UserID)
	takesGrades := student != nil && student.has(Learner) && !student.inactive
	if !takesGrades {
		status := byKind(p, http.StatusBadRequest, http.StatusUnprocessableEntity)
		return refuse(status, "the user is not a student of this course")
	}

	e := link.entry(student.ID)
	record := byKind(p, link.recordAsMoodle, link.recordAsCanvas)
	if err := record(e, score); err != nil {
		return err
	}
	e.posts = append(e.posts, score)
	if p.kind == Moodle {
		w.Header().Set("Content-Type", scoreType)
		return nil
	}
	return reply(w, scoreType, map[string]string{"resultUrl": link.lineItemAddress() + "/results/" + student.ID})
}

func readScore(body []byte) (Score, error) {
	score, err := decode[Score](body)
	if err != nil {
		return score, err
	}
	written, err := decode[struct {
		Timestamp string `json:"timestamp"`
	}](body)
	if err != nil {
		return score, err
	}

	var c checklist
	c.require(score.UserID != "", "userId is missing")
	c.require(strings.Contains(written.Timestamp, "."), "timestamp is missing or has no fraction of a second")
	c.require(slices.Contains(activityStates, score.ActivityProgress), "activityProgress is missing or unknown")
	c.require(slices.Contains(gradingStates, score.GradingProgress), "gradingProgress is missing or unknown")
	if score.Given != nil {
		c.require(*score.Given >= 0, "scoreGiven is negative")
		c.require(score.Maximum != nil && *score.Maximum > 0, "scoreGiven comes without a positive scoreMaximum")
	}
	return score, c.verdict(http.StatusBadRequest)
}
