package view

import (
	"cmp"
	"encoding/base64"
	"maps"
	"net/url"
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/judge"
)

// The fields that any form may have.
const (
	// KeptField holds a file of a form that is shown again, since no browser lets a page choose one.
	KeptField = "kept_file"
	// CodeField signs in whoever sent a form after their session had ended.
	CodeField = "sign_in_code"
	StayField = "stay"
	StepField = "step"
)

// A Step says what is to be done with a form. Without one, it is done, unless there is a question to ask first.
type Step string

// The steps.
const (
	Confirm Step = "confirm"
	// Edit shows the form again, as it was sent.
	Edit Step = "edit"
)

// MostKeptBytes bounds the files that a page carries. Bigger ones must be chosen again.
const MostKeptBytes = api.MaxSheetBytes

// A Form is what has been typed into a page's forms, whose fields all have different names.
type Form struct {
	// Name is that of the one that was sent, if one was.
	Name   string
	Values url.Values
	Files  []judge.File
	// Refusal says why it was not taken. AtFault is the field that it is about, if that is known.
	Refusal, AtFault string
}

// Step returns the form's.
func (f Form) Step() Step { return Step(f.Values.Get(StepField)) }

// Text returns a field without the spaces round it.
func (f Form) Text(field string) string { return strings.TrimSpace(f.Values.Get(field)) }

// Has reports whether a field has a value, among others or alone.
func (f Form) Has(field, value string) bool { return slices.Contains(f.Values[field], value) }

// Suggest gives a value to a field that was not sent.
func (f Form) Suggest(field, value string) {
	if !f.Values.Has(field) {
		f.Values.Set(field, value)
	}
}

// FileBytes returns the size of all its files together.
func (f Form) FileBytes() int64 {
	var size int64
	for _, file := range f.Files {
		size += int64(len(file.Data))
	}
	return size
}

// A Carried is a value that a page holds unseen, to send it again.
type Carried struct{ Name, Value string }

// KeptFiles returns each file's name with a value for [KeptField], or none if they are too big.
func (f Form) KeptFiles() []Carried {
	if f.FileBytes() > MostKeptBytes {
		return nil
	}
	var kept []Carried
	for _, file := range f.Files {
		pack := base64.RawURLEncoding.EncodeToString
		kept = append(kept, Carried{Name: file.Name, Value: pack([]byte(file.Name)) + "." + pack(file.Data)})
	}
	return kept
}

// KeptFile reads a value of [KeptField].
func KeptFile(packed string) (judge.File, error) {
	packedName, packedData, _ := strings.Cut(packed, ".")
	name, nameErr := base64.RawURLEncoding.DecodeString(packedName)
	data, dataErr := base64.RawURLEncoding.DecodeString(packedData)
	return judge.File{Name: string(name), Data: data}, cmp.Or(nameErr, dataErr)
}

// Carried returns all of the form, but for its step and any access code.
func (f Form) Carried() []Carried {
	var all []Carried
	for _, name := range slices.Sorted(maps.Keys(f.Values)) {
		if slices.Contains([]string{StepField, CodeField, StayField}, name) {
			continue
		}
		for _, value := range f.Values[name] {
			all = append(all, Carried{Name: name, Value: value})
		}
	}
	for _, file := range f.KeptFiles() {
		all = append(all, Carried{Name: KeptField, Value: file.Value})
	}
	return all
}
