//go:build linux

package main

import (
	"fmt"

	"example.com/mazejudge/cmd/internal/bench/lab"
	"example.com/mazejudge/judge"
)

func (b *bench) queueing() {
	queued := b.newBacklog(b.programs, lab.OfCppStudent)
	onServer, byGrade := inTurns(b.passes,
		func() lab.Cost { return b.drain(sqlite, queued, asItIs) },
		func() lab.Cost { return b.grade(queued) },
	)
	work := fmt.Sprintf("Judging %d queued C++ programs, empty cache", b.programs)
	printTimes(work, "`grade`", onServer.Wall, byGrade.Wall)
}

// grade starts from an empty cache.
func (b *bench) grade(queued backlog) lab.Cost {
	cache := b.newFolder("cache")
	defer lab.Remove(cache, b.Path("class"), b.Path("grades"))
	for student, source := range queued.sources {
		b.Write(fmt.Sprintf("class/s%d/%s", student, queued.file), source)
	}
	took := b.Measure(b.mazejudge(cache, "grade", "maze", "class", "--out", "grades"))
	b.awaitSpeedups()
	grades := readGrades(lab.Read(b.Path("grades/grades.csv")))
	expect(len(grades) == len(queued.sources), "grade gave %d students %d rows", len(queued.sources), len(grades))
	for _, g := range grades {
		isFull := g["verdict"] == string(judge.Accepted) && g["score"] == g["max_score"]
		expect(isFull, "grade gave a right program %v", g)
	}
	return took
}
