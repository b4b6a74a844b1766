package statement

import (
	"cmp"

	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/judge"
)

// LocaleOf returns a problem's own language: that of its statement, or else of its title.
func LocaleOf(p *judge.Problem) locale.Locale {
	title := p.Title
	if title == p.Name { // it has none, and where it lies must change nothing
		title = ""
	}
	return cmp.Or(locale.OfText(plainEnds.Replace(p.Statement)), locale.OfText(title), locale.English)
}
