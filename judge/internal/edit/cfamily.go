package edit

import "example.com/mazejudge/judge/lexer"

// A cParser cuts up C, C++ and Java. Where it does not follow the code, it finds no pieces, and that is all.
type cParser struct {
	*file
	depth int
}

// deepest bounds the parser's recursion.
const deepest = 100

func parseCFamily(f *file) {
	p := &cParser{file: f}
	p.outerLevel(span{0, len(f.tokens)}, false)
	for _, directive := range f.directives {
		if len(directive) == 4 && directive[3].Kind == lexer.Number {
			everywhere := span{0, len(f.tokens)}
			f.variables = append(f.variables, variable{name: directive[2].Text, visible: everywhere, isConst: true})
		}
	}
}

// outerLevel reads a file, a namespace or a class.
func (p *cParser) outerLevel(s span, inClass bool) {
	p.depth++
	defer func() { p.depth-- }()
	for from := s.from; from < s.to && p.depth < deepest; {
		end := p.find(span{from, s.to}, ";", "{", "=")
		head := span{from, end}
		switch {
		case p.is(from, "public", "private", "protected") && p.is(from+1, ":"):
			from += 2
		case p.is(end, "=") && p.is(end-1, "operator"):
			from = p.next(p.find(span{end, s.to}, ";", "{"))
		case p.is(end, "{") && p.has(head, "("):
			p.function(head, end)
			from = p.next(end)
		case p.is(end, "{") && p.has(head, "class", "struct", "namespace", "union"):
			p.outerLevel(p.inside(end), !p.has(head, "namespace"))
			from = p.next(end)
		case p.is(end, "{") && (p.has(head, "enum", "interface") || head.size() <= 1):
			from = p.next(end)
		default:
			end = p.find(span{end, s.to}, ";")
			place := placeOfGlobal
			if inClass && p.Dialect != Java {
				place = placeOfMember
			}
			p.declaration(span{from, end}, s, place, context{})
			from = end + 1
		}
	}
}

func (p *cParser) function(head span, brace int) {
	if p.has(head, "constexpr") {
		return
	}
	c := context{function: span{head.from, p.next(brace)}}
	opener := p.find(head, "(")
	switch {
	case p.has(span{head.from, opener}, "void"):
		c.leave = "return"
	case p.is(opener-1, "main"):
		c.leave = "return 0"
	case p.has(span{head.from, opener}, "bool", "boolean"):
		c.leave = "return true"
	case p.has(span{head.from, opener}, "int"):
		c.leave = "return 1"
	}
	p.parameters(opener, c.function)
	p.block(brace, c)
}

// block reads the statements between braces, and notes the gaps round them.
func (p *cParser) block(brace int, c context) {
	s := p.inside(brace)
	previous := span{brace, brace + 1}
	for from := s.from; ; {
		end := from
		if from < s.to {
			end = p.statement(span{from, s.to}, span{s.from, s.to + 1}, c)
		}
		p.addGap(previous, span{from, min(end, s.to)}, c)
		if from >= s.to {
			return
		}
		previous = span{from, min(end, s.to)}
		from = end
	}
}

func (p *cParser) addGap(previous, following span, c context) {
	isAfterJump := p.is(previous.from, "return", "break", "continue", "goto", "throw")
	if isAfterJump || p.is(following.from, "case", "default") {
		return
	}
	g := gap{
		context:     c,
		offset:      p.end(previous),
		side:        After,
		token:       min(previous.to, len(p.tokens)-1),
		line:        p.tokens[previous.to-1].Line,
		near:        span{previous.to - 1, max(previous.to, following.to)},
		endsBlock:   following.size() <= 0,
		followsLoop: p.is(previous.from, "for", "while", "do") || p.isHeader(previous.from) && !p.is(previous.from, "if"),
		around:      [2]string{" ", ";"},
	}
	isCompound := g.followsLoop || p.is(previous.from, "if", "{", "switch")
	if !isCompound {
		g.before = previous
		g.near.from = previous.from
	}
	if p.is(following.from, "for", "while", "if") || p.isHeader(following.from) {
		g.near.to = p.next(following.from + 1)
	}
	p.gaps = append(p.gaps, g)
	p.addSite(&site{shape: gapShape, from: g.offset, to: g.offset})
}

// statement reads the one that a span begins with, and returns where that ends. scope is where its names are visible.
func (p *cParser) statement(s, scope span, c context) int {
	p.depth++
	defer func() { p.depth-- }()
	i := s.from
	switch {
	case i >= s.to || p.depth > deepest:
		return s.to
	case p.is(i, "{"):
		p.block(i, c)
		return p.next(i)
	case p.is(i, "if") && p.is(i+1, "("):
		return p.branch(s, c)
	case p.is(i, "for", "while") && p.is(i+1, "("):
		return p.loop(s, c)
	case p.is(i, "do"):
		return p.doLoop(s, c)
	case p.is(i, "try", "finally"):
		return p.attempt(s, c)
	case p.is(i, "case", "default"), p.isWord(i) && p.is(i+1, ":"):
		return p.find(s, ":", "->") + 1
	case p.isHeader(i): // switch, catch, or a macro for a loop
		return p.headed(s, c)
	}
	end := p.find(s, ";")
	p.simple(span{i, end}, scope, c)
	return end + 1
}

func (p *cParser) isHeader(i int) bool {
	after := p.next(i + 1)
	return p.isWord(i) && p.is(i+1, "(") && !p.is(i, "return") && (p.is(after, "{") || p.isWord(after))
}

func (p *cParser) attempt(s span, c context) int {
	end := p.statement(span{p.find(s, "{"), s.to}, s, c)
	for p.is(end, "catch", "finally") && end < s.to {
		end = p.next(p.find(span{end, s.to}, "{"))
	}
	return end
}

func (p *cParser) headed(s span, c context) int {
	counter := len(p.variables)
	isMacro := !p.is(s.from, "switch") && p.isWord(s.from+2)
	if isMacro {
		p.variables = append(p.variables, variable{name: p.at(s.from + 2), kind: "int", visible: s, family: s.from})
		c.inLoop = true
	}
	end := p.body(span{p.next(s.from + 1), s.to}, c, false)
	if isMacro {
		p.variables[counter].visible.to = end
	}
	return end
}

func (p *cParser) branch(s span, c context) int {
	body := span{p.next(s.from + 1), s.to}
	first := body.from
	if p.is(first, "{") {
		first++
	}
	p.addPiece(piece{span: p.inside(s.from + 1), role: condition, context: c, skips: p.is(first, "continue", "return")})
	end := p.body(body, c, true)
	if p.is(end, "else") && end < s.to {
		return p.body(span{end + 1, s.to}, c, true)
	}
	return end
}

// body reads what an if or a loop controls.
func (p *cParser) body(s span, c context, inBranch bool) int {
	c.inBranch = inBranch
	if p.is(s.from, ";") {
		t := p.tokens[s.from]
		p.structural = append(p.structural,
			&Edit{Kind: StraySemicolon, Line: t.Line, changes: []change{{from: t.Offset, to: t.End()}}})
	}
	pieces := len(p.pieces)
	end := p.statement(s, span{}, c)
	isBare := len(p.pieces) == pieces+1 && p.pieces[pieces].role == statement && p.pieces[pieces].from == s.from
	if isBare && end <= s.to && !p.is(s.from, "return", "break", "continue") {
		only := span{s.from, end}
		p.gaps = append(p.gaps, gap{
			context: c, offset: p.end(only), line: p.tokens[end-1].Line, near: only, before: only, endsBlock: true,
			token: s.from, side: After, around: [2]string{" ", "; }"}, opens: p.start(only),
		})
	}
	return min(end, s.to)
}

// simple reads a statement that is no more than an expression, a jump or a declaration.
func (p *cParser) simple(s, scope span, c context) {
	for i := s.from; i < s.to; i++ {
		opensLambda := p.is(i, "{") && p.find(p.inside(i), ";") < p.inside(i).to
		if opensLambda {
			p.declaration(span{s.from, p.find(s, "=")}, scope, placeOfMember, c)
			inner := context{function: c.function}
			if p.is(i-1, ")") {
				p.parameters(p.partner[i-1], p.inside(i))
			}
			p.block(i, inner)
			return
		}
	}
	if p.declaration(s, scope, placeOfLocal, c) || !p.is(s.to, ";") {
		return
	}
	p.addPiece(piece{span: s, role: statement, context: c})
}

var shapes = map[role]shape{statement: statementShape, condition: conditionShape, value: valueShape, step: stepShape}

// addPiece returns the piece's site, or nil if it is empty or cannot be put on one line.
func (p *cParser) addPiece(it piece) *site {
	if it.size() <= 0 || p.isInterrupted(it.span) {
		return nil
	}
	p.pieces = append(p.pieces, it)
	s := &site{shape: shapes[it.role], from: p.start(it.span), to: p.end(it.span)}
	if it.role == statement {
		s.to = p.tokens[it.to].End()
	}
	return p.addSite(s)
}

// isInterrupted reports whether a directive lies inside a span.
func (p *cParser) isInterrupted(s span) bool {
	for t := range lexer.Tokens(p.Dialect.syntax(), p.code[p.start(s):p.end(s)]) {
		if t.Text == "#" {
			return true
		}
	}
	return false
}
