package statement

import (
	"math"
	"strconv"
	"strings"
)

// A sentence is a piece of a statement's running text, a heading or a row of a table, in plain spelling.
type sentence struct {
	text    string // it keeps its line ends
	line    int
	heading string // the nearest above it
	// before is the end of the paragraph above, for a first sentence: "Time limit" above "1 second".
	before string
}

func (s sentence) lineAt(offset int) int { return s.line + strings.Count(s.text[:offset], "\n") }

// plainSpelling brings LaTeX, HTML and Chinese typing to one form. Backticks stay, since they mark a name.
var plainSpelling = strings.NewReplacer(
	`\leqslant`, "≤", `\leq`, "≤", `\le`, "≤", "<=", "≤", "&le;", "≤", "&lt;=", "≤",
	"≦", "≤", "⩽", "≤", "＜＝", "≤",
	`\lt`, "<", "&lt;", "<", "＜", "<", `\times`, "×", "&times;", "×", `\cdot`, "×", `\%`, "%", "％", "%",
	`\,`, "", `\ `, " ", `{,}`, ",", `\(`, "", `\)`, "", "$", "", "**", "", "<sup>", "^", "</sup>", "",
	"²", "^2", "³", "^3", "⁴", "^4", "⁵", "^5", "⁶", "^6",
	"，", ", ", "、", ", ", "：", ": ", "（", "(", "）", ")", "；", ";", "～", "~",
	"\u00a0", " ", "\u3000", " ", "&nbsp;", " ",
)

var (
	italicName  = lazily(`(^|[^\w*])[*_]([A-Za-z]+)[*_]\B`)
	beginsItem  = lazily(`^[\s>]*([-*+] |\d+[.)] |\|)`)
	sentenceEnd = lazily(`[.!?]\s|[。！？]`)
)

func proseOf(d *document) (all []sentence) {
	var (
		paragraph sentence
		lines     []string
	)
	endParagraph := func() {
		if len(lines) == 0 {
			return
		}
		paragraph.text = strings.Join(lines, "\n") + "\n"
		pieces := paragraph.split()
		all = append(all, pieces...)
		paragraph.before = ""
		if len(pieces) > 0 {
			paragraph.before = pieces[len(pieces)-1].text
		}
		lines = nil
	}
	for i, l := range d.lines {
		isText := !l.isCode && !l.isBlank() && !fenceOrRule().MatchString(l.text)
		if !isText || l.isHeading || beginsItem().MatchString(l.text) {
			endParagraph()
		}
		if !isText {
			continue
		}
		if len(lines) == 0 {
			paragraph.line = i
		}
		lines = append(lines, italicName().ReplaceAllString(plainSpelling.Replace(l.text), "$1$2"))
		if l.isHeading {
			paragraph.heading = l.text[:min(len(l.text), longestSentence)]
			endParagraph()
		}
	}
	endParagraph()
	return all
}

// longestSentence is in bytes. What is longer is data, such as a picture, and would be slow to search.
const longestSentence = 1500

// split returns the sentences of a paragraph.
func (s sentence) split() (pieces []sentence) {
	for strings.TrimSpace(s.text) != "" {
		end := len(s.text)
		at := sentenceEnd().FindStringIndex(s.text)
		if at != nil {
			end = at[1]
		}
		piece := s
		piece.text = s.text[:end]
		if end <= longestSentence {
			pieces = append(pieces, piece)
		}
		s = sentence{text: s.text[end:], line: s.lineAt(end), heading: s.heading}
	}
	return pieces
}

// A match is a place where a pattern with named groups was found.
type match struct {
	in         sentence
	start, end int
	groups     map[string]string
}

// pattern compiles an expression in which a space stands for any spaces, line ends and backticks.
func pattern(expression string) lazyPattern {
	return lazily(strings.ReplaceAll(expression, " ", "[\\s`]*"))
}

func (s sentence) find(patterns ...lazyPattern) (matches []match) {
	for _, re := range patterns {
		for _, at := range re().FindAllStringSubmatchIndex(s.text, -1) {
			m := match{in: s, start: at[0], end: at[1], groups: map[string]string{}}
			for i, name := range re().SubexpNames() {
				if name != "" && at[2*i] >= 0 {
					m.groups[name] = s.text[at[2*i]:at[2*i+1]]
				}
			}
			matches = append(matches, m)
		}
	}
	return matches
}

func (m match) line() int {
	matched := m.in.text[m.start:m.end]
	return m.in.lineAt(m.start + len(strings.TrimRight(matched, " \n`")))
}

func (m match) words() string {
	return strings.Trim(oneLine(strings.ReplaceAll(m.in.text[m.start:m.end], "`", "")), " ,;:|-(")
}

func (m match) textBefore() string { return m.in.text[:m.start] }
func (m match) textAfter() string  { return m.in.text[m.end:] }

// wholeNumber matches 1000, 1,000, 10^3, 2×10^{3} and 1e3.
const wholeNumber = `(?:(?:\d+ [×*] )?10\^\{?\d+\}?|\d+e\d+|\d{1,3}(?:,\d{3})+\b|\d+)`

var powerOfTen = lazily(`^(?:(\d+)[×*])?10\^(\d+)$`)

// number returns the value of a group, or 0 if it did not match.
func (m match) number(group string) float64 {
	text := strings.Join(strings.FieldsFunc(m.groups[group], func(r rune) bool {
		return strings.ContainsRune(" \t\n`{},", r)
	}), "")
	power := powerOfTen().FindStringSubmatch(text)
	if power != nil {
		factor, _ := strconv.Atoi(power[1])
		exponent, _ := strconv.Atoi(power[2])
		return float64(max(factor, 1)) * math.Pow10(exponent)
	}
	value, _ := strconv.ParseFloat(text, 64)
	return value
}
