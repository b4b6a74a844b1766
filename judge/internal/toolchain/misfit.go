package toolchain

import (
	"regexp"
	"strings"

	"example.com/mazejudge/judge/internal/source"
	"example.com/mazejudge/judge/message"
)

// This file explains a build that fails where a student's code meets the teacher's driver.

var (
	driverLine = message.Define("driver.line", "{file} line {line}: `{code}`")
	nameLacks  = message.Define("driver.name-lacks",
		"The driver needs {name}, which is missing from your code: define it, with just that name. See {line}.")
	wrongSignature = message.Define("driver.wrong-signature",
		"The signature of {name} does not fit the driver: check how it is declared, its parameters and what it returns. "+
			"See {line}.")
	outOfReach = message.Define("driver.out-of-reach",
		"The driver cannot reach your {name}: check its signature, and that it is not private, "+
			"nor inside a namespace or something else. See {line}.")
	notLinked = message.Define("driver.not-linked",
		"The signature of {name} does not fit the driver: check its parameters, "+
			"and that it is not static, nor inside a class or a namespace. See {line}.")
	notAMember = message.Define("driver.not-a-member",
		"The signature of {name} does not fit the driver: define it as {class}::{name}, "+
			"with the parameters that the class declares. See {line}.")
	nameClash = message.Define("driver.name-clash",
		"The driver defines {name} too: remove yours, or give it another name. See {line}.")
	fileLacks = message.Define("driver.file-lacks",
		"The driver needs a file named {name}, which is not among yours. See {line}.")
	failsInDriver = message.Define("driver.fails-in-driver",
		"The first error is in the driver, which is built together with your code. "+
			"Is a bracket left open in yours, or does it change a name that the driver uses? See {line}.")
	perhapsNotAsked = message.Define("driver.perhaps-not-asked", "If you were not asked to write it, tell your teacher.")
	wantedHeading   = message.Define("driver.wanted-heading", "It is asked for as `{heading}`.")
)

// A meeting holds patterns for what one compiler says. In each, the group "name" is what it speaks of.
type meeting struct {
	missing, hidden, clash string
	// redeclared is said of a definition that differs from its declaration, and misused of a call or its result.
	redeclared, misused string
}

// quoted matches the last part of a name in GCC's or Clang's quotes, after a type if there is one.
const quoted = `['‘](?:[^'’(]*[ :*&])?(?<name>[\w~]+)[('’\[]`

var meetings = map[source.Syntax]meeting{
	source.C: {
		missing: quoted + ` (?:was not declared|has not been declared|does not name a|is not a member|undeclared)|` +
			`(?:unknown type name|no member named|undeclared identifier|undeclared function|declaration of function|` +
			`incomplete type) ` + quoted,
		hidden: quoted + `.* is (?:private|protected) within|` + quoted + ` is a (?:private|protected) member`,
		clash:  `(?:redefinition of|conflicting declaration) ` + quoted + `|` + quoted + `.* redeclared as different`,
		redeclared: `(?:conflicting types for|ambiguating new declaration of|no declaration matches|` +
			`conflicting declaration of C function|out-of-line definition of) ` + quoted + `|differ only in their return type`,
		misused: `too (?:few|many) arguments|no matching (?:member )?function|cannot (?:convert|bind|initialize)|` +
			`could not convert|invalid (?:conversion|initialization|types|operands|use of void)|conversion from|` +
			`incompatible (?:pointer )?type|makes (?:pointer|integer) from|void value not ignored|no match for|` +
			`non-class type|not a structure or union|without object|no viable conversion|'(?:begin|end)' was not declared`,
	},
	source.Java: {
		missing:    `symbol: +\w+ (?<name>[\w$]+)|package (?<name>[\w$]+) does not exist`,
		hidden:     `(?<name>[\w$]+)(?:\(.*\))? (?:has private access|has protected access|is not public)`,
		redeclared: `does not override abstract method (?<name>[\w$]+)|(?<name>[\w$]+)\(.* cannot implement`,
		misused: `cannot be applied to|incompatible types|no suitable (?:method|constructor)|non-static method|` +
			`cannot be dereferenced|for-each not applicable|array required|bad operand type|'void' type not allowed|` +
			`unreported exception`,
	},
	source.Go: {
		missing: `undefined: (?<name>\w+)|has no field or method (?<name>\w+)`,
		clash:   `(?<name>\w+) redeclared in this block`,
		misused: `(?:not enough|too many) arguments|cannot use |assignment mismatch|used as value|cannot range over|` +
			`invalid (?:argument|operation)|cannot index|multiple-value`,
	},
	source.Rust: {
		missing: "(?:cannot find [\\w ,]+|unresolved import|no [\\w ]+ named|undeclared type) `(?:\\w+::)*(?<name>\\w+)`",
		hidden:  "`(?<name>\\w+)` is private",
		clash:   "the name `(?<name>\\w+)` is defined multiple times",
		misused: `\[E0(?:061|308|277|608|610|614|382)\]`,
	},
}

var linkerSays = regexp.MustCompile(
	`\A(?i:(undefined|multiple|duplicate)) (?:reference to|symbols for .*\n|symbol:?|definition of) (?:\s*["']_|\W*)` +
		`(?:(\w+)::)*(\w+)`)

// A misfit is a cure, with the name that is missing if that is its cause.
type misfit struct {
	cure    message.Message
	missing string
}

// misfitIn returns no cure for an error that has nothing to do with the driver.
func (p *Plan) misfitIn(f *fault) misfit {
	d := p.Source.Driven
	if f == nil {
		return misfit{}
	}
	if f.File == "" {
		return p.linkerMisfit(f)
	}
	m := meetings[p.Language.Syntax]
	quote, isInDriver := d.Quote(f.File, f.Line)
	declared := p.declarationMisfit(f, isInDriver || strings.Contains(f.notes, d.Folder()+"/"))
	if !declared.IsZero() || !isInDriver {
		return misfit{cure: declared}
	}
	missing := search(m.missing, f.text)["name"]
	hidden := search(m.hidden, f.text)["name"]
	header := search(notFound(`[^:'\n]+`), "error: "+f.text)["header"]
	called := d.Called(quote)
	_, isNeeded := d.Needs(missing)
	isOfTheResult := p.isMemberOfResult(f, missing) && len(called) > 0
	switch {
	case header != "":
		return misfit{cure: fileLacks.Text("name", header).Part("line", lineOf(quote)), missing: header}
	case d.Has(hidden):
		return p.unreached(hidden, quote)
	case isNeeded && d.Has(missing):
		return p.unreached(missing, quote)
	case isNeeded && !isOfTheResult:
		return p.lacking(missing, quote)
	case len(called) > 0 && (isOfTheResult || search(m.misused, f.text) != nil):
		return misfit{cure: p.unfit(called, quote)}
	}
	return misfit{cure: failsInDriver.Part("line", lineOf(quote))}
}

var memberOwner = `\(type \W*(?<owner>\w+)|found for [\w ]+ ` + "`" + `\W*(?<owner>\w+)|` +
	`location: variable \w+ of type (?<owner>\w+)|['‘](?:const |class |struct )*(?<owner>\w+)[^'’]*['’].* has no member`

// isMemberOfResult reports whether the driver misses a member of a type that is not the student's, such as int.
func (p *Plan) isMemberOfResult(f *fault, missing string) bool {
	owner := search(memberOwner, f.text+f.notes)["owner"]
	return missing != "" && owner != "" && !p.Source.Driven.Has(owner)
}

// declarationMisfit is for two declarations of one name that the compiler sets side by side.
func (p *Plan) declarationMisfit(f *fault, involvesDriver bool) message.Message {
	d := p.Source.Driven
	m := meetings[p.Language.Syntax]
	redeclared := search(m.redeclared, f.text)
	name := redeclared["name"] + search(m.clash, f.text)["name"]
	quote, isMentioned := d.Mentions(name)
	_, isNeeded := d.Needs(name)
	switch {
	case redeclared != nil && name == "" && involvesDriver:
		quote, isMentioned = d.Quote(f.File, f.Line)
		called := d.Called(quote)
		if isMentioned && len(called) > 0 {
			return p.unfit(called, quote)
		}
	case !isMentioned || !involvesDriver && (p.Language.Syntax != source.Java || !isNeeded):
	case redeclared != nil && isNeeded && (d.Has(name) || !involvesDriver):
		return p.unfit([]string{name}, quote)
	default:
		return nameClash.Text("name", name).Part("line", lineOf(quote))
	}
	return message.Message{}
}

func (p *Plan) linkerMisfit(f *fault) misfit {
	d := p.Source.Driven
	match := linkerSays.FindStringSubmatch(f.text)
	if match == nil {
		return misfit{}
	}
	class, name := match[2], match[3]
	isUndefined := strings.EqualFold(match[1], "undefined")
	quote, isNeeded := d.Needs(name)
	switch {
	case !isUndefined && quote.Line > 0 && d.IsInOneSource(name):
		return misfit{cure: nameClash.Text("name", name).Part("line", lineOf(quote))}
	case !isUndefined || !isNeeded || search(`\b`+name+`\s*\(`, quote.Text) == nil:
		return misfit{}
	case d.Has(name) && class != "":
		return misfit{cure: notAMember.Text("name", name).Text("class", class).Part("line", lineOf(quote))}
	case d.Has(name):
		return misfit{cure: p.withHeading(name, quote, notLinked.Text("name", name).Part("line", lineOf(quote)))}
	}
	return p.lacking(name, quote)
}

func (p *Plan) lacking(name string, quote source.Quote) misfit {
	cure := nameLacks.Text("name", name).Part("line", lineOf(quote))
	if !p.Source.Driven.HasStarter() { // then a slip in the driver looks the same
		cure = message.Join(cure, perhapsNotAsked)
	}
	return misfit{cure: p.withHeading(name, quote, cure), missing: name}
}

func (p *Plan) unreached(name string, quote source.Quote) misfit {
	return misfit{cure: p.withHeading(name, quote, outOfReach.Text("name", name).Part("line", lineOf(quote)))}
}

func (p *Plan) unfit(names []string, quote source.Quote) message.Message {
	cure := wrongSignature.Text("name", strings.Join(names, " / ")).Part("line", lineOf(quote))
	if len(names) > 1 {
		return cure
	}
	constructor := p.Source.Driven.Constructor(names[0])
	if constructor != "" {
		return message.Join(cure, wantedHeading.Text("heading", shortened(constructor)))
	}
	return p.withHeading(names[0], quote, cure)
}

func (p *Plan) withHeading(name string, quote source.Quote, cure message.Message) message.Message {
	heading := p.Source.Driven.Heading(name)
	if strings.Contains(quote.Text, heading) { // as it does an empty one
		return cure
	}
	return message.Join(cure, wantedHeading.Text("heading", shortened(heading)))
}

func lineOf(quote source.Quote) message.Message {
	return driverLine.Text("file", quote.File).Int("line", quote.Line).Text("code", shortened(quote.Text))
}
