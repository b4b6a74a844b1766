package edit

// This file reads the loops of C, C++ and Java.

func (p *cParser) loop(s span, c context) int {
	header := p.inside(s.from + 1)
	variables := len(p.variables)
	c.inLoop = true
	test := header
	first := p.find(header, ";")
	isOverARange := p.is(s.from, "for") && first == header.to
	switch {
	case isOverARange:
		p.declaration(span{header.from, p.find(header, ":")}, s, placeOfMember, c)
	case p.is(s.from, "for"):
		test = span{first + 1, p.find(span{first + 1, header.to}, ";")}
		if !p.declaration(span{header.from, first}, s, placeOfLocal, c) {
			p.stepOf(span{header.from, first}, c)
		}
		p.stepOf(span{test.to + 1, header.to}, c)
	}
	declared := len(p.variables)
	end := p.body(span{header.to + 1, s.to}, c, false)
	switch {
	case isOverARange:
	case p.countsToAnEnd(test, span{test.to, end}):
		p.addPiece(piece{span: test, role: condition, context: c})
	default:
		p.loopCondition(s.from, test, c)
	}
	for i := variables; i < declared; i++ {
		p.variables[i].visible.to = end
	}
	return end
}

// stepOf takes only the values of a step in Java, which allows no other expression there.
func (p *cParser) stepOf(s span, c context) {
	if p.Dialect != Java {
		p.addPiece(piece{span: s, role: step, context: c})
		return
	}
	for _, part := range p.split(s, ",") {
		p.addPiece(piece{span: span{p.find(part, "=") + 1, part.to}, role: value, context: c})
	}
}

// countsToAnEnd finds loops such as for (…; i < n; i++), which may be long but do end. rest is the step and the body.
func (p *cParser) countsToAnEnd(test, rest span) bool {
	forward := "++"
	if p.is(test.from+1, ">", ">=") {
		forward = "--"
	} else if !p.is(test.from+1, "<", "<=") {
		return false
	}
	moves := p.changesOf(p.at(test.from), rest)
	if len(moves) != 1 || !p.is(moves[0], forward) || p.has(test, "(", "||") {
		return false
	}
	for i := test.from + 2; i < test.to; i++ {
		if p.mayChange(p.variableAt(p.at(i), i), rest) {
			return false
		}
	}
	return true
}

// changesOf returns the operators in a span that give a name a new value.
func (p *cParser) changesOf(name string, s span) (operators []int) {
	for i := s.from; i < s.to; i++ {
		switch {
		case !p.is(i, name):
		case p.is(i+1, "=", "+=", "-=", "*=", "++", "--"):
			operators = append(operators, i+1)
		case p.is(i-1, "++", "--", "&"):
			operators = append(operators, i-1)
		}
	}
	return operators
}

// mayChange is true of a variable that a span changes, and of a global one that anything counts up.
func (p *cParser) mayChange(v *variable, s span) bool {
	if v == nil || v.isConst {
		return false
	}
	isGlobal := v.visible.to == len(p.tokens)
	for _, operator := range p.changesOf(v.name, v.visible) {
		if s.holds(operator) || isGlobal && p.is(operator, "++", "+=") {
			return true
		}
	}
	return false
}

func (p *cParser) doLoop(s span, c context) int {
	c.inLoop = true
	end := p.body(span{s.from + 1, s.to}, c, false)
	if !p.is(end, "while") || !p.is(end+1, "(") {
		return end
	}
	p.loopCondition(s.from, p.inside(end+1), c)
	return p.next(end+1) + 1
}

// loopCondition has the woven program count the rounds of a loop since it was entered.
func (p *cParser) loopCondition(keyword int, test span, c context) {
	// Java knows that such a loop does not end, and may need to.
	isForEver := test.size() <= 0 || p.Dialect == Java && p.written(test) == "true"
	counter := &site{shape: roundShape}
	switch {
	case !isForEver:
		counter = p.addPiece(piece{span: test, role: condition, context: c})
	case p.is(p.next(keyword+1), "{"):
		counter.from = p.tokens[p.next(keyword+1)].End()
		counter.to = counter.from
		p.addSite(counter)
	default:
		return
	}
	isLabelled := p.is(keyword-1, ":") && p.Dialect == Java
	if counter == nil || isLabelled {
		return
	}
	t := p.tokens[keyword]
	p.loops = append(p.loops, loop{line: t.Line, site: counter})
	p.patches = append(p.patches, change{from: t.Offset, to: t.Offset, text: p.entering(counter, isForEver)})
}
