package toolchain

import (
	"bytes"
	_ "embed" // for Node's stand-in
	"runtime"
	"slices"

	"example.com/mazejudge/judge/internal/habits"
	"example.com/mazejudge/judge/internal/sandbox"
	"example.com/mazejudge/judge/internal/source"
	"example.com/mazejudge/judge/message"
)

// This file gives a build what stands in for things that only another system has.

//go:embed stdin.cjs
var stdinForNode []byte

// FindHabits looks for them in the plan's source.
func (p *Plan) FindHabits(areRefused bool) {
	if p.Language.TakesGCCFlags() {
		p.habits = habits.Find(p.Source, p.Language.IsCPlusPlus())
		p.standardOnly = areRefused
	}
}

// HabitsNotes say that the program is not standard, if it is not.
func (p *Plan) HabitsNotes(hasFailed bool) (notes []message.Message) {
	if p.standardOnly {
		return nil
	}
	notes = append(notes, p.habits.Note(p.Language.Name))
	if hasFailed {
		notes = append(notes, p.habits.Caution())
	}
	return slices.DeleteFunc(notes, message.Message.IsZero)
}

// refusal does not wait for the compiler, which on Windows would take the habits.
func (p *Plan) refusal() message.Message {
	if !p.standardOnly {
		return message.Message{}
	}
	return p.habits.Refusal(p.Language.Name)
}

// goesWithout is never true on Windows, where a habit under #ifdef _WIN32 is not refused, and must still do no harm.
func (p *Plan) goesWithout() bool { return p.standardOnly && runtime.GOOS != "windows" }

// ways returns the plans to try in turn. They differ in their stand-ins.
func (p *Plan) ways() (plans []*Plan) {
	if p.goesWithout() {
		return []*Plan{p}
	}
	for _, set := range p.habits.Ways(runtime.GOOS) {
		way := *p
		way.habits = set
		plans = append(plans, &way)
	}
	return plans
}

// isToldOf reports whether a way's errors are the ones to show, should all fail: those of the way with every stand-in.
func (p *Plan) isToldOf(way *Plan) bool { return way.habits == p.habits || len(p.ways()) == 1 }

func (p *Plan) habitStandIns() habits.StandIns {
	if p.goesWithout() {
		return habits.StandIns{}
	}
	return p.habits.StandIns(runtime.GOOS)
}

func (p *Plan) standIns() habits.StandIns {
	standIns := p.habitStandIns()
	if p.Tool.isClang() && bytes.Contains(p.Source.Plain, []byte("bits/stdc++.h")) {
		more := habits.ForClang()
		standIns.Flags = append(standIns.Flags, more.Flags...)
		standIns.Files = append(standIns.Files, more.Files...)
	}
	if p.Language.Syntax == source.JavaScript && runtime.GOOS == "windows" {
		standIns.Files = append(standIns.Files, source.File{Name: "judge/stdin.cjs", Data: stdinForNode})
	}
	return standIns
}

// compiledFiles returns all that the compiler reads, beside its own headers.
func (p *Plan) compiledFiles() (files []sandbox.File) {
	standIns := p.standIns()
	for _, file := range slices.Concat(p.Source.ForCompiler(), standIns.Files) {
		ending := standIns.Endings[file.Name]
		if ending != "" {
			file.Data = slices.Concat(file.Data, []byte(ending))
		}
		files = append(files, sandbox.File(file))
	}
	return files
}
