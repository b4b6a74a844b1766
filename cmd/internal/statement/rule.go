package statement

import (
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/reference"
)

var (
	mustBeShortest = message.Define("statement.must-be-shortest", "The path must be **a shortest one**.")
	anyShortest    = message.Define("statement.any-shortest", "If several paths are shortest, any will do.")
	firstShortest  = message.Define("statement.first-shortest",
		"If several paths are shortest, take the one whose moves come **first in the alphabet**.")
	alphabet = message.Define("statement.alphabet",
		"The order is `D` (down), `L` (left), `R` (right), `U` (up).")
	anyPath = message.Define("statement.any-path",
		"The path **need not be a shortest one**. Any path will do that visits no cell twice.")
	anyPathIn = message.Define("statement.any-path-in",
		"But in {groups}, any path will do that visits no cell twice.")
	shortestIn = message.Define("statement.shortest-in",
		"But in {groups}, it must be a shortest one. If several are shortest, any will do.")
	oneGroup      = message.Define("statement.one-group", "the group {name}")
	severalGroups = message.Define("statement.several-groups", "the groups {names}")
	deadEnds      = message.Define("statement.dead-ends",
		"Where any path will do, you may mark dead ends too, if all the marks are joined to the path.")
	ownLength = message.Define("statement.own-length", "The length is that of the path that you print.")
	samePath  = message.Define("statement.same-path", "All the parts must show the same path.")
)

// whichPath says which paths are right, and in which groups.
func whichPath(p *judge.Problem) sentences {
	out := &p.Format.Output
	var exceptions []string
	for _, group := range p.Groups {
		if group.AnyPath != out.AnyPath {
			exceptions = append(exceptions, group.Name)
		}
	}
	hasExceptions := len(exceptions) > 0
	groups := theGroups(exceptions)
	hasLength := out.Has(reference.PartLength)
	timesShown := len(out.Parts)
	if hasLength {
		timesShown--
	}
	said := sentences{mustBeShortest, when(timesShown > 0, anyShortest)}
	exception := anyPathIn.Part("groups", groups)
	switch {
	case out.AnyPath:
		said = sentences{anyPath}
		exception = shortestIn.Part("groups", groups)
	case out.Alphabetical:
		said = sentences{mustBeShortest, firstShortest, alphabet}
	}
	takesAny := out.AnyPath || hasExceptions
	isOnlyMarks := len(out.Parts) == 1 && out.Has(reference.PartMaze)
	return append(said,
		when(hasExceptions, exception),
		when(takesAny && isOnlyMarks, deadEnds),
		when(takesAny && hasLength, ownLength),
		when(timesShown > 1, samePath),
	)
}

func theGroups(names []string) message.Message {
	if len(names) == 1 {
		return oneGroup.Text("name", code(names[0]))
	}
	return severalGroups.Part("names", codes(names))
}
