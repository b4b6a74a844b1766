package edit

import (
	"slices"
	"strings"

	"example.com/mazejudge/judge/internal/source"
	"example.com/mazejudge/judge/lexer"
)

// A file is one source, and what its parser found. Most places in it are indexes of tokens.
type file struct {
	*Program
	name string
	text string
	code string // the text, with spaces in place of comments

	tokens     []lexer.Token // of live code, without comments and directives
	directives [][]lexer.Token
	partner    []int // of each bracket; for any other token, itself

	ownSites  []*site
	pieces    []piece
	gaps      []gap
	loops     []loop
	variables []variable
	// patches are made in the woven source alone.
	patches []change
	// structural are the edits that only a parser can see.
	structural []*Edit
	// looks counts the looks at tokens, as a measure of the work done.
	looks int
}

// A span is the tokens from one index up to another.
type span struct{ from, to int }

// A role is what a piece is for.
type role int

const (
	statement role = iota // a simple one, without its semicolon
	condition
	value // of an initialiser
	step  // the first or the last part of a for
)

// A piece is a stretch of code in which edits are made.
type piece struct {
	span
	role role
	context
	// skips is set on the condition of an if whose body begins by leaving.
	skips bool
}

// A context says what a piece or a gap lies inside.
type context struct {
	function span
	inLoop   bool
	inBranch bool   // directly in the body of an if or an else
	leave    string // the statement that ends the function, or the program
}

// A gap is a place where a statement could be added.
type gap struct {
	context
	offset, line int
	side         Side // of that line
	token        int  // one from which the same variables can be seen
	near         span // the statements on both sides
	before       span // the simple statement before it, if there is one
	endsBlock    bool
	followsLoop  bool
	// around is what is written before and after the added statement.
	around [2]string
	// opens, if set, is where a brace must be added, since the statement before is a body without one.
	opens int
}

// A loop is one that might never end.
type loop struct {
	line int
	site *site
}

// A variable is a name that the program declares.
type variable struct {
	name    string
	kind    string // its type as written, with a [] for each dimension; empty if unknown
	visible span
	family  int // the first token of the declaration, or of the list of targets
	isConst bool
}

func newFile(p *Program, staged source.File) *file {
	f := &file{Program: p, name: staged.Name, text: string(staged.Data)}
	code := []byte(f.text)
	var tokens []lexer.Token
	for t := range lexer.Tokens(p.Dialect.syntax(), f.text) {
		if t.Kind != lexer.Comment {
			tokens = append(tokens, t)
			continue
		}
		copy(code[t.Offset:], strings.Repeat(" ", len(t.Text)))
	}
	f.code = string(code)
	switch p.Dialect {
	case Python:
		f.tokens = withFieldsOpened(tokens)
	case Java:
		f.tokens = tokens
	default:
		f.tokens, f.directives = source.LiveCode(tokens)
	}
	f.matchBrackets()
	return f
}

func (d Dialect) syntax() string {
	switch d {
	case Java:
		return string(source.Java)
	case Python:
		return string(source.Python)
	}
	return string(source.C)
}

func (f *file) matchBrackets() {
	var open []int
	for i := range f.tokens {
		f.partner = append(f.partner, i)
		switch {
		case f.is(i, "(", "[", "{"):
			open = append(open, i)
		case f.is(i, ")", "]", "}") && len(open) > 0:
			opener := open[len(open)-1]
			open = open[:len(open)-1]
			f.partner[opener] = i
			f.partner[i] = opener
		}
	}
}

// at returns a token's text, or nothing outside the file.
func (f *file) at(i int) string {
	f.looks++
	if i < 0 || i >= len(f.tokens) {
		return ""
	}
	return f.tokens[i].Text
}

func (f *file) is(i int, texts ...string) bool { return slices.Contains(texts, f.at(i)) }

func (f *file) isKind(i int, kind lexer.Kind) bool { return f.at(i) != "" && f.tokens[i].Kind == kind }
func (f *file) isWord(i int) bool                  { return f.isKind(i, lexer.Word) }

// next returns the token after i, or after the brackets that i opens.
func (f *file) next(i int) int {
	if i >= len(f.tokens) {
		return i + 1
	}
	return max(i, f.partner[i]) + 1
}

// inside returns what lies between a bracket and its partner.
func (f *file) inside(opener int) span { return span{opener + 1, max(opener+1, f.next(opener)-1)} }

// find returns the first of some tokens that is outside all brackets, or the span's end.
func (f *file) find(s span, texts ...string) int {
	for i := s.from; i < s.to; i = f.next(i) {
		if f.is(i, texts...) {
			return i
		}
	}
	return s.to
}

// has reports whether one of some tokens is anywhere in a span.
func (f *file) has(s span, texts ...string) bool {
	for i := s.from; i < s.to; i++ {
		if f.is(i, texts...) {
			return true
		}
	}
	return false
}

// split cuts a span at separators that are outside all brackets. It leaves out empty parts.
func (f *file) split(s span, separators ...string) (parts []span) {
	for s.from < s.to {
		end := f.find(s, separators...)
		if end > s.from {
			parts = append(parts, span{s.from, end})
		}
		s.from = end + 1
	}
	return parts
}

func (f *file) start(s span) int { return f.tokens[s.from].Offset }
func (f *file) end(s span) int   { return f.tokens[s.to-1].End() }

// written returns a span's text on one line.
func (f *file) written(s span) string {
	if s.from >= s.to {
		return ""
	}
	f.looks += s.size()
	return onOneLine(f.code[f.start(s):f.end(s)])
}

var lineBreaks = strings.NewReplacer("\\\n", " ", "\n", " ")

func onOneLine(text string) string { return lineBreaks.Replace(text) }

func (s span) holds(i int) bool { return s.from <= i && i < s.to }
func (s span) size() int        { return s.to - s.from }

// variableAt returns what a name means at a token, or nil.
func (f *file) variableAt(name string, at int) *variable {
	f.looks += len(f.variables) / 8
	for i, v := range slices.Backward(f.variables) {
		if v.name == name && v.visible.holds(at) {
			return &f.variables[i]
		}
	}
	return nil
}

// isName reports whether a token is a word that is neither a member nor called.
func (f *file) isName(i int) bool {
	return f.isWord(i) && !f.is(i-1, ".", "->", "::") && !f.is(i+1, "(")
}
