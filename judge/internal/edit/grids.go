package edit

import (
	"slices"
	"strings"
)

// This file finds the variables that hold something for each cell.

func containsAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

// dimensionsLeft returns how many more subscripts an operand could take.
func (p *proposer) dimensionsLeft(v *variable, operand span) int {
	left := strings.Count(v.kind, "[]") + strings.Count(v.kind, "vector<")
	for i := operand.from; i < operand.to; i = p.next(i) {
		if p.is(i, "[") {
			left--
		}
	}
	return left
}

// A table is a variable that is used with a cell for its index.
type table struct {
	name string
	form tableForm
	// given are the values that it is given, and tested are those that it is compared with.
	given, tested []string
	isSetInLoop   bool
}

type tableForm int

const (
	bySubscripts tableForm = iota // t[r][c]
	byKey                         // t[(r, c)], in Python
	asSet                         // (r, c) in t, in Python
)

func (t *table) at(cell [2]string) string {
	if t.form == bySubscripts {
		return t.name + "[" + cell[0] + "][" + cell[1] + "]"
	}
	return t.name + "[" + tuple(cell) + "]"
}

func tuple(cell [2]string) string { return "(" + cell[0] + ", " + cell[1] + ")" }

func (p *proposer) findTables() (tables []*table) {
	named := func(name string, form tableForm) *table {
		at := slices.IndexFunc(tables, func(t *table) bool { return t.name == name })
		if at >= 0 {
			tables[at].form = min(tables[at].form, form)
			return tables[at]
		}
		tables = append(tables, &table{name: name, form: form})
		return tables[len(tables)-1]
	}
	for _, it := range p.pieces {
		for i := it.from; i < it.to; i++ {
			switch {
			case !p.isName(i) || !p.names[p.at(i)]:
			case p.is(i+1, "[") && p.is(p.next(i+1), "["):
				p.noteUse(named(p.at(i), bySubscripts), it, p.next(p.next(i+1)))
			case p.Dialect != Python:
			case p.is(i+1, "[") && (p.has(p.inside(i+1), ",") || p.isDictionary(p.at(i))):
				p.noteUse(named(p.at(i), byKey), it, p.next(i+1))
			case p.is(i-1, "in") && it.role == condition, p.is(i+2, "add", "set") && p.is(i+1, ".", "="):
				named(p.at(i), asSet)
			}
		}
	}
	for _, v := range p.variables {
		if strings.Count(v.kind, "[]")+strings.Count(v.kind, "vector<") == 2 && !v.isConst {
			named(v.name, bySubscripts)
		}
	}
	const most = 6
	return tables[:min(len(tables), most)]
}

func (p *proposer) isDictionary(name string) bool {
	return slices.ContainsFunc(p.pieces, func(it piece) bool {
		return p.is(it.from, name) && p.is(it.from+1, "=") && p.is(it.from+2, "{", "dict")
	})
}

// noteUse looks at what follows an element of a table.
func (p *proposer) noteUse(t *table, it piece, after int) {
	other := span{after + 1, p.find(span{after + 1, it.to}, ",", ")", "&&", "||", "and", "or", "?", "if")}
	text := p.written(other)
	switch {
	case text == "":
	case p.is(after, "=") && !slices.Contains(t.given, text):
		t.given = append(t.given, text)
	case p.is(after, "==", "!=") && !slices.Contains(t.tested, text):
		t.tested = append(t.tested, text)
	}
	t.isSetInLoop = t.isSetInLoop || p.is(after, "=") && it.inLoop && it.inBranch
}

// An element is what an array or a vector holds in the end.
type element int

const (
	unknown element = iota
	numbers
	truths
	characters
	pairs
	others
)

var containers = strings.NewReplacer("std::", "", "vector<", "", ">", "", "[]", "", "unsigned", "")

func elementOf(kind string) element {
	switch inner := containers.Replace(kind); {
	case kind == "", kind == "auto":
		return unknown
	case slices.Contains([]string{"", "int", "long", "longlong", "ll", "short", "size_t"}, inner):
		return numbers
	case inner == "bool", inner == "boolean":
		return truths
	case inner == "char", inner == "string":
		return characters
	case strings.HasPrefix(inner, "pair<"):
		return pairs
	}
	return others
}

// elementIn returns what a table holds, as far as its type says.
func (p *proposer) elementIn(t *table, at int) element {
	v := p.variableAt(t.name, at)
	switch {
	case v == nil:
		return unknown
	case strings.Count(v.kind, "[]") > 2:
		return others
	}
	return elementOf(v.kind)
}

// sizeNames returns the names that are most often the upper bound of a comparison or a range.
func (p *proposer) sizeNames() (names []string) {
	counts := map[string]int{}
	for i := range p.tokens {
		isLastArgument := p.is(i-1, ",") && p.is(i+1, ")")
		endsMacroLoop := isLastArgument && containsAny(strings.ToLower(p.at(p.partner[i+1]-1)), "rep", "for")
		isBound := p.is(i-1, "<", "<=", ">=", ">") || p.is(i-2, "range") || endsMacroLoop
		if isBound && p.isName(i) && p.isNumeric(one(i)) && !p.is(i+1, "[", ".", ">", ">>") {
			if counts[p.at(i)] == 0 {
				names = append(names, p.at(i))
			}
			counts[p.at(i)]++
		}
	}
	for _, v := range p.variables {
		isTwinOfFirst := len(names) == 1 && differBy(twinParts, names[0], v.name)
		if isTwinOfFirst {
			names = append(names, v.name)
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return counts[b] - counts[a] })
	return names[:min(len(names), 3)]
}
