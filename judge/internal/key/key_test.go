package key

import "testing"

func TestDifferentFieldsGiveDifferentKeys(t *testing.T) {
	seen := map[Key]string{}
	for name, b := range map[string]*Builder{
		"nothing":         For("run"),
		"another kind":    For("build"),
		"one phrase":      For("run").List("a", "NO PATH"),
		"two phrases":     For("run").List("a", "NO", "PATH"),
		"another cut":     For("run").List("a", "NOP", "ATH"),
		"another name":    For("run").List("b", "NO PATH"),
		"an empty phrase": For("run").List("a", ""),
		"two fields":      For("run").Text("a", "x").Text("b", "y"),
		"one long field":  For("run").List("a", "x", "b", "1", "y"),
		"off its default": For("run").Unless("a", "", "far").Int("b", -1),
	} {
		if other, taken := seen[b.Sum()]; taken {
			t.Errorf("%s has the key of %s", name, other)
		}
		seen[b.Sum()] = name
	}
}

func TestAFieldAtItsDefaultChangesNoKey(t *testing.T) {
	before := For("run").Text("a", "x").Sum()
	after := For("run").
		Bool("b", false).Int("c", 0).Float("d", 0).List("e").
		Text("a", "x").
		Text("f", "").Key("g", "").Unless("h", "far", "far").
		Sum()
	if before != after {
		t.Errorf("%s became %s", before, after)
	}
}
