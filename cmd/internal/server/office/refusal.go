package office

import (
	"errors"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/judge/message"
)

// A Refusal says why a request is not done. Nothing has changed.
type Refusal struct {
	Code api.Code
	Why  message.Message
	// Key and Cause are the two parts of Why, if it is about one value of the request.
	Key   string
	Cause message.Message
	// RetryAfter is set where waiting helps.
	RetryAfter time.Duration
}

func (r *Refusal) Error() string { return r.Why.String() }

// Message returns what the error says.
func (r *Refusal) Message() message.Message { return r.Why }

// Kind returns [message.BadInput].
func (r *Refusal) Kind() message.Kind { return message.BadInput }

// Refuse returns a [*Refusal].
func Refuse(code api.Code, why message.Message) error { return &Refusal{Code: code, Why: why} }

func isOurs(err error) bool {
	_, isRefusal := errors.AsType[*Refusal](err)
	return err != nil && !isRefusal
}

// refuseInput makes a refusal of an error that the request's content caused. Any other stays ours.
func refuseInput(code api.Code, err error) error {
	if err == nil || grading.ConsequenceOf(message.KindOf(err)).ExitCode != grading.ExitBadInput {
		return err
	}
	return Refuse(code, message.Of(err))
}
