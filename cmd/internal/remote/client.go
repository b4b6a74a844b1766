// Package remote is the command line's side of the server's API.
//
// An error's kind is [message.BadInput] where the user can mend it, and [message.Passing] where the server or the
// network failed. What a server says is put on one line in an error, and is otherwise returned as it came.
package remote

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"sync/atomic"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/judge/message"
)

const (
	// usualTimeout is longer than the server holds a request that waits.
	usualTimeout = 40 * time.Second
	// slowestUpload, in bytes a second, gives a big body more time.
	slowestUpload = 32 << 10
	maxReplyBytes = 32 << 20
)

// web follows no redirect, which would take the code and the work to a place that the user did not name.
var web = &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

// A Client speaks to one server, with one code.
type Client struct {
	Server Server
	Code   Code
	// Locale is that of the replies' sentences.
	Locale   locale.Locale
	Patience Patience
	// Notice is told what the user should know before a call returns. It must be set.
	Notice func(message.Message)
}

type request struct {
	method      string // GET if it is empty
	route       string
	wait        api.Goal
	student     string
	key         string
	contentType string
	body        []byte
	// extraTime is what the server may need beyond the usual.
	extraTime time.Duration
}

type reply struct {
	status int
	header http.Header
	body   []byte
}

// Me says whose the code is. It asks just once.
func (c Client) Me(ctx context.Context) (api.Me, error) {
	return ask(ctx, c, request{route: "/me"}, func(me api.Me) bool { return me.ID != "" })
}

// ask sends a request once. isOurs tells the server's JSON from that of some other site.
func ask[T any](ctx context.Context, c Client, r request, isOurs func(T) bool) (T, error) {
	var value, none T
	got, err := c.send(ctx, r)
	if err != nil {
		return none, err
	}
	err = json.Unmarshal(got.body, &value)
	if err != nil || !isOurs(value) {
		return none, c.foreign(got)
	}
	return value, nil
}

// send returns a reply only if its status is one of success.
func (c Client) send(ctx context.Context, r request) (reply, error) {
	uploading := time.Duration(len(r.body)/slowestUpload) * time.Second
	ctx, cancel := context.WithTimeout(ctx, usualTimeout+uploading+r.extraTime)
	defer cancel()
	var hasConnected atomic.Bool
	trace := &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { hasConnected.Store(true) }}
	sent, err := c.forWire(httptrace.WithClientTrace(ctx, trace), r)
	if err != nil {
		return reply{}, c.unreachable(err)
	}
	got, err := exchange(sent)
	switch {
	case err != nil && hasConnected.Load():
		return reply{}, c.cutOff(err)
	case err != nil:
		return reply{}, c.unreachable(err)
	case got.status >= http.StatusMultipleChoices:
		return reply{}, c.refusal(got)
	}
	return got, nil
}

func (c Client) forWire(ctx context.Context, r request) (*http.Request, error) {
	query := url.Values{api.LocaleParameter: {string(cmp.Or(c.Locale, locale.English))}}
	if r.wait != "" {
		query.Set(api.WaitParameter, string(r.wait))
	}
	if r.student != "" {
		query.Set(api.StudentPart, r.student)
	}
	target := string(c.Server) + api.Prefix + r.route + "?" + query.Encode()
	sent, err := http.NewRequestWithContext(ctx, r.method, target, bytes.NewReader(r.body))
	if err != nil {
		return nil, err
	}
	sent.Header.Set("Authorization", "Bearer "+string(c.Code))
	sent.Header.Set("User-Agent", "mazejudge")
	if r.contentType != "" {
		sent.Header.Set("Content-Type", r.contentType)
	}
	if r.key != "" {
		sent.Header.Set(api.KeyHeader, r.key)
	}
	return sent, nil
}

func exchange(sent *http.Request) (reply, error) {
	response, err := web.Do(sent)
	if err != nil {
		return reply{}, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, maxReplyBytes))
	return reply{status: response.StatusCode, header: response.Header, body: body}, err
}
