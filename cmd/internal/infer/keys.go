package infer

import (
	"slices"
	"strconv"
	"strings"

	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/reference"
)

// A Key is a setting in which formats may differ. It is named as its flag is.
type Key string

// The keys.
const (
	Mazes        Key = "mazes"
	LastLine     Key = "last-line"
	Size         Key = "size"
	Cells        Key = "cells"
	Ends         Key = "ends"
	Wall         Key = "wall"
	Free         Key = "free"
	Start        Key = "start"
	Exit         Key = "exit"
	Border       Key = "border"
	Rows         Key = "rows"
	Cols         Key = "cols"
	Parts        Key = "parts"
	Origin       Key = "origin"
	OutputOrigin Key = "output-origin"
	Label        Key = "label"
	Heading      Key = "heading"
	NoPath       Key = "no-path"
	Cell         Key = "cell"
	WithStart    Key = "with-start"
	LengthIn     Key = "length-in"
	LengthInText Key = "length-in-text"
	Mark         Key = "mark"
	MarkEnds     Key = "mark-ends"
	OtherText    Key = "other-text"
	Shortest     Key = "shortest"
)

type format = reference.Format

// A Flag is how a user settles a key.
type Flag struct {
	Key    Key
	Usage  message.Message
	Values []string // all that it takes, or nil if it takes any text

	appliesTo func(*format) bool // nil if it applies to every format
	access
}

// IsSwitch reports whether the flag is true or false.
func (f Flag) IsSwitch() bool { return slices.Equal(f.Values, truths) }

var (
	truths  = []string{"true", "false"}
	origins = []string{"0", "1"}
)

// Flags has each key after those that decide whether it applies.
var Flags = []Flag{
	{Mazes, mazesHelp, []string{"one", "count", "to-end", "until"},
		nil, textAt(func(f *format) *reference.MazesStyle { return &f.Input.Mazes })},
	{LastLine, lastLineHelp, nil,
		hasLastLine, textAt(func(f *format) *string { return &f.Input.LastLine })},
	{Size, sizeHelp,
		[]string{"rows cols", "cols rows", "side", "none", "absent"},
		nil, textAt(func(f *format) *reference.SizeStyle { return &f.Input.Size })},
	{Cells, cellsHelp, []string{"packed", "spaced"},
		nil, textAt(func(f *format) *reference.CellStyle { return &f.Input.Cells })},
	{Ends, endsHelp,
		[]string{"marked", "before-grid", "after-grid", "corners"},
		nil, textAt(func(f *format) *reference.EndStyle { return &f.Input.Ends })},
	{Wall, wallHelp, nil, nil, textAt(func(f *format) *string { return &f.Input.Wall })},
	{Free, freeHelp, nil, nil, textAt(func(f *format) *string { return &f.Input.Free })},
	{Start, startHelp, nil, marksEnds, textAt(func(f *format) *string { return &f.Input.Start })},
	{Exit, exitHelp, nil, marksEnds, textAt(func(f *format) *string { return &f.Input.Exit })},
	{Border, borderHelp, truths,
		nil, truthAt(true, func(f *format) *bool { return &f.Input.Border })},
	{Rows, rowsHelp, nil, nil, numberAt(func(f *format) *int { return &f.MaxRows })},
	{Cols, colsHelp, nil, nil, numberAt(func(f *format) *int { return &f.MaxCols })},
	{Parts, partsHelp, nil, nil, access{partsOf, setParts}},
	{Origin, originHelp, origins, hasCoordinates, numberAt(firstOrigin)},
	{OutputOrigin, outputOriginHelp, origins,
		hasTwoOrigins, numberAt(func(f *format) *int { return &f.Output.Origin })},
	{Label, labelHelp, nil,
		nil, textAt(func(f *format) *string { return &f.Output.Label })},
	{Heading, headingHelp, nil,
		nil, textAt(func(f *format) *string { return &f.Output.Heading })},
	{NoPath, noPathHelp, nil, nil, access{noPathOf, setNoPath}},
	{Cell, cellHelp, nil,
		has(reference.PartCells), textAt(func(f *format) *string { return &f.Output.Cell })},
	{WithStart, withStartHelp, truths,
		has(reference.PartCells), truthAt(true, func(f *format) *bool { return &f.Output.WithStart })},
	{LengthIn, lengthInHelp, []string{"steps", "cells"},
		has(reference.PartLength), textAt(func(f *format) *reference.LengthUnit { return &f.Output.LengthIn })},
	{LengthInText, lengthInTextHelp, truths,
		has(reference.PartLength), truthAt(true, func(f *format) *bool { return &f.Output.LengthInText })},
	{Mark, markHelp, nil,
		has(reference.PartMaze), textAt(func(f *format) *string { return &f.Output.Mark })},
	{MarkEnds, markEndsHelp, truths,
		has(reference.PartMaze), truthAt(true, func(f *format) *bool { return &f.Output.MarkEnds })},
	{OtherText, otherTextHelp, []string{"reject", "ignore"},
		nil, textAt(func(f *format) *reference.TextPolicy { return &f.Output.OtherText })},
	{Shortest, shortestHelp, truths,
		nil, truthAt(false, func(f *format) *bool { return &f.Output.AnyPath })},
}

var flagOf = func() map[Key]*Flag {
	byKey := map[Key]*Flag{}
	for i, flag := range Flags {
		byKey[flag.Key] = &Flags[i]
	}
	return byKey
}()

func (k Key) flag() *Flag { return flagOf[k] }

// In returns the key's value as a flag takes it, and whether the key means anything in that format.
func (k Key) In(f *reference.Format) (value string, applies bool) {
	flag := k.flag()
	if flag.appliesTo != nil && !flag.appliesTo(f) {
		return "", false
	}
	return flag.get(f), true
}

func hasLastLine(f *format) bool { return f.Input.Mazes == reference.MazesUntil }

func marksEnds(f *format) bool { return f.Input.Ends == reference.EndsMarked }

func listsEnds(f *format) bool {
	return f.Input.Ends == reference.EndsBeforeGrid || f.Input.Ends == reference.EndsAfterGrid
}

func hasCoordinates(f *format) bool { return listsEnds(f) || f.Output.Has(reference.PartCells) }

func hasTwoOrigins(f *format) bool { return listsEnds(f) && f.Output.Has(reference.PartCells) }

func has(part reference.Part) func(*format) bool {
	return func(f *format) bool { return f.Output.Has(part) }
}

// An access reads and writes one field as text.
type access struct {
	get func(*format) string
	set func(*format, string)
}

func textAt[T ~string](field func(*format) *T) access {
	return access{
		get: func(f *format) string { return string(*field(f)) },
		set: func(f *format, value string) { *field(f) = T(value) },
	}
}

func numberAt(field func(*format) *int) access {
	return access{
		get: func(f *format) string { return strconv.Itoa(*field(f)) },
		set: func(f *format, value string) { *field(f), _ = strconv.Atoi(value) }, // Settings.validate has tried it
	}
}

// truthAt is for a key that is true where its field is whenTrue.
func truthAt(whenTrue bool, field func(*format) *bool) access {
	return access{
		get: func(f *format) string { return strconv.FormatBool(*field(f) == whenTrue) },
		set: func(f *format, value string) { *field(f) = (value == "true") == whenTrue },
	}
}

func firstOrigin(f *format) *int {
	if listsEnds(f) {
		return &f.Input.Origin
	}
	return &f.Output.Origin
}

func partsOf(f *format) string {
	var names []string
	for _, part := range f.Output.Parts {
		names = append(names, string(part))
	}
	return strings.Join(names, ",")
}

func setParts(f *format, names string) {
	f.Output.Parts = nil
	for name := range strings.FieldsSeq(strings.ReplaceAll(names, ",", " ")) {
		f.Output.Parts = append(f.Output.Parts, reference.Part(name))
	}
}

func noPathOf(f *format) string {
	if len(f.Output.NoPath) == 0 {
		return ""
	}
	return f.Output.NoPath[0]
}

func setNoPath(f *format, phrase string) {
	f.Output.NoPath = nil
	if phrase != "" {
		f.Output.NoPath = []string{phrase}
	}
}

// Settings holds the values that the user has given.
type Settings map[Key]string

var (
	badValue = message.Define("example.bad-value", "--{flag} must be one of {values}, not {value:quoted}")
	badLimit = message.Define("example.bad-limit", "--{flag} must be a number from 1 to {most}, not {value:quoted}")
)

// longestSide keeps the making of a problem to seconds, and its answers within the usual limit.
const longestSide = 1000

func (s Settings) validate() error {
	for _, flag := range Flags {
		value, isGiven := s[flag.Key]
		side, err := strconv.Atoi(value)
		isSide := err == nil && side >= 1 && side <= longestSide
		name := string(flag.Key)
		switch {
		case !isGiven:
		case flag.Values != nil && !slices.Contains(flag.Values, value):
			values := `"` + strings.Join(flag.Values, `", "`) + `"`
			return badValue.Text("flag", name).Text("values", values).Text("value", value).Err(message.BadInput)
		case (flag.Key == Rows || flag.Key == Cols) && !isSide:
			return badLimit.Text("flag", name).Int("most", longestSide).Text("value", value).Err(message.BadInput)
		}
	}
	return nil
}

func (s Settings) has(key Key) bool {
	_, isGiven := s[key]
	return isGiven
}

// applyTo puts the given values in place of the proposed ones.
func (s Settings) applyTo(f *format) {
	for _, flag := range Flags {
		_, applies := flag.Key.In(f)
		if applies && s.has(flag.Key) {
			flag.set(f, s[flag.Key])
		}
	}
}

// Arguments returns the settings as they are typed.
func (s Settings) Arguments() (arguments []string) {
	for _, flag := range Flags {
		name, value := "--"+string(flag.Key), s[flag.Key]
		switch {
		case !s.has(flag.Key):
		case flag.IsSwitch() || value == "" || value[0] == '-': // some shells drop an empty argument
			arguments = append(arguments, name+"="+value)
		default:
			arguments = append(arguments, name, value)
		}
	}
	return arguments
}

// vary returns each format with each value of a key that applies to it, or with the value that was given.
func (s Settings) vary(formats []format, key Key) (varied []format) {
	flag := key.flag()
	values := flag.Values
	if s.has(key) {
		values = []string{s[key]}
	}
	for _, f := range formats {
		_, applies := key.In(&f)
		if !applies {
			varied = append(varied, f)
			continue
		}
		for _, value := range values {
			flag.set(&f, value)
			varied = append(varied, f)
		}
	}
	return varied
}

// identity is the same for two formats that no key tells apart.
func identity(f *format) string {
	var values []string
	for _, flag := range Flags {
		if flag.appliesTo == nil || flag.appliesTo(f) {
			values = append(values, flag.get(f))
		}
	}
	return strings.Join(values, "\n")
}
