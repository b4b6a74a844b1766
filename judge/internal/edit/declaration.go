package edit

import (
	"slices"
	"strings"

	"example.com/mazejudge/judge/lexer"
)

// A declarationPlace says what can be done with the values that a declaration gives.
type declarationPlace int

const (
	placeOfLocal declarationPlace = iota
	placeOfGlobal
	placeOfMember // nothing
)

var (
	qualifiers = []string{
		"const", "constexpr", "static", "final", "register", "volatile", "extern", "inline",
		"public", "private", "protected", "struct", "enum",
	}
	builtInTypes = []string{"unsigned", "signed", "long", "short", "int", "char", "bool", "double", "float"}
	notTypes     = []string{"return", "goto", "throw", "delete", "new", "else", "using", "typedef", "import", "package"}
)

// typeIn returns the type that a span begins with, without its qualifiers. It is empty if there is none.
func (p *cParser) typeIn(s span) span {
	i := s.from
	for p.is(i, qualifiers...) {
		i++
	}
	from := i
	if !p.isWord(i) || p.is(i, notTypes...) {
		return span{}
	}
	for p.is(i, builtInTypes...) && p.is(i+1, builtInTypes...) {
		i++
	}
	for i++; p.is(i, "::", ".") && p.isWord(i+1); {
		i += 2
	}
	if p.is(i, "<") {
		i = p.afterTypeArguments(span{i, s.to})
	}
	for p.is(i, "[") && p.is(i+1, "]") {
		i += 2
	}
	return span{from, min(i, s.to)}
}

func (p *cParser) afterTypeArguments(s span) int {
	open := 0
	for i := s.from; i < s.to; i++ {
		open += strings.Count(p.at(i), "<") - strings.Count(p.at(i), ">")
		if open <= 0 {
			return i + 1
		}
	}
	return s.to
}

// A declarator is one name of a declaration.
type declarator struct {
	name       int
	dimensions int
	given      span // what follows them
}

func (p *cParser) declaratorIn(s span) (d declarator, isOne bool) {
	i := s.from
	for ; p.is(i, "*", "&", "&&", "const"); i++ {
		if p.is(i, "*") {
			d.dimensions++
		}
	}
	d.name = i
	for i++; p.is(i, "[") && i < s.to; i = p.next(i) {
		d.dimensions++
	}
	d.given = span{i, s.to}
	return d, p.isWord(d.name) && d.name < s.to && (i >= s.to || p.is(i, "=", "(", "{"))
}

// declaration notes the variables and the values of a span, and reports whether it is a declaration.
func (p *cParser) declaration(s, scope span, place declarationPlace, c context) bool {
	kind := p.typeIn(s)
	if kind.size() == 0 {
		return p.is(s.from, "using", "typedef")
	}
	rest := span{kind.to, s.to}
	if p.is(kind.from, "auto") && p.has(span{rest.from, min(rest.from+2, rest.to)}, "[") {
		p.bindings(rest, scope, place, c)
		return true
	}
	if place == placeOfGlobal && p.Dialect == Java {
		scope = span{0, len(p.tokens)}
	} else {
		scope.from = max(scope.from, s.from)
	}
	found := false
	for _, part := range p.splitDeclarators(rest) {
		d, isOne := p.declaratorIn(part)
		if !isOne {
			break
		}
		found = true
		p.declare(d, s, kind, scope)
		if place != placeOfMember {
			p.initialiser(d, s, kind, place, c)
		}
	}
	return found
}

// splitDeclarators does not cut at the comma of a type in a value, as in a = pair<int, int>(1, 2).
func (p *cParser) splitDeclarators(s span) (parts []span) {
	for _, part := range p.split(s, ",") {
		_, isOne := p.declaratorIn(part)
		if !isOne && len(parts) > 0 {
			parts[len(parts)-1].to = part.to
		} else {
			parts = append(parts, part)
		}
	}
	return parts
}

func (p *cParser) declare(d declarator, whole, kind, scope span) {
	if scope.from > 0 {
		scope.from = max(scope.from, d.name)
	}
	p.variables = append(p.variables, variable{
		name:    p.at(d.name),
		kind:    strings.ReplaceAll(p.written(kind), " ", "") + strings.Repeat("[]", d.dimensions),
		visible: scope,
		family:  whole.from,
		isConst: p.has(span{whole.from, kind.from}, "const", "constexpr", "final"),
	})
}

// bindings reads auto [a, b] = value.
func (p *cParser) bindings(s, scope span, place declarationPlace, c context) {
	opener := p.find(s, "[")
	for _, part := range p.split(p.inside(opener), ",") {
		p.variables = append(p.variables, variable{name: p.at(part.from), visible: span{s.to, scope.to}, family: s.from})
	}
	if place == placeOfLocal {
		p.addPiece(piece{span: span{p.next(opener) + 1, s.to}, role: value, context: c})
	}
}

func (p *cParser) parameters(opener int, scope span) {
	for _, part := range p.splitParameters(p.inside(opener)) {
		kind := p.typeIn(part)
		d, isOne := p.declaratorIn(span{kind.to, part.to})
		if isOne && kind.size() > 0 {
			p.declare(d, span{opener, part.to}, kind, scope)
		}
	}
}

func (p *cParser) splitParameters(s span) (parts []span) {
	for s.from < s.to {
		end := p.find(span{max(s.from, p.typeIn(s).to), s.to}, ",")
		parts = append(parts, span{s.from, end})
		s.from = end + 1
	}
	return parts
}

func (p *cParser) initialiser(d declarator, whole, kind span, place declarationPlace, c context) {
	given := d.given
	if p.is(given.from, "=") {
		given.from++
	}
	front := span{whole.from, kind.from}
	isBuiltIn := p.Dialect != Java && p.is(kind.from, builtInTypes...)
	isStatic := place == placeOfGlobal || p.has(front, "static")
	mayBeASize := isBuiltIn && isStatic && d.dimensions == 0 && p.has(front, "const") || p.has(front, "constexpr")
	isText := d.dimensions > 0 && p.isKind(given.from, lexer.Quoted)
	switch {
	case given.size() <= 0:
		if isBuiltIn && !isStatic {
			p.proposeZero(d)
		}
	case p.is(d.given.from, "("):
		if place == placeOfLocal || !p.isPrototype(given) {
			p.values(given, c)
		}
	case mayBeASize:
		p.pieces = append(p.pieces, piece{span: given, role: value}) // with no site, so that it stays a constant
	case (isBuiltIn || p.Dialect == C) && (isStatic || isText):
		p.stored(d, whole, given, place)
	default:
		p.value(given, c)
	}
}

// isPrototype tells the brackets of int f(int n) from those of vector<int> v(n).
func (p *cParser) isPrototype(brackets span) bool {
	return p.typeIn(p.inside(brackets.from)).size() > 0 && p.variableAt(p.at(brackets.from+1), brackets.from) == nil
}

func (p *cParser) proposeZero(d declarator) {
	end := p.tokens[d.given.from-1].End()
	p.structural = append(p.structural, &Edit{
		Kind: Unset, Tier: Possible, Line: p.tokens[d.name].Line, changes: []change{{from: end, to: end, text: " = {0}"}},
	})
}

// value makes a piece of an expression, or of each element of a list.
func (p *cParser) value(s span, c context) {
	last := s.to - 1
	isList := p.is(last, "}") && (p.partner[last] == s.from || p.is(s.from, "new") && p.Dialect == Java)
	if isList {
		p.values(span{p.partner[last], s.to}, c)
		return
	}
	p.addPiece(piece{span: s, role: value, context: c})
}

func (p *cParser) values(brackets span, c context) {
	p.depth++
	defer func() { p.depth-- }()
	if p.depth > deepest {
		return
	}
	for _, element := range p.split(p.inside(brackets.from), ",") {
		p.value(element, c)
	}
}

// stored handles a value that must be known when the program is compiled. The woven program writes over it.
func (p *cParser) stored(d declarator, whole, given span, place declarationPlace) {
	if !p.is(whole.to, ";") || p.isInterrupted(given) {
		return
	}
	for i := whole.from; i < whole.to && p.is(i, qualifiers...); i++ {
		unlock := change{from: p.tokens[i].Offset, to: p.tokens[i].End()}
		isPointer := p.is(d.name-1, "*")
		if p.is(i, "const") && !isPointer && !slices.Contains(p.patches, unlock) {
			p.patches = append(p.patches, unlock)
		}
	}
	p.pieces = append(p.pieces, piece{span: given, role: value})
	p.addSite(&site{
		shape: storedShape, from: p.start(given), to: p.end(given),
		variable: p.at(d.name), after: p.tokens[whole.to].End(), isGlobal: place == placeOfGlobal,
	})
}
