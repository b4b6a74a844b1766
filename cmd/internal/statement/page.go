package statement

import (
	"strings"

	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/judge/message"
)

// A page is Markdown that is being written.
type page struct {
	locale locale.Locale
	blocks []string
}

func (p *page) String() string { return strings.Join(p.blocks, "\n\n") }

// sentences belong together, as a paragraph or as one item of a list. A zero message among them is left out.
type sentences []message.Message

// joined gives each sentence a line of its own, so that a terminal shows it well.
// Chinese runs on: a line break would be rendered as a space, and a terminal may break it anywhere.
func (p *page) joined(s sentences, indent string) string {
	between := "\n" + indent
	if p.locale == locale.Chinese {
		between = ""
	}
	var said []string
	for _, sentence := range s {
		if !sentence.IsZero() {
			said = append(said, p.locale.Say(sentence))
		}
	}
	return strings.Join(said, between)
}

// when returns a sentence if it applies.
func when(applies bool, sentence message.Message) message.Message {
	if applies {
		return sentence
	}
	return message.Message{}
}

func (p *page) add(block string) {
	if block != "" {
		p.blocks = append(p.blocks, block)
	}
}

func (p *page) paragraph(said ...message.Message) { p.add(p.joined(said, "")) }

func (p *page) heading(name message.Message) { p.add("## " + p.locale.Say(name)) }

func (p *page) list(items []sentences) {
	var lines []string
	for _, item := range items {
		lines = append(lines, "- "+p.joined(item, "  "))
	}
	p.add(strings.Join(lines, "\n"))
}

// verbatim uses a fence, since an indented block would lose a first or last row of spaces.
func (p *page) verbatim(text string) {
	fence := backticksRound(text, 3)
	p.add(fence + "\n" + strings.TrimSuffix(text, "\n") + "\n" + fence)
}

func backticksRound(text string, least int) string {
	ticks := strings.Repeat("`", least)
	for strings.Contains(text, ticks) {
		ticks += "`"
	}
	return ticks
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// code returns a problem's own text as a span in which Markdown reads nothing.
func code(text string) string {
	text = oneLine(text)
	ticks := backticksRound(text, 1)
	if strings.Contains(text, "`") {
		text = " " + text + " "
	}
	return ticks + text + ticks
}

// codes lists spans, with no "and".
func codes(texts []string) message.Message {
	switch len(texts) {
	case 0:
		return message.Message{}
	case 1:
		return message.Verbatim(code(texts[0]))
	}
	half := len(texts) / 2
	return listGoesOn.Part("first", codes(texts[:half])).Part("rest", codes(texts[half:]))
}

var markup = lazily("[\\\\`*_\\[\\]<>&#{}]")

// escaped returns one line that Markdown shows as it is.
func escaped(text string) string { return markup().ReplaceAllString(oneLine(text), `\$0`) }
