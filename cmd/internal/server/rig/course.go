package rig

import (
	"bytes"
	"context"
	"fmt"
	"net/url"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/catalog"
	"example.com/mazejudge/judge"
)

// The one course and the one assignment that [Client.SetUp] makes.
const (
	Course     = "/courses/ds"
	Assignment = Course + "/assignments/hw"
)

// SetUp is for a teacher. It makes a course with the students s0, s1 and so on, and returns them in that order.
// problem is a folder or a built-in name. Either goes as it is, so that run gives the same scores.
func (c Client) SetUp(ctx context.Context, problem string, students int) ([]Client, error) {
	archive, err := Zip(problem)
	if err != nil {
		return nil, err
	}
	requests := []Request{
		{Line: "PUT " + Course}, {Line: "PUT " + Assignment}, {Line: "PUT " + Assignment + "/problem", Body: archive},
	}
	for _, r := range requests {
		if _, err := c.Bytes(ctx, r); err != nil {
			return nil, err
		}
	}
	sheet := []byte("id,name\n")
	for i := range students {
		sheet = fmt.Appendf(sheet, "s%d,Student %d\n", i, i)
	}
	roster, err := Call[api.Roster](ctx, c, Request{Line: "PUT " + Course + "/roster", Body: sheet})
	var class []Client
	for _, person := range roster.People {
		class = append(class, Client{Address: c.Address, Code: person.Code})
	}
	return class, err
}

// Zip returns a problem as publish sends one.
func Zip(problem string) ([]byte, error) {
	p, err := catalog.Open(problem)
	if err != nil {
		return nil, err
	}
	var archive bytes.Buffer
	err = p.WriteCopy(&archive)
	return archive.Bytes(), err
}

// A HandIn is a submission to the assignment. Key and Fields may be empty.
type HandIn struct {
	Files  []judge.File
	Key    string
	Fields map[string]string
}

// Program returns the hand-in of one file.
func Program(name, source string) HandIn {
	return HandIn{Files: []judge.File{{Name: name, Data: []byte(source)}}}
}

// Request returns the form.
func (h HandIn) Request() Request {
	values := url.Values{}
	for name, value := range h.Fields {
		values.Set(name, value)
	}
	request := Form(Assignment+"/submissions", values, h.Files...)
	if h.Key != "" {
		request.Header.Set(api.KeyHeader, h.Key)
	}
	return request
}

// Submit returns the receipt.
func (c Client) Submit(ctx context.Context, h HandIn) (api.Submission, error) {
	return Call[api.Submission](ctx, c, h.Request())
}

// Await returns a submission once it has reached a goal, or ctx has ended.
func (c Client) Await(ctx context.Context, id string, goal api.Goal) (api.Submission, error) {
	for {
		s, err := Call[api.Submission](ctx, c, Request{Line: "GET /submissions/" + id + "?wait=" + string(goal)})
		if err != nil || s.Has(goal) {
			return s, err
		}
	}
}
