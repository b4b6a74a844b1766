package grading

import (
	"encoding/json"
	"regexp"
	"slices"
	"sync"

	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

var (
	notAllExplained = message.Define("attempt.not-all-explained", "the failure could not be fully explained")
	waitsForDriver  = message.Define("attempt.waits-for-driver", "the run ended with an error that names the "+
		"teacher's driver; tell your teacher, and do not send it again: once the driver is mended, "+
		"it is judged again and uses no attempt")
)

// ForStudent returns what a student who can hand in again and again may see.
//
// The verdicts, times and memory of hidden cases would read those cases out, bit by bit. So a hidden group
// keeps only its score and its verdict. Whatever speaks of the judge's machine is left out too.
func (a *Attempt) ForStudent() *Attempt {
	seen := *a
	if a.Obstacle != nil && !ConsequenceOf(a.Obstacle.Kind).StudentCanMend {
		seen.Obstacle = &Obstacle{Kind: a.Obstacle.Kind, Message: NotYourFault}
		if IsUnconfirmed(a.Obstacle.Message) {
			seen.Obstacle.Message = waitsForDriver
		}
	}
	if !a.Unexplained.IsZero() {
		seen.Unexplained = notAllExplained
	}
	if a.Result != nil {
		seen.Result = resultForStudent(*a.Result)
	}
	if a.Explanation != nil {
		seen.Explanation = explanationForStudent(*a.Explanation)
	}
	return &seen
}

func explanationForStudent(e judge.Explanation) *judge.Explanation {
	if e.Trial != nil {
		e.Trial = new(trialForStudent(*e.Trial))
	}
	if e.Advice != nil {
		e.Advice = new(*e.Advice)
		e.Advice.Message = messageForStudent(e.Advice.Message)
	}
	return &e
}

func resultForStudent(r judge.Result) *judge.Result {
	r.Toolchain = ""
	r.Warnings = nil
	r.Clues = nil
	r.Cure = messageForStudent(r.Cure)
	r.CompilerText = withoutFolders(r.CompilerText)
	r.Build.Compiler = withoutFolders(r.Build.Compiler)
	r.Build.Run = mapped(r.Build.Run, withoutFolders)
	r.Build.Commands = mapped(r.Build.Commands, func(words []string) []string { return mapped(words, withoutFolders) })
	r.Groups = mapped(r.Groups, groupForStudent)
	return &r
}

func groupForStudent(g judge.GroupScore) judge.GroupScore {
	if g.Hidden {
		g.Trials = []judge.Trial{{Name: g.Name, Verdict: VerdictOf(g), Hidden: true}}
	} else {
		g.Trials = mapped(g.Trials, trialForStudent)
	}
	return g
}

func trialForStudent(t judge.Trial) judge.Trial {
	t.Output = withoutFolders(t.Output)
	t.Stderr = withoutFolders(t.Stderr)
	t.Message = messageForStudent(t.Message)
	return t
}

// messageForStudent is for one that may quote the program or the compiler. Only its JSON shows its arguments.
func messageForStudent(m message.Message) (seen message.Message) {
	stored, _ := json.Marshal(m) // neither can fail: only plain signs are taken out
	_ = json.Unmarshal([]byte(withoutFolders(string(stored))), &seen)
	return seen
}

// IsSummedUp reports whether a group has one trial in place of its cases. A case's name has its group's before it.
func IsSummedUp(g judge.GroupScore) bool { return len(g.Trials) == 1 && g.Trials[0].Name == g.Name }

// VerdictOf returns that of a group's first failure.
func VerdictOf(g judge.GroupScore) judge.Verdict {
	verdict := judge.Accepted
	for _, t := range g.Trials {
		if t.Failed() {
			return t.Verdict
		}
		if t.Verdict == judge.Skipped {
			verdict = judge.Skipped
		}
	}
	return verdict
}

// foldersOfPath matches a path from the root, up to its last slash. An option may stand before it, as in -I/usr.
// Its first folder must be a word, so that a division is not taken for one.
var foldersOfPath = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(^|[\s"'‘(\[<=,:` + "`" + `]|-[A-Z])(?://)?/\pL[\w.-]{2,}/(?:[\pL\pN_.+@~-]+/)*`)
})

// withoutFolders makes /usr/include/stdio.h into stdio.h.
func withoutFolders(text string) string { return foldersOfPath().ReplaceAllString(text, "$1") }

func mapped[T any](all []T, change func(T) T) []T {
	changed := slices.Clone(all)
	for i := range changed {
		changed[i] = change(changed[i])
	}
	return changed
}
