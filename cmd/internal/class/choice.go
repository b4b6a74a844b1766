package class

import "slices"

// chosenAttempt returns the place of the attempt whose file the teacher chose, or -1 if other work has come since.
func (s *student) chosenAttempt() int {
	choice := s.last(chooseFile)
	if choice == nil {
		return -1
	}
	chosen := -1
	for i, c := range s.claims {
		switch {
		case slices.Contains(choice.Work, c.Digest):
			chosen = i
		case !slices.Contains(choice.Over, c.Digest):
			return -1
		}
	}
	return chosen
}

func (s *student) putChosenLast() {
	at := s.chosenAttempt()
	if at >= 0 {
		chosen := s.claims[at]
		chosen.isPutLast = at < len(s.claims)-1
		s.claims = append(slices.Delete(s.claims, at, at+1), chosen)
	}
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
