package edit

import (
	"slices"
	"strings"

	"example.com/mazejudge/judge/lexer"
)

// A pythonLine is a logical line, which may go on over several of the text.
type pythonLine struct {
	span
	indent string
}

// A pythonBlock is one that is still open.
type pythonBlock struct {
	indent string // of its header
	context
}

func parsePython(f *file) {
	lines := f.logicalLines()
	whole := context{function: span{0, len(f.tokens)}, leave: "raise SystemExit"}
	var open []pythonBlock
	for n, line := range lines {
		followsLoop := false
		for len(open) > 0 && len(open[len(open)-1].indent) >= len(line.indent) {
			followsLoop = open[len(open)-1].inLoop
			open = open[:len(open)-1]
		}
		c := whole
		if len(open) > 0 {
			c = open[len(open)-1].context
		}
		f.gapBefore(lines, n, c, followsLoop)
		f.proposeIndents(lines, n, open)
		rest := line.span
		colon := f.find(line.span, ":")
		if f.is(line.from, "if", "elif", "else", "while", "for", "def", "class", "try", "except", "finally", "with") {
			c = f.header(span{line.from, colon}, blockOf(lines, n), c)
			open = append(open, pythonBlock{indent: line.indent, context: c})
			rest.from = colon + 1
		}
		endsBlock := n+1 == len(lines) || len(lines[n+1].indent) < len(line.indent) || rest.from > line.from
		f.simpleLine(rest, c, endsBlock)
	}
}

func (f *file) logicalLines() (lines []pythonLine) {
	for from := 0; from < len(f.tokens); {
		to := f.next(from)
		for to < len(f.tokens) && f.goesOn(to) {
			to = f.next(to)
		}
		offset := f.tokens[from].Offset
		indent := f.text[strings.LastIndexByte(f.text[:offset], '\n')+1 : offset]
		lines = append(lines, pythonLine{span: span{from, min(to, len(f.tokens))}, indent: indent})
		from = to
	}
	return lines
}

// goesOn reports whether a token is on the same logical line as the one before.
func (f *file) goesOn(i int) bool {
	between := f.text[f.tokens[i-1].End():f.tokens[i].Offset]
	return !strings.Contains(between, "\n") || f.is(i-1, `\`)
}

// blockOf returns the tokens of a line, and of the deeper lines that follow it.
func blockOf(lines []pythonLine, n int) span {
	return span{lines[n].from, lines[lastOfBlock(lines, n)].to}
}

func lastOfBlock(lines []pythonLine, n int) int {
	last := n
	for last+1 < len(lines) && len(lines[last+1].indent) > len(lines[n].indent) {
		last++
	}
	return last
}

// header reads what stands before a colon, and returns the context of the body.
func (f *file) header(s, block span, c context) context {
	keyword := f.at(s.from)
	rest := span{s.from + 1, s.to}
	c.inBranch = keyword == "if" || keyword == "elif" || keyword == "else"
	switch keyword {
	case "if", "elif":
		if keyword == "elif" {
			plain := f.replacing(one(s.from), "if")
			f.structural = append(f.structural, &Edit{Kind: Logic, Line: f.tokens[s.from].Line, changes: []change{plain}})
		}
		f.addPythonPiece(piece{span: rest, role: condition, context: c, skips: f.is(s.to+1, "continue", "return")})
	case "while":
		c.inLoop = true
		f.addPythonPiece(piece{span: rest, role: condition, context: c})
		f.addPythonLoop(s.from)
	case "for":
		c.inLoop = true
		in := f.find(rest, "in")
		f.targets(span{rest.from, in}, c)
		f.addPythonPiece(piece{span: rest, role: value, context: c})
		if !f.is(in+1, "range") {
			f.addPythonLoop(s.from)
		}
	case "def":
		c = context{function: block, leave: "return"}
		f.targets(span{s.from + 2, s.to}, c)
	}
	return c
}

func (f *file) addPythonLoop(keyword int) {
	line := f.tokens[keyword].Line
	f.loops = append(f.loops, loop{line: line, site: &site{number: line}})
}

func (f *file) addPythonPiece(it piece) {
	if it.size() > 0 {
		f.pieces = append(f.pieces, it)
	}
}

// targets notes the names that are given values.
func (f *file) targets(s span, c context) {
	for i := s.from; i < s.to; i++ {
		if f.is(i, "[") && (f.isWord(i-1) || f.is(i-1, "]")) && i > s.from {
			i = f.partner[i]
		} else if f.isName(i) && !f.is(i+1, "[", ".") && f.variableAt(f.at(i), i) == nil {
			f.variables = append(f.variables, variable{name: f.at(i), visible: c.function, family: s.from})
		}
	}
}

func (f *file) simpleLine(s span, c context, endsBlock bool) {
	parts := f.split(s, ";")
	for n, part := range parts {
		if f.is(part.from, "import", "from", "global", "nonlocal", "pass", "@") {
			continue
		}
		sides := f.split(part, "=")
		for _, side := range sides[:max(0, len(sides)-1)] {
			f.targets(side, c)
		}
		f.addPythonPiece(piece{span: part, role: statement, context: c})
		isLast := n == len(parts)-1
		hasNoOtherGap := !isLast || endsBlock
		if hasNoOtherGap && !f.is(part.from, "return", "break", "continue") {
			f.gaps = append(f.gaps, gap{
				context: c, offset: f.end(part), line: f.tokens[part.from].Line, near: s, before: part,
				token: part.from, side: After, endsBlock: isLast, around: [2]string{"; ", ""},
			})
		}
	}
}

func (f *file) gapBefore(lines []pythonLine, n int, c context, followsLoop bool) {
	line := lines[n]
	if n == 0 || f.is(line.from, "elif", "else", "except", "finally", "import", "from", "def", "class") {
		return
	}
	g := gap{
		context: c, offset: f.start(line.span), line: f.tokens[line.from].Line, near: line.span,
		token: line.from, side: Before, followsLoop: followsLoop, around: [2]string{"", "\n" + line.indent},
	}
	previous := lines[n-1]
	if len(previous.indent) <= len(line.indent) {
		g.near.from = previous.from
	}
	if previous.indent == line.indent && !followsLoop {
		g.before = previous.span
		g.side = After
		g.line = f.tokens[previous.from].Line
	}
	f.gaps = append(f.gaps, g)
}

// proposeIndents moves a statement into the block before it, or out of the block that it ends.
func (f *file) proposeIndents(lines []pythonLine, n int, open []pythonBlock) {
	line := lines[n]
	if n == 0 || f.is(line.from, "def", "class", "elif") {
		return
	}
	last := lastOfBlock(lines, n)
	var indents []string
	for before := n - 1; before >= 0 && len(lines[before].indent) > len(line.indent); before-- {
		indents = append(indents, lines[before].indent)
	}
	endsBlock := last+1 == len(lines) || len(lines[last+1].indent) < len(line.indent)
	if endsBlock && len(open) > 0 {
		indents = append(indents, open[len(open)-1].indent)
	}
	for _, indent := range slices.Compact(slices.Sorted(slices.Values(indents))) {
		e := &Edit{Kind: Indentation, Line: f.tokens[line.from].Line}
		for _, moved := range lines[n : last+1] {
			from := f.start(moved.span) - len(moved.indent)
			e.changes = append(e.changes, change{from: from, to: from + len(line.indent), text: indent})
		}
		f.structural = append(f.structural, e)
	}
}

// withFieldsOpened cuts each f-string into its text and the tokens of its fields, which stay between braces.
func withFieldsOpened(tokens []lexer.Token) (opened []lexer.Token) {
	for i, t := range tokens {
		isFormatted := t.Kind == lexer.Quoted && i > 0 && tokens[i-1].Text == "f" && tokens[i-1].End() == t.Offset
		if !isFormatted || strings.Contains(t.Text, "{{") || strings.Contains(t.Text, "\n") {
			opened = append(opened, t)
			continue
		}
		for {
			from, to := strings.IndexByte(t.Text, '{'), strings.IndexByte(t.Text, '}')
			if from < 0 || to < from {
				break
			}
			opened = append(opened, lexer.Token{Kind: lexer.Comment, Text: t.Text[:from], Offset: t.Offset, Line: t.Line})
			for inner := range lexer.Tokens("python", t.Text[from:to+1]) {
				inner.Offset += t.Offset + from
				inner.Line = t.Line
				opened = append(opened, inner)
			}
			t.Offset += to + 1
			t.Text = t.Text[to+1:]
		}
		t.Kind = lexer.Comment // so that it is not taken for a whole string
		opened = append(opened, t)
	}
	return opened
}
