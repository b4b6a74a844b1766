package edit

import (
	"slices"
	"strconv"

	"example.com/mazejudge/judge/lexer"
)

// This file proposes edits that know a library, or a habit of one language.

// otherEnds are the methods that work on the other end of a queue.
var otherEnds = map[Dialect]map[string][]string{
	CPlusPlus: {
		"back": {"front"}, "front": {"back"}, "pop_back": {"pop_front"}, "pop_front": {"pop_back"},
		"push_front": {"push_back"}, "push_back": {"push_front"}, "emplace_front": {"emplace_back"},
	},
	Java: {
		"push": {"add"}, "addFirst": {"addLast"}, "offerFirst": {"offerLast"}, "addLast": {"addFirst"}, "add": {"push"},
		"pollLast": {"pollFirst"}, "removeLast": {"removeFirst"}, "peek": {"poll"}, "peekFirst": {"pollFirst"},
		"element": {"remove"}, "getFirst": {"removeFirst"},
	},
	Python: {"appendleft": {"append"}, "append": {"appendleft"}, "pop": {"popleft"}, "extend": {"append"}},
}

func (p *proposer) idioms(it piece, i int) {
	if p.is(i-1, ".") && p.is(i+1, "(") {
		p.replace(WrongEnd, Likely, i, otherEnds[p.Dialect][p.at(i)]...)
	}
	switch p.Dialect {
	case Python:
		p.pythonIdioms(i)
	case Java:
		p.javaIdioms(it, i)
	default:
		p.takeFromFront(i)
		if p.is(it.from, "scanf") && p.is(i-1, ",") && p.isWord(i) {
			p.add(Reading, Likely, i, p.inserting(i, "&"))
		}
	}
	p.offByOne(it, i)
}

func (p *proposer) javaIdioms(it piece, i int) {
	if p.is(i, "nextLine") {
		p.replace(Reading, Likely, i, "next")
	}
	assignsToItself := i == it.from && it.size() == 3 && p.is(i+1, "=") && p.is(i+2, p.at(i))
	if assignsToItself {
		p.add(WrongName, Likely, i, p.inserting(i, "this."))
	}
}

// takeFromFront mends q.back() and the q.pop_back() after it together.
func (p *proposer) takeFromFront(i int) {
	const reach = 40
	if !p.is(i, "back") {
		return
	}
	for later := i; later < i+reach; later++ {
		if p.is(later, "pop_back") {
			p.add(WrongEnd, Likely, i, p.replacing(one(i), "front"), p.replacing(one(later), "pop_front"))
			return
		}
	}
}

func (p *proposer) pythonIdioms(i int) {
	isBareCall := p.is(i+1, "(") && p.is(i+2, ")")
	switch {
	case p.is(i, "pop") && isBareCall:
		p.add(WrongEnd, Likely, i, p.appending(i+1, "0"))
	case p.is(i, "split") && isBareCall && p.is(i-1, "."):
		p.add(Reading, Likely, i, p.replacing(one(i), "strip"))
		if p.is(i-4, "input") {
			p.add(CharacterOrNumber, Likely, i, p.inserting(i-4, "list(map(int, "), p.appending(i+2, "))"))
		}
	case p.is(i, "strip", "rstrip") && isBareCall:
		p.replace(Reading, Likely, i, "split")
	case p.is(i, "input", "readline") && isBareCall && !p.is(i+3, "."):
		p.add(Reading, Likely, i, p.appending(i+2, ".split()"))
		p.add(Reading, Possible, i, p.appending(i+2, ".strip()"))
	case p.is(i, "reverse", "pop", "popleft") && p.is(i-1, ".") && !p.is(i+1, "("):
		p.add(NotCalled, Likely, i, p.appending(i, "()"))
	case p.is(i, "print") && p.isKind(i+2, lexer.Quoted) && p.is(i+3, ","):
		p.add(Surplus, Likely, i, p.replacing(span{i + 2, i + 4}, ""))
	case p.is(i, "reversed", "sorted"):
		p.replace(Surplus, Possible, i, "list")
	case p.is(i, "[") && p.is(i+1, "[") && p.is(p.next(i), "*"):
		p.separateRows(i)
	case p.isName(i) && (p.is(i-1, "in") && p.is(i+1, ":") || p.is(i-2, "join") && p.is(i+1, ")")):
		p.add(MissingReversal, Likely, i, p.appending(i, "[::-1]"))
		p.add(OffByOne, Possible, i, p.appending(i, "[1:]"))
	}
}

// separateRows turns [[0] * m] * n into a list for each row.
func (p *proposer) separateRows(opener int) {
	count := span{p.next(opener) + 1, p.next(p.next(opener) + 1)}
	if count.to <= len(p.tokens) {
		tail := span{p.partner[opener], count.to}
		p.add(SharedRows, Likely, opener, p.replacing(tail, " for _ in range("+p.written(count)+")]"))
	}
}

// offByOne adds 1 to an operand, or takes it away, where it stands alone.
func (p *proposer) offByOne(it piece, i int) {
	from := p.operandEndingAt(i)
	if from < it.from || !p.isNumeric(span{from, i + 1}) {
		return
	}
	isCompared := p.is(from-1, "==", "!=", "<", "<=", ">", ">=")
	isAlone := (from == it.from && it.role == value || p.is(from-1, "=", "(", "[", "{", ",", "<<", "return") || isCompared) &&
		(i+1 == it.to || p.is(i+1, ")", "]", "}", ",", "<<", "&&", "||", "and", "or"))
	if !isAlone {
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
			if from := p.operandEndingAt(i - 1); from > it.from && p.is(from-1, "+") {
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

// declarations proposes edits of sizes and types. Each needs a build of its own.
func (p *proposer) declarations() {
	all := slices.Concat(append([][]lexer.Token{p.tokens}, p.directives...)...)
	sizes := map[string][]change{}
	var firsts []lexer.Token
	for _, t := range all {
		n, err := strconv.Atoi(t.Text)
		if err != nil || n < 10 || n > 2_000_000 {
			continue
		}
		if sizes[t.Text] == nil {
			firsts = append(firsts, t)
		}
		sizes[t.Text] = append(sizes[t.Text], change{from: t.Offset, to: t.End(), text: strconv.Itoa(bigger(n))})
	}
	for _, t := range firsts {
		p.keep(&Edit{Kind: TooSmall, Tier: Possible, Line: t.Line, changes: sizes[t.Text]})
	}
	var toQueue []change
	for i := range p.tokens {
		switch {
		case p.Dialect == Python:
		case p.is(i, "short") && p.is(i+1, "int"):
			p.replace(TooNarrow, Possible, i, "")
		case p.is(i, "short", "char", "byte") && p.is(i+2, "["):
			p.replace(TooNarrow, Possible, i, "int")
		case p.is(i, "stack") && p.is(i+1, "<") && toQueue == nil:
			toQueue = p.queueInPlaceOf(i)
			p.add(WrongEnd, Likely, i, toQueue...)
		}
	}
}

// bigger stays within memory even where the size is the side of a grid.
func bigger(size int) int {
	if size < 300 {
		return 10 * size
	}
	return 3 * size
}

// queueInPlaceOf changes the type of one stack, and its uses of top.
func (p *proposer) queueInPlaceOf(stack int) []change {
	name := p.at(p.find(span{stack, len(p.tokens)}, ";") - 1)
	changes := []change{p.replacing(one(stack), "queue")}
	for i := stack; i < len(p.tokens); i++ {
		if p.is(i, "top") && p.is(i-2, name) {
			changes = append(changes, p.replacing(one(i), "front"))
		}
	}
	return changes
}
