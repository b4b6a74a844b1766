package habits

import (
	"slices"
	"strings"

	"example.com/mazejudge/judge/internal/source"
	"example.com/mazejudge/judge/lexer"
)

// A likelihood says whether the compiler sees a piece of source.
type likelihood int8

const (
	never likelihood = iota
	perhaps
	certainly
)

// A file is the tokens of one staged file, without its comments.
type file struct {
	staged  string
	reached likelihood
	tokens  []lexer.Token
	// These are by token.
	likelihoods []likelihood
	isOuter     []bool // it stands in no braces
	closers     []int  // of an opening parenthesis; 0 if there is none
}

func newFile(staged source.File) *file {
	it := &file{staged: staged.Name}
	for t := range lexer.Tokens(string(source.C), string(staged.Data)) {
		if t.Kind != lexer.Comment {
			it.tokens = append(it.tokens, t)
		}
	}
	it.weighConditions()
	it.matchBrackets()
	return it
}

// weighConditions takes whatever is under an #if for uncertain, unless that is an include guard.
// So is the body of a macro, which may never be used.
func (it *file) weighConditions() {
	var isCondition []bool // of each open #if
	conditions := 0
	for i := 0; i < len(it.tokens); {
		end := max(i+1, source.DirectiveEnd(it.tokens, i))
		directive := ""
		if it.text(i) == "#" {
			directive = it.text(i + 1)
		}
		switch {
		case strings.HasPrefix(directive, "if"):
			isGuard := i == 0 && directive == "ifndef" && it.text(end+1) == "define" && it.text(end+2) == it.text(i+2)
			isCondition = append(isCondition, !isGuard)
			if !isGuard {
				conditions++
			}
		case directive == "endif" && len(isCondition) > 0:
			if isCondition[len(isCondition)-1] {
				conditions--
			}
			isCondition = isCondition[:len(isCondition)-1]
		}
		how := perhaps
		if conditions == 0 && (directive == "" || directive == "include") {
			how = certainly
		}
		it.likelihoods = append(it.likelihoods, slices.Repeat([]likelihood{how}, end-i)...)
		if conditions == 0 && directive == "define" && i+2 < end {
			it.likelihoods[i+2] = certainly // the macro's own name
		}
		i = end
	}
}

func (it *file) matchBrackets() {
	it.closers = make([]int, len(it.tokens))
	var openers []int
	depth := 0
	for i, t := range it.tokens {
		it.isOuter = append(it.isOuter, depth <= 0)
		switch {
		case t.Text == "{":
			depth++
		case t.Text == "}":
			depth--
		case t.Text == "(":
			openers = append(openers, i)
		case t.Text == ")" && len(openers) > 0:
			it.closers[openers[len(openers)-1]] = i
			openers = openers[:len(openers)-1]
		}
	}
}

// text is empty outside the file.
func (it *file) text(at int) string {
	if at < 0 || at >= len(it.tokens) {
		return ""
	}
	return it.tokens[at].Text
}

func (it *file) isCertainAt(at int) bool { return min(it.reached, it.likelihoods[at]) == certainly }

// includeAt returns the name that an #include gives, if one begins at a token. Of <names>, it knows only the shape a.b.
func (it *file) includeAt(at int) string {
	switch {
	case it.text(at) != "#" || it.text(at+1) != "include":
		return ""
	case it.text(at+2) == "<" && it.text(at+6) == ">":
		return it.text(at+3) + it.text(at+4) + it.text(at+5)
	}
	return strings.Trim(it.text(at+2), `"`)
}

func (it *file) isMemberAt(at int) bool {
	isQualified := it.text(at-1) == "::" && at >= 2 && it.tokens[at-2].Kind == lexer.Word && it.text(at-2) != "std"
	return it.text(at-1) == "." || it.text(at-1) == "->" || isQualified
}

// definesAt says whether the name at a token is given a meaning there: as a macro, a function, a type or a variable.
func (it *file) definesAt(at int, k kind) likelihood {
	before, after := it.text(at-1), it.text(at+1)
	var isDefinition bool
	switch {
	case before == "define" && it.text(at-2) == "#":
		return certainly
	case k == aType:
		isDefinition = after == ";" && before != "=" || after == "="
	case k == aValue:
		isDefinition = !slices.Contains([]string{"(", "return", "==", "!="}, before)
	case after != "(":
		isDefinition = it.text(at-2) != "define" || it.text(at-3) != "#" // as in: #define scanf scanf_s
	case it.hasBodyAt(at):
		return certainly
	case it.followsTypeAt(at): // a variable, as in int itoa(5), or only a declaration
		return perhaps
	}
	if isDefinition {
		return certainly
	}
	return never
}

func (it *file) followsTypeAt(at int) bool {
	if at == 0 || it.tokens[at-1].Line != it.tokens[at].Line {
		return false
	}
	before := it.tokens[at-1]
	leadsToCall := slices.Contains([]string{"return", "else", "do"}, before.Text)
	return before.Text == ">" || before.Kind == lexer.Word && !leadsToCall
}

func (it *file) hasBodyAt(name int) bool {
	if it.text(name+1) != "(" || it.closers[name+1] == 0 {
		return false
	}
	return slices.Contains([]string{"{", "const", "noexcept", "throw", "override", "->"}, it.text(it.closers[name+1]+1))
}

func (it *file) isVoidMainAt(at int) bool {
	isMain := it.text(at) == "main" || it.text(at) == "_tmain"
	return isMain && it.text(at-1) == "void" && it.isOuter[at] && it.hasBodyAt(at)
}

// hasParametersAt passes over (void).
func (it *file) hasParametersAt(name int) bool { return it.closers[name+1] > name+3 }
