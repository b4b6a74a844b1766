//go:build linux

package main

import (
	"crypto/sha256"
	"fmt"
	"runtime"
	"time"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/bench/lab"
	"example.com/mazejudge/cmd/internal/server/rig"
	"example.com/mazejudge/judge"
)

const (
	// betweenSamples spreads them over the judging of many programs, so that they meet every step of that.
	betweenSamples = 50 * time.Millisecond
	// untimedSamples open the problem and the connections.
	untimedSamples = 5
)

// failsAtOnce leaves the server idle again soon. In C++, even a failure takes three times as long.
var failsAtOnce = lab.Program{File: lab.InC.File, Example: lab.InC.Example, Includes: "#include \"missing.h\"\n"}

func (b *bench) accepting() {
	for _, on := range b.engines() {
		b.acceptingOn(on)
	}
}

// acceptingOn has every submission come from another student, so that each needs a new job.
func (b *bench) acceptingOn(on engine) {
	mostQueued := 2 * withSpare(b.waiting)
	s := b.newSite(on, untimedSamples+2*b.samples+mostQueued)
	defer s.close()
	const roomForEdits = 100
	d := &desk{site: s, size: max(len(failsAtOnce.Source()), len(lab.Iostream.Source())) + roomForEdits}
	d.sampleIdle(untimedSamples)
	idle := d.sampleIdle(b.samples)
	busy := d.sampleBusy()
	s.stopServing()

	work := fmt.Sprintf("Accepting a submission while %d wait, %s, 99th percentile", b.waiting, on)
	printTimes(work, "an idle server", percentile(busy, 99), percentile(idle, 99))
	printTimes("… the median", "an idle server", percentile(busy, 50), percentile(idle, 50))
}

// withSpare allows for the submissions that are being judged, which count as waiting, and for the next ones.
func withSpare(waiting int) int { return waiting + 4*runtime.NumCPU() }

// A desk sends requests of one size, each from the next student.
type desk struct {
	*site
	size int // of a program with its name
	sent int
}

// send returns the submission's id, and the time until its receipt had come.
func (d *desk) send(p lab.Program) (id string, took time.Duration) {
	size := d.size - len(p.File)
	source := fmt.Sprintf("%-*s", size, d.Edited(p.File, p.Source()))
	expect(len(source) == size, "a program has %d bytes, not %d", len(source), size)
	request := rig.Program(p.File, source).Request()
	student := d.students[d.sent]
	d.sent++

	began := time.Now()
	receipt := must(rig.Call[api.Submission](d.ctx, student, request))
	took = time.Since(began)
	expect(receipt.SHA256 == fmt.Sprintf("%x", sha256.Sum256([]byte(source))), "the receipt is of other work")
	return receipt.ID, took
}

func (d *desk) sampleIdle(count int) []time.Duration {
	var times []time.Duration
	for range count {
		d.pause(betweenSamples)
		id, took := d.send(failsAtOnce)
		times = append(times, took)
		verdict := d.awaitDone(id).Report.Verdict
		expect(verdict == judge.CompileError, "a program that lacks its header got %s", verdict)
	}
	return times
}

func (d *desk) sampleBusy() []time.Duration {
	queued := d.fillQueue()
	d.awaitFewerThan(d.progress().Waiting, time.Second) // judging is under way
	queued = append(queued, d.fillQueue()...)
	before := d.progress()
	var times []time.Duration
	for range d.samples {
		d.pause(betweenSamples)
		id, took := d.send(lab.OfCppStudent(d.sent))
		queued = append(queued, id)
		times = append(times, took)
	}
	after := d.progress()

	expect(after.Submissions == d.sent, "%d submissions were sent, and the server has %d", d.sent, after.Submissions)
	expect(after.Waiting-runtime.NumCPU() >= d.waiting, "only %d submissions wait at the end", after.Waiting)
	expect(scored(after) > scored(before), "nothing was judged while the samples were taken; take more")
	d.checkScores(queued, len(queued)-after.Waiting)
	return times
}

// checkScores passes over those that wait. They need not be the last: one whose turn runs out goes to the back.
func (d *desk) checkScores(queued []string, count int) {
	for _, id := range queued {
		s := d.look(id)
		if s.Has(api.UntilScored) {
			expectFullMarks(s)
			count--
		}
		if count == 0 {
			return
		}
	}
	panic(fmt.Sprintf("%d scores are missing", count))
}

func scored(p api.Progress) int { return p.Submissions - p.Waiting }

// fillQueue sends right programs until enough wait, and returns their ids.
func (d *desk) fillQueue() []string {
	var ids []string
	for {
		lacking := withSpare(d.waiting) - d.progress().Waiting
		if lacking <= 0 {
			return ids
		}
		for range lacking {
			id, _ := d.send(lab.OfCppStudent(d.sent))
			ids = append(ids, id)
		}
	}
}
