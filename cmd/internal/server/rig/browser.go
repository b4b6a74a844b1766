package rig

import (
	"bytes"
	"context"
	"mime/multipart"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/judge"
)

// A Browser asks for pages with the cookies that it was given. It follows no redirect, and runs no script.
type Browser struct {
	Address string
	// Header goes with every request.
	Header http.Header
}

// Browser returns one that has tried to sign in with the client's code.
func (c Client) Browser(ctx context.Context) (*Browser, error) {
	b := &Browser{Address: c.Address, Header: http.Header{}}
	_, err := b.Send(ctx, Form("/-/sign-in/in", url.Values{"code": {c.Code}}))
	return b, err
}

// Send takes a request whose path has no prefix.
func (b *Browser) Send(ctx context.Context, r Request) (*Reply, error) {
	reply, err := send(ctx, b.Address, r, b.Header)
	if err != nil {
		return nil, err
	}
	for _, line := range reply.Header.Values("Set-Cookie") {
		cookie, _, _ := strings.Cut(line, ";")
		b.SetCookie(cookie)
	}
	return reply, nil
}

// SetCookie takes "name=value".
func (b *Browser) SetCookie(cookie string) {
	name, _, _ := strings.Cut(cookie, "=")
	isReplaced := func(old string) bool { return old == "" || strings.HasPrefix(old, name+"=") }
	kept := slices.DeleteFunc(strings.Split(b.Header.Get("Cookie"), "; "), isReplaced)
	b.Header.Set("Cookie", strings.Join(append(kept, cookie), "; "))
}

// Form returns the request with which a browser sends one.
func Form(path string, values url.Values, files ...judge.File) Request {
	var body bytes.Buffer
	form := multipart.NewWriter(&body) // writing to memory cannot fail
	for _, file := range files {
		part, _ := form.CreateFormFile(api.FilePart, file.Name)
		_, _ = part.Write(file.Data)
	}
	for name, all := range values {
		for _, value := range all {
			_ = form.WriteField(name, value)
		}
	}
	_ = form.Close()
	header := http.Header{"Content-Type": {form.FormDataContentType()}}
	return Request{Line: "POST " + path, Header: header, Body: body.Bytes()}
}
