package view

import (
	"html/template"
	"strings"

	"example.com/mazejudge/cmd/internal/api"
)

// A Field is one control with its label.
type Field struct {
	Name, Value string
	Label, Hint template.HTML
	Kind        Kind
	Options     []Option
	IsRequired  bool
	Fault       string
}

// A Kind says what a field takes. Templates give it by its text.
type Kind string

// The kinds. A line is "text" or "datetime-local", a "word" that no keyboard should correct, or a number that is
// "decimal" or "signed". An area is "text" or "code". A file is "text" for a sheet, or one of these two.
const (
	programKind Kind = "program"
	zipKind     Kind = "zip"
)

// MostMiB is the limit of a field for files.
func (f Field) MostMiB() int {
	switch f.Kind {
	case programKind:
		return api.MaxSubmissionBytes >> 20
	case zipKind:
		return api.MaxProblemBytes >> 20
	}
	return api.MaxSheetBytes >> 20
}

// An Option is one choice of a list.
type Option struct {
	Value string
	Label template.HTML
}

// Field returns one with what has been typed into it, and what is wrong with that.
func (f *Frame) Field(name string, label template.HTML) Field {
	field := Field{Name: name, Value: f.Form.Values.Get(name), Label: label, Kind: "text"}
	if f.Form.AtFault == name {
		field.Fault = f.Form.Refusal
	}
	return field
}

// HasSeconds reports whether a time needs them, which a browser would otherwise refuse.
func (f Field) HasSeconds() bool {
	return f.Kind == "datetime-local" && strings.Count(f.Value, ":") > 1
}

// These four take the field last, as a template's pipeline gives it.

func withHint(hint template.HTML, f Field) Field {
	f.Hint = hint
	return f
}

func withKind(kind Kind, f Field) Field {
	f.Kind = kind
	return f
}

func withOption(value string, label template.HTML, f Field) Field {
	f.Options = append(f.Options, Option{Value: value, Label: label})
	return f
}

func asRequired(f Field) Field {
	f.IsRequired = true
	return f
}
