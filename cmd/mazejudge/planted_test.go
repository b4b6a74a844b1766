package main

import (
	"flag"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"example.com/mazejudge/judge"
)

var slipsToPlant = flag.Int("slips", 12, "how many of the slips in testdata/slips to plant")

// A plantedSlip is one mistake to make in a right program, and what is then true of that program.
type plantedSlip struct {
	Program, Old, New, What string
	Lines                   []int
	True                    []string // the codes
	Never                   string   // the moves that it lacks
}

func readSlipsFile(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(repository, "testdata", "slips", name))
	must(t, err)
	return string(data)
}

func TestPlantedSlipsAreToldNothingFalseAndMostGetTheirLine(t *testing.T) {
	t.Parallel()
	need(t, "gcc", "g++", "python3", "javac")
	var file struct{ Slip []plantedSlip }
	must(t, toml.Unmarshal([]byte(readSlipsFile(t, "slips.toml")), &file))
	slips := file.Slip
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(slips), func(a, b int) { slips[a], slips[b] = slips[b], slips[a] })
	slips = slips[:min(len(slips), *slipsToPlant)]

	var named, right atomic.Int64
	t.Cleanup(func() {
		t.Logf("of %d slips, %d got a line, and %d the true one", len(slips), named.Load(), right.Load())
		if 10*int(right.Load()) < 6*len(slips) || 10*right.Load() < 9*named.Load() {
			t.Error("six in ten must get their line, and nine in ten of the lines must be true")
		}
	})
	for _, slip := range slips {
		t.Run(slip.Program, func(t *testing.T) {
			t.Parallel()
			fault := newDesk(t).plant(slip).Fault
			if fault == nil {
				return
			}
			named.Add(1)
			if slices.Contains(slip.Lines, fault.Line) {
				right.Add(1)
			} else {
				t.Logf("%s: line %d is named, not one of %v", slip.What, fault.Line, slip.Lines)
			}
		})
	}
}

// plant judges a program with a slip, and holds the diagnosis against what is known to be true.
func (d *desk) plant(slip plantedSlip) judge.Diagnosis {
	d.preferSystemPython()
	problem := path.Dir(slip.Program)
	if slices.Contains(slip.True, "endless-loop") || slices.Contains(slip.True, "blow-up") {
		problem = d.lightCopy(problem)
	}
	source := d.write(path.Base(slip.Program), changed(d.T, readSlipsFile(d.T, slip.Program), slip.Old, slip.New))
	report := d.judge(problem, source)
	if report.Diagnosis == nil || report.Counterexample == nil {
		d.Fatalf("%s: there is no diagnosis, or no counterexample", slip.What)
	}
	told := *report.Diagnosis
	namesNoCause := told.Code == "observed" || told.Code == "faulty-line"
	if !namesNoCause && !slices.Contains(slip.True, told.Code) {
		d.Errorf("%s: it is told %s, but the truth is %v: %s", slip.What, told.Code, slip.True, told.Message)
	}
	if told.Code == "missing-direction" {
		_, claim, _ := strings.Cut(told.Message, "whose route steps")
		claim, _, _ = strings.Cut(claim, ",")
		for move, word := range map[string]string{"U": "up", "D": "down", "L": "left", "R": "right"} {
			if strings.Contains(claim, word) != strings.Contains(slip.Never, move) {
				d.Errorf("%s: it never steps %s, but is told: %s", slip.What, slip.Never, told.Message)
			}
		}
	}
	if report.Counterexample.Result.Verdict == judge.WrongAnswer {
		d.wants(d.judge(problem, source, "--quick", "--input", report.Counterexample.File), judge.WrongAnswer, "")
	}
	return told
}
