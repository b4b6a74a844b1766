package edit

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/mazejudge/judge/lexer"
)

// These bound the work on one file. A program of 200 lines needs about a tenth of each.
const (
	mostEdits = 20_000
	mostLooks = 30_000_000
)

// A proposer gathers the edits of one file.
type proposer struct {
	*file
	terms Terms
	pairs []pair
	grids []*table
	sizes []string
	edits []*Edit
	known map[string]*Edit
	names map[string]bool // of the file's variables
}

func propose(f *file, terms Terms) []*Edit {
	p := &proposer{file: f, terms: terms, known: map[string]*Edit{}, names: map[string]bool{}}
	for _, v := range f.variables {
		p.names[v.name] = true
	}
	p.findPairs()
	p.grids = p.findTables()
	p.sizes = p.sizeNames()
	for _, e := range f.structural {
		p.keep(e)
	}
	for _, it := range f.pieces {
		if p.isFull() {
			break
		}
		for i := it.from; i < it.to && !p.isFull(); i++ {
			p.operators(it, i)
			p.literals(it, i)
			p.otherNames(it, i)
			p.idioms(it, i)
			p.offByOne(it, i)
		}
		p.otherPairs(it)
		p.wholePiece(it)
		p.clauses(it)
	}
	for _, g := range f.gaps {
		if !p.isFull() {
			p.additions(g)
		}
	}
	p.tables()
	p.declarations()
	return p.edits
}

func (p *proposer) isFull() bool { return len(p.edits) >= mostEdits || p.looks >= mostLooks }

// replacing returns the change that puts text in place of some tokens.
func (f *file) replacing(s span, text string) change {
	return change{from: f.start(s), to: f.end(s), text: text}
}

func one(i int) span { return span{i, i + 1} }

func (f *file) inserting(before int, text string) change {
	return change{from: f.tokens[before].Offset, to: f.tokens[before].Offset, text: text}
}

func (f *file) appending(after int, text string) change {
	return change{from: f.tokens[after].End(), to: f.tokens[after].End(), text: text}
}

// replace proposes each of some texts in place of a token.
func (p *proposer) replace(kind Kind, tier Tier, i int, texts ...string) {
	for _, text := range texts {
		if text != p.at(i) {
			p.add(kind, tier, i, p.replacing(one(i), text))
		}
	}
}

// add proposes an edit at a token, unless it uses a variable that cannot be seen from there.
func (p *proposer) add(kind Kind, tier Tier, at int, changes ...change) {
	if p.canSee(at, changes) {
		p.keep(&Edit{Kind: kind, Tier: tier, Line: p.tokens[at].Line, changes: changes})
	}
}

func (p *proposer) canSee(at int, changes []change) bool {
	for _, c := range changes {
		isMember := c.from > 0 && (p.text[c.from-1] == '.' || c.from > 1 && p.text[c.from-2:c.from] == "->")
		for t := range lexer.Tokens(p.Dialect.syntax(), c.text) {
			if !isMember && p.names[t.Text] && p.variableAt(t.Text, at) == nil {
				return false
			}
			isMember = t.Text == "." || t.Text == "->"
		}
	}
	return true
}

// keep adds an edit to the list, once.
func (p *proposer) keep(e *Edit) {
	p.looks += len(p.ownSites)/8 + 10*len(e.changes)
	if len(e.changes) == 0 || p.isFull() {
		return
	}
	slices.SortStableFunc(e.changes, func(a, b change) int { return cmp.Compare(a.from, b.from) })
	for i := 1; i < len(e.changes); i++ {
		if e.changes[i].from < e.changes[i-1].to {
			return
		}
	}
	identity := fmt.Sprint(e.changes)
	same := p.known[identity]
	if same != nil {
		same.Tier = min(same.Tier, e.Tier)
		return
	}
	p.known[identity] = e
	e.File = p.name
	e.sites = p.sitesOf(e)
	p.edits = append(p.edits, e)
}

// spelt returns an operator or a constant of C as the dialect has it.
func (f *file) spelt(inC string) string {
	inPython := map[string]string{"&&": "and", "||": "or", "!": "not ", "true": "True", "false": "False"}
	switch {
	case f.Dialect == Python:
		return inPython[inC]
	case f.Dialect == C && inC == "true":
		return "1"
	case f.Dialect == C && inC == "false":
		return "0"
	}
	return inC
}
