// Package rig starts servers and talks to them, for the tests, the trials and the benchmark. No product links it.
package rig

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"strings"
	"time"

	"example.com/mazejudge/cmd/internal/api"
)

// A Client is one person at one server. Unlike the command line's, it never tries again.
type Client struct {
	Address string // such as http://127.0.0.1:8080
	Code    string
}

// A Reply is the server's, whatever its status.
type Reply struct {
	Status int
	Header http.Header
	Body   []byte
}

func (r *Reply) Error() string { return fmt.Sprintf("status %d: %s", r.Status, r.Body) }

// Cause is empty unless the reply is a refusal.
func (r *Reply) Cause() api.Cause {
	var failure api.Failure
	_ = json.Unmarshal(r.Body, &failure) // any other body has none
	return failure.Error
}

// A Request has a method and a path below the API's prefix, as in "GET /me".
type Request struct {
	Line   string
	Header http.Header
	Body   []byte
}

// Text returns a request whose body is JSON or a sheet.
func Text(line, body string) Request { return Request{Line: line, Body: []byte(body)} }

var web = &http.Client{
	Timeout:       2 * time.Minute,
	Transport:     &http.Transport{MaxIdleConnsPerHost: 512},
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// Send returns an error only if no whole reply came.
func (c Client) Send(ctx context.Context, r Request) (*Reply, error) {
	own := http.Header{}
	if c.Code != "" {
		own.Set("Authorization", "Bearer "+c.Code)
	}
	return send(ctx, c.Address+api.Prefix, r, own)
}

func send(ctx context.Context, base string, r Request, own http.Header) (*Reply, error) {
	method, path, _ := strings.Cut(r.Line, " ")
	request, err := http.NewRequestWithContext(ctx, method, base+path, bytes.NewReader(r.Body))
	if err != nil {
		return nil, err
	}
	maps.Copy(request.Header, r.Header)
	maps.Copy(request.Header, own)
	response, err := web.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	return &Reply{Status: response.StatusCode, Header: response.Header, Body: body}, err
}

// Bytes returns the body of a reply. A refusal is an error, of the type [*Reply].
func (c Client) Bytes(ctx context.Context, r Request) ([]byte, error) {
	reply, err := c.Send(ctx, r)
	switch {
	case err != nil:
		return nil, err
	case reply.Status >= http.StatusMultipleChoices:
		return nil, reply
	}
	return reply.Body, nil
}

// Call is [Client.Bytes] for a reply in JSON.
func Call[T any](ctx context.Context, c Client, r Request) (reply T, err error) {
	body, err := c.Bytes(ctx, r)
	if err == nil {
		err = json.Unmarshal(body, &reply)
	}
	return reply, err
}
