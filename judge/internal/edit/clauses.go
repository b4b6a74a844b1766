package edit

import (
	"slices"
	"strings"
)

// This file takes a clause out of a condition, or adds one.

// A clause is a test that a cell may be entered, and its opposite.
type clause struct {
	holds, fails string
	isOfAMark    bool
}

func comparing(left, operator, right string) clause {
	opposite := map[string]string{">=": "<", "<": ">=", "<=": ">", "==": "!=", "!=": "==", "not in": "in"}
	return clause{holds: left + " " + operator + " " + right, fails: left + " " + opposite[operator] + " " + right}
}

func (p *proposer) clauses(it piece) {
	s := it.span
	isReturned := it.role == statement && p.is(s.from, "return") && p.has(s, "&&", "||", "and", "or")
	if isReturned {
		s.from++
	} else if it.role != condition {
		return
	}
	and, or := p.spelt("&&"), p.spelt("||")
	parts := p.split(s, and, or)
	for n := 1; n < len(parts); n++ {
		p.add(Logic, Possible, parts[n].from, p.replacing(span{parts[n-1].to, parts[n].to}, ""))
		p.add(Logic, Possible, parts[n].from, p.replacing(span{parts[n-1].from, parts[n].from}, ""))
	}
	p.exchangeJoints(s, and, or)
	p.exchangeJoints(s, or, and)
	isOfALoop := p.is(s.from-1, ";", "while") || p.is(s.from-2, "while")
	if isOfALoop {
		return
	}
	// Such a condition is true of the cells that may not be entered.
	rejects := it.skips && p.find(s, and) == s.to || p.find(s, or) < s.to
	for _, cell := range p.cellsTested(it) {
		for _, c := range p.bounds(cell) {
			p.addClause(s, rejects, c, true)
		}
		for _, c := range p.lookups(cell, s.from) {
			p.addClause(s, rejects, c, false)
		}
	}
}

// exchangeJoints turns every && into ||, or the other way round.
func (p *proposer) exchangeJoints(s span, joint, other string) {
	changes, _ := p.uses(s, joint, other)
	if len(changes) > 1 {
		p.add(Logic, Likely, s.from, changes...)
	}
}

// cellsTested returns the cells in a condition or just after it.
func (p *proposer) cellsTested(it piece) [][2]string {
	const reach, most = 30, 2
	cells := p.cells(span{it.from, it.to + reach})
	return cells[:min(len(cells), most)]
}

// addClause puts a test of bounds first, and any other last.
func (p *proposer) addClause(s span, rejects bool, c clause, comesFirst bool) {
	joint, text := " "+p.spelt("&&")+" ", c.holds
	if rejects {
		joint, text = " "+p.spelt("||")+" ", c.fails
	}
	switch {
	case comesFirst:
		p.add(MissingTest, Possible, s.from, p.inserting(s.from, text+joint))
	case c.isOfAMark:
		p.add(MissingTest, Likely, s.from, p.appending(s.to-1, joint+text))
	default:
		p.add(MissingTest, Possible, s.from, p.appending(s.to-1, joint+text))
	}
}

// bounds returns the tests that keep a cell inside the grid: one at a time, two at a time, and all.
func (p *proposer) bounds(cell [2]string) (tests []clause) {
	for _, way := range [][2]string{{"0", "<"}, {"1", "<="}} {
		var low [2]clause
		var high [2][]clause
		for side, coordinate := range cell {
			low[side] = comparing(coordinate, ">=", way[0])
			tests = append(tests, low[side])
			for _, size := range p.sizes {
				top := comparing(coordinate, way[1], size)
				high[side] = append(high[side], top)
				tests = append(tests, top, p.all(low[side], top))
			}
		}
		tests = append(tests, p.all(low[0], low[1]))
		for a, ofRow := range high[0] {
			for b, ofColumn := range high[1] {
				if a != b {
					tests = append(tests, p.all(ofRow, ofColumn), p.all(low[0], low[1], ofRow, ofColumn))
				}
			}
		}
	}
	return tests
}

func (f *file) all(tests ...clause) clause {
	var holds, fails []string
	for _, c := range tests {
		holds = append(holds, c.holds)
		fails = append(fails, c.fails)
	}
	return clause{holds: strings.Join(holds, " "+f.spelt("&&")+" "), fails: strings.Join(fails, " "+f.spelt("||")+" ")}
}

// lookups returns the tests that a cell is free, or not yet seen.
func (p *proposer) lookups(cell [2]string, at int) (tests []clause) {
	for _, t := range p.grids {
		if t.form != bySubscripts {
			tests = append(tests, comparing(tuple(cell), "not in", t.name))
			continue
		}
		held := p.elementIn(t, at)
		if held == truths || held == unknown {
			tests = append(tests, clause{holds: p.spelt("!") + t.at(cell), fails: t.at(cell), isOfAMark: held == truths})
		}
		for _, other := range p.valuesFor(t, held) {
			tests = append(tests, comparing(t.at(cell), "==", other), comparing(t.at(cell), "!=", other))
		}
	}
	return tests
}

// valuesFor returns the constants that a table may hold.
func (p *proposer) valuesFor(t *table, held element) []string {
	values := slices.Clone(t.tested)
	var symbols []string
	for _, symbol := range p.terms.Symbols[:min(2, len(p.terms.Symbols))] {
		if len(symbol) == 1 && symbol != "'" && symbol != `\` {
			symbols = append(symbols, "'"+symbol+"'")
		}
	}
	switch held {
	case numbers:
		values = append(values, "0", "1", "-1")
	case characters:
		values = slices.Concat(values, symbols, []string{"0"})
	case unknown:
		values = slices.Concat(values, symbols, []string{"0", "1", "-1"})
	}
	if p.Dialect == Python {
		values = append(values, "None")
	}
	if p.Dialect == Java && held == others {
		values = append(values, "null")
	}
	return values
}
