package cli

import (
	"errors"
	"fmt"
	"os"
	"regexp"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/mazejudge/judge/message"
)

var (
	usageHint = message.Define("usage.hint", `Usage: {usage}
See: {command} --help`)
	badFlagValue = message.Define("usage.bad-value", "invalid argument {value:quoted} for {flag:quoted} flag: {cause}")
)

// foreignErrors are what cobra and the readers of values say of a command line. Few of those errors have a type, so
// each is known by its English, which must be theirs to the letter. The first that fits is taken.
var foreignErrors = []message.Message{
	message.Define("usage.misspelt-command", `unknown command {name} for {command}

Did you mean this?
{names}`),
	message.Define("usage.unknown-command", "unknown command {name} for {command}"),
	message.Define("usage.argument-range", "accepts between {least} and {most} arg(s), received {given}"),
	message.Define("usage.argument-count", "accepts {wanted} arg(s), received {given}"),
	message.Define("usage.required", "required flag(s) {flags} not set"),
	message.Define("usage.one-required", "at least one of the flags in the group {flags} is required"),
	message.Define("usage.exclusive",
		"if any flags in the group {flags} are set none of the others can be; {given} were all set"),
	message.Define("usage.unknown-flag", "unknown flag: {flag}"),
	message.Define("usage.unknown-letter", "unknown shorthand flag: {letter} in {flags}"),
	message.Define("usage.letter-needs-value", "flag needs an argument: {letter} in {flags}"),
	message.Define("usage.needs-value", "flag needs an argument: {flag}"),
	message.Define("usage.bad-syntax", "bad flag syntax: {flag}"),
	message.Define("usage.want-integer", "strconv.ParseInt: parsing {value}: invalid syntax"),
	message.Define("usage.huge-integer", "strconv.ParseInt: parsing {value}: value out of range"),
	message.Define("usage.want-number", "strconv.ParseFloat: parsing {value}: invalid syntax"),
	message.Define("usage.want-truth", "strconv.ParseBool: parsing {value}: invalid syntax"),
	message.Define("usage.want-duration", "time: invalid duration {value}"),
	message.Define("usage.want-unit", "time: missing unit in duration {value}"),
	message.Define("usage.unknown-unit", "time: unknown unit {unit} in duration {value}"),
}

// A UsageMistake is one that shows only once a command has begun.
type UsageMistake struct{ Err error }

func (m UsageMistake) Error() string { return m.Err.Error() }

// Message returns what the error says.
func (m UsageMistake) Message() message.Message { return message.Of(m.Err) }

// tellOfUsage says what is wrong with a command line, and where to read more.
func (p Program) tellOfUsage(command *cobra.Command, err error) {
	Tell(usageError(err))
	if !command.Flags().Parsed() { // the mistake is in the name of a command
		command.DisableFlagsInUseLine = true
	}
	if p.Meant != nil && !command.HasParent() {
		meant := p.Meant(os.Args[1:])
		if !meant.IsZero() {
			Tell(meant)
			return
		}
	}
	fmt.Fprintln(os.Stderr, Words(usageHint.Text("usage", UseLine(command)).Text("command", command.CommandPath())))
}

func usageError(err error) message.Message {
	invalid, isBadValue := errors.AsType[*pflag.InvalidValueError](err)
	if !isBadValue {
		return recognised(err)
	}
	name := "--" + invalid.GetFlag().Name
	letter := invalid.GetFlag().Shorthand
	if letter != "" {
		name = "-" + letter + ", " + name
	}
	return badFlagValue.Text("value", invalid.GetValue()).Text("flag", name).Part("cause", recognised(invalid.Unwrap()))
}

// recognised returns the one of foreignErrors that an error is, or else the error's own message.
func recognised(err error) message.Message {
	argument := regexp.MustCompile(`\\\{(\w+)\\\}`)
	for _, known := range foreignErrors {
		english := argument.ReplaceAllString(regexp.QuoteMeta(known.String()), `(?<$1>.*)`)
		pattern := regexp.MustCompile(`(?s)^` + english + `$`)
		match := pattern.FindStringSubmatch(err.Error())
		if match == nil {
			continue
		}
		for _, name := range pattern.SubexpNames()[1:] {
			known = known.Text(name, match[pattern.SubexpIndex(name)])
		}
		return known
	}
	return message.Of(err)
}
