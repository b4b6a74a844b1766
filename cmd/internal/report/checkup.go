package report

import (
	"fmt"
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

var isolationMeanings = map[judge.Isolation]message.Message{
	judge.Namespaces: message.Define("checkup.namespaces", "programs see only their own files and the toolchains"),
	judge.Landlock:   message.Define("checkup.landlock", "programs can read only their own files and the toolchains"),
	judge.LimitsOnly: message.Define("checkup.limits",
		"time and memory are limited, but programs can do all that you can"),
}

var (
	isolationInForce  = message.Define("checkup.isolation", "Isolation: {level} ({meaning})")
	isolationRefused  = message.Define("checkup.refused", "Not {level}: {cause}")
	cachePlace        = message.Define("checkup.cache", "Cache: {folder}")
	languagesPlace    = message.Define("checkup.languages", "Your own language settings go in: {file}")
	languageWorks     = message.Define("checkup.ok", "ok")
	languageIsBroken  = message.Define("checkup.broken", "broken")
	languageIsMissing = message.Define("checkup.missing", "missing")
	factorsAre        = message.Define("checkup.factors", "A problem's limits on time and memory are multiplied by:")
	installWith       = message.Define("checkup.install", "install it with: {command}")
)

// Checkup returns the text of doctor.
func Checkup(l locale.Locale, c *judge.Checkup) string {
	text := l.Say(isolationInForce.Text("level", string(c.Isolation)).Part("meaning", isolationMeanings[c.Isolation]))
	text += "\n"
	for _, level := range []judge.Isolation{judge.Namespaces, judge.Landlock} {
		why, isRefused := c.Causes[level]
		if isRefused {
			text += Wrap(l.Say(isolationRefused.Text("level", string(level)).Part("cause", why)), "  ")
		}
	}
	text += "\n"
	for _, language := range c.Languages {
		text += languageLines(l, language)
	}
	text += "\n" + factorsText(l, c.Languages)
	text += "\n" + Line(l.Say(cachePlace.Text("folder", c.Cache))) + "\n"
	return text + Line(l.Say(languagesPlace.Text("file", c.LanguagesFile))) + "\n"
}

func factorsText(l locale.Locale, languages []judge.LanguageCheckup) string {
	text := l.Say(factorsAre) + "\n"
	for _, language := range languages {
		text += fmt.Sprintf("  %s  %4g  %4g\n", PadRight(Line(language.ID), 10), language.TimeFactor, language.MemoryFactor)
	}
	return text
}

func languageLines(l locale.Locale, language judge.LanguageCheckup) string {
	const indent, stateWidth, idWidth, versionWidth = "          ", 7, 10, 57
	state, colour := languageIsMissing, judge.RunTimeError
	switch {
	case language.OK:
		state, colour = languageWorks, judge.Accepted
	case language.Path != "":
		state = languageIsBroken
	}
	line := fmt.Sprintf("  %s %s  %s", paint(colour, PadRight(l.Say(state), stateWidth)),
		PadRight(Line(language.ID), idWidth), cut(Line(language.Version), versionWidth))
	text := strings.TrimRight(line, " ") + "\n"
	if language.Cause != nil {
		text += excerpt(l.WithSystemWords(l.Say(*language.Cause)), indent, 6, l.Wording())
	}
	if language.Install != "" {
		text += excerpt(l.Say(installWith.Text("command", language.Install)), indent, 6, l.Wording())
	}
	return text
}

// CheckupIn returns a checkup for JSON, with its sentences in a locale.
func CheckupIn(l locale.Locale, c judge.Checkup) judge.Checkup {
	if l != locale.Chinese { // the library has written the English
		return c
	}
	c.Languages = slices.Clone(c.Languages)
	for i, language := range c.Languages {
		if language.Cause == nil {
			continue
		}
		said := *language.Cause
		if language.Install != "" {
			said = locale.Clauses(said, installWith.Text("command", language.Install))
		}
		c.Languages[i].Message = l.Say(said)
	}
	return c
}
