package explain

import (
	"bytes"

	"example.com/mazejudge/judge/internal/check"
	"example.com/mazejudge/judge/internal/mistake"
	"example.com/mazejudge/judge/message"
)

var (
	failsOnSome = message.Define("explain.fails-on-some", "The program failed on {failed} of {tried} small mazes.")
	failsOnAll  = message.Define("explain.fails-on-all",
		"The program failed on all {tried} small mazes that it was given.")

	oftenCrashes  = message.Define("symptom.crashes", "On {count} of them, it crashed.")
	oftenSilent   = message.Define("symptom.silent", "On {count} of them, it printed nothing.")
	oftenNoAnswer = message.Define("symptom.no-answer",
		"On {count} of them, its output held nothing in the form of an answer. "+
			"Compare it with the right answer.")
	oftenMisses = message.Define("symptom.missed-path",
		"On {count} of them, it said that there is no path. "+
			"Does the search stop too soon, or keep out of free cells?")
	oftenMalformed = message.Define("symptom.malformed",
		"On {count} of them, its output was not in the form that this problem wants. "+
			"Compare it with the right answer.")
	onlyLengthWrong = message.Define("symptom.only-length",
		"On {count} of them, its path was a shortest one, but the length that it gave was not that path's.")
	onlyPathWrong = message.Define("symptom.only-path",
		"On {count} of them, its answer was as long as it should be, but the path was not legal. "+
			"Is the fault in how it walks back from the exit, or in how it prints a step?")
	oftenLonger = message.Define("symptom.longer",
		"On {count} of them, its path was legal, but longer than the shortest.")
	lengthTooSmall = message.Define("symptom.length-too-small", "On {count} of them, its length was too small.")
	lengthTooBig   = message.Define("symptom.length-too-big", "On {count} of them, its length was too big.")

	rightOnCorridors = message.Define("symptom.right-on-corridors",
		"It was right on all {count} mazes that have no side turning.")
	countsDeadEnds = message.Define("symptom.counts-dead-ends",
		"Does its answer take in cells that the search only looked at, and that are not on the path?")
	neverTurnsBack = message.Define("symptom.never-turns-back",
		"Does it follow one way only, and give up at a dead end?")
)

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
	sentences = append(sentences, s.commonSymptom(failures)...)
	sentences = append(sentences, s.aboutSideTurnings(failures)...)
	code := mistake.Observed
	if found.crashed() {
		code = mistake.Crash
	}
	return diagnosis(code, sentences...)
}

// commonSymptom returns a sentence on what most of the failures have in common, or none.
func (s *search) commonSymptom(failures observations) []message.Message {
	isSilent := func(o *observation) bool { return o.ended() && len(bytes.TrimSpace(o.printed())) == 0 }
	hasOnlyLengthWrong := func(o *observation) bool { return o.Reason == check.WrongLength && s.pathIsLegal(o) }
	hasOnlyPathWrong := func(o *observation) bool { return o.strays() && o.Best != nil && o.tellsOf(o.Steps()) }
	isTooShort := func(o *observation) bool { return o.Reason == check.WrongLength && o.statedLength() < o.Steps() }
	isTooLong := func(o *observation) bool { return o.Reason == check.WrongLength && o.statedLength() > o.Steps() }
	for _, symptom := range []struct {
		has  func(*observation) bool
		says func(count int) message.Message
	}{
		{(*observation).crashed, func(n int) message.Message { return oftenCrashes.Int("count", n) }},
		{isSilent, func(n int) message.Message { return oftenSilent.Int("count", n) }},
		{having(check.NoAnswer), func(n int) message.Message { return oftenNoAnswer.Int("count", n) }},
		{having(check.MissedPath), func(n int) message.Message { return oftenMisses.Int("count", n) }},
		{having(check.Malformed), func(n int) message.Message { return oftenMalformed.Int("count", n) }},
		{having(check.NotShortest), func(n int) message.Message { return oftenLonger.Int("count", n) }},
		{hasOnlyLengthWrong, func(n int) message.Message { return onlyLengthWrong.Int("count", n) }},
		{hasOnlyPathWrong, func(n int) message.Message { return onlyPathWrong.Int("count", n) }},
		{isTooShort, func(n int) message.Message { return lengthTooSmall.Int("count", n) }},
		{isTooLong, func(n int) message.Message { return lengthTooBig.Int("count", n) }},
	} {
		count := failures.count(symptom.has)
		if count > 1 && 3*count >= 2*len(failures) {
			return []message.Message{symptom.says(count)}
		}
	}
	return nil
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
		return max(o.statedLength(), len(o.claim.Moves), len(o.claim.Cells)) > o.Steps() && !s.pathIsLegal(o)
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
