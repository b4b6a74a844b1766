package export

import (
	"bytes"
	"io/fs"
	"slices"
	"strings"
	"testing"
)

func TestNothingInTheICPCSettingsFollowsFromTheSeed(t *testing.T) {
	settings := strings.Replace(sampleSettings(t, "one"), `title = "One"`, "", 1)
	files, _ := packed(t, ICPC, sourceOf(t, settings, nil))
	others, _ := packed(t, ICPC, sourceOf(t, strings.ReplaceAll(settings, "hush", "other"), nil))
	wantNoSecret(t, files)
	if !bytes.Equal(files["problem.yaml"].Data, others["problem.yaml"].Data) {
		t.Errorf("two seeds give\n%s\nand\n%s", files["problem.yaml"].Data, others["problem.yaml"].Data)
	}
}

func TestOnlyShownGroupsWithoutPointsAreSamples(t *testing.T) {
	top, _, _ := strings.Cut(sampleSettings(t, "one"), "[[group]]")
	group := func(name, setting string) string {
		return "[[group]]\nname = '" + name + "'\n" + setting +
			"\ngenerate = [{ kind = 'open', rows = 2, cols = 2, name = 'x' }]\n"
	}
	for _, test := range []struct {
		groups  string
		samples []string
	}{
		{group("a", "hidden = true") + group("b", "points = 1") + group("c", ""), []string{"data/sample/3-c-x.in"}},
		{group("a", "") + group("b", ""), []string{"data/sample/1-a-x.in"}}, // one must be secret
	} {
		files, _ := packed(t, ICPC, sourceOf(t, top+test.groups, nil))
		samples, _ := fs.Glob(files, "data/sample/*.in")
		if !slices.Equal(samples, test.samples) {
			t.Errorf("the samples are %v, want %v", samples, test.samples)
		}
	}
}
