package toolchain

import (
	"regexp"
	"strings"

	"example.com/mazejudge/judge/internal/source"
	"example.com/mazejudge/judge/message"
)

// This file reads a crash that happens in the teacher's driver, and not in the student's code.

var (
	crashesInDriver = message.Define("driver.crash",
		"{crash}, at {line}; check that your code returns what the driver expects")
	exportLine  = message.Define("driver.export-line", "End your file with `{line}`")
	notExported = message.Define("driver.not-exported",
		"The driver does not get your {name} from your file: export it in the way that the driver loads it. See {line}.")
)

// A scriptMeeting holds patterns for what one runtime says. The group "owner" is what should have the name.
type scriptMeeting struct{ missing, misused string }

var scriptMeetings = map[source.Syntax]scriptMeeting{
	source.Python: {
		missing: `(?m)^(?:ImportError: cannot import name '(?<name>\w+)'|NameError: name '(?<name>\w+)' is not defined|` +
			`AttributeError: (?:module '[\w.]+'|type object '\w+'|'(?<owner>\w+)' object) has no attribute '(?<name>\w+)')`,
		misused: `(?m)^TypeError: (?:(?<owner>\w+)\.)?(?<name>\w+)\(\) (?:takes|missing|got an unexpected|got multiple)`,
	},
	source.JavaScript: {
		missing: `(?m)^TypeError: (?:(?<owner>\w+)\.|.*\)\.)?(?<name>[\w$]+) is not a (?:function|constructor)|` +
			`provide an export named '(?<name>[\w$]+)'|Named export '(?<name>[\w$]+)' not found|` +
			`^ReferenceError: (?<name>[\w$]+) is not defined`,
	},
	source.PHP: {
		missing: `Call to undefined (?:function |method (?<owner>\w+)::)(?<name>\w+)\(|Class "(?<name>\w+)" not found`,
		misused: `Too few arguments to function (?:(?<owner>\w+)::)?(?<name>\w+)\(\), \d+ passed in driver/|` +
			`(?:(?<owner>\w+)::)?(?<name>\w+)\(\): Argument #.* called in driver/`,
	},
}

// A DriverCrash is a crash at a line of the driver. Its cure holds no text of the run, which may be of a hidden maze.
type DriverCrash struct {
	source.Quote
	misfit
	said string // the runtime's own words for the cause
	// IsCertain says that nothing in a student's file could have caused it, unless that printed a false trace.
	IsCertain bool
}

var (
	notInModule = regexp.MustCompile(`(?m)^AttributeError: module '([\w.]+)' has no attribute '(\w+)'`)
	unknownName = regexp.MustCompile(`(?m)^(?:NameError: name '(\w+)'|ReferenceError: ([\w$]+)) is not defined`)
	takesNames  = []string{"eval", "exec", "globals", "vm"}
)

// DriverCrash returns nil unless a trace has a line of the driver, and none of the student's.
func (p *Plan) DriverCrash(stderr string) *DriverCrash {
	d := p.Source.Driven
	if d == nil {
		return nil
	}
	place := p.placeAmong(p.Source.DriverNames(), stderr)
	if place == nil {
		return nil
	}
	quote, _ := d.Quote(place.File, place.Line)
	crash := &DriverCrash{Quote: quote, said: firstMatch(causes, p.Language.Syntax, stderr)}
	crash.cure = p.misuseIn(stderr, quote)
	unknown := unknownName.FindStringSubmatch(stderr)
	absent := notInModule.FindStringSubmatch(stderr)
	isOwn := p.place(stderr) != nil
	switch {
	case !crash.cure.IsZero() && (!isOwn || p.Language.Syntax == source.PHP): // PHP names the function's line too
	case isOwn:
		return nil
	case unknown != nil && hasWord(quote, unknown[1]+unknown[2]) && !p.sharesNames():
		crash.said = unknown[0]
		crash.IsCertain = true
	case absent != nil && hasWord(quote, absent[2]) && isLibrary(d, absent[1]):
		crash.said = absent[0]
		crash.IsCertain = true
	default:
		crash.misfit = p.missingIn(stderr, quote)
	}
	return crash
}

// hasWord keeps a program from putting words of its own, such as a hidden maze, into an error about the driver.
func hasWord(line source.Quote, word string) bool {
	return search(`(?:^|\W)`+regexp.QuoteMeta(word)+`(?:\W|$)`, line.Text) != nil
}

func isLibrary(d *source.Driven, module string) bool {
	return !d.HasModule(module) && strings.HasPrefix(firstLineWith(d, module), "import ")
}

func firstLineWith(d *source.Driven, name string) string {
	first, _ := d.Mentions(name)
	return first.Text
}

// sharesNames reports whether a student's file may give the driver a name that it does not spell out.
func (p *Plan) sharesNames() bool {
	for _, name := range takesNames {
		_, isUsed := p.Source.Driven.Mentions(name)
		if isUsed {
			return true
		}
	}
	return search(`import\s*\*`, string(p.Source.Lead)) != nil
}

func (p *Plan) misuseIn(stderr string, quote source.Quote) message.Message {
	d := p.Source.Driven
	groups := search(scriptMeetings[p.Language.Syntax].misused, stderr)
	for _, name := range []string{groups["name"], groups["owner"]} {
		_, isNeeded := d.Needs(name)
		if isNeeded && d.Has(name) {
			return p.unfit([]string{name}, quote)
		}
	}
	return message.Message{}
}

func (p *Plan) missingIn(stderr string, quote source.Quote) misfit {
	d := p.Source.Driven
	groups := search(scriptMeetings[p.Language.Syntax].missing, stderr)
	name, owner := groups["name"], groups["owner"]
	first, isNeeded := d.Needs(name)
	switch {
	case !isNeeded || owner != "" && !p.isStudents(owner):
		return misfit{}
	case !d.Has(name):
		return p.lacking(name, quote)
	case p.Language.Syntax == source.JavaScript && owner == "":
		return unexported(name, first)
	case p.Language.Syntax == source.JavaScript:
		first, _ = d.Mentions(owner)
		return unexported(name, first)
	}
	return p.unreached(name, quote)
}

func unexported(name string, loading source.Quote) misfit {
	cure := notExported.Text("name", name).Part("line", lineOf(loading))
	if search(`\}\s*=\s*require\b`, loading.Text) != nil {
		cure = message.Join(cure, exportLine.Text("line", "module.exports = { "+name+" };"))
	}
	return misfit{cure: cure}
}

// isStudents tells the student's class or module from a result of the wrong type, which lacks a method too.
func (p *Plan) isStudents(owner string) bool {
	d := p.Source.Driven
	if p.Language.Syntax != source.JavaScript {
		return d.Has(owner)
	}
	return search(`\b(?:require|import|new)\b`, firstLineWith(d, owner)) != nil
}

// explain adds to a crash what the driver has to do with it.
func (c *DriverCrash) explain(crash *Crash) {
	crash.Place = nil
	crash.Cause = crashesInDriver.Part("crash", crash.Cause).Part("line", lineOf(c.Quote))
	if !c.cure.IsZero() {
		crash.OtherDialect = c.cure
	}
}

var (
	nothingReturned = regexp.MustCompile(`NoneType|\bNone\b|undefined|\bnull\b|NullPointer|nil pointer|not iterable`)
	onPurpose       = regexp.MustCompile(`\b(?:raise|throw|panic|assert\w*|unreachable)\b`)
)

// BlamesDriver reports whether a crash with the starter shows the driver to be wrong. A starter may lack the
// function, or return nothing, and a driver may stop on purpose at a wrong result.
func (p *Plan) BlamesDriver(c *DriverCrash) bool {
	switch {
	case c.IsCertain:
		return true
	case c.missing != "":
		return p.Source.Driven.IsNotAskedFor(c.missing)
	case !c.cure.IsZero():
		return true
	}
	return !nothingReturned.MatchString(c.said) && !onPurpose.MatchString(c.Text)
}

// IsLike reports whether two crashes are at one line, for one cause.
func (c *DriverCrash) IsLike(other *DriverCrash) bool {
	return other != nil && c.Quote == other.Quote && c.said == other.said
}

var (
	driverCrashes = message.Define("driver.crashes",
		"the problem's driver crashes at {line}, and no student's code is the cause; the teacher must mend it: {error}")
	seemsToCrash = message.Define("driver.seems-to-crash", "the problem's driver seems to crash at {line}: {error}; "+
		"the teacher must mend it, or else see whether the student's program prints that text itself")
)

// Err blames the driver.
func (c *DriverCrash) Err() error {
	return driverCrashes.Part("line", lineOf(c.Quote)).Text("error", c.cause()).Err(message.BadInput)
}

// Unconfirmed is for a crash that was seen only with a student's code.
func (c *DriverCrash) Unconfirmed() error {
	return seemsToCrash.Part("line", lineOf(c.Quote)).Text("error", c.cause()).Err(message.BadInput)
}

func (c *DriverCrash) cause() string { return shortened(strings.Join(strings.Fields(c.said), " ")) }
