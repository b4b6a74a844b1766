//go:build trials && linux

package trials

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/rig"
	"example.com/mazejudge/judge"
)

// An errand is one submission that a student is to make.
type errand struct {
	student int
	handIn  rig.HandIn
	sha256  string
	want    result
	receipt atomic.Pointer[api.Submission]
}

// newErrand adds a file that is no source. That gives it a digest of its own, and yet needs no build of its own.
func newErrand(student, number int, p program) *errand {
	key := fmt.Sprintf("errand-%d-%d", student, number)
	files := []judge.File{{Name: "main.c", Data: p.source}, {Name: "notes.txt", Data: []byte(key)}}
	var sums []byte
	for _, file := range files {
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(file.Data), file.Name)
	}
	return &errand{
		student: student,
		handIn:  rig.HandIn{Files: files, Key: key},
		sha256:  fmt.Sprintf("%x", sha256.Sum256(sums)),
		want:    p.want,
	}
}

// A crowd is all of a site's students, who hand in at once. Each sends a program again until it is acknowledged.
type crowd struct {
	site    *site
	errands []*errand
	permits chan struct{}

	acknowledged, refused, cutOff atomic.Int64
	// repeated counts the receipts for what an earlier request had stored.
	repeated atomic.Int64
	// abandoned counts the errands that will get no receipt.
	abandoned atomic.Int64
}

// newCrowd sends nothing until it is allowed to.
func newCrowd(s *site, each int) *crowd {
	c := &crowd{site: s, permits: make(chan struct{}, each*len(s.students))}
	var students sync.WaitGroup
	s.Cleanup(students.Wait)
	for student := range s.students {
		random := dice(uint64(student))
		own := make([]*errand, each)
		for number := range own {
			own[number] = newErrand(student, number, programs(s.T).draw(random))
		}
		c.errands = append(c.errands, own...)
		students.Go(func() { c.sendInOrder(s.Context(), own) })
	}
	return c
}

func (c *crowd) allow(submissions int) {
	for range submissions {
		c.permits <- struct{}{}
	}
}

func (c *crowd) sendInOrder(ctx context.Context, errands []*errand) {
	for _, e := range errands {
		select {
		case <-c.permits:
			c.insist(ctx, e)
		case <-ctx.Done():
			return
		}
	}
}

func (c *crowd) insist(ctx context.Context, e *errand) {
	const mostTries = 600
	for range mostTries {
		if ctx.Err() != nil || c.try(ctx, e) {
			return
		}
		time.Sleep(250 * time.Millisecond)
	}
	c.abandon(e, fmt.Errorf("no receipt in %d tries", mostTries))
}

func (c *crowd) abandon(e *errand, why error) {
	isFirst := c.abandoned.Add(1) == 1
	if isFirst {
		c.site.Errorf("%s got %v", e.handIn.Key, why)
	}
}

// try reports whether there is no use in another.
func (c *crowd) try(ctx context.Context, e *errand) bool {
	student := c.site.client(c.site.students[e.student])
	if student.Address == "" {
		return false
	}
	sent := time.Now()
	receipt, err := student.Submit(ctx, e.handIn)
	reply, isReply := errors.AsType[*rig.Reply](err)
	switch {
	case err == nil:
		c.keep(e, receipt, sent)
		return true
	case !isReply:
		c.cutOff.Add(1)
		return false
	case isClearRefusal(reply):
		c.refused.Add(1)
		return false
	}
	c.abandon(e, reply)
	return true
}

func (c *crowd) keep(e *errand, receipt api.Submission, sent time.Time) {
	if receipt.SubmittedAt.Before(sent) {
		c.repeated.Add(1)
	}
	e.receipt.Store(&receipt)
	c.acknowledged.Add(1)
}

func isClearRefusal(reply *rig.Reply) bool {
	cause := reply.Cause()
	saysWhy := cause.Code == api.Unavailable && cause.Message != ""
	return saysWhy && reply.Status == api.Unavailable.Status() && reply.Header.Get("Retry-After") != ""
}

func (c *crowd) awaitReceipts(count int) {
	c.site.Helper()
	what := fmt.Sprintf("%d submissions are acknowledged", count)
	isOver := func() bool { return c.acknowledged.Load() >= int64(count) || c.abandoned.Load() > 0 }
	await(c.site.T, what, 5*time.Minute, isOver)
	if c.abandoned.Load() > 0 {
		c.site.FailNow()
	}
}

// withReceipts returns the errands that are acknowledged by now.
func (c *crowd) withReceipts() (errands []*errand) {
	for _, e := range c.errands {
		if e.receipt.Load() != nil {
			errands = append(errands, e)
		}
	}
	return errands
}

func (c *crowd) String() string {
	return fmt.Sprintf("%d acknowledged, %d requests refused, %d cut off, %d answered with an earlier receipt",
		c.acknowledged.Load(), c.refused.Load(), c.cutOff.Load(), c.repeated.Load())
}
