package edit

import "example.com/mazejudge/judge/lexer"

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
		p.pythonReading(i)
		p.pythonLists(i)
	case Java:
		p.javaIdioms(it, i)
	default:
		p.takeFromFront(i)
		if p.is(it.from, "scanf") && p.is(i-1, ",") && p.isWord(i) {
			p.add(Reading, Likely, i, p.inserting(i, "&"))
		}
	}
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

func (p *proposer) pythonReading(i int) {
	isBareCall := p.is(i+1, "(") && p.is(i+2, ")")
	switch {
	case !isBareCall:
	case p.is(i, "split") && p.is(i-1, "."):
		p.add(Reading, Likely, i, p.replacing(one(i), "strip"))
		if p.is(i-4, "input") {
			p.add(CharacterOrNumber, Likely, i, p.inserting(i-4, "list(map(int, "), p.appending(i+2, "))"))
		}
	case p.is(i, "strip", "rstrip"):
		p.replace(Reading, Likely, i, "split")
	case p.is(i, "input", "readline") && !p.is(i+3, "."):
		p.add(Reading, Likely, i, p.appending(i+2, ".split()"))
		p.add(Reading, Possible, i, p.appending(i+2, ".strip()"))
	}
}

func (p *proposer) pythonLists(i int) {
	isLoopedOver := p.is(i-1, "in") && p.is(i+1, ":")
	isJoined := p.is(i-2, "join") && p.is(i+1, ")")
	switch {
	case p.is(i, "pop") && p.is(i+1, "(") && p.is(i+2, ")"):
		p.add(WrongEnd, Likely, i, p.appending(i+1, "0"))
	case p.is(i, "reverse", "pop", "popleft") && p.is(i-1, ".") && !p.is(i+1, "("):
		p.add(NotCalled, Likely, i, p.appending(i, "()"))
	case p.is(i, "print") && p.isKind(i+2, lexer.Quoted) && p.is(i+3, ","):
		p.add(Surplus, Likely, i, p.replacing(span{i + 2, i + 4}, ""))
	case p.is(i, "reversed", "sorted"):
		p.replace(Surplus, Possible, i, "list")
	case p.is(i, "[") && p.is(i+1, "[") && p.is(p.next(i), "*"):
		p.separateRows(i)
	case p.isName(i) && (isLoopedOver || isJoined):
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
