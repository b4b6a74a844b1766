package reference

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"reflect"
	"strconv"
	"testing"

	"pgregory.net/rapid"
)

var kinds = []Kind{Open, Scatter, Perfect, Loops, Snake, Spiral, Rooms, Walled}

func TestRecipesMakeValidMazesThatSurviveWritingAndReading(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := rapid.SampledFrom(formats).Draw(t, "format")
		r := Recipe{
			Kind:  rapid.SampledFrom(kinds).Draw(t, "kind"),
			Ends:  rapid.SampledFrom([]Placement{"", Random, Adjacent, Same}).Draw(t, "ends"),
			Rows:  rapid.IntRange(1, 14).Draw(t, "rows"),
			Cols:  rapid.IntRange(1, 14).Draw(t, "cols"),
			Walls: rapid.IntRange(0, maxWallPercent).Draw(t, "walls"),
		}
		if r.Validate(f) != nil {
			t.Skip("the format rules this recipe out")
		}
		g, err := r.Generate(f, rapid.String().Draw(t, "seed"))
		if err != nil {
			t.Fatal(err)
		}
		path, err := f.Solve(g)
		if err != nil || (path == nil) != (r.Kind == Walled) {
			t.Fatalf("path %v, error %v for\n%s", path, err, f.Text(g))
		}
		back, err := f.ReadGrid(bytes.NewReader(f.Text(g)))
		if err != nil || !reflect.DeepEqual(back, g) {
			t.Fatalf("read back %v, error %v from\n%s", back, err, f.Text(g))
		}
	})
}

func TestPerfectMazesHaveNoLoop(t *testing.T) {
	for seed := range 200 {
		for _, f := range []*Format{marked, corners} {
			g, _ := Recipe{Kind: Perfect, Rows: 2 + seed%9, Cols: 2 + seed%7}.Generate(f, strconv.Itoa(seed))
			free, sides := 0, 0
			for c := range g.Cells() {
				if g.Free(c) {
					free++
					sides += g.freeNeighbours(c)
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
	for kind, want := range map[Kind]string{
		Open:    "a7a365f5e70d3000",
		Scatter: "be226cbff4aa0bb8",
		Perfect: "b98e6fbd7195ae43",
		Loops:   "78f87e6722610c3a",
		Snake:   "f209ea62eebb982d",
		Spiral:  "33dd03487ba76411",
		Rooms:   "b00f12c59ea71f30",
		Walled:  "6f89fe6cbabb172a",
	} {
		if got := hashOfKind(kind); got != want {
			t.Errorf("%s mazes hash to %s, not %s", kind, got, want)
		}
	}
}

func hashOfKind(kind Kind) string {
	sum := sha256.New()
	for _, f := range formats {
		for _, ends := range []Placement{Far, Random, Adjacent, Same} {
			for _, size := range []struct{ rows, cols int }{{1, 6}, {4, 3}, {9, 10}, {41, 30}} {
				g, err := Recipe{Kind: kind, Rows: size.rows, Cols: size.cols, Ends: ends}.Generate(f, "pinned")
				if err == nil {
					sum.Write(f.Text(g))
				}
			}
		}
	}
	return hex.EncodeToString(sum.Sum(nil)[:8])
}
