package remote

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/judge/message"
)

var (
	cannotConnect  = message.Define("remote.cannot-connect", "cannot connect to {server} ({cause})")
	noSuchHost     = message.Define("remote.no-such-host", "cannot find {server}; check the address, and your network")
	badCertificate = message.Define("remote.bad-certificate", "the certificate of {server} is not trusted ({cause})")
	lacksHTTPS     = message.Define("remote.lacks-https",
		"{server} does not speak https; if your teacher's address begins with http://, type that too")
	connectionLost = message.Define("remote.connection-lost", "the connection to {server} was lost")
	noAnswer       = message.Define("remote.no-answer", "{server} did not answer in time")
	redirected     = message.Define("remote.redirected",
		"{server} leads on to {target}, and nothing was sent there; if that is your server, use its address")
	foreignSite = message.Define("remote.foreign-site",
		"{server} does not answer as a mazejudge server does (HTTP {status}); check the address, "+
			"and whether your network wants you to sign in")
	proxyFailed = message.Define("remote.proxy-failed", "{server} is down or busy (HTTP {status})")
	proxyTooBig = message.Define("remote.proxy-too-big", "the proxy in front of {server} takes nothing so big (HTTP 413)")
	proxyLimits = message.Define("remote.proxy-limits", "{server} has had too many requests (HTTP 429); try again later")
)

// A failure is a request that did not succeed.
type failure struct {
	says message.Message
	kind message.Kind
	// code is set only if the server itself refused.
	code api.Code
	// mayPass says that the request is worth sending again, though not before retryAfter.
	mayPass    bool
	retryAfter time.Duration
	// mayHaveActed says that the server may have done what it was asked.
	mayHaveActed bool
}

func (f *failure) Error() string            { return f.says.String() }
func (f *failure) Message() message.Message { return f.says }
func (f *failure) Kind() message.Kind       { return f.kind }

// IsRefusal reports whether the server refused a request with one of the codes.
func IsRefusal(err error, codes ...api.Code) bool {
	f, isFailure := errors.AsType[*failure](err)
	return isFailure && slices.Contains(codes, f.code)
}

func (c Client) about(m message.Message) message.Message { return m.Text("server", string(c.Server)) }

// unreachable is for a request of which no byte was sent.
func (c Client) unreachable(err error) *failure {
	lookUp, isOfName := errors.AsType[*net.DNSError](err)
	untrusted, isOfCertificate := errors.AsType[*tls.CertificateVerificationError](err)
	switch {
	case errors.Is(err, http.ErrSchemeMismatch):
		return &failure{says: c.about(lacksHTTPS), kind: message.BadInput}
	case isOfCertificate:
		says := c.about(badCertificate).Text("cause", report.Line(untrusted.Err.Error()))
		return &failure{says: says, kind: message.Passing}
	case isOfName:
		return &failure{says: c.about(noSuchHost), kind: message.Passing, mayPass: !lookUp.IsNotFound}
	}
	says := c.about(cannotConnect).Text("cause", report.Line(innermost(err).Error()))
	return &failure{says: says, kind: message.Passing, mayPass: true}
}

func innermost(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}

// cutOff is for a request that got a connection, and no whole reply.
func (c Client) cutOff(err error) *failure {
	says := connectionLost
	if errors.Is(err, context.DeadlineExceeded) {
		says = noAnswer
	}
	return &failure{says: c.about(says), kind: message.Passing, mayPass: true, mayHaveActed: true}
}

// foreign is for a reply that our server would not give. No sign-in page has the status of a receipt.
func (c Client) foreign(got reply) *failure {
	return &failure{
		says:         c.about(foreignSite).Int("status", got.status),
		kind:         message.BadInput,
		mayHaveActed: got.status == http.StatusAccepted,
	}
}

// refusal is for a reply whose status is not one of success.
func (c Client) refusal(got reply) *failure {
	f := c.byStatus(got)
	var body api.Failure
	err := json.Unmarshal(got.body, &body)
	if err == nil && body.Error.Code != "" && body.Error.Message != "" {
		f.code = body.Error.Code
		f.says = message.Verbatim(report.Line(body.Error.Message))
	}
	return f
}

var passingStatuses = []int{
	http.StatusRequestTimeout, http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout,
}

func (c Client) byStatus(got reply) *failure {
	mayPass := slices.Contains(passingStatuses, got.status)
	location := got.header.Get("Location")
	switch {
	case mayPass, got.status >= http.StatusInternalServerError:
		seconds, _ := strconv.ParseUint(got.header.Get("Retry-After"), 10, 16) // without it, we choose the pause
		return &failure{
			says:         c.about(proxyFailed).Int("status", got.status),
			kind:         message.Passing,
			mayPass:      mayPass,
			retryAfter:   time.Duration(seconds) * time.Second,
			mayHaveActed: true,
		}
	case got.status == http.StatusRequestEntityTooLarge:
		return &failure{says: c.about(proxyTooBig), kind: message.BadInput}
	case got.status == http.StatusTooManyRequests:
		return &failure{says: c.about(proxyLimits), kind: message.BadInput}
	case got.status < http.StatusBadRequest && location != "":
		return &failure{says: c.about(redirected).Text("target", c.target(location)), kind: message.BadInput}
	}
	return c.foreign(got)
}

// target returns where a redirect leads, without the route that we asked for.
func (c Client) target(location string) string {
	if strings.HasPrefix(location, "/") && !strings.HasPrefix(location, "//") {
		location = string(c.Server) + location
	}
	location, _, _ = strings.Cut(location, "?")
	location, _, _ = strings.Cut(location, api.Prefix+"/")
	return report.Line(location)
}
