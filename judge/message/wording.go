package message

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"
)

// A Wording holds templates to use in place of the English ones. An id that it lacks stays English.
//
// In a template, {name} is an argument, {name:quoted} is that argument in
// quotes, and {name:step/steps} is a number with the right form of its noun.
type Wording map[ID]string

var placeholder = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\{[a-z_]+(:[^{}]+)?\}`)
})

// String returns the message in English.
func (m Message) String() string { return m.In(nil) }

// In returns the message in a wording. An id that nothing defines is shown as it is, with its arguments.
func (m Message) In(wording Wording) string {
	template := cmp.Or(wording[m.id], english[m.id])
	if template == "" {
		return m.unworded(wording)
	}
	// One pass, so that braces in an argument stay text.
	return placeholder().ReplaceAllStringFunc(template, func(found string) string {
		name, style, _ := strings.Cut(strings.Trim(found, "{}"), ":")
		value, given := m.args[name]
		if !given {
			return found
		}
		return styled(value.in(wording), style)
	})
}

func (m Message) unworded(wording Wording) string {
	text := string(m.id)
	for _, name := range slices.Sorted(maps.Keys(m.args)) {
		text += " " + name + "=" + m.args[name].in(wording)
	}
	return text
}

func (a argument) in(wording Wording) string {
	if len(a.Parts) == 0 {
		return a.Text
	}
	var text strings.Builder
	for i, part := range a.Parts {
		if i > 0 && !endsInWideMark(text.String()) {
			text.WriteByte(' ')
		}
		text.WriteString(part.In(wording))
	}
	return text.String()
}

// endsInWideMark reports whether a text ends in Chinese punctuation, which holds its own space.
func endsInWideMark(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(text)
	return strings.ContainsRune("。，、；：？！）", last)
}

func styled(value, style string) string {
	singular, plural, isCount := strings.Cut(style, "/")
	switch {
	case style == "quoted":
		return strconv.Quote(value)
	case isCount && value == "1":
		return value + " " + singular
	case isCount:
		return value + " " + plural
	}
	return value
}
