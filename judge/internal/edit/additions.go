package edit

import (
	"slices"
	"strings"
)

// This file proposes statements that may have been left out.

func (p *proposer) insert(kind Kind, tier Tier, g gap, statement string) {
	changes := []change{{from: g.offset, to: g.offset, text: g.around[0] + statement + g.around[1]}}
	if g.opens > 0 {
		changes = append(changes, change{from: g.opens, to: g.opens, text: "{ "})
	}
	if p.canSee(g.token, changes) {
		p.keep(&Edit{Kind: kind, Tier: tier, Line: g.line, Side: g.side, changes: changes})
	}
}

func (p *proposer) additions(g gap) {
	p.missingJumps(g)
	p.missingPops(g)
	p.missingAdvance(g)
	if g.followsLoop {
		p.missingReversals(g)
	}
	if p.enqueues(g.near) || p.marks(g.before) {
		for _, cell := range p.cellsNear(g) {
			p.missingMarks(g, cell)
			p.missingCopies(g, cell)
		}
		p.missingFlatMarks(g)
	}
	if p.has(g.before, "scanf", "cin", "input", "nextInt") {
		p.missingShifts(g)
	}
	if g.near.from == p.find(g.function, "{") {
		p.missingFills(g)
	}
}

func (p *proposer) missingJumps(g gap) {
	if !g.endsBlock || !g.inBranch {
		return
	}
	tier := Possible
	if p.prints(g.before) {
		tier = Likely
	}
	if g.leave != "" {
		p.insert(MissingJump, tier, g, g.leave)
	}
	if g.inLoop {
		p.insert(MissingJump, Possible, g, "break")
		p.insert(MissingJump, Possible, g, "continue")
	}
}

// missingPops takes out of the queue what the statement before only looked at.
func (p *proposer) missingPops(g gap) {
	for i := g.before.from; i < g.before.to && g.inLoop; i++ {
		name := p.at(i - 2)
		switch {
		case p.is(i, "front", "top") && p.is(i-1, ".") && p.is(i+1, "("):
			p.insert(MissingPop, Likely, g, name+p.popOf(name, i))
		case p.Dialect == Python && p.is(i, "0") && p.is(i-1, "["):
			p.insert(MissingPop, Likely, g, name+".pop(0)")
			p.insert(MissingPop, Likely, g, name+".popleft()")
		case p.isName(i) && p.is(i-1, "[") && p.is(i+1, "]") && !p.is(i-2, "]") && !p.is(i+2, "["):
			p.insert(MissingPop, Possible, g, p.at(i)+" += 1")
		}
	}
}

// missingAdvance moves the head of a hand-made queue on, at the end of the loop that tests it.
func (p *proposer) missingAdvance(g gap) {
	for _, it := range p.pieces {
		testsTwoNames := it.role == condition && it.size() == 3 && p.is(it.from+1, "<", "<=", "!=")
		isOfWhile := p.is(it.from-1, "while") || p.is(it.from-2, "while")
		endsItsBody := g.endsBlock && g.inLoop && !g.inBranch && it.to < g.token
		if endsItsBody && testsTwoNames && isOfWhile && p.isNumeric(one(it.from)) {
			p.insert(MissingPop, Possible, g, p.at(it.from)+" += 1")
		}
	}
}

func (p *proposer) popOf(name string, at int) string {
	v := p.variableAt(name, at)
	if v != nil && containsAny(v.kind, "deque", "list") {
		return ".pop_front()"
	}
	return ".pop()"
}

func (p *proposer) missingReversals(g gap) {
	for i := g.function.from; i < g.token; i++ {
		grows := p.is(i+1, "+=") || p.is(i+1, ".") && p.is(i+2, "push_back", "emplace_back", "append", "add")
		v := p.variableAt(p.at(i), i)
		if !grows || v == nil || v.kind == "int" {
			continue
		}
		switch {
		case p.Dialect == CPlusPlus && containsAny(p.code, "<algorithm>", "stdc++"):
			p.insert(MissingReversal, Likely, g, "std::reverse("+v.name+".begin(), "+v.name+".end())")
		case p.Dialect == Python:
			p.insert(MissingReversal, Likely, g, v.name+" = "+v.name+"[::-1]")
		case containsAny(v.kind, "StringBuilder"):
			p.insert(MissingReversal, Likely, g, v.name+".reverse()")
		case containsAny(v.kind, "List"):
			p.insert(MissingReversal, Likely, g, "java.util.Collections.reverse("+v.name+")")
		}
	}
}

// enqueues reports whether a span seems to put a cell into the queue, or to recurse.
func (p *proposer) enqueues(s span) bool {
	if p.has(s, "push", "push_back", "emplace", "emplace_back", "append", "add", "addLast", "offer", "put", "deque") {
		return true
	}
	for i := s.from; i < s.to; i++ {
		isCalled := p.is(i+1, "(") && containsAny(strings.ToLower(p.at(i)), "queue", "push", "dfs")
		if isCalled || p.is(i, "tail", "rear", "back") || p.is(i, "++") && (p.is(i+1, "]") || p.is(i-1, "[")) {
			return true
		}
	}
	return false
}

// marks reports whether a statement gives a value to a cell of a table.
func (p *proposer) marks(s span) bool {
	return slices.ContainsFunc(p.grids, func(t *table) bool { return p.is(s.from, t.name) && s.size() > 0 })
}

// cellsNear returns the cells that the statements beside a gap name, or else the nearest that are named.
func (p *proposer) cellsNear(g gap) [][2]string {
	const reach, most = 40, 3
	cells := p.cells(g.near)
	for i := g.near.from; i < g.near.to && len(cells) == 0; i++ {
		cells = p.cellsOfStruct(i)
	}
	if len(cells) == 0 {
		cells = p.cells(span{g.near.from - reach, g.near.to + reach})
	}
	return cells[:min(len(cells), most)]
}

// cellsOfStruct returns the cells such as [s.x][s.y] of a variable that is put into the queue whole.
func (p *proposer) cellsOfStruct(i int) (cells [][2]string) {
	if !p.is(i-1, "(", "=") || p.variableAt(p.at(i), i) == nil {
		return nil
	}
	for _, it := range p.pairs {
		if it.first.size() > 1 && p.is(it.first.from+1, ".", "[") && it.first.size() == it.second.size() {
			cell := [2]string{
				p.at(i) + p.written(span{it.first.from + 1, it.first.to}),
				p.at(i) + p.written(span{it.second.from + 1, it.second.to}),
			}
			return append(cells, cell)
		}
	}
	return nil
}

func (p *proposer) missingMarks(g gap, cell [2]string) {
	at := g.token
	for _, t := range p.grids {
		if t.form == asSet {
			p.insert(MissingMark, Likely, g, t.name+".add("+tuple(cell)+")")
			continue
		}
		for _, mark := range p.plainMarks(t, at) {
			tier := Likely
			if strings.HasPrefix(mark, "'") && !slices.Contains(t.given, mark) { // a wall is no mark that the program uses
				tier = Possible
			}
			p.insert(MissingMark, tier, g, t.at(cell)+" = "+mark)
		}
		if g.inLoop && !t.isSetInLoop {
			for _, trace := range p.traces(t, g, cell) {
				p.insert(MissingMark, Possible, g, t.at(cell)+" = "+trace)
			}
		}
	}
}

// plainMarks returns the constants with which a cell may be marked.
func (p *proposer) plainMarks(t *table, at int) []string {
	marks := slices.Clone(t.given[:min(len(t.given), 2)])
	switch p.elementIn(t, at) {
	case truths:
		return []string{p.spelt("true")}
	case numbers:
		return append(marks, "1", "0")
	case characters:
		return append(marks, p.valuesFor(t, characters)...)
	case unknown:
		return append(marks, p.spelt("true"), "0", "'#'")
	}
	return marks
}

// traces returns values that say how a cell was reached: its distance, the cell before, or the move.
func (p *proposer) traces(t *table, g gap, cell [2]string) (values []string) {
	const reach = 150
	at := g.token
	held := p.elementIn(t, at)
	isNumber := held == numbers || held == characters || held == unknown
	for _, other := range p.cells(span{at - reach, at + reach/3}) {
		switch {
		case other == cell:
		case held == pairs:
			values = append(values, "{"+other[0]+", "+other[1]+"}")
		case isNumber:
			values = append(values, t.at(other)+" + 1", other[0], other[1])
		}
		if p.Dialect == Python {
			values = append(values, tuple(other))
		}
	}
	for _, v := range p.variables {
		isRecent := v.family > at-reach && v.family < at
		if isRecent && (v.kind == "" || v.kind == "auto" || isNumber == (v.kind == "int")) && held != truths {
			values = append(values, v.name)
		}
	}
	return values
}

// missingCopies repeats a statement that handles another cell, for this one.
func (p *proposer) missingCopies(g gap, cell [2]string) {
	for _, it := range p.pieces {
		isModel := it.role == statement && p.enqueues(it.span) && !g.near.holds(it.from)
		if !isModel || p.isFull() {
			continue
		}
		p.looks += len(p.pairs) / 8
		at := slices.IndexFunc(p.pairs, func(c pair) bool { return it.holds(c.first.from) })
		if at < 0 {
			continue
		}
		model := p.pairs[at]
		changes := []change{p.replacing(model.first, cell[0]), p.replacing(model.second, cell[1])}
		p.insert(MissingStatement, Possible, g, onOneLine(applied(p.code, p.start(it.span), p.end(it.span), changes)))
	}
}

// missingFlatMarks is missingMarks for a program that numbers its cells.
func (p *proposer) missingFlatMarks(g gap) {
	var indexes []string
	for i := g.near.from; i < g.near.to; i++ {
		isQueued := p.is(i-1, "=", "(", "[") && p.is(i+1, ";", ")", "]", ",") && p.names[p.at(i)]
		if isQueued && !slices.Contains(indexes, p.at(i)) {
			indexes = append(indexes, p.at(i))
		}
	}
	for _, it := range p.pieces {
		for i := it.from; i < it.to && it.role == condition; i++ {
			isFlat := p.isName(i) && p.is(i+1, "[") && p.is(i+3, "]") && !p.is(i+4, "[") && !p.is(i-1, "+")
			isSet := p.Dialect == Python && p.isName(i) && p.is(i-1, "in")
			for _, index := range indexes[:min(len(indexes), 2)] {
				if isFlat {
					p.insert(MissingMark, Possible, g, p.at(i)+"["+index+"] = "+p.spelt("true"))
					p.insert(MissingMark, Possible, g, p.at(i)+"["+index+"] = 0")
				}
				if isSet {
					p.insert(MissingMark, Possible, g, p.at(i)+".add("+index+")")
				}
			}
		}
	}
}

// missingShifts counts what has just been read from 0.
func (p *proposer) missingShifts(g gap) {
	var shifts []string
	for i := g.before.from; i < g.before.to; i++ {
		v := p.variableAt(p.at(i), i)
		if v != nil && p.isName(i) && !p.is(i+1, "[", ".") && (v.kind == "int" || v.kind == "") {
			shifts = append(shifts, v.name+" -= 1")
		}
	}
	for _, last := range []int{2, 4} {
		if len(shifts) >= last {
			p.insert(OffByOne, Possible, g, strings.Join(shifts[len(shifts)-last:], "; "))
		}
	}
}

// missingFills gives a table the value that means "not yet seen".
func (p *proposer) missingFills(g gap) {
	for _, t := range p.grids {
		v := p.variableAt(t.name, g.token)
		if p.Dialect <= CPlusPlus && containsAny(p.code, "string.h", "cstring", "stdc++") && v != nil && v.kind == "int[][]" {
			p.insert(Unset, Unlikely, g, "memset("+t.name+", -1, sizeof "+t.name+")")
		}
	}
}
