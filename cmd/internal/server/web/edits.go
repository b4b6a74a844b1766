package web

import (
	"maps"
	"net/url"
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/api"
	"example.com/mazejudge/cmd/internal/server/office"
	"example.com/mazejudge/judge/message"
)

// A form that edits something saves only what was changed in it, so that an old page undoes nobody's change.

// shownField has the values as the form first showed them.
const shownField = "shown"

var (
	setMeanwhile = message.Define("site.set-meanwhile",
		"since you opened the page, someone has set this to {value}; save again to replace that")
	clearedMeanwhile = message.Define("site.cleared-meanwhile",
		"since you opened the page, someone has cleared this; save again to set it")
)

// fillForEditing leaves a form alone that has been sent.
func (b *browser) fillForEditing(stored url.Values) {
	form := b.frame.Form
	if !form.Values.Has(shownField) {
		maps.Copy(form.Values, stored)
		form.Values.Set(shownField, stored.Encode())
	}
}

func (t *typed) shown() url.Values {
	shown, _ := url.ParseQuery(t.Text(shownField)) // what cannot be read counts as changed
	return shown
}

// checkAgainst refuses, once, a change to a field that someone else has changed too.
func (t *typed) checkAgainst(stored url.Values) error {
	shown := t.shown()
	for _, field := range slices.Sorted(maps.Keys(stored)) {
		isOurs := !slices.Equal(t.Values[field], shown[field])
		isTheirs := t.Values.Has(shownField) && !slices.Equal(stored[field], shown[field])
		if !isOurs || !isTheirs || slices.Equal(t.Values[field], stored[field]) {
			continue
		}
		shown[field] = stored[field]
		t.Values.Set(shownField, shown.Encode())
		value := strings.Join(stored[field], ", ")
		if value == "" {
			return office.BadKey(field, clearedMeanwhile)
		}
		return office.BadKey(field, setMeanwhile.Text("value", value))
	}
	return nil
}

// ifChanged reads the first of some fields, if any of them is not as it was shown.
func ifChanged[T any](t *typed, read func(field string) T, fields ...string) api.Optional[T] {
	shown := t.shown()
	isChanged := func(field string) bool { return !slices.Equal(t.Values[field], shown[field]) }
	if !slices.ContainsFunc(fields, isChanged) {
		return api.Optional[T]{}
	}
	return api.Given(read(fields[0]))
}
