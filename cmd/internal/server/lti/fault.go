package lti

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"example.com/mazejudge/judge/message"
)

// A Fault says why a call to a platform has failed.
type Fault struct {
	Why message.Message
	// Patience is for how long trying again may help.
	Patience time.Duration
	// Status is 0 if the call itself got no reply. Any other call would then fail too.
	Status int
	// IsUnanswered says that the platform may have done what the call asked, or may still.
	IsUnanswered bool
	// answer is the status with the platform's words.
	answer string
}

func (f *Fault) Error() string { return f.Why.String() }

// Message returns what the error says.
func (f *Fault) Message() message.Message { return f.Why }

// Outage is the longest that is waited out.
const Outage = 7 * 24 * time.Hour

var (
	noAnswer          = message.Define("server.lti-no-answer", "the platform does not answer ({cause})")
	hostNotRegistered = message.Define("server.lti-host-not-registered",
		"the platform names {origin}, which this server may not call; whoever runs the server can allow it with "+
			"mazejudge-server platform add --service-url")
	notReadable = message.Define("server.lti-not-readable", "what the platform has sent cannot be read")
	answered    = message.Define("server.lti-answered", "the platform answers {status}")
)

func unreadable() *Fault { return &Fault{Why: notReadable, Patience: time.Hour} }

func unanswered(err error) *Fault {
	origin, isUnregistered := errors.AsType[unregistered](err)
	if isUnregistered {
		return &Fault{Why: hostNotRegistered.Text("origin", string(origin)), Patience: Outage}
	}
	ofRequest, namesAddress := errors.AsType[*url.Error](err)
	if namesAddress {
		err = ofRequest.Err
	}
	ofNetwork, isOfNetwork := errors.AsType[*net.OpError](err)
	neverLeft := isOfNetwork && ofNetwork.Op == "dial"
	return &Fault{Why: noAnswer.Text("cause", err.Error()), Patience: Outage, IsUnanswered: !neverLeft}
}

func refused(response *http.Response, body []byte) *Fault {
	status := response.StatusCode
	answer := wordsOf(response, body)
	return &Fault{
		Why:          answered.Text("status", answer),
		Patience:     patienceWith(status),
		Status:       status,
		IsUnanswered: status == http.StatusBadGateway || status == http.StatusGatewayTimeout,
		answer:       answer,
	}
}

func patienceWith(status int) time.Duration {
	isBusy := status == http.StatusRequestTimeout || status == http.StatusTooManyRequests
	switch {
	case isBusy, status > http.StatusInternalServerError:
		return Outage
	case status == http.StatusInternalServerError: // which is also what Moodle says of a locked grade
		return 2 * time.Hour
	case status == http.StatusConflict: // Moodle's clock is ahead of ours, or it has just written
		return time.Hour
	case status == http.StatusBadRequest: // Canvas says so for the same
		return 10 * time.Second
	case status <= http.StatusNotFound: // a page that stands in during maintenance may give any of these
		return time.Hour
	}
	return 0
}

// wordsOf returns a refusal's status with the platform's own reason. Moodle has that in the status line.
func wordsOf(response *http.Response, body []byte) string {
	var said struct {
		Errors      struct{ Message string }
		Description string `json:"error_description"`
		Error       string
	}
	_ = json.Unmarshal(body, &said)                 // any other body gives no reason
	line, _, _ := strings.Cut(response.Status, "{") // Moodle repeats the request there
	reason := cmp.Or(said.Errors.Message, said.Description, said.Error)
	return fmt.Sprintf("%.200s", strings.ToValidUTF8(strings.TrimSuffix(line+": "+reason, ": "), ""))
}
