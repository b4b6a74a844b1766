package ltitest

import (
	"net/http"
	"strings"
	"testing"
	"time"
)

func TestTokens(t *testing.T) {
	eachKind(t, func(t *testing.T, b *bench) {
		good := b.askToken(object{"jti": "once"}, ScopeScore)
		same(t, "good", good.status, http.StatusOK)
		same(t, "label", good.header.Get("Content-Type"), byKind(b.Platform, htmlType, jsonType))
		faults := object{"jti": "once", "aud": b.Issuer, "sub": "", "iat": time.Now().Unix() + 5, "exp": 1}
		for name, value := range faults {
			same(t, "bad "+name, b.askToken(object{name: value}, ScopeScore).status, http.StatusBadRequest)
		}
		b.Grant(ScopeScore)
		same(t, "extra scope", b.askToken(nil, ScopeScore, ScopeRoster).status, byKind(b.Platform, 200, 400))
		token := b.token(ScopeScore)
		b.ExpireTokens()
		same(t, "expired", b.postScore(token, 0, nil), http.StatusUnauthorized)
		same(t, "complaints", len(b.Complaints()), len(faults))
	})
}

func TestMoodleWithoutTheToolsKeys(t *testing.T) {
	b := newBench(t, Moodle)
	b.BlockKeys()
	same(t, "status", b.askToken(nil, ScopeScore).status, http.StatusNotFound)
}

func TestScoresOnMoodle(t *testing.T) {
	b := newBench(t, Moodle)
	token := b.token(ScopeScore)
	start := time.Now()
	same(t, "first", b.postScore(token, -time.Hour, object{"comment": "half"}), http.StatusOK)
	same(t, "scaled", b.link.Grade(b.student).Score, 10)
	sameSecond := start.Truncate(time.Second).Format("2006-01-02T15:04:05.000Z07:00")
	same(t, "same second", b.postScore(token, 0, object{"timestamp": sameSecond}), http.StatusConflict)
	b.postScore(token, time.Minute, object{"gradingProgress": "Pending"})
	same(t, "score after Pending", b.link.Grade(b.student).HasScore, false)
	same(t, "comments", len(b.link.Grade(b.student).Comments), 0)
	b.link.Override(b.student, 19)
	same(t, "overridden", b.postScore(token, time.Minute, nil), http.StatusOK)
	same(t, "override", b.link.Grade(b.student).Score, 19)
	b.link.SetLocked(true)
	same(t, "locked", b.postScore(token, time.Minute, nil), http.StatusInternalServerError)
	same(t, "teacher", b.postScore(token, 0, object{"userId": b.teacher.ID}), http.StatusBadRequest)
	same(t, "posts", len(b.link.Posts(b.student)), 3)
	same(t, "complaints", len(b.Complaints()), 0)

	same(t, "media type", send(b.scoresURL(), token, jsonType, "{}").status, http.StatusBadRequest)
	same(t, "after the query", send(b.link.lineItemAddress()+"/scores", token, scoreType, "{}").status, 404)
	same(t, "no maximum", b.postScore(token, 0, object{"scoreMaximum": nil}), http.StatusBadRequest)
	same(t, "complaints", len(b.Complaints()), 3)
}

func TestScoresOnCanvas(t *testing.T) {
	const extension = "https://canvas.instructure.com/lti/submission"
	b := newBench(t, Canvas)
	token := b.token(ScopeScore)
	dated := object{"comment": "half", "submission": object{"submittedAt": "2020-01-02T03:04:05.000Z"}}
	b.postScore(token, 0, dated)
	b.postScore(token, 0, dated)
	b.postScore(token, 0, object{"scoreGiven": 99, extension: object{
		"new_submission": false, "prioritize_non_tool_grade": true,
	}})
	grade := b.link.Grade(b.student)
	same(t, "the tool's own score stands", grade.Score, 10)
	same(t, "submissions", grade.Submissions, 1)
	same(t, "year", grade.SubmittedAt.Year(), 2020)
	same(t, "comments", len(grade.Comments), 2)

	b.link.Override(b.student, 19)
	b.postScore(token, 0, nil)
	same(t, "override is replaced", b.link.Grade(b.student).Score, 10)
	same(t, "submissions", b.link.Grade(b.student).Submissions, 2)
	same(t, "stale", b.postScore(token, -time.Hour, nil), http.StatusBadRequest)
	b.link.SetPublished(false)
	same(t, "unpublished", b.postScore(token, 0, nil), http.StatusUnprocessableEntity)
}

func TestHeldScoreIsOvertaken(t *testing.T) {
	b := newBench(t, Canvas)
	token := b.token(ScopeScore)
	arrived, release := b.HoldScore()
	status := make(chan int)
	go func() { status <- b.postScore(token, 0, nil) }()
	<-arrived
	same(t, "second", b.postScore(token, time.Second, nil), http.StatusOK)
	release()
	same(t, "first", <-status, http.StatusBadRequest)
}

func TestLineItemsAndResults(t *testing.T) {
	b := newBench(t, Moodle)
	twin := b.link.Duplicate()
	address := b.course.address(b.paths.lineItems) + "?type_id=1&resource_link_id=" + twin.ID
	items := must(decode[[]lineItemReply](send(address, b.token(ScopeReadLineItems), lineItemsType, "").body))
	same(t, "items", len(items), 1)
	same(t, "shared with the original", items[0].ID == b.link.lineItemAddress(), false)

	twin.Override(b.student, 7)
	address = strings.Replace(items[0].ID, "?", "/results?", 1)
	results := must(decode[[]resultReply](send(address, b.token(ScopeResults), resultsType, "").body))
	same(t, "result", *results[0].Score, 7)
	same(t, "wrong scope", send(address, b.token(ScopeScore), resultsType, "").status, http.StatusUnauthorized)
}

func TestRoster(t *testing.T) {
	eachKind(t, func(t *testing.T, b *bench) {
		b.course.Enrol(Person{Name: "Kim Second"}, Learner)
		b.SetPageSize(1)
		token := b.token(ScopeRoster)
		address := b.course.address(b.paths.roster) + "?role=" + strings.Replace(membership, "#", "%23", 1) + "Learner"
		same(t, "plain JSON", send(address, token, jsonType, "").status, http.StatusBadRequest)

		first := send(address, token, rosterType, "")
		row := must(decode[rosterReply](first.body)).Members[0]
		same(t, "name", row.Name, "Sam Student")
		same(t, "role", row.Roles[0], byKind(b.Platform, "Learner", membership+"Learner"))
		links := first.header.Get("Link")
		next := strings.TrimSuffix(links[strings.LastIndex(links, "<")+1:], `>; rel="next"`)
		second := must(decode[rosterReply](send(next, token, rosterType, "").body))
		same(t, "the lost filter repeats a member", second.Members[0].UserID == row.UserID, b.kind == Moodle)
		b.FailPage(2)
		same(t, "failed page", send(next, token, rosterType, "").status, http.StatusInternalServerError)
		b.SetDown(true)
		same(t, "outage", send(address, token, rosterType, "").status, http.StatusServiceUnavailable)
	})
}
