package statement

import (
	"bytes"
	"maps"
	"path"
	"slices"
	"unicode/utf8"

	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

var (
	driverReads = message.Define("statement.driver-reads",
		"**Your code reads no input.** Our own program, the driver, reads it and calls your code.")
	mainIsNotRun    = message.Define("statement.main-is-not-run", "If you leave a `main` in your code, it is not run.")
	driverLanguages = message.Define("statement.driver-languages", "You may use these languages: {languages}.")
	beginFrom       = message.Define("statement.begin-from", "For {language}, begin from {file}.")
	seeDriver       = message.Define("statement.see-driver", "For {language}, the files in {folder} show what is called.")
	forDriver       = message.Define("statement.for-driver",
		"The rest of this part says what the driver does. It helps you to read the examples.")
	driverPrints = message.Define("statement.driver-prints",
		"**Your code prints nothing.** The driver prints the answer that your code gives it, by the rules below.")
)

// longestStarter is the most lines of a starter that a statement shows.
const longestStarter = 40

// writeDriverInput shows the starters, since only they say what the student's function looks like.
func writeDriverInput(to *page, p *judge.Problem) {
	if len(p.Drivers) == 0 {
		return
	}
	languages := slices.Sorted(maps.Keys(p.Drivers))
	to.paragraph(driverReads, mainIsNotRun, driverLanguages.Part("languages", codes(languages)))
	for _, language := range languages {
		if len(p.Starters[language]) == 0 {
			to.paragraph(seeDriver.Text("language", code(language)).Text("folder", code("driver/"+language)))
		}
		for _, file := range p.Starters[language] {
			name := path.Join("starter", language, file.Name)
			to.paragraph(beginFrom.Text("language", code(language)).Text("file", code(name)))
			isShortText := utf8.Valid(file.Data) && bytes.Count(file.Data, []byte("\n")) <= longestStarter
			if isShortText {
				to.verbatim(plainEnds.Replace(string(file.Data)))
			}
		}
	}
	to.paragraph(forDriver)
}
