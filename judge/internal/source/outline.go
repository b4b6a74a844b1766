package source

import (
	"cmp"
	"slices"
	"strings"

	"example.com/mazejudge/judge/lexer"
)

// An outline is a file's tokens, without comments and C's directives, and how its brackets nest.
type outline struct {
	syntax     Syntax
	text       string
	tokens     []lexer.Token
	directives [][]lexer.Token
	partner    []int // of each bracket; for any other token, itself
	depth      []int // how many brackets lie round each token
	isBalanced bool
}

// A span is the tokens from one index up to another.
type span struct{ from, to int }

func newOutline(syntax Syntax, text []byte) *outline {
	o := &outline{syntax: syntax, text: string(text)}
	tokens := slices.Collect(lexer.Tokens(string(syntax), o.text))
	tokens = slices.DeleteFunc(tokens, func(t lexer.Token) bool { return t.Kind == lexer.Comment })
	for i := 0; i < len(tokens); {
		if syntax == C && tokens[i].Text == "#" {
			end := DirectiveEnd(tokens, i)
			o.directives = append(o.directives, tokens[i:end])
			i = end
			continue
		}
		o.tokens = append(o.tokens, tokens[i])
		i++
	}
	o.matchBrackets()
	return o
}

func (o *outline) matchBrackets() {
	var open []int
	o.isBalanced = true
	for i := range o.tokens {
		o.partner = append(o.partner, i)
		closes := o.is(i, ")", "]", "}")
		if closes && len(open) == 0 {
			o.isBalanced = false
		} else if closes {
			opener := open[len(open)-1]
			open = open[:len(open)-1]
			o.partner[opener] = i
			o.partner[i] = opener
		}
		o.depth = append(o.depth, len(open))
		if o.is(i, "(", "[", "{") {
			open = append(open, i)
		}
	}
	o.isBalanced = o.isBalanced && len(open) == 0
}

// at returns a token's text, or nothing outside the file.
func (o *outline) at(i int) string {
	if i < 0 || i >= len(o.tokens) {
		return ""
	}
	return o.tokens[i].Text
}

func (o *outline) is(i int, texts ...string) bool { return slices.Contains(texts, o.at(i)) }

func (o *outline) isKind(i int, kind lexer.Kind) bool {
	return o.at(i) != "" && o.tokens[i].Kind == kind
}

func (o *outline) isWord(i int) bool { return o.isKind(i, lexer.Word) }

// next returns the token after i, or after the brackets that i opens.
func (o *outline) next(i int) int {
	if i >= len(o.tokens) {
		return i + 1
	}
	return max(i, o.partner[i]) + 1
}

func (o *outline) whole() span { return span{0, len(o.tokens)} }

// find returns the first of some tokens that is outside all brackets, or the span's end.
func (o *outline) find(s span, texts ...string) int {
	for i := s.from; i < s.to; i = o.next(i) {
		if o.is(i, texts...) {
			return i
		}
	}
	return s.to
}

// has reports whether one of some tokens is anywhere in a span.
func (o *outline) has(s span, texts ...string) bool {
	return slices.ContainsFunc(o.tokens[s.from:s.to], func(t lexer.Token) bool { return slices.Contains(texts, t.Text) })
}

func (o *outline) words(s span) (texts []string) {
	for _, t := range o.tokens[s.from:s.to] {
		texts = append(texts, t.Text)
	}
	return texts
}

// written returns a span's text on one line.
func (o *outline) written(s span) string {
	var text strings.Builder
	for i := s.from; i < s.to; i++ {
		if i > s.from && o.tokens[i].Offset > o.tokens[i-1].End() {
			text.WriteByte(' ')
		}
		text.WriteString(o.at(i))
	}
	return text.String()
}

func (o *outline) beginsLine(i int) bool {
	return i == 0 || strings.Contains(o.text[o.tokens[i-1].End():o.tokens[i].Offset], "\n")
}

// isOutermost reports whether a token is in no brackets and, in Python, on a line that is not indented.
func (o *outline) isOutermost(i int) bool {
	offset := o.tokens[i].Offset
	return o.depth[i] == 0 && (o.syntax != Python || offset == 0 || o.text[offset-1] == '\n')
}

// unquoted returns the text of a string, or nothing for another token.
func (o *outline) unquoted(i int) string {
	if !o.isKind(i, lexer.Quoted) {
		return ""
	}
	return strings.Trim(o.at(i), "\"'`")
}

// A patch puts text in place of some bytes. None adds or removes a line.
type patch struct {
	from, to int
	text     string
}

func (o *outline) replacing(i int, text string) patch {
	return patch{from: o.tokens[i].Offset, to: o.tokens[i].End(), text: text}
}

// blanking leaves the comments and the directives within a span.
func (o *outline) blanking(s span) (patches []patch) {
	for i := s.from; i < s.to; i++ {
		token := []byte(o.at(i))
		blank := without(token, make([]class, len(token)), func(class) bool { return true })
		patches = append(patches, o.replacing(i, string(blank)))
	}
	return patches
}

// renaming changes a word wherever it stands.
func (o *outline) renaming(from, to string) (patches []patch) {
	for i := range o.tokens {
		if o.is(i, from) {
			patches = append(patches, o.replacing(i, to))
		}
	}
	return patches
}

// patched returns the text after some patches. Of two that overlap, the first counts.
func (o *outline) patched(patches []patch) []byte {
	slices.SortStableFunc(patches, func(a, b patch) int { return cmp.Compare(a.from, b.from) })
	var text []byte
	done := 0
	for _, p := range patches {
		if p.from >= done {
			text = append(text, o.text[done:p.from]+p.text...)
			done = p.to
		}
	}
	return append(text, o.text[done:]...)
}
