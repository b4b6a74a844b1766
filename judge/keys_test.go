package judge

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/mazejudge/judge/internal/check"
	"example.com/mazejudge/judge/internal/key"
	"example.com/mazejudge/judge/internal/sandbox"
	"example.com/mazejudge/judge/internal/source"
	"example.com/mazejudge/judge/internal/toolchain"
	"example.com/mazejudge/reference"
)

// These tests find the settings by reflection, so that one which is added later cannot be left out of a key.

const leastSettings = `format_version = 1
limits = { time = "1s", memory = "256MiB", rows = 9, cols = 9 }
input = { size = "rows cols", cells = "packed", wall = "#", free = ".", ends = "corners" }
output = { parts = ["length"] }
[[group]]
name = "a"
generate = [{ kind = "scatter", rows = 2, cols = 2 }]
`

// A subject is all that goes into the keys.
type subject struct {
	problem *Problem
	plan    *toolchain.Plan
}

func newSubject(t *testing.T, settings string) subject {
	t.Helper()
	p, err := Load(fstest.MapFS{"problem.toml": {Data: []byte(settings)}}, "p")
	if err != nil {
		t.Fatal(err)
	}
	languages, _ := toolchain.LoadLanguages("")
	c, _ := languages.Named("c")
	program, err := source.Find([]source.File{{Name: "a.c", Data: []byte("x")}}, languages.Kinds(), source.Choice{})
	if err != nil {
		t.Fatal(err)
	}
	return subject{problem: p, plan: &toolchain.Plan{Language: c, Tool: &toolchain.Tool{}, Source: program}}
}

type keys struct{ problem, maze, build, run, search key.Key }

func (sub subject) keys() keys {
	sub.plan.Memory = sandbox.Bytes(sub.problem.Limits.Memory)
	s := newSession(sub.problem, sub.plan)
	c := sub.problem.Cases()[0]
	return keys{
		problem: sub.problem.key(),
		maze:    key.Key(c.Fingerprint()),
		build:   sub.plan.BuildKey(),
		run:     s.runKey(c, nil),
		search:  s.searchKey(c, clues{}),
	}
}

// changedSince names the keys that differ.
func (k keys) changedSince(before keys) string {
	var names []string
	now, then := reflect.ValueOf(k), reflect.ValueOf(before)
	for i := range now.NumField() {
		if now.Field(i).String() != then.Field(i).String() {
			names = append(names, now.Type().Field(i).Name)
		}
	}
	return strings.Join(names, " ")
}

// vary gives a value another of its type.
func vary(t *testing.T, v reflect.Value) {
	switch {
	case v.CanInt():
		v.SetInt(2*v.Int() + 1)
	case v.CanFloat():
		v.SetFloat(v.Float() + 2)
	case v.Kind() == reflect.Bool:
		v.SetBool(!v.Bool())
	case v.Kind() == reflect.String:
		v.SetString(v.String() + "x")
	case v.Kind() == reflect.Slice:
		v.Set(reflect.Append(v, reflect.Zero(v.Type().Elem())))
		vary(t, v.Index(v.Len()-1))
	case v.Kind() == reflect.Map:
		v.SetZero()
	default:
		t.Fatalf("cannot vary a %s", v.Type())
	}
}

const (
	allOfAMaze = "problem maze run search"
	anyResult  = "run search"
	anyBuild   = "build run search"
	notVaried  = "not varied here"
)

func TestEverySettingChangesJustTheKeysThatItShapes(t *testing.T) {
	// Each table has the keys that its fields change, and the exceptions.
	for _, table := range []struct {
		of     func(subject) reflect.Value
		change string
		except map[string]string
	}{
		{func(s subject) reflect.Value { return reflect.ValueOf(&s.problem.Format.Input) }, allOfAMaze, nil},
		{func(s subject) reflect.Value { return reflect.ValueOf(s.problem.Cases()[0].Recipe) }, allOfAMaze, nil},
		{func(s subject) reflect.Value { return reflect.ValueOf(&s.problem.Format.Output) }, "problem " + anyResult, nil},
		{func(s subject) reflect.Value { return reflect.ValueOf(&s.problem.Limits) }, "problem " + anyResult, nil},
		{func(s subject) reflect.Value { return reflect.ValueOf(s.problem.Format) }, "problem search", map[string]string{
			"Input": notVaried, "Output": notVaried,
		}},
		{func(s subject) reflect.Value { return reflect.ValueOf(s.problem.Groups[0]) }, "problem", map[string]string{
			"Hidden": "problem search", "AnyPath": "problem " + anyResult, "Cases": notVaried,
		}},
		{func(s subject) reflect.Value { return reflect.ValueOf(s.problem) }, "problem", map[string]string{
			"Seed": allOfAMaze, "Strays": "",
			"Drivers": notVaried, "Starters": notVaried,
			"Name": notVaried, "Format": notVaried, "Limits": notVaried, "Groups": notVaried,
		}},
		{func(s subject) reflect.Value { return reflect.ValueOf(s.plan) }, anyBuild, map[string]string{
			"Batch": "", "Language": notVaried, "Tool": notVaried, "Source": notVaried, "Memory": notVaried,
		}},
		{func(s subject) reflect.Value { return reflect.ValueOf(s.plan.Tool) }, anyBuild, map[string]string{
			"Version": "", // it is in Identity
		}},
		{func(s subject) reflect.Value { return reflect.ValueOf(s.plan.Language) }, anyBuild, map[string]string{
			"Run": anyResult, "TimeFactor": anyResult, "MemoryFactor": anyResult,
			"Sanitize": "search", "SearchRuns": "search",
			// These choose the files, which are in the keys.
			"Extensions": "", "Also": "", "Support": "", "Main": "",
			// These make the tool's identity, as toolchain's tests show.
			"Tool": "", "Locate": "", "Located": "", "Version": "", "Expose": "",
			// These shape no result.
			"ID": "", "Like": "", "Name": "", "Install": "", "Sample": "", "Speedup": "",
		}},
	} {
		unchanged := newSubject(t, leastSettings)
		for _, field := range reflect.VisibleFields(table.of(unchanged).Type().Elem()) {
			want, isException := table.except[field.Name]
			if !isException {
				want = table.change
			}
			if !field.IsExported() || want == notVaried {
				continue
			}
			s := newSubject(t, leastSettings)
			vary(t, table.of(s).Elem().FieldByIndex(field.Index))
			if got := s.keys().changedSince(unchanged.keys()); got != want {
				t.Errorf("%s.%s changes the keys %q, want %q", table.of(s).Type(), field.Name, got, want)
			}
		}
	}
}

func TestEveryLimitAndSlipIsInItsKey(t *testing.T) {
	for i := range reflect.TypeFor[sandbox.Limits]().NumField() {
		var limits sandbox.Limits
		vary(t, reflect.ValueOf(&limits).Elem().Field(i))
		if limitsKey(limits) == limitsKey(sandbox.Limits{}) {
			t.Errorf("%+v has the key of no limits", limits)
		}
	}
	for i := range reflect.TypeFor[check.Slip]().NumField() {
		var slip check.Slip
		vary(t, reflect.ValueOf(&slip).Elem().Field(i))
		if slipKey(slip) == slipKey(check.Slip{}) {
			t.Errorf("%+v has the key of no slip", slip)
		}
	}
}

func TestWritingADefaultOutChangesNoKey(t *testing.T) {
	written := strings.NewReplacer(
		"format_version = 1\n", "format_version = 1\ntitle = 'p'\nseed = ''\nslip_credit = 0\n",
		"rows = 9", "output = '32MiB', min_rows = 1, rows = 9",
		`ends = "corners"`, `ends = "corners", origin = 0, start = "", exit = "", mazes = "one", border = false`,
		`["length"]`, `["length"], origin = 0, with_start = true, other_text = "reject", no_path = [], `+
			`encodings = [], heading = "", separator = "", alphabetical = false, length_in = "steps", shortest = true`,
		`name = "a"`, "name = 'a'\npoints = 0\nhidden = false\nscoring = 'all'\nshortest = true",
		`rows = 2`, `name = "scatter-2x2", count = 1, mazes = 1, walls = 25, ends = "far", rows = 2`,
	).Replace(leastSettings)
	// A fingerprint is as the first release made it, which told these apart.
	if got := newSubject(t, written).keys().changedSince(newSubject(t, leastSettings).keys()); got != "maze" {
		t.Errorf("it changes %q", got)
	}
}

// A setting that is added later must be left out at its default, so these never change.
func TestTheKeysOfAPlainProblemArePinned(t *testing.T) {
	p := newSubject(t, leastSettings).problem
	got := []key.Key{inputKey(p.Format.Input), outputKey(p.Format.Output), p.Cases()[0].key(), p.key()}
	want := []key.Key{
		"e24bf1fa8771957401745d149e0231c1", "be649a883741cc229e63c14de38537bd",
		"c579237e172b4f4440eaa18b348cd315", "da13af4d12c099457104fd3395fe5917",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestPhrasesThatReadAlikeHaveDifferentKeys(t *testing.T) {
	one := reference.OutputFormat{NoPath: []string{"NO IMPOSSIBLE"}}
	two := reference.OutputFormat{NoPath: []string{"NO", "IMPOSSIBLE"}}
	if outputKey(one) == outputKey(two) {
		t.Error("one phrase has the key of two")
	}
}
