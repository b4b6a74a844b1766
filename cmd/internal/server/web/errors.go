package web

import (
	"errors"
	"math"
	"net/http"
	"strconv"
	"strings"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/office"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge/message"
)

var (
	noRoute = message.Define("server.no-route",
		"nothing is served at this address; to hand in, run: mazejudge submit ADDRESS-OF-THE-ASSIGNMENT FILE")
	wrongMethod  = message.Define("server.wrong-method", "this address takes only {methods}")
	databaseDown = message.Define("server.database-down",
		"the server cannot use its database now, so this request is not confirmed; try again, or tell your teacher")
	serverFailed = message.Define("server.failed",
		"the server has failed, so this request is not confirmed; try again, or tell your teacher")
)

func (x *exchange) refusePath() error { return office.Refuse(api.NotFound, noRoute) }

func (x *exchange) refuseMethod(allowed []string) error {
	methods := strings.Join(allowed, ", ")
	x.w.Header().Set("Allow", methods)
	return office.Refuse(api.WrongMethod, wrongMethod.Text("methods", methods))
}

// callerHasGone is a status for the log alone. Proxies use the same.
const callerHasGone = 499

// fail answers with a refusal in JSON.
func (x *exchange) fail(err error) {
	refusal := x.refusalOf(err)
	if refusal == nil {
		return
	}
	if refusal.Code == api.BadCode {
		x.w.Header().Set("WWW-Authenticate", "Bearer")
	}
	cause := api.Cause{Code: refusal.Code, Message: office.Say(x.locale, refusal.Why)}
	_ = sendJSON(x, refusal.Code.Status(), api.Failure{Error: cause}) // two strings cannot fail
}

// refusalOf returns what the caller is told, or nil if they have gone, and need no more.
// The cause of an error of ours goes only into the log, since it speaks of the machine.
func (x *exchange) refusalOf(err error) *office.Refusal {
	refusal, isRefusal := errors.AsType[*office.Refusal](err)
	switch {
	case isRefusal:
		x.line = x.line.With("refusal", refusal.Code)
	case x.ctx.Err() != nil:
		x.status = callerHasGone
		x.w.WriteHeader(http.StatusServiceUnavailable) // or else it would be 200, if the caller is still there after all
		return nil
	default:
		x.line = x.line.With("error", err.Error())
		refusal = ours(err)
	}
	if refusal.RetryAfter > 0 {
		x.w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(refusal.RetryAfter.Seconds()))))
	}
	return refusal
}

func ours(err error) *office.Refusal {
	refusal := &office.Refusal{Code: api.Unavailable, Why: serverFailed, RetryAfter: 5 * time.Second}
	_, isDatabases := errors.AsType[*store.Failure](err)
	if isDatabases {
		refusal.Why = databaseDown
	}
	return refusal
}
