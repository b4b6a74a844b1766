package lti

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"math"
	"net/http"
	"net/url"
	"time"

	"example.com/mazejudge/judge/message"
)

// A Subject is a platform's id for a person.
type Subject string

// A LineItem is the address of a column in a platform's grade book.
type LineItem string

// A Score is one student's grade, as it is sent.
type Score struct {
	Student Subject
	// Given is nil to empty the student's cell.
	Given *float64
	Max   float64
	// Comment replaces the last one in Moodle, even if it is empty. Canvas adds it to the earlier ones.
	Comment string
	// At must be in a later second than that of the student's last score.
	At time.Time
	// SubmittedAt is zero if the grade rests on no work.
	SubmittedAt time.Time
}

type scoreBody struct {
	UserID           Subject  `json:"userId"`
	Given            *float64 `json:"scoreGiven,omitempty"`
	Max              float64  `json:"scoreMaximum"`
	Comment          string   `json:"comment,omitempty"`
	Timestamp        string   `json:"timestamp"`
	ActivityProgress string   `json:"activityProgress"`
	GradingProgress  string   `json:"gradingProgress"`
	Submission       struct {
		At string `json:"submittedAt"`
	} `json:"submission,omitzero"`
	ForCanvas struct {
		// IsNew stays false, or Canvas would count each regrade as an attempt, and as late.
		// There is no prioritize_non_tool_grade, since with that Canvas would keep our own first score too.
		IsNew bool `json:"new_submission"`
	} `json:"https://canvas.instructure.com/lti/submission"`
}

func stamp(t time.Time) string { return t.UTC().Format("2006-01-02T15:04:05.000-07:00") }

func (s Score) body() scoreBody {
	body := scoreBody{
		UserID: s.Student, Given: s.Given, Max: s.Max, Comment: s.Comment, Timestamp: stamp(s.At),
		ActivityProgress: "Completed", GradingProgress: "FullyGraded",
	}
	if s.Given == nil {
		body.ActivityProgress = "Initialized"
	}
	if !s.SubmittedAt.IsZero() {
		body.Submission.At = stamp(s.SubmittedAt)
	}
	return body
}

var withCause = message.Define("server.lti-with-cause", "the platform answers {status}; {cause}")

var onlyAPage = message.Define("server.lti-only-a-page",
	"the platform answers with a web page, as it may during maintenance")

// likelyCauses are those that Moodle and Canvas have for each status. Neither always says which it is.
var likelyCauses = map[int]message.Message{
	http.StatusBadRequest:   message.Define("server.lti-cause-400", "this person may not be a student there"),
	http.StatusUnauthorized: message.Define("server.lti-cause-401", "the tool may not be allowed to send grades"),
	http.StatusNotFound:     message.Define("server.lti-cause-404", "the activity, or its grade, may have been deleted"),
	http.StatusConflict: message.Define("server.lti-cause-409",
		"the grade has just been changed there, or the two clocks differ"),
	http.StatusUnprocessableEntity: message.Define("server.lti-cause-422",
		"the assignment may not be published there, or this person may not be a student"),
	http.StatusInternalServerError: message.Define("server.lti-cause-500", "the grade may be locked there"),
}

// Send returns nil only if the platform has taken the score.
func (s Service) Send(ctx context.Context, column LineItem, score Score) error {
	body, err := json.Marshal(score.body())
	if err != nil {
		return err
	}
	const mediaType = "application/vnd.ims.lis.v1.score+json"
	r, err := s.do(ctx, scoreScope, call{address: below(string(column), "scores"), mediaType: mediaType, body: body})
	isPage := bytes.HasPrefix(bytes.TrimSpace(r.body), []byte("<"))
	if isPage {
		return &Fault{Why: onlyAPage, Patience: Outage, Status: http.StatusOK}
	}
	fault, isFault := errors.AsType[*Fault](err)
	if isFault && !likelyCauses[fault.Status].IsZero() {
		fault.Why = withCause.Text("status", fault.answer).Part("cause", likelyCauses[fault.Status])
	}
	return err
}

// A Result is what a platform's grade book shows for a student, on the scale of its own column.
type Result struct {
	Student Subject  `json:"userId"`
	Score   *float64 `json:"resultScore"` // nil for an empty cell
	Max     float64  `json:"resultMaximum"`
}

// Shows reports whether it is a score, but for the platform's scale and its rounding.
func (r Result) Shows(score, most float64) bool {
	const halfAHundredth = 0.00501
	return r.Score != nil && math.Abs(*r.Score-score/most*r.Max) < halfAHundredth
}

// Result returns a student's.
func (s Service) Result(ctx context.Context, column LineItem, student Subject) (Result, error) {
	address := withQuery(below(string(column), "results"), url.Values{"user_id": {string(student)}})
	const mediaType = "application/vnd.ims.lis.v2.resultcontainer+json"
	results, err := decoded[[]Result](s.do(ctx, resultScope, call{address: address, mediaType: mediaType}))
	for _, result := range results {
		if result.Student == student {
			result.Max = cmp.Or(result.Max, 1) // as the specification has it
			return result, err
		}
	}
	return Result{}, err
}
