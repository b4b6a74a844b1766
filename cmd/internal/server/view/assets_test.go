package view

import (
	"regexp"
	"testing"

	"example.com/mazejudge/judge"
)

// A marked line of source has its pointer's kind as a class. A rule for that class would restyle the line.
func TestTheServersStyleLeavesMarkedLinesAlone(t *testing.T) {
	style, err := ownAssets.ReadFile("assets/site.css")
	if err != nil {
		t.Fatal(err)
	}
	kinds := []judge.PointerKind{judge.FaultPointer, judge.LoopPointer, judge.CrashPointer, judge.WarningPointer}
	for _, kind := range kinds {
		if regexp.MustCompile(`\.` + string(kind) + `\b`).Match(style) {
			t.Errorf("site.css has a rule for .%s", kind)
		}
	}
}
