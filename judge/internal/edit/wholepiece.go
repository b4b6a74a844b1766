package edit

// This file proposes edits of a whole statement or condition.

// wholePiece leaves a statement out, turns a condition round, or treats all the numbers in a piece alike.
func (p *proposer) wholePiece(it piece) {
	switch it.role {
	case statement:
		p.leaveOut(it)
	case condition:
		p.add(Logic, Possible, it.from, p.inserting(it.from, p.spelt("!")+"("), p.appending(it.to-1, ")"))
	}
	var without, bracketed []change
	for i := it.from + 1; i+1 < it.to; i++ {
		if p.is(i, "+", "-") && p.is(i+1, "1") && p.operandEndingAt(i-1) >= it.from {
			without = append(without, p.replacing(span{i, i + 2}, ""))
			from := p.operandEndingAt(i - 1)
			if from > it.from && p.is(from-1, "+") {
				bracketed = append(bracketed, p.inserting(from, "("), p.appending(i+1, ")"))
			}
		}
	}
	if len(without) > 1 {
		p.add(OffByOne, Likely, it.from, without...)
	}
	p.add(JoinsDigits, Likely, it.from, bracketed...)
	p.shiftAll(it)
	for _, both := range [][2]string{{"<", "<="}, {"<=", "<"}, {">", ">="}, {">=", ">"}} {
		changes, _ := p.uses(it.span, both[0], both[1])
		if len(changes) > 1 && !p.has(it.span, "<<", "::") {
			p.add(Comparison, Likely, it.from, changes...)
		}
	}
}

func (p *proposer) leaveOut(it piece) {
	if p.isSetInJava(it, it.from) || p.Dialect == Java && p.is(it.from, "return") {
		return
	}
	nothing := ""
	if p.Dialect == Python {
		nothing = "pass"
	}
	tier := Possible
	if p.prints(it.span) || p.has(it.span, "freopen", "open", "input", "break", "return") {
		tier = Likely
	}
	p.add(Surplus, tier, it.from, p.replacing(it.span, nothing))
	if p.is(it.from, "return", "break") && it.inLoop {
		p.add(WrongJump, Possible, it.from, p.replacing(it.span, "continue"))
	}
	if p.is(it.from, "break") && it.leave != "" {
		p.add(WrongJump, Possible, it.from, p.replacing(it.span, it.leave))
	}
	// Left-over redirection comes in twos.
	if p.is(it.from, "freopen") && p.is(it.to+1, "freopen") {
		second := span{it.to + 1, p.next(it.to + 2)}
		p.add(Surplus, Likely, it.from, p.replacing(it.span, ""), p.replacing(second, ""))
	}
}

func (f *file) prints(s span) bool {
	return f.has(s, "printf", "puts", "putchar", "cout", "print", "println", "write")
}
