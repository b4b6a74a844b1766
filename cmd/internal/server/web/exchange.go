package web

import (
	"bytes"
	"context"
	"log/slog"
	"mime"
	"net/http"
	"net/netip"
	"strconv"
	"strings"
	"time"

	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/cmd/internal/server/office"
	"example.com/mazejudge/cmd/internal/server/store"
)

// An exchange is one request with its reply.
type exchange struct {
	*door
	w      http.ResponseWriter
	r      *http.Request
	ctx    context.Context
	locale locale.Locale
	// session is empty without the cookie, and visitor until it is known who they are.
	session   office.Session
	visitor   store.Person
	visit     *office.Visit
	body      []byte
	isInFrame bool
	// framers are the sites that may show the reply in a frame.
	framers framers
	// heldUp is how long the body lay unread while the database was asked who sends it.
	heldUp time.Duration
	// line gathers what the log says of it. Nothing of a header, a query or a body goes there.
	line   *slog.Logger
	status int
}

func (x *exchange) code() string {
	scheme, code, _ := strings.Cut(x.r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return code
}

// from is the proxy's address, behind one. No header is believed in its place.
func (x *exchange) from() netip.Addr {
	peer, _ := netip.ParseAddrPort(x.r.RemoteAddr) // without one, all count as one
	return peer.Addr()
}

func (x *exchange) query(parameter string) string { return x.r.URL.Query().Get(parameter) }

func (x *exchange) send(status int, contentType string, content []byte) {
	x.status = status
	x.w.Header().Set("Content-Type", contentType)
	x.w.Header().Set("Content-Length", strconv.Itoa(len(content)))
	x.w.WriteHeader(status)
	_, _ = x.w.Write(content) // the caller may have gone
}

func sendJSON[T any](x *exchange, status int, reply T) error {
	var content bytes.Buffer
	if err := report.JSON(&content, reply); err != nil {
		return err
	}
	x.send(status, "application/json", content.Bytes())
	return nil
}

// answer sends what a call to the office returns.
func answer[T any](x *exchange, call func(context.Context, *office.Visit) (T, error)) error {
	reply, err := call(x.ctx, x.visit)
	return reply200(x, reply, err)
}

func reply200[T any](x *exchange, reply T, err error) error {
	if err != nil {
		return err
	}
	return sendJSON(x, http.StatusOK, reply)
}

const (
	csvType = "text/csv; charset=utf-8"
	zipType = "application/zip"
)

func (x *exchange) nameDownload(name string) {
	x.w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
}

func (x *exchange) download(name, contentType string, content []byte) {
	x.nameDownload(name)
	x.send(http.StatusOK, contentType, content)
}

// answerWithFile is answer for a download.
func (x *exchange) answerWithFile(
	name, contentType string, call func(context.Context, *office.Visit) ([]byte, error),
) error {
	content, err := call(x.ctx, x.visit)
	if err == nil {
		x.download(name, contentType, content)
	}
	return err
}

// relay is answer for a call that takes something from the request.
func relay[In, Out any](
	x *exchange, read func(*exchange) (In, error), call func(context.Context, *office.Visit, In) (Out, error),
) error {
	in, err := read(x)
	if err != nil {
		return err
	}
	out, err := call(x.ctx, x.visit, in)
	return reply200(x, out, err)
}
