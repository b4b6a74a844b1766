package edit

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/mazejudge/judge/internal/mistake"
	"example.com/mazejudge/judge/lexer"
)

// This file proposes edits of single operators and literals.

// A rival is what may have been meant in place of a token.
type rival struct {
	kind Kind
	tier Tier
	text string
}

var rivals = map[string][]rival{
	"<":  {{Comparison, Likely, "<="}, {Comparison, Possible, ">"}, {Comparison, Possible, ">="}},
	">":  {{Comparison, Likely, ">="}, {Comparison, Possible, "<"}, {Comparison, Possible, "<="}},
	"<=": {{Comparison, Likely, "<"}, {Comparison, Possible, ">="}, {Comparison, Possible, ">"}},
	">=": {{Comparison, Likely, ">"}, {Comparison, Possible, "<="}, {Comparison, Possible, "<"}},
	"==": {{Comparison, Likely, "!="}, {Comparison, Unlikely, ">="}, {Comparison, Unlikely, "<="}},
	"!=": {{Comparison, Likely, "=="}, {Comparison, Unlikely, "<"}, {Comparison, Unlikely, ">"}},

	"&&":  {{Logic, Likely, "||"}},
	"||":  {{Logic, Likely, "&&"}},
	"and": {{Logic, Likely, "or"}},
	"or":  {{Logic, Likely, "and"}},
	"!":   {{Logic, Likely, ""}},
	"not": {{Logic, Likely, ""}},

	"+":  {{Arithmetic, Likely, "-"}, {Arithmetic, Unlikely, "*"}},
	"-":  {{Arithmetic, Likely, "+"}},
	"+=": {{Arithmetic, Likely, "-="}, {Arithmetic, Possible, "="}},
	"-=": {{Arithmetic, Likely, "+="}, {Arithmetic, Possible, "="}},
	"++": {{Arithmetic, Possible, "--"}},
	"--": {{Arithmetic, Possible, "++"}},
	"/":  {{Arithmetic, Likely, "%"}},
	"//": {{Arithmetic, Likely, "%"}},

	"true":     {{Constant, Likely, "false"}},
	"false":    {{Constant, Likely, "true"}},
	"True":     {{Constant, Likely, "False"}},
	"False":    {{Constant, Likely, "True"}},
	"break":    {{WrongJump, Likely, "continue"}},
	"continue": {{WrongJump, Likely, "break"}},
	"min":      {{Comparison, Likely, "max"}},
	"max":      {{Comparison, Likely, "min"}},
}

func (p *proposer) operators(it piece, i int) {
	isOfText := p.is(i, "+=") && p.Dialect != Python && !p.isNumeric(span{it.from, i})
	if isOfText || p.isInTypeArguments(it, i) {
		return
	}
	for _, r := range rivals[p.at(i)] {
		p.replace(r.kind, r.tier, i, r.text)
	}
	switch p.at(i) {
	case "=":
		if it.role == condition {
			p.replace(AssignsInTest, Likely, i, "==")
		} else if it.role == statement && i == it.from+1 && p.isNumeric(one(it.from)) {
			p.replace(Arithmetic, Unlikely, i, "+=")
		}
	case "==":
		if it.role == statement && p.find(it.span, "==") == i {
			p.replace(AssignsInTest, Likely, i, "=")
		}
	case "%", "/":
		p.replace(Arithmetic, Likely, i, p.wholeDivision())
	case "in":
		if it.role == condition && !p.is(i-1, "not") {
			p.replace(Logic, Likely, i, "not in")
		}
	case "is":
		p.replace(Logic, Likely, i, "is not", "==")
	case "++", "--":
		p.moveIncrement(it, i)
	}
}

func (f *file) wholeDivision() string {
	if f.Dialect == Python {
		return "//"
	}
	return "/"
}

// isInTypeArguments finds the angle brackets of vector<int> and the like.
func (p *proposer) isInTypeArguments(it piece, i int) bool {
	if p.Dialect == Python || !p.is(i, "<", ">") {
		return false
	}
	isType := func(i int) bool { return p.isWord(i) && !p.names[p.at(i)] && !p.is(i-1, ".", "->") }
	return isType(i-1) || p.is(i+1, ">", "(", "{") && p.is(i, ">") && p.has(span{it.from, i}, "<") && !p.is(i-1, ")", "]")
}

// moveIncrement turns q[n++] into q[++n], and back.
func (p *proposer) moveIncrement(it piece, i int) {
	if it.size() == 2 {
		return
	}
	if p.is(i, "++") && p.operandEndingAt(i-1) >= it.from {
		p.replace(Arithmetic, Possible, i, " + 1")
	}
	name := i + 1
	swapped := p.at(name) + p.at(i)
	if p.isWord(i - 1) {
		name = i - 1
		swapped = p.at(i) + p.at(name)
	}
	if p.isName(name) && it.holds(name) {
		p.add(OffByOne, Likely, i, p.replacing(span{min(i, name), max(i, name) + 1}, swapped))
		p.replace(Surplus, Possible, i, "")
	}
}

func (p *proposer) literals(it piece, i int) {
	switch p.tokens[i].Kind {
	case lexer.Number:
		p.number(it, i)
	case lexer.Quoted:
		p.quoted(i)
	}
}

func (p *proposer) number(it piece, i int) {
	n, err := strconv.Atoi(p.at(i))
	if err != nil {
		return
	}
	whole := one(i)
	followsOperand := p.is(i-2, ")", "]") || p.isWord(i-2) && !p.is(i-2, "return") || p.isKind(i-2, lexer.Number)
	if p.is(i-1, "-") && !followsOperand && i > it.from {
		whole.from--
		n = -n
	}
	put := func(tier Tier, other int) {
		text := strconv.Itoa(other)
		if other < 0 && p.is(whole.from-1, "-", "+") {
			text = "(" + text + ")"
		}
		if other != n {
			p.add(Constant, tier, i, p.replacing(whole, text))
		}
	}
	put(Likely, n+1)
	put(Likely, n-1)
	put(Likely, -n)
	for _, other := range []int{0, 1, -1, 4} {
		put(Possible, other)
	}
	if !p.is(whole.from-1, "==", "!=", "=") {
		return
	}
	if n >= 0 && n <= 9 {
		p.replace(CharacterOrNumber, Likely, i, fmt.Sprintf("'%d'", n))
	}
	for _, symbol := range p.terms.Symbols {
		if _, err := strconv.Atoi(symbol); err == nil {
			p.add(Constant, Possible, i, p.replacing(whole, symbol))
		}
	}
}

const moveLetters = "UDLR"

func (p *proposer) quoted(i int) {
	text := p.at(i)
	if len(text) < 2 {
		return
	}
	quote, inner := text[:1], text[1:len(text)-1]
	put := func(kind Kind, tier Tier, other string) { p.replace(kind, tier, i, quote+other+quote) }
	isString := quote == `"` || p.Dialect == Python
	if _, err := strconv.Atoi(inner); err == nil {
		p.replace(CharacterOrNumber, Likely, i, inner)
	}
	switch {
	case len(inner) == 1 && strings.Contains(moveLetters, strings.ToUpper(inner)):
		for _, letter := range moveLetters {
			put(Constant, Likely, string(letter))
		}
	case len(inner) == 4 && strings.Trim(strings.ToUpper(inner), moveLetters) == "":
		for _, order := range mistake.Orders(moveLetters) {
			put(WrongMove, Likely, order)
		}
	case len(inner) == 1 && p.isCompared(i):
		for _, symbol := range p.terms.Symbols {
			put(Constant, Likely, symbol)
		}
	case isString:
		p.wording(inner, put)
	}
}

func (p *proposer) isCompared(i int) bool {
	return p.is(i-1, "==", "!=", "=", "case", "in") || p.is(i+1, "==", "!=", "in") || p.is(i-2, "find", "index", "indexOf")
}

// wording mends a format, or a phrase of the output.
func (p *proposer) wording(inner string, put func(Kind, Tier, string)) {
	put(Reading, Likely, strings.ReplaceAll(inner, "%c", " %c"))
	put(Reading, Possible, strings.ReplaceAll(inner, "%d", "%1d"))
	put(Constant, Possible, inner+`\n`)
	put(Constant, Possible, strings.ReplaceAll(inner, "%d%d", "%d %d"))
	if strings.Count(inner, "%d") == 2 && p.terms.Cell != "" {
		put(Constant, Possible, strings.NewReplacer("r", "%d", "c", "%d").Replace(p.terms.Cell)+`\n`)
	}
	put(Surplus, Possible, "")
	if strings.Contains(inner, "%") || inner == "" {
		return
	}
	lineEnd := inner[len(strings.TrimSuffix(inner, `\n`)):]
	for _, phrase := range p.terms.Phrases {
		quoted := strconv.Quote(phrase)
		put(Constant, Possible, quoted[1:len(quoted)-1]+lineEnd)
	}
}

// tables exchanges two elements of a short list of constants, and the letters of opposite moves.
func (p *proposer) tables() {
	for i := range p.tokens {
		elements := p.constantsIn(i)
		for n, a := range elements {
			for _, b := range elements[n+1:] {
				if p.written(a) != p.written(b) {
					p.add(WrongOrder, Likely, a.from, p.replacing(a, p.written(b)), p.replacing(b, p.written(a)))
				}
			}
		}
	}
	for _, opposites := range []*strings.Replacer{
		strings.NewReplacer("U", "D", "D", "U"),
		strings.NewReplacer("L", "R", "R", "L"),
		strings.NewReplacer("U", "D", "D", "U", "L", "R", "R", "L"),
		strings.NewReplacer("U", "L", "L", "U", "D", "R", "R", "D"),
	} {
		p.exchangeLetters(opposites)
	}
}

// constantsIn returns the elements of the list that a token opens, if that has a few, and no name in them.
func (p *proposer) constantsIn(opener int) []span {
	s := p.inside(opener)
	if !p.is(opener, "{", "[", "(") || s.size() > 40 || slices.ContainsFunc(p.tokens[s.from:s.to], isWordToken) {
		return nil
	}
	elements := p.split(s, ",")
	if len(elements) > 5 {
		return nil
	}
	return elements
}

func isWordToken(t lexer.Token) bool { return t.Kind == lexer.Word }

// exchangeLetters changes the letters of the moves on one line at a time.
func (p *proposer) exchangeLetters(opposites *strings.Replacer) {
	var changes []change
	first := 0
	for i, t := range p.tokens {
		if t.Line != p.tokens[first].Line {
			p.add(WrongMove, Likely, first, changes...)
			changes = nil
			first = i
		}
		other := opposites.Replace(t.Text)
		if t.Kind == lexer.Quoted && len(t.Text) == len("'U'") && other != t.Text {
			changes = append(changes, p.replacing(one(i), other))
		}
	}
}
