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
	// headers, as they are spelt, and names may be used. The preprocessor decides, and a spare stand-in does no harm.
	headers, names []string
	main           *voidMain
	// certain are the student's uses that stand under no #if. Only these are told of, or refused.
	certain []use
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
		"This program is not standard {language}: it uses {habits}. That costs nothing here, "+
			"but another judge or compiler may refuse it.")
	refused = message.Define("habits.refused",
		"This problem takes only standard {language}, and {file} line {line} is not standard. {cure}")
	alsoRefused = message.Define("habits.also-refused", "Remove these too: {habits}.")
)

// Note tells of the habits, or says nothing.
func (s *Set) Note(language string) message.Message {
	if s == nil || len(s.certain) == 0 {
		return message.Message{}
	}
	return notStandard.Text("language", language).Text("habits", listOf(s.certain))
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
