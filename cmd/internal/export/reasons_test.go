package export

import (
	"bytes"
	"maps"
	"regexp"
	"slices"
	"testing"
	"testing/fstest"

	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/reference"
)

func TestEachRejectionOfTheValidatorHasWords(t *testing.T) {
	used := map[string]bool{}
	for _, part := range []string{"length", "cells", "moves", "maze"} { // their codes are put together there
		used["reason.no-"+part] = true
	}
	for _, found := range regexp.MustCompile(`reject\("([^"]*)"`).FindAllSubmatch(outputValidator.source(nil), -1) {
		used["reason."+string(found[1])] = true
	}
	var worded []string
	for _, reason := range reasonSettings(&reference.OutputFormat{}, locale.English) {
		worded = append(worded, reason.key)
	}
	slices.Sort(worded)
	if want := slices.Sorted(maps.Keys(used)); !slices.Equal(worded, want) {
		t.Errorf("there are words for\n%v, and the C++ uses\n%v", worded, want)
	}
}

func TestTheValidatorSpeaksTheProblemsLanguage(t *testing.T) {
	chinese := fstest.MapFS{"statement.md": {Data: []byte("走出迷宫。")}}
	files, _ := packed(t, ICPC, sourceOf(t, sampleSettings(t, "one"), chinese))
	if !bytes.Contains(files["output_validators/check_path/check_path.cpp"].Data, []byte(cString("长度不正确"))) {
		t.Error("the validator has no Chinese")
	}
}
