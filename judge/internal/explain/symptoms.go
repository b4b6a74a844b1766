package explain

import (
	"bytes"
	"regexp"

	"example.com/mazejudge/judge/internal/check"
	"example.com/mazejudge/judge/internal/mistake"
	"example.com/mazejudge/judge/internal/trial"
	"example.com/mazejudge/judge/message"
)

var (
	alwaysTheSame = message.Define("explain.always-the-same",
		"The program printed the same thing for all {tried} small mazes that it was given. "+
			"Does it search at all, and does the search get past the start?")
	crashesAfterAnswer = message.Define("explain.crashes-after-answer",
		"On {count:maze/mazes}, the program printed a right answer, and only then crashed.")
	waitsForKey = message.Define("explain.waits-for-key",
		"Does it wait for a key, or for another maze? There is no input after the maze.")
	notAlphabetical = message.Define("explain.not-first-in-alphabet",
		"The program's paths are shortest ones, but this problem wants the one whose moves come first in the alphabet. "+
			"Does it search from the start, and try the neighbours in the order D, L, R, U?")

	failsOnSome = message.Define("explain.fails-on-some", "The program failed on {failed} of {tried} small mazes.")
	failsOnAll  = message.Define("explain.fails-on-all", "The program failed on all {tried} small mazes that it was given.")

	alwaysCrashes = message.Define("symptom.crashes", "Each time, it crashed.")
	alwaysSilent  = message.Define("symptom.silent", "Each time, it printed nothing.")
	neverAnswers  = message.Define("symptom.no-answer",
		"Each time, its output held nothing in the form of an answer. Compare it with the right answer.")
	alwaysMisses = message.Define("symptom.missed-path",
		"Each time, it said that there is no path. Does the search stop too soon, or keep out of cells that are free?")
	alwaysMalformed = message.Define("symptom.malformed",
		"Each time, its output was not in the form that this problem wants. Compare it with the right answer.")
	onlyLengthWrong = message.Define("symptom.only-length",
		"Each time, its path was a shortest one, but the length that it gave was not that path's.")
	onlyPathWrong = message.Define("symptom.only-path",
		"Each time, its answer was as long as it should be, but the path was not legal. "+
			"Is the fault in how it walks back from the exit, or in how it prints a step?")
	alwaysLonger     = message.Define("symptom.longer", "Each time, its path was legal, but longer than the shortest.")
	rightOnCorridors = message.Define("symptom.right-on-corridors",
		"It was right on all {count} mazes that have no side turning.")
	countsDeadEnds = message.Define("symptom.counts-dead-ends",
		"Does its answer take in cells that the search only looked at, and that are not on the path?")
	neverTurnsBack = message.Define("symptom.never-turns-back",
		"Does it follow one way only, and give up at a dead end?")
)

func (s *search) alwaysPrintsTheSame(found *observation) *Diagnosis {
	same := func(o *observation) bool { return o.ended() && bytes.Equal(o.printed(), found.printed()) }
	if !found.answered() || len(s.seen.failures()) < enoughRuns || !s.seen.all(same) {
		return nil
	}
	return diagnosis(mistake.SameOutput, alwaysTheSame.Int("tried", len(s.seen)))
}

var endOfInput = regexp.MustCompile(`\bEOFError\b|\bNoSuchElementException\b`)

func (s *search) crashesAfterItsAnswer(found *observation) *Diagnosis {
	// Where the answer is empty, a program that crashes at once gives it too.
	crashes := s.seen.where(func(o *observation) bool { return o.Verdict == trial.RE && !staysPut(o.Maze) })
	if found.Verdict != trial.RE || len(crashes) < enoughRuns || !crashes.all(s.beginsRight) {
		return nil
	}
	seen := crashesAfterAnswer.Int("count", len(crashes))
	if endOfInput.MatchString(found.Stderr) {
		return diagnosis(mistake.AfterAnswer, seen, waitsForKey)
	}
	return diagnosis(mistake.AfterAnswer, seen)
}

func (s *search) breaksTiesWrongly() *Diagnosis {
	if !s.seen.failures().all(having(check.NotAlphabetical)) {
		return nil
	}
	return diagnosis(mistake.NotAlphabetical, notAlphabetical)
}

func having(reason check.Reason) func(*observation) bool {
	return func(o *observation) bool { return o.Reason == reason }
}

// whatIsKnown says what all the failures share. It returns nil if too little was run to say anything.
func (s *search) whatIsKnown(found *observation) *Diagnosis {
	failures := s.seen.failures()
	if len(s.seen) < 2*enoughRuns {
		return nil
	}
	sentences := []message.Message{failsOnSome.Int("failed", len(failures)).Int("tried", len(s.seen))}
	if len(failures) == len(s.seen) {
		sentences[0] = failsOnAll.Int("tried", len(s.seen))
	}
	shared := s.sharedSymptom(failures)
	if !shared.IsZero() && len(failures) > 1 {
		sentences = append(sentences, shared)
	}
	sentences = append(sentences, s.aboutSideTurnings(failures)...)
	code := mistake.Observed
	if found.Verdict == trial.RE {
		code = mistake.Crash
	}
	return diagnosis(code, sentences...)
}

func (s *search) sharedSymptom(failures observations) message.Message {
	isSilent := func(o *observation) bool { return o.ended() && len(bytes.TrimSpace(o.printed())) == 0 }
	hasRightLength := func(o *observation) bool { return o.ended() && o.Best != nil && o.tellsOf(o.Steps()) }
	switch {
	case failures.all(func(o *observation) bool { return o.Verdict == trial.RE }):
		return alwaysCrashes
	case failures.all(isSilent):
		return alwaysSilent
	case failures.all(having(check.NoAnswer)):
		return neverAnswers
	case failures.all(having(check.MissedPath)):
		return alwaysMisses
	case failures.all(having(check.Malformed)):
		return alwaysMalformed
	case failures.all(having(check.NotShortest)):
		return alwaysLonger
	case s.wantsOnlyLength():
	case failures.all(having(check.WrongLength)):
		return onlyLengthWrong
	case failures.all(hasRightLength) && failures.all((*observation).strays):
		return onlyPathWrong
	}
	return message.Message{}
}

// strays reports whether the output was a path, and no legal one.
func (o *observation) strays() bool {
	switch o.Reason {
	case check.WrongStart, check.OffGrid, check.Wall, check.BadStep, check.WrongEnd:
		return true
	}
	return false
}

// aboutSideTurnings speaks of a program that goes wrong only where it has a choice.
func (s *search) aboutSideTurnings(failures observations) []message.Message {
	corridors := s.corridorRuns()
	withPath := failures.where(func(o *observation) bool { return o.Best != nil && o.ended() })
	if len(corridors) < enoughRuns || len(corridors.failures()) > 0 || len(withPath) < enoughRuns {
		return nil
	}
	seen := rightOnCorridors.Int("count", len(corridors))
	givesUp := func(o *observation) bool { return !o.answered() || o.Reason == check.WrongEnd }
	isTooLong := func(o *observation) bool {
		length, _ := o.claim.Length()
		return max(length, len(o.claim.Moves), len(o.claim.Cells)) > o.Steps() && !s.pathIsLegal(o)
	}
	switch {
	case withPath.all(givesUp):
		return []message.Message{seen, neverTurnsBack}
	case withPath.all(isTooLong):
		return []message.Message{seen, countsDeadEnds}
	}
	return []message.Message{seen}
}

var crashes = message.Define("explain.crashes", "The program crashes on this maze.")

// Crash is the diagnosis of a crash of which only the place is known.
func Crash() *Diagnosis { return diagnosis(mistake.Crash, crashes) }
