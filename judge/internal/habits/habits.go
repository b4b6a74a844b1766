// Package habits lets a program in C or C++ that was written in Visual Studio or Dev-C++ build, and act alike, on
// every system. It finds what the program takes from Windows, and gives the compiler small headers in its place.
// It runs nothing.
package habits

import (
	"slices"
	"strings"

	"example.com/mazejudge/judge/message"
)

// A Set is what one program takes from Windows.
type Set struct {
	needs // all that it may need
	// sure is the part of that which the compiler is certain to see.
	sure needs
	// certain are the student's uses that stand under no #if. Only these are told of, or refused.
	certain []use
}

// needs are what stand-ins are made from.
type needs struct {
	headers, names []string // headers as they are spelt
	main           *voidMain
	// defined are the known names to which the program gives a meaning of its own.
	defined []string
	// hasWideFormat says that a string has %I64, and a variable the type that goes with it.
	hasWideFormat bool
}

func (n *needs) count() int { return len(n.headers) + len(n.names) }

// Ways returns the sets with which to try a build, in turn, on a system as runtime.GOOS names it. Nil is one of them.
//
// What stands under an #if may never be compiled, and then its stand-in could only do harm. So that comes second,
// but on Windows, where the real headers would be found in its place.
func (s *Set) Ways(system string) []*Set {
	switch {
	case s.StandIns(system).IsZero():
		return []*Set{nil}
	case system == "windows", s.sure.count() == s.count():
		return []*Set{s, nil}
	}
	least := &Set{needs: s.sure}
	if least.StandIns(system).IsZero() {
		return []*Set{nil, s}
	}
	return []*Set{least, s, nil}
}

// A use is the first place of one habit.
type use struct {
	text string // such as scanf_s, or void main
	file string // as the student knows it
	line int
	cure message.Message
}

// A voidMain is the definition of a main function that returns nothing.
type voidMain struct {
	staged        string
	hasParameters bool
}

var (
	notStandard = message.Define("habits.not-standard",
		"This program is not standard {language}: it uses {habits}. That is allowed here, "+
			"but another judge or compiler may refuse it.")
	refused = message.Define("habits.refused",
		"This problem takes only standard {language}, and {file} line {line} is not standard. {cure}")
	alsoRefused = message.Define("habits.also-refused", "These are not standard either: {habits}.")
	noKeyboard  = message.Define("habits.no-keyboard",
		"Nobody is at the keyboard here: getch() reads nothing of the input, and returns Enter at once.")
)

// Note tells of the habits, or says nothing.
func (s *Set) Note(language string) message.Message {
	if s == nil || len(s.certain) == 0 {
		return message.Message{}
	}
	return notStandard.Text("language", language).Text("habits", listOf(s.certain))
}

// Caution tells whoever fails of a stand-in that does not do all that the real one does, or says nothing.
func (s *Set) Caution() message.Message {
	isGetch := func(u use) bool { return strings.HasSuffix(u.text, "getch") }
	if s == nil || !slices.ContainsFunc(s.certain, isGetch) {
		return message.Message{}
	}
	return noKeyboard
}

// Refusal is the cure where a problem takes no habits. It says nothing if none is certain.
func (s *Set) Refusal(language string) message.Message {
	if s == nil || len(s.certain) == 0 {
		return message.Message{}
	}
	first := s.certain[0]
	refusal := refused.Text("language", language).Text("file", first.file).Int("line", first.line).Part("cure", first.cure)
	if len(s.certain) == 1 {
		return refusal
	}
	return message.Join(refusal, alsoRefused.Text("habits", listOf(s.certain[1:])))
}

func listOf(uses []use) string {
	texts := make([]string, len(uses))
	for i, u := range uses {
		texts[i] = u.text
	}
	return strings.Join(texts, ", ")
}

// HasWindowsHeader reports whether the program may include windows.h.
func (s *Set) HasWindowsHeader() bool { return s != nil && s.includes("windows.h") }

func (s *Set) includes(header string) bool {
	return slices.ContainsFunc(s.headers, func(spelling string) bool { return strings.EqualFold(spelling, header) })
}

// InUsualNames takes our prefix off the names in what a compiler or a sanitizer says.
func InUsualNames(text string) string { return strings.ReplaceAll(text, prefix, "") }
