package author

import (
	"testing"

	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
	"example.com/mazejudge/problems"
	"example.com/mazejudge/reference"
)

func TestASeedMattersOnlyToHiddenRecipes(t *testing.T) {
	generated := []*judge.Case{{}, {Recipe: &reference.Recipe{}}}
	hiddenRecipes := &judge.Group{Hidden: true, Cases: generated}
	hiddenFiles := &judge.Group{Hidden: true, Cases: generated[:1]}
	shownRecipes := &judge.Group{Cases: generated}
	for _, test := range []struct {
		seed  string
		group *judge.Group
		want  message.ID
	}{
		{"", hiddenRecipes, noSeed.ID()},
		{"public", hiddenRecipes, publicSeed.ID()},
		{"student-kit-3", hiddenRecipes, publicSeed.ID()},
		{"student-kit-3 and my own secret", hiddenRecipes, ""},
		{"8c1f0b6d52e7a934", hiddenRecipes, ""},
		{"", hiddenFiles, ""},
		{"", shownRecipes, ""},
	} {
		p := &judge.Problem{Name: "hw", Seed: test.seed, Groups: []*judge.Group{shownRecipes, test.group}}
		if got := SeedWarning(p); got.ID() != test.want {
			t.Errorf("the seed %q gives the warning %q, want %q", test.seed, got, test.want)
		}
	}
}

func TestEveryBuiltInSeedIsKnownToBePublic(t *testing.T) {
	for _, name := range problems.Names() {
		files, _ := problems.Open(name)
		p, err := judge.Load(files, name)
		if err != nil {
			t.Fatal(err)
		}
		if p.Seed != builtInSeed {
			t.Errorf("%s has the seed %q, of which SeedWarning does not warn", name, p.Seed)
		}
	}
}
