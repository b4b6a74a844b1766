//go:build linux

package main

import (
	"fmt"
	"math"
	"strconv"
	"time"

	"example.com/mazejudge/cmd/internal/bench/lab"
	"example.com/mazejudge/cmd/internal/server/rig"
)

func (b *bench) sheets() {
	samples := b.judgeSamples()
	for _, on := range b.engines() {
		b.sheetsOn(on, samples)
	}
}

func (b *bench) sheetsOn(on engine, samples []sample) {
	small := b.newSite(on, b.students, noJudge)
	defer small.close()
	big := b.newSite(on, 10*b.students, noJudge)
	defer big.close()
	ofBig, ofSmall := alternate(b.rounds, big.sheetMeter(samples), small.sheetMeter(samples))

	work := fmt.Sprintf("`grades.csv` of %d students with %d attempts each, %s", len(big.students), attemptsEach, on)
	against := fmt.Sprint(len(small.students), " students")
	printMedians := func(work, unit string, of func(sheetCost) float64) {
		fmt.Println(row(work, against, unit, medianOf(ofBig, of), medianOf(ofSmall, of)))
	}
	printMedians(work, "s", func(c sheetCost) float64 { return c.wall.Seconds() })
	printMedians("… the server's peak memory", "MiB", func(c sheetCost) float64 { return c.peakMiB })
	printMedians("… its rise over the idle server's", "MiB", func(c sheetCost) float64 { return c.peakMiB - c.idleMiB })
	printMedians("… the overview's page", "s", func(c sheetCost) float64 { return c.overview.Seconds() })
	printMedians("… the peak memory after that too", "MiB", func(c sheetCost) float64 { return c.overviewMiB })
}

type sheetCost struct {
	wall             time.Duration
	idleMiB, peakMiB float64
	overview         time.Duration
	overviewMiB      float64
}

func medianOf(costs []sheetCost, of func(sheetCost) float64) float64 {
	var values []float64
	for _, c := range costs {
		values = append(values, of(c))
	}
	return percentile(values, 50)
}

// sheetMeter fills the database, and returns a function that measures its sheet on a new server.
func (s *site) sheetMeter(samples []sample) func() sheetCost {
	records := drawRecords(len(s.students), samples)
	s.enter(records)
	maxScore := s.assignment().MaxScore.Float()
	s.stopServing()

	fetch := func() time.Duration {
		began := time.Now()
		sheet := must(s.teacher.Bytes(s.ctx, rig.Request{Line: "GET " + rig.Assignment + "/grades.csv"}))
		took := time.Since(began)
		expectGrades(readGrades(string(sheet)), records, maxScore)
		return took
	}
	return func() sheetCost {
		s.serve(noJudge)
		// What any first request costs would be the same for both classes, and so would flatter the ratios.
		must(s.teacher.Bytes(s.ctx, rig.Request{Line: "GET /me"}))
		cost := sheetCost{idleMiB: lab.PeakMiB(s.server.PID())}
		fetch()
		cost.peakMiB = lab.PeakMiB(s.server.PID())
		cost.wall = fetch()
		browser := must(s.teacher.Browser(s.ctx))
		s.timeOverview(browser, records) // the first also reads the templates
		cost.overviewMiB = lab.PeakMiB(s.server.PID())
		cost.overview = s.timeOverview(browser, records)
		s.stopServing()
		return cost
	}
}

func expectGrades(grades []grade, records []record, maxScore float64) {
	expect(len(grades) == len(records), "the sheet of %d students has %d rows", len(records), len(grades))
	for i, r := range records {
		want := r.grade(maxScore)
		got, err := strconv.ParseFloat(grades[i]["score"], 64)
		isRight := err == nil && grades[i]["id"] == r.student && math.Abs(got-want) < 0.01
		expect(isRight, "%s should have %v points, and has the row %v", r.student, want, grades[i])
	}
}
