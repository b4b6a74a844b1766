package edit

import (
	"slices"
	"strconv"

	"example.com/mazejudge/judge/lexer"
)

// declarations proposes edits of sizes and types. Each needs a build of its own.
func (p *proposer) declarations() {
	p.biggerSizes()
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

// biggerSizes raises a number on one line, and failing that wherever it stands.
func (p *proposer) biggerSizes() {
	var onOneLine, everywhere []*Edit
	raise := func(edits []*Edit, t lexer.Token, to int, isSame func(*Edit) bool) []*Edit {
		at := slices.IndexFunc(edits, isSame)
		if at < 0 {
			at = len(edits)
			edits = append(edits, &Edit{Kind: TooSmall, Tier: Possible, Line: t.Line})
		}
		edits[at].changes = append(edits[at].changes, change{from: t.Offset, to: t.End(), text: strconv.Itoa(to)})
		return edits
	}
	const mostSizes = 50
	for _, t := range slices.Concat(append(slices.Clone(p.directives), p.tokens)...) {
		n, err := strconv.Atoi(t.Text)
		if err != nil || n < 10 || n > 2_000_000 || len(onOneLine) == mostSizes {
			continue
		}
		hasIt := func(e *Edit) bool { return e.changes[0].text == strconv.Itoa(bigger(n)) }
		onOneLine = raise(onOneLine, t, bigger(n), func(e *Edit) bool { return e.Line == t.Line && hasIt(e) })
		everywhere = raise(everywhere, t, bigger(n), hasIt)
	}
	for _, e := range slices.Concat(onOneLine, everywhere) {
		p.keep(e)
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
