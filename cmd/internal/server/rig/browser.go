package rig

import (
	"bytes"
	"context"
	"mime/multipart"
	"net/http"
	"net/url"
	"strings"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/judge"
)

// A Browser asks for pages with the cookie that it was last given. It follows no redirect, and runs no script.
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
		if strings.Contains(cookie, "session=") {
			b.Header.Set("Cookie", cookie)
		}
	}
	return reply, nil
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
	return Request{Line: "POST " + path, Header: http.Header{"Content-Type": {form.FormDataContentType()}}, Body: body.Bytes()}
}
