package check

import (
	"io"
	"slices"
	"sync"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/reference"
)

// A listener is told of each step as it is read.
type listener interface {
	cell(reference.Cell)
	move(reference.Move)
}

// A reading is everything about an output except its steps.
type reading struct {
	has       partSet
	length    int
	noPath    bool
	heading   bool
	stray     bool    // a number belongs to nothing
	firstText string  // the first thing that is no part of an answer
	malformed wording // the first thing that makes the output malformed
}

func (r *reading) hasPath() bool { return r.has != partSet{} }

type parser struct {
	reading
	*Grammar
	lex      lexer
	to       listener
	furthest partKind // the part of the answer that has been reached

	cell       reference.Cell
	matched    int // how much of the cell's pattern has been seen
	numbers    int // how many of those were numbers
	lastNumber int

	lineText []byte // the beginning of the other text on this line
	lineBare bool   // this line has a bare number or a move
}

type window [32 << 10]byte

var windows = sync.Pool{New: func() any { return new(window) }}

// read passes the steps of an output to a listener. Only a failure of r is an error.
func (g *Grammar) read(r io.Reader, to listener) (reading, error) {
	buffer := windows.Get().(*window)
	defer windows.Put(buffer)
	p := parser{
		Grammar:  g,
		to:       to,
		furthest: g.firstPart(),
		lex: lexer{
			grammar: g,
			source:  transform.NewReader(r, unicode.BOMOverride(transform.Nop)),
			window:  buffer[:0],
			line:    1,
		},
	}
	for {
		t := p.lex.next(p.matched > 0)
		if t.kind == tokenNewline {
			p.endLine(p.lex.line - 1)
			continue
		}
		if p.matched > 0 {
			if p.extendCell(t) {
				continue
			}
			p.abandonCell()
		}
		if t.kind == tokenEnd {
			p.endLine(p.lex.line)
			return p.reading, p.lex.readError()
		}
		p.begin(t)
	}
}

func (g *Grammar) firstPart() partKind {
	return partKind(max(0, slices.Index(g.place[:], 0)))
}

// begin handles a token that is not inside a cell.
func (p *parser) begin(t token) {
	isLength := t.kind == tokenNumber && p.awaitsLength() && p.place[partLength] < p.place[partCells]
	if p.hasCells && !isLength && p.extendCell(t) {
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

func (p *parser) awaitsLength() bool { return p.hasLength && !p.has[partLength] }

// extendCell takes a token if it is the next of a cell's pattern.
func (p *parser) extendCell(t token) bool {
	want := p.pattern[p.matched]
	switch {
	case t.kind == tokenMark && t.value == int(want):
	case t.kind == tokenNumber && isLetter(want):
		coordinate := t.value - p.format.Output.Origin
		if want == 'r' {
			p.cell.Row = coordinate
		} else {
			p.cell.Col = coordinate
		}
		p.numbers++
		p.lastNumber = t.value
		p.lineBare = p.lineBare || !p.bracketed
	default:
		return false
	}
	p.matched++
	if p.matched == len(p.pattern) {
		p.forgetCell()
		p.enter(partCells)
		p.to.cell(p.cell)
	}
	return true
}

func (p *parser) forgetCell() {
	p.matched = 0
	p.numbers = 0
}

// abandonCell handles what began like a cell, and is none.
func (p *parser) abandonCell() {
	switch {
	case p.matched == 1 && p.numbers == 1:
		p.loneNumber(p.lastNumber)
	case p.cellsMayStandInProse():
		p.text()
	default:
		p.stray = p.stray || p.numbers > 0
		if p.malformed == nil {
			line := p.lex.line
			pattern := p.format.Output.Cell
			p.malformed = func() message.Message { return badCell.Int("line", line).Text("pattern", pattern) }
		}
	}
	p.forgetCell()
}

func (p *parser) cellsMayStandInProse() bool { return p.bracketed && !p.strict() }

func (p *parser) loneNumber(value int) {
	switch {
	case p.awaitsLength():
		p.lineBare = true
		p.length = value
		p.enter(partLength)
	case !p.hasLength && (!p.hasCells || p.cellsMayStandInProse()):
		p.text()
	case p.malformed != nil:
		p.stray = true
	case p.hasLength:
		line := p.lex.line
		p.malformed = func() message.Message { return extraNumber.Int("line", line).Part("number", number(value)) }
	default:
		pattern := p.format.Output.Cell
		p.stray = true
		p.malformed = func() message.Message {
			return strayNumber.Part("number", number(value)).Text("pattern", pattern)
		}
	}
}

// enter notes that a piece of a part has been read.
func (p *parser) enter(part partKind) {
	p.has[part] = true
	if part != p.furthest {
		p.changePart(part)
	}
}

func (p *parser) changePart(part partKind) {
	later := p.furthest
	switch {
	case p.place[part] > p.place[later]:
		p.furthest = part
	case p.malformed == nil:
		line := p.lex.line
		p.malformed = func() message.Message {
			return partsSwapped.Int("line", line).Part("part", partNames[part]).Part("other", partNames[later])
		}
	}
}

// text handles a token that is no part of an answer.
func (p *parser) text() {
	if len(p.lineText) > 0 {
		return
	}
	p.lineText = append(p.lineText, p.lex.excerpt()...)
	if p.firstText == "" {
		p.firstText = p.Decode(string(p.lineText))
	}
	if p.strict() && p.malformed == nil {
		line := p.lex.line
		text := string(p.lineText)
		p.malformed = func() message.Message { return otherText.Int("line", line).Text("text", quote(p.Decode(text))) }
	}
}

func (p *parser) endLine(line int) {
	if p.lineBare && len(p.lineText) > 0 && p.malformed == nil {
		text := string(p.lineText)
		p.malformed = func() message.Message { return mixedLine.Int("line", line).Text("text", quote(p.Decode(text))) }
	}
	p.lineText = p.lineText[:0]
	p.lineBare = false
}
