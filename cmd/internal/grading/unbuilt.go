package grading

import (
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/mazejudge/cmd/internal/tree"
	"example.com/mazejudge/judge"
)

// mostUnbuilt is how many bytes of source an attempt keeps of work that was not built.
const mostUnbuilt = 256 << 10

// unbuilt returns the work's sources as Unicode text. One that there is no room for has only its name.
func (g Grader) unbuilt(work Work) []judge.File {
	var sources []judge.File
	room := mostUnbuilt
	for _, file := range work.Files {
		if len(file.Data) == 0 || !g.Judge.IsSource(file.Name) {
			continue
		}
		source := judge.File{Name: file.Name}
		if len(file.Data) <= room {
			source.Data = asText(file.Data, work.Encoding)
			room -= len(file.Data)
		}
		sources = append(sources, source)
	}
	return sources
}

func asText(data []byte, encoding string) []byte {
	unmarked, _ := tree.Encoding(encoding) // the files were read with it
	if unmarked == nil || utf8.Valid(data) {
		unmarked = unicode.UTF8
	}
	text, _, _ := transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), data) // it replaces what it cannot read
	return text
}

// Sources returns the files that were built, or else those that the student can choose among or mend.
func (a *Attempt) Sources() []judge.File {
	if a.Result != nil {
		return a.Result.Sources
	}
	return a.Unbuilt
}
