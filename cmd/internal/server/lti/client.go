package lti

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"slices"
	"sync"
	"time"

	"golang.org/x/oauth2"
)

// A Client calls platforms, and remembers their keys and the tokens that they gave.
// Its zero value is ready, and may be used from any number of goroutines.
type Client struct {
	mu      sync.Mutex
	keySets map[string]*keySet // by their addresses
	tokens  map[grant]*oauth2.Token
}

// Bounds on one reply of a platform.
const (
	replyTime      = 15 * time.Second
	mostReplyBytes = 16 << 20
)

// A fence lets requests go only to some origins.
type fence []Origin

// An unregistered is an origin that a fence has kept a request from.
type unregistered Origin

func (u unregistered) Error() string { return string(u) + " is not registered" }

func (f fence) RoundTrip(request *http.Request) (*http.Response, error) {
	origin := OriginOf(request.URL.String())
	if !slices.Contains(f, origin) {
		return nil, unregistered(origin)
	}
	response, err := http.DefaultTransport.RoundTrip(request)
	if err == nil {
		response.Body = http.MaxBytesReader(nil, response.Body, mostReplyBytes)
	}
	return response, err
}

// clientOver follows no redirect, since a score that is sent on to a sign-in page would seem to have arrived.
func clientOver(transport http.RoundTripper) *http.Client {
	return &http.Client{
		Transport:     transport,
		Timeout:       replyTime,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

// A call is one request. It is a POST if it has a body. mediaType is that body's, or else that of the reply.
type call struct {
	address, mediaType, token string
	body                      []byte
}

type reply struct {
	header http.Header
	body   []byte
}

// do returns a [*Fault] unless the platform says that all is well.
func (f fence) do(ctx context.Context, c call) (reply, error) {
	method, typeHeader := http.MethodGet, "Accept"
	if c.body != nil {
		method, typeHeader = http.MethodPost, "Content-Type"
	}
	request, err := http.NewRequestWithContext(ctx, method, c.address, bytes.NewReader(c.body))
	if err != nil {
		return reply{}, unreadable()
	}
	request.Header.Set(typeHeader, c.mediaType)
	if c.token != "" {
		request.Header.Set("Authorization", "Bearer "+c.token)
	}
	response, err := clientOver(f).Do(request)
	if err != nil {
		return reply{}, unanswered(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	_, isTooBig := errors.AsType[*http.MaxBytesError](err)
	switch {
	case isTooBig:
		return reply{}, unreadable()
	case err != nil:
		return reply{}, unanswered(err)
	case response.StatusCode >= http.StatusMultipleChoices:
		return reply{}, refused(response, body)
	}
	return reply{header: response.Header, body: body}, nil
}

// decoded takes what a call returns. It pays no heed to the media type, which Moodle often has wrong.
func decoded[T any](r reply, err error) (content T, _ error) {
	if err != nil {
		return content, err
	}
	if err := json.Unmarshal(r.body, &content); err != nil {
		return content, unreadable()
	}
	return content, nil
}
