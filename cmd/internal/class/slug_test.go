package class

import (
	"strings"
	"testing"
)

// A released folder's records and pages are found by these names.
func TestSlugsStayAsReleased(t *testing.T) {
	for id, want := range map[string]string{
		"ada_1":                 "ada_1",
		"Ada Park":              "Ada-Park~a853d864b9",
		"con":                   "con~1143da2bc5",
		"../":                   "fa08499e14",
		strings.Repeat("张", 41): strings.Repeat("张", 40) + "~a3a01ba60e",
	} {
		got := slug(id)
		if got != want {
			t.Errorf("%s has the slug %s, want %s", id, got, want)
		}
	}
}
