// Package statement fills in a statement's placeholders from its problem, and finds what a written one gets wrong.
package statement

import (
	"path"

	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

var (
	// The task says nothing that a key of problem.toml could make untrue.
	task = message.Define("statement.task",
		"Find the way through a maze, from the start to the exit. "+
			"Each step goes up, down, left or right to a free cell. Diagonal steps are not allowed.")
	inputHeading    = message.Define("statement.heading-input", "Input")
	outputHeading   = message.Define("statement.heading-output", "Output")
	examplesHeading = message.Define("statement.heading-examples", "Examples")
	limitsHeading   = message.Define("statement.heading-limits", "Limits and points")
)

// Fresh returns a statement.md for a problem that has none, in the language of its title.
func Fresh(p *judge.Problem) string { return FreshIn(p, LocaleOf(p)) }

// FreshIn is [Fresh] in a language of one's choice, which then becomes the problem's.
func FreshIn(p *judge.Problem, l locale.Locale) string {
	title := p.Title
	if title == p.Name { // it has none, and the rest of its path is not for students
		title = path.Base(title)
	}
	fresh := page{locale: l}
	fresh.add("# " + escaped(title))
	fresh.paragraph(task)
	addSections(&fresh)
	return fresh.String() + "\n"
}

func addSections(to *page) {
	to.heading(inputHeading)
	to.add("{{input}}")
	to.heading(outputHeading)
	to.add("{{output}}")
	to.heading(examplesHeading)
	to.add("{{examples}}")
	to.heading(limitsHeading)
	to.add("{{limits}}")
}
