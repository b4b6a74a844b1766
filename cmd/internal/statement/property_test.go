package statement_test

import (
	"flag"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"example.com/mazejudge/cmd/internal/anyformat"
	"example.com/mazejudge/cmd/internal/author"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/reference"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the flag exists
	os.Exit(m.Run())
}

func folderOf(t *rapid.T, f *reference.Format, text string) folder {
	group := &judge.Group{Name: "sample", AnyPath: f.Output.AnyPath}
	p := &judge.Problem{
		Title:  "A maze",
		Format: f,
		Limits: judge.Limits{Time: time.Second, Memory: 256 << 20, Output: 1 << 20},
		Groups: []*judge.Group{group},
	}
	toml, err := author.SettingsOf(p).TOML()
	if err != nil {
		t.Fatal(err)
	}
	return folder{"problem.toml": string(toml), "statement.md": text}
}

// story decides the language of what is filled in below it.
func story(t *rapid.T) string { return rapid.SampledFrom([]string{"", chineseStory}).Draw(t, "story") }

func TestAFilledStatementIsTrueAndIsReallyChecked(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := anyformat.Format(t)
		files := folderOf(t, f, story(t)+allFour)
		if rapid.Bool().Draw(t, "has a sample") {
			files["cases/sample/a.in"] = string(f.TextOf(anyformat.Mazes(t, f)))
		}
		filled := files.filled(t)
		mustNotSay(t, filled, "{", "statement.", "too big")
		files["statement.md"] = filled
		if faults := files.faults(t); faults != "" {
			t.Fatalf("%s\nin:\n%s", faults, filled)
		}
		files["statement.md"] = strings.Replace(filled, "\n\n```\n", "\n\n```\n77 77 77 77 77\n", 1)
		mayBeEllipsis := strings.Contains(filled, "...") || strings.Contains(filled, "\n. . .\n")
		if !mayBeEllipsis && !strings.Contains(files.faults(t), "no valid input") {
			t.Fatalf("nothing is found in:\n%s", files["statement.md"])
		}
	})
}

// keysOf returns each key of a format by its name, so that one which is added later is tested too.
func keysOf(name string, value reflect.Value, keys map[string]reflect.Value) map[string]reflect.Value {
	if value.Kind() != reflect.Struct {
		keys[name] = value
		return keys
	}
	for i := range value.NumField() {
		keysOf(name+"."+value.Type().Field(i).Name, value.Field(i), keys)
	}
	return keys
}

// meansTheSame is for a change that no input or answer can show.
func meansTheSame(key string, a, b *reference.Format) bool {
	sizes := func(f *reference.Format) [4]int {
		rows, cols := f.Smallest()
		largest := reference.Recipe{Rows: f.MaxRows, Cols: f.MaxCols}.Fit(f)
		return [4]int{rows, cols, largest.Rows, largest.Cols}
	}
	switch key {
	case ".MaxRows", ".MaxCols", ".MinRows", ".MinCols":
		return sizes(a) == sizes(b)
	case ".Input.Origin":
		return a.Input.Ends == reference.EndsMarked || a.Input.Ends == reference.EndsCorners
	case ".Output.Cell", ".Output.Origin", ".Output.Separator", ".Output.WithStart":
		return !a.Output.Has(reference.PartCells)
	}
	return false
}

// The examples are left out, since the rules must be complete without them.
func TestChangingAnyKeyChangesTheRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := story(t) + "{{input}}\n{{output}}\n{{limits}}"
		f, donor := anyformat.Format(t), anyformat.Format(t)
		donor.Output.Encodings = []string{"gbk"}
		before := folderOf(t, f, rules).filled(t)
		for key, value := range keysOf("", reflect.ValueOf(donor).Elem(), map[string]reflect.Value{}) {
			changed := *f
			keysOf("", reflect.ValueOf(&changed).Elem(), map[string]reflect.Value{})[key].Set(value)
			if reflect.DeepEqual(&changed, f) || changed.Validate() != nil || meansTheSame(key, f, &changed) {
				continue
			}
			if folderOf(t, &changed, rules).filled(t) == before {
				t.Fatalf("%s = %v leaves the text as it was:\n%s", key, value, before)
			}
		}
	})
}
