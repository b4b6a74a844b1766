package edit

import (
	"slices"
	"strconv"

	"example.com/mazejudge/judge/lexer"
)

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
