package judge_test

import (
	"crypto/sha256"
	"fmt"
	"testing"
	"testing/fstest"

	"example.com/mazejudge/judge"
	"example.com/mazejudge/reference"
)

// Every value in this file is what release 055e1f7 gives. Teachers' problems and grading folders rest on them,
// so a test that fails here is mended in the code, never by a new value.

// pinnedInputs has a format for each end style. Between them they have both cell styles and both origins.
var pinnedInputs = []reference.InputFormat{
	{Size: "rows cols", Cells: "spaced", Wall: "0", Free: "1", Ends: "marked", Start: "3", Exit: "4"},
	{Size: "rows cols", Cells: "spaced", Wall: "-1", Free: "0", Ends: "after-grid", Origin: 1},
	{Size: "rows cols", Cells: "packed", Wall: "#", Free: ".", Ends: "before-grid"},
	{Size: "rows cols", Cells: "packed", Wall: "x", Free: "o", Ends: "corners"},
}

var pinnedSizes = [][2]int{
	{1, 1}, {1, 2}, {1, 3}, {3, 1}, {1, 9}, {8, 1}, {2, 2}, // where the ends have little room
	{3, 4}, {9, 9}, {12, 7},
	{45, 48}, {5, 140}, {141, 4}, // past the bounds on a room's size and on the start's distance from the corner
}

// recipesOf returns a kind in every placement, with several shares of walls, at each pinned size.
func recipesOf(kind reference.Kind) []reference.Recipe {
	var recipes []reference.Recipe
	for _, ends := range []reference.Placement{"", "far", "random", "adjacent", "same"} {
		for _, walls := range []int{0, 1, 45, 90} {
			for _, size := range pinnedSizes {
				recipe := reference.Recipe{Kind: kind, Rows: size[0], Cols: size[1], Walls: walls, Ends: ends}
				recipes = append(recipes, recipe)
			}
		}
	}
	return recipes
}

func pinnedFormat(input reference.InputFormat) *reference.Format {
	output := reference.OutputFormat{Parts: []reference.Part{"length"}, OtherText: "reject", NoPath: []string{"none"}}
	return &reference.Format{MaxRows: 200, MaxCols: 200, Input: input, Output: output}
}

// digestOfMazes also pins which recipes are refused.
func digestOfMazes(format *reference.Format, recipes []reference.Recipe) string {
	sum := sha256.New()
	for i, recipe := range recipes {
		grid, err := recipe.Generate(format, fmt.Sprint("pinned ", i))
		if err != nil {
			fmt.Fprintln(sum, "refused")
			continue
		}
		sum.Write(format.Text(grid))
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:6])
}

func TestRecipesMakeTheBytesThatWereReleased(t *testing.T) {
	// In the order of pinnedInputs.
	released := map[reference.Kind][4]string{
		"open":    {"1d19ffb38b39", "18fd2857d9a0", "ac74e9e59aac", "2f1c08bb3b2c"},
		"scatter": {"6bf6f453810a", "3e30958c6b7d", "2258daf19e4a", "a84ac698e5c5"},
		"perfect": {"16fa6d9b0250", "256c7604312c", "a5cd40fd2c8c", "d0ea922ce719"},
		"loops":   {"62b59095f3b5", "0c4af6a072c2", "c1057ea3b1dc", "da94eb1b35a4"},
		"snake":   {"b8edfa5ca114", "4a4c7316dc54", "bf291d72be15", "01833ac71b01"},
		"spiral":  {"6e2a73c2fbcc", "37d8aa64fe67", "99e6d3159129", "ff29a21c1690"},
		"rooms":   {"cc7092ddb439", "5e605f6d10c8", "b433b9c985cc", "ed15ee4206fe"},
		"walled":  {"1ca6b6700245", "f4403e512abd", "29b8a7f2c350", "cf1ed6bba0fd"},
	}
	for kind, digests := range released {
		for i, input := range pinnedInputs {
			got := digestOfMazes(pinnedFormat(input), recipesOf(kind))
			if got != digests[i] {
				t.Errorf("%s, with ends %s: got %s, want %s", kind, input.Ends, got, digests[i])
			}
		}
	}
}

// pinnedSettings lacks only its [input] table.
const pinnedSettings = `format_version = 1
seed = "pinned"
limits = { time = "1s", memory = "64MiB", rows = 6, cols = 6 }
output = { parts = ["length"], no_path = ["none"] }
[[group]]
name = "all"
generate = [
  { kind = "loops", rows = 6, cols = 6, count = 2 },
  { kind = "walled", rows = 6, cols = 6, walls = 10, ends = "random", name = "named" },
]
`

func loadPinned(t *testing.T, input, file string) *judge.Problem {
	t.Helper()
	files := fstest.MapFS{
		"problem.toml":      {Data: []byte(pinnedSettings + "[input]\n" + input)},
		"cases/all/file.in": {Data: []byte(file)},
	}
	problem, err := judge.Load(files, "pinned")
	if err != nil {
		t.Fatal(err)
	}
	return problem
}

func TestCasesHaveTheFingerprintsThatWereReleased(t *testing.T) {
	for _, c := range []struct {
		name, input, file string
		want              map[string]string
	}{
		{
			name:  "marked",
			input: "size = 'rows cols'\ncells = 'spaced'\nwall = '0'\nfree = '1'\nends = 'marked'\nstart = '3'\nexit = '4'",
			file:  "\ufeff1  3\r\n3\t1 4\r\n\r\n", // the clean form counts, not these bytes
			want: map[string]string{
				"all/file":        "0b9adf45f0fa469b05d79c62793b37b6",
				"all/loops-6x6":   "772f8cc6e182df31d4b85aefc56c982f",
				"all/loops-6x6-2": "bc9cda53a44e1e56e817acb21dfbdd65",
				"all/named":       "aecb14429d1701f5d264a64f3c77a169",
			},
		},
		{
			name:  "listed",
			input: "size = 'side'\ncells = 'packed'\nwall = '#'\nfree = '.'\nends = 'after-grid'\norigin = 1",
			file:  "2\n.#\n..\n1 1\n2 2\n",
			want: map[string]string{
				"all/file":        "1c5c39cdf1474a2e87219fa3479f0fc8",
				"all/loops-6x6":   "56e9d5ece82ddc890d3b4d8bbe1a26ed",
				"all/loops-6x6-2": "82eb76d4dcfe9022b9f4f3d85cd43f52",
				"all/named":       "c8aeabd74df4556d1e725e318dabcae6",
			},
		},
		{
			name:  "corners",
			input: "size = 'none'\ncells = 'spaced'\nwall = '-1'\nfree = '0'\nends = 'corners'",
			file:  "no maze",
			want: map[string]string{
				"all/file":        "",
				"all/loops-6x6":   "848c0b748ec172a89d8d19983e4c400d",
				"all/loops-6x6-2": "5eb9a952c268cc86bb21b99e0964a7a4",
				"all/named":       "2ff1688f02cc8c7f5867139c7aac9dbb",
			},
		},
	} {
		cases := loadPinned(t, c.input, c.file).Cases()
		if len(cases) != len(c.want) {
			t.Errorf("%s has %d cases, want %d", c.name, len(cases), len(c.want))
		}
		for _, one := range cases {
			got := one.Fingerprint()
			if got != c.want[one.Name] {
				t.Errorf("%s %s: got %s, want %s", c.name, one.Name, got, c.want[one.Name])
			}
		}
	}
}
