package class

import "slices"

// An attemptKey finds an attempt again, even among several with the same files.
type attemptKey struct {
	Digest   string `json:"digest"`
	Batch    int    `json:"batch,omitempty"`
	Stamp    string `json:"stamp,omitempty"`
	Serial   int64  `json:"serial,omitempty"`
	IsMailed bool   `json:"mailed,omitempty"`
}

func (h *handIn) key() attemptKey {
	return attemptKey{Digest: h.Digest, Batch: h.Batch, Stamp: h.Stamp, Serial: h.Serial, IsMailed: h.IsMailed}
}

// placeOf returns the place of an attempt, or else of the last one with its files, or -1.
func (s *student) placeOf(key attemptKey) int {
	place := -1
	for i, c := range s.claims {
		if c.key() == key {
			return i
		}
		if c.Digest == key.Digest {
			place = i
		}
	}
	return place
}

// chosenAttempt returns the place of the attempt whose file the teacher chose, or -1 if newer work has come since.
func (s *student) chosenAttempt() int {
	choice := s.last(chooseFile)
	if choice == nil {
		return -1
	}
	chosen := s.placeOf(choice.Attempt)
	newestThen := s.placeOf(choice.Newest)
	for i, c := range s.claims {
		isKnownToBeOlder := i < newestThen && s.areInOrder(c, s.claims[newestThen])
		wasInView := i == chosen || slices.Contains(choice.Over, c.Digest)
		leavesIt := wasInView || isKnownToBeOlder
		if c.IsMailed {
			leavesIt = c.mail.place < choice.place
		}
		if !leavesIt {
			return -1
		}
	}
	return chosen
}

// foremost returns the place of the attempt that counts unless the best does, or -1 if there is none.
func (s *student) foremost() int {
	chosen := s.chosenAttempt()
	if chosen >= 0 {
		return chosen
	}
	return len(s.claims) - 1
}

// choices returns, for each hand-in that has one, the last decision on which of its files counts.
// One that was made on earlier work holds for the newest too, if that has a file of the name.
func (e *enrolment) choices() map[*handIn]*entry {
	choices := map[*handIn]*entry{}
	for _, s := range e.everyone {
		for _, d := range s.decisions {
			for i, c := range s.claims {
				isNewest := i == len(s.claims)-1 && !c.IsMailed && !slices.Contains(d.Over, c.Digest)
				carriesOver := isNewest && slices.Contains(c.Sources, d.File)
				applies := d.Kind == chooseFile && (slices.Contains(d.Work, c.Digest) || carriesOver)
				isNewer := choices[c.handIn] == nil || choices[c.handIn].place < d.place
				if applies && isNewer {
					choices[c.handIn] = d
				}
			}
		}
	}
	return choices
}

// chosenFile takes a choice, which may be nil.
func chosenFile(choice *entry) string {
	if choice == nil {
		return ""
	}
	return choice.File
}
