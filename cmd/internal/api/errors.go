package api

import "net/http"

// A Failure is the body of every reply that refuses a request.
type Failure struct {
	Error Cause `json:"error"`
}

// A Cause says why, to a script and to a person.
type Cause struct {
	Code    Code   `json:"code"`
	Message string `json:"message"`
}

// A Code names a kind of refusal.
type Code string

// The codes.
const (
	BadRequest     Code = "bad-request"
	BadCode        Code = "bad-code"
	WrongRole      Code = "wrong-role"
	OtherSite      Code = "other-site"
	NotFound       Code = "not-found"
	WrongMethod    Code = "wrong-method"
	NotOpen        Code = "not-open"
	Closed         Code = "closed"
	NoProblem      Code = "no-problem"
	OutOfAttempts  Code = "out-of-attempts"
	Conflict       Code = "conflict"
	TooBig         Code = "too-big"
	NoProgram      Code = "no-program"
	BadProblem     Code = "bad-problem"
	KeyReused      Code = "key-reused"
	TooSoon        Code = "too-soon"
	TooManyGuesses Code = "too-many-guesses"
	Unavailable    Code = "unavailable"
)

// Status returns the status of a reply that has the code.
func (c Code) Status() int {
	switch c {
	case BadRequest:
		return http.StatusBadRequest
	case BadCode:
		return http.StatusUnauthorized
	case WrongRole, OtherSite:
		return http.StatusForbidden
	case NotFound:
		return http.StatusNotFound
	case WrongMethod:
		return http.StatusMethodNotAllowed
	case NotOpen, Closed, NoProblem, OutOfAttempts, Conflict:
		return http.StatusConflict
	case TooBig:
		return http.StatusRequestEntityTooLarge
	case NoProgram, BadProblem, KeyReused:
		return http.StatusUnprocessableEntity
	case TooSoon, TooManyGuesses:
		return http.StatusTooManyRequests
	}
	return http.StatusServiceUnavailable
}
