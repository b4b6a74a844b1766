package edit

// This file proposes adding 1 to a value, or taking 1 from it.

// offByOne adds 1 to an operand, or takes it away, where it stands alone.
func (p *proposer) offByOne(it piece, i int) {
	from := p.operandEndingAt(i)
	if from < it.from || !p.isNumeric(span{from, i + 1}) {
		return
	}
	isCompared := p.is(from-1, "==", "!=", "<", "<=", ">", ">=")
	isFirst := from == it.from && it.role == value || p.is(from-1, "=", "(", "[", "{", ",", "<<", "return") || isCompared
	isLast := i+1 == it.to || p.is(i+1, ")", "]", "}", ",", "<<", "&&", "||", "and", "or")
	if !isFirst || !isLast {
		return
	}
	tier := Unlikely
	if i+1 == it.to || isCompared || p.is(from-2, "range", "print", "println") || p.is(from-1, "<<") || p.is(i, "]", ")") {
		tier = Possible
	}
	p.add(OffByOne, tier, i, p.appending(i, " + 1"))
	p.add(OffByOne, tier, i, p.appending(i, " - 1"))
	if p.Dialect != Python && from == i && p.is(i-1, "[") && p.is(i+1, "]") && !p.is(i+2, "[") && !p.is(i-2, "]") {
		p.add(MissingPop, Possible, i, p.appending(i, "++"))
	}
}

// operandEndingAt returns where a name with its members, subscripts and calls begins, or -1.
func (f *file) operandEndingAt(i int) int {
	for i >= 0 {
		switch {
		case f.is(i, "]", ")") && f.partner[i] < i:
			i = f.partner[i] - 1
		case f.isWord(i) && f.is(i-1, ".", "->"):
			i -= 2
		case f.isWord(i):
			return i
		default:
			return -1
		}
	}
	return -1
}

// isNumeric is a guess, made to spare the compiler edits that it would refuse.
func (p *proposer) isNumeric(operand span) bool {
	if p.has(operand, "size", "length", "len") {
		return true
	}
	v := p.variableAt(p.at(operand.from), operand.from)
	switch {
	case v == nil || p.is(operand.to-1, ")"):
		return false
	case p.Dialect == Python || p.is(operand.to-2, ".", "->"):
		return true
	}
	return (v.kind == "" || elementOf(v.kind) == numbers) && p.dimensionsLeft(v, operand) == 0
}

// shiftAll counts from 1, or from 0, all that a piece prints, reads, passes on or compares with.
func (p *proposer) shiftAll(it piece) {
	for _, shift := range []string{" + 1", " - 1"} {
		var changes []change
		for i := it.from; i < it.to; i++ {
			if p.isShifted(it, i) {
				changes = append(changes, p.appending(i, shift))
			}
		}
		if len(changes) > 1 {
			p.add(OffByOne, Possible, it.from, changes...)
		}
	}
}

func (p *proposer) isShifted(it piece, i int) bool {
	if p.is(i, ")") && p.is(p.partner[i]-1, "nextInt") {
		return true
	}
	from := p.operandEndingAt(i)
	isLast := i+1 == it.to || p.is(i+1, "<<", "}", ",", ")", "&&", "and")
	return from > it.from && p.is(from-1, "<<", "{", "(", ",", "==") && isLast && p.isNumeric(span{from, i + 1})
}
