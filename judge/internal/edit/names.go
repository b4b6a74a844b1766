package edit

import (
	"slices"
	"strings"
)

// This file proposes one variable in place of another, and one cell in place of another.

// twinParts turn one name of a pair into the other, as nx into ny.
var twinParts = [][2]string{
	{"x", "y"}, {"r", "c"}, {"i", "j"}, {"n", "m"}, {"h", "w"}, {"a", "b"}, {"u", "v"}, {"1", "2"}, {"row", "col"},
	{"rows", "columns"}, {"row", "column"}, {"height", "width"}, {"first", "second"}, {"head", "tail"}, {"front", "rear"},
	{"h", "t"},
}

// endParts turn a name for the start into one for the exit.
var endParts = [][2]string{
	{"s", "e"}, {"s", "t"}, {"s", "g"}, {"s", "f"}, {"start", "end"}, {"start", "goal"}, {"start", "exit"},
	{"start", "finish"}, {"start", "target"}, {"src", "dst"}, {"cur", "next"}, {"cur", "nxt"},
}

// differBy reports whether two names are the same but for one of some parts, at one end.
func differBy(parts [][2]string, a, b string) bool {
	a, b = strings.ToLower(a), strings.ToLower(b)
	turns := func(a, b string, part [2]string) bool {
		stem, isPrefix := strings.CutPrefix(a, part[0])
		if isPrefix && b == part[1]+stem {
			return true
		}
		stem, isSuffix := strings.CutSuffix(a, part[0])
		return isSuffix && b == stem+part[1]
	}
	return slices.ContainsFunc(parts, func(part [2]string) bool { return turns(a, b, part) || turns(b, a, part) })
}

// areAkin reports whether one name is the other with something added, as x and nx, or they differ in one letter.
func areAkin(a, b string) bool {
	a, b = strings.ToLower(a), strings.ToLower(b)
	if len(a) > len(b) {
		a, b = b, a
	}
	if len(a) < len(b) {
		return strings.HasSuffix(b, a) || strings.HasPrefix(b, a)
	}
	return len(a) > 1 && (a[1:] == b[1:] || a[:len(a)-1] == b[:len(a)-1])
}

// kinship says how likely it is that one variable was written for another.
func kinship(v, other *variable) (tier Tier, areKin bool) {
	isKnown := v.kind != "" && other.kind != "" && v.kind != "auto" && other.kind != "auto"
	switch {
	case v.name == other.name:
		return 0, false
	case isKnown && v.kind != other.kind:
		return Unlikely, isTableOfNumbers(v.kind) && isTableOfNumbers(other.kind)
	case !isKnown && containsAny(v.kind+other.kind, "[]", "<"):
		return 0, false
	case differBy(twinParts, v.name, other.name):
		return Likely, true
	case differBy(endParts, v.name, other.name), areAkin(v.name, other.name):
		return Possible, true
	}
	hasRareType := isKnown && v.kind != "int"
	areLetters := len(v.name) == 1 && len(other.name) == 1 && v.kind == other.kind
	return Unlikely, v.family == other.family || areLetters || hasRareType
}

func isTableOfNumbers(kind string) bool {
	return slices.Contains([]string{"int[][]", "bool[][]", "char[][]"}, kind)
}

func (p *proposer) otherNames(it piece, i int) {
	if p.isWord(i) && p.is(i-1, ".", "->") && !p.is(i+1, "(") {
		p.otherMembers(it, i)
		return
	}
	v := p.variableAt(p.at(i), i)
	if v == nil || !p.isName(i) || p.isSetInJava(it, i) {
		return
	}
	for n := range p.variables {
		other := &p.variables[n]
		tier, areKin := kinship(v, other)
		if !areKin || !other.visible.holds(i) || p.isFull() {
			continue
		}
		p.replace(WrongName, tier, i, other.name)
		if tier < Unlikely {
			p.exchange(tier, p.lineOf(i), v.name, other.name)
			p.rename(tier, p.lineOf(i), v.name, other.name)
		}
	}
}

// isSetInJava finds the variable that a statement assigns. Java may refuse a later line if that is changed.
func (p *proposer) isSetInJava(it piece, i int) bool {
	return p.Dialect == Java && i == it.from && p.is(i+1, "=")
}

func (p *proposer) otherMembers(it piece, i int) {
	var tried []string
	for other := range p.tokens {
		name := p.at(other)
		isTwin := p.is(other-1, ".", "->") && differBy(twinParts, p.at(i), name)
		if isTwin && !slices.Contains(tried, name) {
			tried = append(tried, name)
			p.replace(WrongName, Likely, i, name)
			p.exchange(Likely, it.span, p.at(i), name)
		}
	}
}

// lineOf returns the tokens on the same line as one.
func (f *file) lineOf(i int) span {
	s := one(i)
	for s.from > 0 && f.tokens[s.from-1].Line == f.tokens[i].Line {
		s.from--
	}
	for s.to < len(f.tokens) && f.tokens[s.to].Line == f.tokens[i].Line {
		s.to++
	}
	return s
}

// uses returns the changes that put one name for each use of another, in the pieces that begin in a span.
func (p *proposer) uses(s span, name, other string) (changes []change, last int) {
	p.looks += len(p.pieces) / 8
	for _, it := range p.pieces {
		for i := max(it.from, s.from); i < min(it.to, s.to); i++ {
			if p.is(i, name) {
				changes = append(changes, p.replacing(one(i), other))
				last = i
			}
		}
	}
	return changes, last
}

// exchange proposes that two names take each other's places.
func (p *proposer) exchange(tier Tier, s span, a, b string) {
	forA, last := p.uses(s, a, b)
	forB, _ := p.uses(s, b, a)
	if len(forA) > 0 && len(forB) > 0 {
		p.add(WrongOrder, tier, last, slices.Concat(forA, forB)...)
	}
}

// rename proposes one name for every use of another.
func (p *proposer) rename(tier Tier, s span, name, other string) {
	changes, last := p.uses(s, name, other)
	if len(changes) > 1 {
		p.add(WrongName, max(tier, Possible), last, changes...)
	}
}

// A pair is two expressions that may name a cell, as in [r][c] or (r, c).
type pair struct {
	first, second span
	isSubscript   bool
}

func (f *file) textsOf(p pair) [2]string { return [2]string{f.written(p.first), f.written(p.second)} }

// findPairs notes the pairs of the whole file.
func (p *proposer) findPairs() {
	const longest = 9
	isOperand := func(s span) bool {
		return s.size() > 0 && s.size() <= longest && !p.has(s, "=", "++", "--", ":", "for", "(") && p.typeless(s)
	}
	for i := range p.tokens {
		var found []pair
		switch {
		case p.is(i, "[") && p.is(p.next(i), "[") && !p.is(i-1, "]"):
			found = []pair{{first: p.inside(i), second: p.inside(p.next(i)), isSubscript: true}}
		case p.is(i, "(", "{", "[") && p.inside(i).size() < 8*longest:
			parts := p.split(p.inside(i), ",")
			for n := 1; n < len(parts); n++ {
				found = append(found, pair{first: parts[n-1], second: parts[n]})
			}
		}
		for _, it := range found {
			if isOperand(it.first) && isOperand(it.second) && p.looksLikeACell(it) {
				p.pairs = append(p.pairs, it)
			}
		}
	}
}

// typeless is false for a parameter such as "int r".
func (f *file) typeless(s span) bool {
	return !f.isWord(s.from) || !f.isWord(s.from+1) || s.size() == 1
}

// looksLikeACell is true of two expressions of much the same shape.
func (p *proposer) looksLikeACell(it pair) bool {
	a, b := it.first, it.second
	hasNames := p.isWord(a.from) && p.isWord(b.from) && !p.is(a.from, "int", "str")
	sameShape := a.size() == b.size() || p.has(a, "+", "-") != p.has(b, "+", "-")
	isZero := it.isSubscript && p.written(a) == p.written(b)
	return isZero || hasNames && (sameShape || it.isSubscript)
}

// cells returns the first few different pairs in a span.
func (p *proposer) cells(s span) (cells [][2]string) {
	const most = 12
	p.looks += len(p.pairs) / 8
	for _, it := range p.pairs {
		if s.holds(it.first.from) && len(cells) < most && !slices.Contains(cells, p.textsOf(it)) {
			cells = append(cells, p.textsOf(it))
		}
	}
	return cells
}

func (p *proposer) otherPairs(it piece) {
	cells := p.cells(it.function)
	for _, here := range p.pairs {
		if !it.holds(here.first.from) || p.isFull() {
			continue
		}
		own := p.textsOf(here)
		put := func(kind Kind, tier Tier, first, second string) {
			if [2]string{first, second} != own {
				p.add(kind, tier, here.first.from, p.replacing(here.first, first), p.replacing(here.second, second))
			}
		}
		put(WrongOrder, Likely, own[1], own[0])
		for _, other := range cells {
			put(WrongName, Possible, other[0], other[1])
		}
		put(OffByOne, Possible, own[0]+" + 1", own[1]+" + 1")
		put(OffByOne, Possible, own[0]+" - 1", own[1]+" - 1")
	}
}
