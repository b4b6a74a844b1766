package statement

import (
	"io/fs"
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/problems"
)

var alsoNamedEnd = message.Define("statement.also-named", "Below, the {name} is called the exit.")

var otherNameOfEnd = lazily(`to the (finish|goal)\b`)

// ForCopy returns the statement.md for a copy of a problem. A built-in statement that is written out gets placeholders
// in place of its sections. Any other statement is kept whole, since no filled text is sure to say what a teacher said.
func ForCopy(p *judge.Problem) string {
	written := plainEnds.Replace(p.Statement)
	if strings.TrimSpace(written) == "" {
		return Fresh(p)
	}
	own := LocaleOf(p)
	story, _, hasSections := strings.Cut(written, "\n\n## "+own.Say(inputHeading)+"\n")
	if !hasSections || strings.Contains(written, "{{") || !isBuiltIn(written, own) {
		return p.Statement
	}
	copied := page{locale: own}
	copied.add(story)
	name := otherNameOfEnd().FindStringSubmatch(story)
	if name != nil {
		copied.paragraph(alsoNamedEnd.Text("name", name[1]))
	}
	addSections(&copied)
	return copied.String() + "\n"
}

func isBuiltIn(statement string, l locale.Locale) bool {
	return slices.ContainsFunc(problems.Names(), func(name string) bool {
		files, _ := problems.Open(name)
		builtIn, err := fs.ReadFile(files, "statement.md")
		return err == nil && string(builtIn) == statement || l.Statement(name) == statement
	})
}
