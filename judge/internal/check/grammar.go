package check

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/htmlindex"

	"example.com/mazejudge/reference"
)

// A Grammar is an output format made ready for reading.
type Grammar struct {
	format *reference.Format

	cell       []byte // the cell's pattern without spaces: 'r', 'c' and marks
	bracketed  bool   // a cell opens with a mark, so it can be found inside prose
	separators [128]bool
	dashIsMark bool // as in "1,2-1,3", where no number is negative
	hasMoves   bool
	hasLength  bool
	rank       [3]int // the place of each part in the answer

	literals      []literal
	beginsLiteral [256]bool
}

// A literal is a fixed run of bytes that makes one token.
type literal struct {
	text  []byte
	token token
}

// wideMarks are what a Chinese keyboard types for the ASCII beside them.
var wideMarks = [][2]string{
	{"（", "("}, {"）", ")"}, {"，", ","}, {"【", "["}, {"】", "]"}, {"\u3000", " "}, {"\u00a0", " "}, {"\ufeff", " "},
}

// NewGrammar prepares a valid format.
func NewGrammar(format *reference.Format) *Grammar {
	out := &format.Output
	g := &Grammar{format: format, hasMoves: out.Has(reference.PartMoves), hasLength: out.Has(reference.PartLength)}
	for kind, part := range partNames {
		g.rank[kind] = slices.Index(out.Parts, part)
	}
	if out.Has(reference.PartCells) {
		g.cell = []byte(strings.Join(strings.Fields(out.Cell), ""))
		g.bracketed = !isLetter(g.cell[0])
		g.dashIsMark = bytes.ContainsRune(g.cell, '-') || strings.HasSuffix(strings.TrimSpace(out.Separator), "-") && !g.bracketed
	}
	for _, b := range []byte(out.Separator) {
		g.separators[b] = true
	}
	for _, phrase := range out.NoPath {
		g.addPhrase(phrase, tokenNoPath)
	}
	if out.Heading != "" {
		g.addPhrase(out.Heading, tokenHeading)
	}
	for _, pair := range wideMarks {
		g.addLiteral(pair[0], token{tokenMark, int(pair[1][0])})
	}
	slices.SortStableFunc(g.literals, func(a, b literal) int { return cmp.Compare(len(b.text), len(a.text)) })
	return g
}

func (g *Grammar) addPhrase(phrase string, kind tokenKind) {
	g.addLiteral(strings.Join(strings.Fields(phrase), " "), token{kind: kind})
}

func (g *Grammar) addLiteral(text string, t token) {
	spellings := []string{text}
	for _, name := range g.format.Output.Encodings {
		encoding, _ := htmlindex.Get(name) // the format is valid
		if spelt, err := encoding.NewEncoder().String(text); err == nil && !slices.Contains(spellings, spelt) {
			spellings = append(spellings, spelt)
		}
	}
	for _, spelt := range spellings {
		g.literals = append(g.literals, literal{[]byte(spelt), t})
		g.beginsLiteral[spelt[0]] = true
		if isLetter(spelt[0]) {
			g.beginsLiteral[spelt[0]^0x20] = true
		}
	}
}

// Name writes a cell as the student counts: "(2,3)".
func (g *Grammar) Name(c reference.Cell) string {
	if strings.IndexByte(string(g.cell), 'c') < strings.IndexByte(string(g.cell), 'r') {
		c.Row, c.Col = c.Col, c.Row
	}
	origin := g.format.Origin()
	return "(" + number(c.Row+origin) + "," + number(c.Col+origin) + ")"
}

func number(n int) string {
	if n >= huge || n <= -huge {
		return "a huge number"
	}
	return strconv.Itoa(n)
}

const excerptRunes = 40

// quote shows the beginning of a program's text, escaped and cut.
func quote(text []byte) string {
	runes := 0
	for i := range string(text) {
		if runes++; runes > excerptRunes {
			return strconv.Quote(string(text[:i]) + "…")
		}
	}
	return strconv.Quote(string(text))
}
