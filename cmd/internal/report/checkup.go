package report

import (
	"fmt"
	"strings"

	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/judge"
)

var isolationMeanings = map[judge.Isolation]string{
	judge.Namespaces: "programs see only their own files and the toolchains",
	judge.Landlock:   "programs can read only their own files and the toolchains",
	judge.LimitsOnly: "time and memory are limited, but programs can do all that you can",
}

// Checkup returns the text of doctor.
func Checkup(c *judge.Checkup) string {
	text := fmt.Sprintf("Isolation: %s (%s)\n", c.Isolation, isolationMeanings[c.Isolation])
	for _, level := range []judge.Isolation{judge.Namespaces, judge.Landlock} {
		if why := c.Refused[level]; why != "" {
			text += Wrap(fmt.Sprintf("Not %s: %s", level, why), "  ")
		}
	}
	text += "\n"
	for _, l := range c.Languages {
		text += languageLines(l)
	}
	return text + fmt.Sprintf("\nCache: %s\nYour own language settings go in: %s\n", Line(c.Cache), Line(c.LanguagesFile))
}

func languageLines(l judge.LanguageCheckup) string {
	const indent, versionWidth = "          ", 57
	state := paint(judge.RunTimeError, "missing")
	switch {
	case l.OK:
		state = paint(judge.Accepted, "ok     ")
	case l.Path != "":
		state = paint(judge.RunTimeError, "broken ")
	}
	line := fmt.Sprintf("  %s %-10s  %s", state, Line(l.ID), cut(Line(l.Version), versionWidth))
	text := strings.TrimRight(line, " ") + "\n"
	if l.Cause != nil {
		text += excerpt(locale.English.Say(*l.Cause), indent, 6)
	}
	if l.Install != "" {
		text += excerpt("install it with: "+l.Install, indent, 6)
	}
	return text
}
