package main

import (
	"path/filepath"
	"slices"

	"example.com/mazejudge/cmd/internal/catalog"
	"example.com/mazejudge/cmd/internal/grading"
	"example.com/mazejudge/cmd/internal/report"
	"example.com/mazejudge/cmd/internal/stumble"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

var (
	tryBuiltIn = message.Define("run.try-built-in", "To judge it on {name}:")
	tryKit     = message.Define("run.try-kit",
		"{name} is a built-in problem, and may not be your homework. To judge with your teacher's kit:")
	findKit = message.Define("run.find-kit",
		"{name} is a built-in problem, and may not be your homework. If your teacher gave you a kit, name that in its place.")
)

// otherProblemText is for a student who may have named the wrong problem. Whoever has a teacher's has the right one.
func (f *runFlags) otherProblemText(p *catalog.Problem, attempt *grading.Attempt) string {
	isBuiltIn := p.Path == ""
	if !isBuiltIn || p.IsOneMaze {
		return ""
	}
	offer := func(says message.Message, problem string) string {
		return "\n" + report.Wrap(words(says), "") + "  " + f.typed.retype(problem, f.typed.source) + "\n"
	}
	text := ""
	advice := attempt.Advice()
	if advice != nil && advice.Problem != "" {
		text = offer(tryBuiltIn.Text("name", advice.Problem), advice.Problem)
	}
	if !failsEverywhere(attempt.Result) {
		return text
	}
	kit := stumble.KitNearby(filepath.Dir(ownName()))
	switch {
	case kit != "":
		text += offer(tryKit.Text("name", p.Name), kit)
	case text == "":
		text = "\n" + report.Wrap(words(findKit.Text("name", p.Name)), "")
	}
	return text
}

// failsEverywhere reports whether the program ran, and never gave a legal path.
func failsEverywhere(result *judge.Result) bool {
	isLegal := func(t judge.Trial) bool { return t.Verdict == judge.Accepted || t.Reason == "not-shortest" }
	hasLegal := func(group judge.GroupScore) bool { return slices.ContainsFunc(group.Trials, isLegal) }
	return result.Verdict != judge.CompileError && !slices.ContainsFunc(result.Groups, hasLegal)
}
