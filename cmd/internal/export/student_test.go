package export

import (
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pelletier/go-toml/v2"
	"pgregory.net/rapid"

	"example.com/mazejudge/judge"
)

func kitOf(t *testing.T, source Source) (*judge.Problem, fstest.MapFS) {
	t.Helper()
	files, _ := packed(t, Student, source)
	kit, err := judge.Load(files, source.Name)
	must(t, err)
	must(t, kit.Validate())
	return kit, files
}

// flatten names every exported value under v, as in ".Groups[1].Points".
func flatten(v reflect.Value, path string, into map[string]string) {
	switch v.Kind() {
	case reflect.Pointer:
		if v.IsNil() {
			into[path] = "nil"
			return
		}
		flatten(v.Elem(), path, into)
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() {
				flatten(value, path+"."+field.Name, into)
			}
		}
	case reflect.Slice:
		if v.Len() == 0 {
			into[path+"[0]"] = "none"
		}
		for i := range v.Len() {
			flatten(v.Index(i), fmt.Sprintf("%s[%d]", path, i), into)
		}
	default:
		into[path] = fmt.Sprint(v)
	}
}

func fieldsOf(p *judge.Problem) map[string]string {
	fields := map[string]string{}
	flatten(reflect.ValueOf(p), "", fields)
	// These say where the problem lies, and are no settings.
	delete(fields, ".Name")
	delete(fields, ".Strays[0]")
	return fields
}

var index = regexp.MustCompile(`\[\d+\]`)

// filesBeside returns what a sample problem has beside its settings.
func filesBeside(name string) fstest.MapFS {
	files := fstest.MapFS{"statement.md": {Data: []byte(name)}}
	if name == "later" {
		files["driver/python/main.py"] = &fstest.MapFile{Data: []byte("import solution\n")}
		files["starter/python/solution.py"] = &fstest.MapFile{Data: []byte("def solve(): pass\n")}
	}
	return files
}

func TestTheKitLoadsToTheSameSettingsButForSeedAndHidden(t *testing.T) {
	valuesTried := map[string][]string{}
	for _, name := range []string{"one", "other", "later"} {
		source := sourceOf(t, sampleSettings(t, name), filesBeside(name))
		kit, _ := kitOf(t, source)
		got := fieldsOf(kit)
		want := fieldsOf(source.Problem)
		for path, value := range want {
			field := index.ReplaceAllString(path, "")
			valuesTried[field] = append(valuesTried[field], value)
			switch field {
			case ".Seed":
				value = "student-kit-1"
			case ".Groups.Hidden":
				value = "false"
			}
			if got[path] != value {
				t.Errorf("%s: the kit's %s is %q, want %q", name, path, got[path], value)
			}
		}
		if len(got) != len(want) {
			t.Errorf("%s: the kit has %d values, want %d", name, len(got), len(want))
		}
	}
	for field, values := range valuesTried {
		if slices.Min(values) == slices.Max(values) {
			t.Errorf("%s is always %q, so the kit could lose it unseen; vary it in testdata", field, values[0])
		}
	}
}

// releasedKeys are all that release 055e1f7 reads. Students may still have it, and it refuses any other key.
var releasedKeys = strings.Fields(`format_version title seed slip_credit
	limits.time limits.memory limits.output limits.rows limits.cols
	input.size input.cells input.wall input.free input.ends input.start input.exit input.origin
	output.parts output.cell output.origin output.with_start output.other_text output.heading
	output.separator output.no_path output.encodings output.alphabetical
	group.name group.points group.generate.kind group.generate.rows group.generate.cols
	group.generate.walls group.generate.ends group.generate.name group.generate.count`)

func keysIn(path string, value any) []string {
	var keys []string
	switch value := value.(type) {
	case map[string]any:
		for key, inner := range value {
			keys = append(keys, keysIn(path+"."+key, inner)...)
		}
	case []any:
		for _, inner := range value {
			keys = append(keys, keysIn(path, inner)...)
		}
	default:
		keys = append(keys, path[1:])
	}
	return keys
}

func TestAKitOfOldSettingsHasOnlyKeysThatTheReleaseReads(t *testing.T) {
	_, files := kitOf(t, sourceOf(t, sampleSettings(t, "other"), nil))
	var settings map[string]any
	must(t, toml.Unmarshal(files["problem.toml"].Data, &settings))
	for _, key := range keysIn("", settings) {
		if !slices.Contains(releasedKeys, key) {
			t.Errorf("the kit has the key %s", key)
		}
	}
	if settings["format_version"] != int64(1) {
		t.Errorf("the kit has the version %v", settings["format_version"])
	}
}

func TestNoSpellingCarriesASecretIntoTheKit(t *testing.T) {
	top, _, _ := strings.Cut(sampleSettings(t, "one"), "[[group]]")
	const group = "[[group]]\nname = 'files'\npoints = 1\nhidden = true\n"
	const inlineGroup = "Group = [{ name = 'files', points = 1, HIDDEN = true }]\n"
	for name, settings := range map[string]string{
		"plain":    top + group,
		"capitals": strings.NewReplacer("seed", "Seed", "hidden", "Hidden", "[[group", "[[Group").Replace(top + group),
		"twice":    "SEED = 'hush too'\n" + top + group,
		"quoted":   strings.Replace(top, "seed", `"S\u0065ed"`, 1) + group,
		"inline":   inlineGroup + top,
		"no title": strings.Replace(top, `title = "One"`, "", 1) + group,
	} {
		t.Run(name, func(t *testing.T) {
			kit, files := kitOf(t, sourceOf(t, settings, fstest.MapFS{
				"cases/files/hush.in":  {Data: []byte("1 2\n3 4\n")},
				"cases/files/hush.ans": {Data: []byte("0 0\n0 1\n")},
				"cases/stray/hush.in":  {},
				"notes-hush.txt":       {},
			}))
			wantNoSecret(t, files)
			if kit.Groups[0].Hidden || len(kit.Cases()) != 3 || len(files) != 4 {
				t.Errorf("the kit has %v, and\n%s", slices.Collect(maps.Keys(files)), files["problem.toml"].Data)
			}
		})
	}
}

func TestTheKitSaysWhenItMakesAHiddenMaze(t *testing.T) {
	settings := strings.Replace(sampleSettings(t, "other"), `"after-grid"`, `"corners"`, 1) +
		"[[group]]\nname = 'plain'\nhidden = true\ngenerate = [{ kind = 'open', rows = 3, cols = 3 }]"
	_, advice := packed(t, Student, sourceOf(t, settings, nil))
	if !strings.HasPrefix(advice.String(), "1 of the hidden recipes") {
		t.Errorf("the advice is %q", advice)
	}
}

func TestTheKitHasTheLeastVersionThatIsEnough(t *testing.T) {
	old := strings.Replace(sampleSettings(t, "other"), "format_version = 1", "format_version = 2", 1)
	for _, test := range []struct {
		after, add string
		version    int
	}{
		{"[input]", `mazes = "one"`, 1},
		{"[output]", "shortest = true\nlength_in = 'steps'", 1},
		{"[[group]]", "scoring = 'all'\nshortest = true", 1},
		{"[[group.generate]]", "mazes = 1", 1},
		{"[limits]", "min_rows = 2", 2},
		{"[input]", `mazes = "count"`, 2},
		{"[[group]]", `scoring = "each"`, 2},
	} {
		settings := strings.Replace(old, test.after, test.after+"\n"+test.add, 1) +
			"[[group]]\nname = 'files'\nhidden = true"
		_, files := kitOf(t, sourceOf(t, settings, nil))
		text := string(files["problem.toml"].Data)
		hasLaterKey := strings.Contains(text, "mazes") || strings.Contains(text, "scoring") || strings.Contains(text, "min_")
		if !strings.HasPrefix(text, fmt.Sprintf("format_version = %d\n", test.version)) || hasLaterKey != (test.version > 1) {
			t.Errorf("with %s, the kit has\n%s", test.add, text)
		}
	}
}

func TestStandInsFitEveryFormat(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		format := drawProblem(t).Format
		for _, recipe := range standIns(format) {
			grids, err := recipe.GenerateAll(format, "seed")
			if err == nil {
				_, err = format.SolveAll(grids)
			}
			if err != nil || (len(grids) > 1) != format.Input.Several() {
				t.Fatalf("%+v makes %d mazes in %+v: %v", recipe, len(grids), *format, err)
			}
		}
	})
}

func TestTheKitsSamplesHoldEveryMazeAndItsMarks(t *testing.T) {
	const input = "4 3\n####\n#  #\n####\n1 1 1 2\n5 3\n#####\n# # #\n#####\n1 1 1 3\n0 0\n"
	const answer = "Case 1: 2\n####\n#oo#\n####\nCase 2: -1\n"
	_, files := kitOf(t, sourceOf(t, sampleSettings(t, "later"), fstest.MapFS{
		"cases/any/two.in": {Data: []byte(strings.ReplaceAll(input, "\n", " \r\n"))},
	}))
	for name, want := range map[string]string{"cases/any/two.in": input, "cases/any/two.ans": answer} {
		if got := string(files[name].Data); got != want {
			t.Errorf("%s is %q, want %q", name, got, want)
		}
	}
}
