package reference

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.checks", "1000")
	os.Exit(m.Run())
}

var (
	cells  = OutputFormat{Parts: []Part{PartCells}, Cell: "r c", WithStart: true, OtherText: RejectText}
	marked = &Format{1000, 1000, InputFormat{Size: SizeRowsCols, Cells: CellsSpaced, Wall: "0", Free: "1", Ends: EndsMarked, Start: "3", Exit: "4"}, cells}
	corner = &Format{100, 100, InputFormat{Size: SizeRowsCols, Cells: CellsSpaced, Wall: "-1", Free: "0", Ends: EndsCorners}, cells}
	packed = &Format{50, 50, InputFormat{Size: SizeRowsCols, Cells: CellsPacked, Wall: "#", Free: ".", Ends: EndsBeforeGrid, Origin: 1}, cells}
	listed = &Format{1000, 1000, InputFormat{Size: SizeRowsCols, Cells: CellsSpaced, Wall: "1", Free: "0", Ends: EndsAfterGrid, Origin: 1},
		OutputFormat{Parts: []Part{PartLength, PartCells, PartMoves}, Cell: "(r,c)", Separator: "->", Origin: 1, OtherText: IgnoreText, NoPath: []string{"none"}}}
	formats = []*Format{marked, corner, packed, listed}
	kinds   = []Kind{Open, Scatter, Perfect, Loops, Snake, Spiral, Rooms, Walled}
)

// relax finds the alphabetically first shortest moves to every cell by repeated improvement.
func relax(g *Grid) map[Cell]string {
	best := map[Cell]string{g.Start: ""}
	for changed := true; changed; {
		changed = false
		for c := range g.Cells() {
			way, reached := best[c]
			for _, m := range "URLD" {
				next, longer := c.Step(Move(m)), way+string(m)
				old, known := best[next]
				if reached && g.Free(next) && (!known || len(longer) < len(old) || len(longer) == len(old) && longer < old) {
					best[next], changed = longer, true
				}
			}
		}
	}
	return best
}

func TestShortestPathAgreesWithRelaxation(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := NewGrid(rapid.IntRange(1, 8).Draw(t, "rows"), rapid.IntRange(1, 8).Draw(t, "cols"))
		for i := range g.walls {
			g.walls[i] = rapid.IntRange(0, 3).Draw(t, "wall") == 3
		}
		for _, end := range []*Cell{&g.Start, &g.Exit} {
			*end = Cell{rapid.IntRange(0, g.rows-1).Draw(t, "row"), rapid.IntRange(0, g.cols-1).Draw(t, "col")}
			g.SetWall(*end, false)
		}
		want, reachable := relax(g)[g.Exit]
		if got := g.ShortestPath(); (got != nil) != reachable || reachable && string(got.Moves) != want {
			t.Fatalf("got %v, want %q (reachable: %v)", got, want, reachable)
		}
	})
}

func TestRecipesMakeValidMazesThatSurviveWritingAndReading(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := rapid.SampledFrom(formats).Draw(t, "format")
		r := Recipe{
			Kind: rapid.SampledFrom(kinds).Draw(t, "kind"), Ends: rapid.SampledFrom([]Placement{"", Random, Adjacent, Same}).Draw(t, "ends"),
			Rows: rapid.IntRange(1, 14).Draw(t, "rows"), Cols: rapid.IntRange(1, 14).Draw(t, "cols"), Walls: rapid.IntRange(0, 90).Draw(t, "walls"),
		}
		if r.Validate(f) != nil {
			t.Skip("the format rules this recipe out")
		}
		g, err := r.Generate(f, rapid.String().Draw(t, "seed"))
		if err != nil {
			t.Fatal(err)
		}
		if path, err := f.Solve(g); err != nil || (path == nil) != (r.Kind == Walled) {
			t.Fatalf("path %v, error %v for\n%s", path, err, f.Text(g))
		}
		if back, err := f.ReadGrid(bytes.NewReader(f.Text(g))); err != nil || !reflect.DeepEqual(back, g) {
			t.Fatalf("read back %v, error %v from\n%s", back, err, f.Text(g))
		}
	})
}

func TestPerfectMazesHaveNoLoop(t *testing.T) {
	for seed := range 200 {
		for _, f := range []*Format{marked, corner} {
			g, _ := Recipe{Kind: Perfect, Rows: 2 + seed%9, Cols: 2 + seed%7}.Generate(f, fmt.Sprint(seed))
			free, sides := 0, 0
			for c := range g.Cells() {
				if g.Free(c) {
					free, sides = free+1, sides+g.freeNeighbours(c)
				}
			}
			if sides/2 != free-1 {
				t.Fatalf("not a tree:\n%s", f.Text(g))
			}
		}
	}
}

// Stored problems depend on these bytes: a failure here is a broken promise, not a stale hash.
func TestRecipesNeverChange(t *testing.T) {
	want := map[Kind]string{
		Open: "a7a365f5e70d3000", Scatter: "be226cbff4aa0bb8", Perfect: "b98e6fbd7195ae43", Loops: "78f87e6722610c3a",
		Snake: "f209ea62eebb982d", Spiral: "33dd03487ba76411", Rooms: "b00f12c59ea71f30", Walled: "6f89fe6cbabb172a",
	}
	for _, kind := range kinds {
		sum := sha256.New()
		for _, f := range formats {
			for _, ends := range []Placement{Far, Random, Adjacent, Same} {
				for _, size := range [][2]int{{1, 6}, {4, 3}, {9, 10}, {41, 30}} {
					if g, err := (Recipe{Kind: kind, Rows: size[0], Cols: size[1], Ends: ends}).Generate(f, "pinned"); err == nil {
						sum.Write(f.Text(g))
					}
				}
			}
		}
		if got := fmt.Sprintf("%x", sum.Sum(nil)[:8]); got != want[kind] {
			t.Errorf("%s mazes hash to %s, not %s", kind, got, want[kind])
		}
	}
}

func TestReadGridTakesFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "2 3\n3 0 4\n1 1 1\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for name, text := range map[string]string{
		"crlf": strings.ReplaceAll(clean, "\n", "\r\n"), "cr": strings.ReplaceAll(clean, "\n", "\r"), "mark": "\ufeff" + clean,
		"tabs": strings.ReplaceAll(clean, " ", "\t"), "blank lines": "\n" + strings.ReplaceAll(clean, "\n", "  \n\n"), "utf-16": utf16,
		"no last newline": strings.TrimSpace(clean), "wide spaces": strings.ReplaceAll(clean, " ", "\u00a0\u3000"),
	} {
		if g, err := marked.ReadGrid(strings.NewReader(text)); err != nil || string(marked.Text(g)) != clean {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestReadGridNamesTheLineAndTheCause(t *testing.T) {
	for _, c := range []struct {
		format     *Format
		text, want string
	}{
		{marked, "", "line 1: the input ends before the number of rows"},
		{marked, "two 3", `line 1: expected the number of rows, but found "two"`},
		{marked, "2000000000 2000000000", "line 1: the size is 2000000000×2000000000, but this problem allows at most 1000×1000"},
		{marked, "99999999999999999999 1", `line 1: "99999999999999999999" is far too large`},
		{marked, "0 3", "line 1: the size is 0×3"},
		{marked, "1 2 7\n3 4", `line 1: "7" is extra here`},
		{marked, "2 3\n\n3 0\n1 1 4", "line 3: this row has 2 cells, but the maze has 3 columns"},
		{marked, "2 3\n3 0 4\n", "line 2: the input ends after 1 of its 2 rows"},
		{marked, "2 3\n3 0 4\n1 3 1", "line 3: a second start (3); the first is on line 2"},
		{marked, "1 2\n3 1", "line 2: the maze has no exit; mark one cell with 4"},
		{marked, "1 3\n314", "with spaces between them"},
		{marked, "1 2\n3 4\n1 1", `line 3: "1 1" comes after the end of the 1×2 maze`},
		{marked, "1 2\n" + strings.Repeat("1 ", 1<<17), "line 2: the line is far too long"},
		{listed, "1 2\n3 4\n", `line 2: "3" is no cell; cells are 0 (free), 1 (wall)`},
		{listed, "1 2\n1 0\n1 1\n1 2", "line 3: the start is on a wall"},
		{listed, "1 2\n0 0\n0 0\n0 1", "line 3: the start, 0 0, is outside the 1×2 grid; rows and columns count from 1"},
		{packed, "1 2\n1 1\n1 2\n.é", `line 4: "é" is no cell`},
		{corner, "2 1\n0\n-1", "line 3: the exit is on a wall"},
	} {
		_, err := c.format.ReadGrid(strings.NewReader(c.text))
		if _, ok := errors.AsType[*SyntaxError](err); !ok || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.30q: got %v, want %s", c.text, err, c.want)
		}
	}
}

func FuzzReadGrid(f *testing.F) {
	for i, format := range formats {
		g, _ := Recipe{Kind: Loops, Rows: 3, Cols: 4}.Generate(format, "")
		f.Add(uint8(i), format.Text(g))
	}
	f.Fuzz(func(t *testing.T, which uint8, text []byte) {
		format := formats[int(which)%len(formats)]
		g, err := format.ReadGrid(bytes.NewReader(text))
		if err != nil {
			return
		}
		if back, err := format.ReadGrid(bytes.NewReader(format.Text(g))); err != nil || !reflect.DeepEqual(back, g) {
			t.Fatalf("the clean form reads differently: %v", err)
		}
	})
}

func BenchmarkSolve(b *testing.B) {
	for _, kind := range []Kind{Open, Snake, Loops} {
		g, _ := Recipe{Kind: kind, Rows: 1000, Cols: 1000}.Generate(marked, "")
		text := marked.Text(g)
		b.Run(string(kind), func(b *testing.B) {
			for b.Loop() {
				g, _ := marked.ReadGrid(bytes.NewReader(text))
				marked.Answer(g.ShortestPath())
			}
		})
	}
}
