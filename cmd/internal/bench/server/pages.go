//go:build linux

package main

import (
	"bytes"
	"fmt"
	"net/http"
	"regexp"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/mazejudge/cmd/internal/bench/lab"
	"example.com/mazejudge/cmd/internal/server/rig"
)

// watching has each student of a queue keep their result's page open, until it shows their score.
func (b *bench) watching() {
	queued := b.newBacklog(b.programs, func(int) lab.Program { return lab.InC })
	watched := queued
	watched.isWatched = true
	for _, on := range b.engines() {
		with, without := inTurns(b.passes,
			func() lab.Cost { return b.drain(on, watched, asItIs) },
			func() lab.Cost { return b.drain(on, queued, asItIs) },
		)
		work := fmt.Sprintf("Judging %d queued C programs while each has its page open, %s", b.programs, on)
		printTimes(work, "no page open", with.Wall, without.Wall)
	}
}

// openPages returns once they are open. await returns when each has shown full marks.
func (s *site) openPages(ids []string) (await func()) {
	var following errgroup.Group
	for student, id := range ids {
		browser := must(s.students[student].Browser(s.ctx))
		address := "/-/submissions/" + id
		page := must(browser.Send(s.ctx, rig.Request{Line: "GET " + address}))
		following.Go(func() error { return s.follow(browser, address, page) })
	}
	return func() { lab.Must(following.Wait()) }
}

var seenStamp = regexp.MustCompile(`data-seen="(\w+)"`)

// follow asks as the page's script does.
func (s *site) follow(browser *rig.Browser, address string, page *rig.Reply) error {
	const pause = 100 * time.Millisecond
	for seenStamp.Match(page.Body) {
		time.Sleep(pause)
		seen := string(seenStamp.FindSubmatch(page.Body)[1])
		reply, err := browser.Send(s.ctx, rig.Request{Line: "GET " + address + "?seen=" + seen})
		if err != nil {
			return err
		}
		if reply.Status != http.StatusNoContent {
			page = reply
		}
	}
	if !bytes.Contains(page.Body, []byte(`<p class="score">100 / 100`)) {
		return page
	}
	return nil
}

// timeOverview also checks that each student has a grade there.
func (s *site) timeOverview(browser *rig.Browser, records []record) time.Duration {
	began := time.Now()
	page := must(browser.Send(s.ctx, rig.Request{Line: "GET /ds/hw"}))
	took := time.Since(began)
	_, table, _ := bytes.Cut(page.Body, []byte(`id="rows"`))
	rows := bytes.Count(table, []byte(`<td class="graded">`))
	expect(rows == len(records), "the overview of %d students has %d grades", len(records), rows)
	return took
}
