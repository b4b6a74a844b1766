package web

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/dustin/go-humanize"
	"golang.org/x/sync/semaphore"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/office"
	"example.com/mazejudge/cmd/internal/server/store"
	"example.com/mazejudge/judge/message"
)

var (
	bodyTooBig = message.Define("server.body-too-big", "the request is over the limit of {size}")
	bodyIsCut  = message.Define("server.body-is-cut", "the request did not arrive whole")
	notJSON    = message.Define("server.not-json", `the request must be one JSON object, such as {"title": "Mazes"}`)
	unknownKey = message.Define("server.unknown-key", "there is no such key; there are {known}")
	wrongType  = message.Define("server.wrong-type", "{value} is not the right kind of value; see docs/api.md")
	badTime    = message.Define("server.bad-time",
		"write a time just like 2026-03-01T23:59:00+08:00, with seconds and zone")
	wantQuotes = message.Define("server.want-quotes", "this is text, so put {value} in quotation marks")
)

// uploadsAtOnce bounds the memory that one person's requests hold. More of them wait.
const uploadsAtOnce = 8

type uploads struct {
	mu       sync.Mutex
	ofPerson map[store.PersonID]*semaphore.Weighted
}

func (u *uploads) begin(ctx context.Context, person store.PersonID) (done func(), err error) {
	u.mu.Lock()
	if u.ofPerson[person] == nil {
		u.ofPerson[person] = semaphore.NewWeighted(uploadsAtOnce)
	}
	own := u.ofPerson[person]
	u.mu.Unlock()
	return func() { own.Release(1) }, own.Acquire(ctx, 1)
}

func refuseSize(mostBytes int64) error {
	return office.Refuse(api.TooBig, bodyTooBig.Text("size", humanize.IBytes(uint64(mostBytes))))
}

func (x *exchange) readBody(mostBytes int64) (err error) {
	tooBig := refuseSize(mostBytes)
	if x.r.ContentLength > mostBytes {
		return tooBig
	}
	x.body, err = io.ReadAll(http.MaxBytesReader(x.w, x.r.Body, mostBytes))
	_, isTooBig := errors.AsType[*http.MaxBytesError](err)
	switch {
	case isTooBig:
		return tooBig
	case err != nil:
		return office.Refuse(api.BadRequest, bodyIsCut)
	}
	return nil
}

// asText lets JSON come as PowerShell saves it.
func asText(body []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), body) // it replaces what it cannot read
	return bytes.TrimSpace(text)
}

// decode reads the body one key at a time, so that a refusal can name the key. An empty body changes nothing.
func decode[T any](x *exchange) (request T, err error) {
	var given map[string]json.RawMessage
	text := asText(x.body)
	if len(text) > 0 && json.Unmarshal(text, &given) != nil {
		return request, office.Refuse(api.BadRequest, notJSON)
	}
	known := keysOf[T]()
	for _, key := range slices.Sorted(maps.Keys(given)) {
		if !slices.Contains(known, key) {
			return request, office.BadKey(key, unknownKey.Text("known", strings.Join(known, ", ")))
		}
		err := json.Unmarshal(fmt.Appendf(nil, `{"%s": %s}`, key, given[key]), &request)
		if err != nil {
			return request, office.BadKey(key, faultOf(err, given[key]))
		}
	}
	return request, nil
}

func keysOf[T any]() []string {
	var keys []string
	for field := range reflect.TypeFor[T]().Fields() {
		key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		keys = append(keys, key)
	}
	return keys
}

func faultOf(err error, value json.RawMessage) message.Message {
	_, isTime := errors.AsType[*time.ParseError](err)
	mismatch, isMismatch := errors.AsType[*json.UnmarshalTypeError](err)
	shown := fmt.Sprintf("%.40s", value)
	switch {
	case isMismatch && mismatch.Value == "number" && mismatch.Type == reflect.TypeFor[string]():
		return wantQuotes.Text("value", shown)
	case message.KindOf(err) == message.BadInput:
		return message.Of(err)
	case isTime:
		return badTime
	}
	return wrongType.Text("value", shown)
}
