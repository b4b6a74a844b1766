package check

import (
	"fmt"
	"io"
	"sync"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/mazejudge/reference"
)

type partKind int

const (
	partLength partKind = iota
	partCells
	partMoves
)

var partNames = [...]reference.Part{reference.PartLength, reference.PartCells, reference.PartMoves}

// A listener is told of each step as it is read.
type listener interface {
	cell(reference.Cell)
	move(reference.Move)
}

// A reading is everything about an output except its steps.
type reading struct {
	has       [3]bool // by partKind
	length    int
	noPath    bool
	heading   bool
	stray     bool   // a number that belongs to nothing
	firstText string // the first thing that is no part of an answer, quoted
	fault     string // the first thing that makes the output malformed
}

func (r *reading) hasPath() bool { return r.has != [3]bool{} }

type parser struct {
	reading
	*Grammar
	lex  lexer
	to   listener
	rank int // of the part being read

	matched   int // how much of the cell's pattern has been seen
	numbers   int // how many of those were numbers
	cell      reference.Cell
	lastValue int
	lineText  []byte // the beginning of the other text on this line
	lineBare  bool   // this line has a bare number or a move
}

var windows = sync.Pool{New: func() any { return new([32 << 10]byte) }}

// read passes the steps of an output to a listener. Only a failure of r is an error.
func (g *Grammar) read(r io.Reader, to listener) (reading, error) {
	window := windows.Get().(*[32 << 10]byte)
	defer windows.Put(window)
	p := parser{Grammar: g, to: to}
	p.lex = lexer{grammar: g, source: transform.NewReader(r, unicode.BOMOverride(transform.Nop)), window: window[:0], line: 1}
	for {
		t := p.lex.next(p.matched > 0)
		if t.kind == tokenNewline {
			p.endLine(p.lex.line - 1)
			continue
		}
		if p.matched > 0 && p.extendCell(t) {
			continue
		}
		p.abandonCell()
		if t.kind == tokenEnd {
			p.endLine(p.lex.line)
			return p.reading, p.lex.readError()
		}
		p.begin(t)
	}
}

// begin handles a token that is not inside a cell.
func (p *parser) begin(t token) {
	lengthIsNext := t.kind == tokenNumber && p.hasLength && !p.has[partLength] && p.Grammar.rank[partLength] < p.Grammar.rank[partCells]
	if len(p.Grammar.cell) > 0 && !lengthIsNext && p.extendCell(t) {
		return
	}
	switch t.kind {
	case tokenNumber:
		p.loneNumber(t.value)
	case tokenMove:
		p.lineBare = true
		p.enter(partMoves)
		p.to.move(reference.Move(t.value))
	case tokenNoPath:
		p.noPath = true
	case tokenHeading:
		if (p.heading || p.hasPath()) && p.strict() {
			p.text()
		}
		p.heading = true
	case tokenMark:
		if !p.separators[t.value] {
			p.text()
		}
	default:
		p.text()
	}
}

func (p *parser) extendCell(t token) bool {
	switch want := p.Grammar.cell[p.matched]; {
	case t.kind == tokenMark && t.value == int(want):
	case t.kind == tokenNumber && isLetter(want):
		if value := t.value - p.format.Output.Origin; want == 'r' {
			p.cell.Row = value
		} else {
			p.cell.Col = value
		}
		p.numbers, p.lastValue = p.numbers+1, t.value
		p.lineBare = p.lineBare || !p.bracketed
	default:
		return false
	}
	if p.matched++; p.matched == len(p.Grammar.cell) {
		p.matched, p.numbers = 0, 0
		p.enter(partCells)
		p.to.cell(p.cell)
	}
	return true
}

func (p *parser) abandonCell() {
	matched, numbers := p.matched, p.numbers
	p.matched, p.numbers = 0, 0
	switch {
	case matched == 0:
	case matched == 1 && numbers == 1:
		p.loneNumber(p.lastValue)
	case p.bracketed && !p.strict():
		p.text()
	default:
		p.stray = p.stray || numbers > 0
		if p.fault == "" {
			p.fault = fmt.Sprintf("line %d has a cell that is not written as %s", p.lex.line, p.format.Output.Cell)
		}
	}
}

func (p *parser) loneNumber(value int) {
	switch {
	case p.hasLength && !p.has[partLength]:
		p.lineBare, p.length = true, value
		p.enter(partLength)
	case !p.hasLength && (len(p.Grammar.cell) == 0 || p.bracketed && !p.strict()):
		p.text()
	case p.fault != "":
		p.stray = true
	case p.hasLength:
		p.fault = fmt.Sprintf("line %d has the extra number %s", p.lex.line, number(value))
	default:
		p.stray, p.fault = true, fmt.Sprintf("the number %s is not part of a cell written as %q", number(value), p.format.Output.Cell)
	}
}

func (p *parser) enter(part partKind) {
	if p.Grammar.rank[part] < p.rank && p.fault == "" {
		p.fault = fmt.Sprintf("line %d has the %s after the %s; they belong the other way round", p.lex.line, partNames[part], p.format.Output.Parts[p.rank])
	}
	p.rank, p.has[part] = max(p.rank, p.Grammar.rank[part]), true
}

func (p *parser) text() {
	if len(p.lineText) > 0 {
		return
	}
	p.lineText = append(p.lineText, p.lex.excerpt()...)
	if p.firstText == "" {
		p.firstText = quote(p.lineText)
	}
	if p.strict() && p.fault == "" {
		p.fault = fmt.Sprintf("line %d has %s, which is no part of an answer; this problem allows no other text", p.lex.line, quote(p.lineText))
	}
}

func (p *parser) endLine(line int) {
	if p.lineBare && len(p.lineText) > 0 && p.fault == "" {
		p.fault = fmt.Sprintf("line %d mixes the answer with %s; give other text a line of its own, with no number in it", line, quote(p.lineText))
	}
	p.lineText, p.lineBare = p.lineText[:0], false
}

func (g *Grammar) strict() bool { return g.format.Output.OtherText == reference.RejectText }
