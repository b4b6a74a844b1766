package check

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"example.com/mazejudge/reference"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.checks", "3000")
	os.Exit(m.Run())
}

func grammar(out reference.OutputFormat) *Grammar {
	return NewGrammar(&reference.Format{MaxRows: 9, MaxCols: 9, Output: out})
}

func parts(names ...reference.Part) []reference.Part { return names }

var (
	bare   = grammar(reference.OutputFormat{Parts: parts("cells"), Cell: "r c", WithStart: true, OtherText: "reject"})
	chatty = grammar(reference.OutputFormat{Parts: parts("cells"), Cell: "(r,c)", Origin: 1, OtherText: "ignore", Heading: "最短的一条路径为:",
		NoPath: []string{"无法从起点走到终点!", "无法从起点走到终点", "no path"}, Encodings: []string{"gbk"}})
	moving   = grammar(reference.OutputFormat{Parts: parts("length", "moves"), Heading: "YES", NoPath: []string{"NO"}, OtherText: "reject"})
	counting = grammar(reference.OutputFormat{Parts: parts("length"), NoPath: []string{"-1"}, OtherText: "ignore"})
	ordered  = grammar(reference.OutputFormat{Parts: parts("moves"), Alphabetical: true, OtherText: "ignore"})
	all      = grammar(reference.OutputFormat{Parts: parts("cells", "length", "moves"), Cell: "c,r", Separator: " -> ", WithStart: true, NoPath: []string{"none"}, OtherText: "reject"})
	grammars = []*Grammar{bare, chatty, moving, counting, ordered, all}
)

// draw makes a maze from rows with spaces between them. A lone S is both ends.
func draw(drawing string) Maze {
	rows := strings.Fields(drawing)
	g := reference.NewGrid(len(rows), len(rows[0]))
	for c := range g.Cells() {
		mark := rows[c.Row][c.Col]
		if g.SetWall(c, mark == '#'); mark == 'S' {
			g.Start = c
		}
		if mark == 'E' || mark == 'S' && !strings.Contains(drawing, "E") {
			g.Exit = c
		}
	}
	return Maze{g, g.ShortestPath()}
}

func TestVerdicts(t *testing.T) {
	const detour, square, shut, staying = "S#E ...", "S. .E", "S#E", "S. .."
	gbk := func(text string) string { s, _ := simplifiedchinese.GBK.NewEncoder().String(text); return s }
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("0 0\r\n0 1\r\n1 1\r\n")
	for _, c := range []struct {
		grammar      *Grammar
		maze, output string
		want         Reason
		says         string
	}{
		{bare, square, "0 0\n0 1\n1 1\n", "", ""},
		{bare, square, "\ufeff0 0  \r\n\r\n1\t0\r\n1 1", "", ""},
		{bare, square, "0 0 0 1 1 1", "", ""},
		{bare, square, utf16, "", ""},
		{bare, square, "", NoAnswer, "the output is empty"},
		{bare, square, "hello\x00\x1b[H", NoAnswer, `"hello\x00\x1b[H"`},
		{bare, square, "Size? 0 0\n0 1\n1 1", Malformed, `line 1 has "Size? 0 0"`},
		{bare, square, "0 0\n0 1\n1", Malformed, "the number 1 is not part of a cell"},
		{bare, square, "5 5\n0 1\nbye", Malformed, "line 3"},
		{bare, square, "1 1\n0 1\n0 0", WrongStart, "the path begins at (1,1), but the start is (0,0)"},
		{bare, square, "0 0\n-1 0", OffGrid, "step 1 goes from (0,0) to (-1,0), outside the 2×2 grid"},
		{bare, square, "0 0\n4294967296 1\n1 1", OffGrid, "a huge number"},
		{bare, square, "0 0\n18446744073709551616 1\n1 1", OffGrid, ""},
		{bare, square, "0 0\n" + strings.Repeat("0", 100_000) + " 1\n1 1", "", ""},
		{bare, square, "0 0\n1 1", BadStep, "which is not beside it"},
		{bare, square, "0 0\n0 0", BadStep, "step 1 stays at (0,0)"},
		{bare, square, "0 0\n0 1", WrongEnd, "the path stops at (0,1), but the exit is (1,1)"},
		{bare, square, "0 0\n0 1\n1 1\n1 0\n1 1", NotShortest, "4 steps, where 2 will do"},
		{chatty, detour, "(2,1)(2,2)(1,2)", Wall, "step 3 goes from (2,2) into the wall at (1,2)"},
		{chatty, square, "size 2 2? (path):(1, 2)->（2，2） done (1.5,2)", "", ""},
		{chatty, square, gbk("最短的一条路径为:（1，2）\n(2,2)"), "", ""},
		{chatty, square, "Path from (1,1) to (2,2):\n(1,2)\n(2,2)", BadStep, ""},
		{chatty, square, "(1,2)(2,2) no path", Malformed, "also says that there is none"},
		{chatty, square, "No  Path found.", MissedPath, "there is one of 2 steps"},
		{chatty, square, "最短的一条路径为:", NoAnswer, ""},
		{chatty, shut, "Sorry: NO PATH.", "", ""},
		{chatty, shut, "无法从起点走到终点", "", ""},
		{chatty, shut, gbk("请输入：无法从起点走到终点！"), "", ""},
		{chatty, shut, "piano pathway, no paths", NoAnswer, ""},
		{chatty, staying, "", "", ""},
		{chatty, staying, "Enter the maze:", "", ""},
		{chatty, staying, "no path", MissedPath, ""},
		{moving, detour, "yes\n4\nDR RU", "", ""},
		{moving, detour, "4\nDRRU", Malformed, `must begin with "YES"`},
		{moving, detour, "YES\n4", Malformed, "lacks the moves"},
		{moving, detour, "YES\nDRRU\n4", Malformed, "the length after the moves"},
		{moving, detour, "YES\n5\nDRRU", WrongLength, "gives the length 5"},
		{moving, detour, "YES\n4\nRR", Wall, ""},
		{moving, shut, "NO", "", ""},
		{moving, shut, "YES NO", Malformed, ""},
		{moving, shut, "NOPE", NoAnswer, ""},
		{counting, detour, "Rows?\n4\nDone", "", ""},
		{counting, detour, "Steps: 4", Malformed, "mixes the answer"},
		{counting, detour, "4\n4", Malformed, "the extra number 4"},
		{counting, shut, "-1", "", ""},
		{counting, shut, "-12", WrongLength, "there is no path"},
		{counting, staying, "", NoAnswer, ""},
		{ordered, square, "Result\nDR\nDONE", "", ""},
		{ordered, square, "RD", NotAlphabetical, "step 1, from (0,0), should be D"},
		{all, square, "0,0 -> 1,0 -> 1,1\n2\nRD", "", ""},
		{all, square, "0,0 -> 1,0 -> 1,1\n2\nDR", Malformed, "different paths"},
	} {
		got, err := c.grammar.Check(draw(c.maze), iotest.HalfReader(strings.NewReader(c.output)))
		if err != nil || got.Reason != c.want || !strings.Contains(got.Message.String(), c.says) {
			t.Errorf("%.60q on %s: got %q (%s), error %v; want %q (%s)", c.output, c.maze, got.Reason, got.Message, err, c.want, c.says)
		}
	}
}

// shortestWalks lists every shortest legal walk by trying all walks of each length in turn.
func shortestWalks(g *reference.Grid) (found []string) {
	ends := map[string]reference.Cell{"": g.Start}
	for range g.Rows() * g.Cols() {
		longer := map[string]reference.Cell{}
		for walk, at := range ends {
			if at == g.Exit {
				found = append(found, walk)
			}
			for _, m := range []reference.Move("DLRU") {
				if g.Free(at.Step(m)) && !strings.HasSuffix(walk, map[reference.Move]string{'D': "U", 'U': "D", 'L': "R", 'R': "L"}[m]) {
					longer[walk+string(m)] = at.Step(m)
				}
			}
		}
		if ends = longer; len(found) > 0 {
			break
		}
	}
	return found
}

func TestAcceptsEveryShortestPathAndNothingElse(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := reference.NewGrid(rapid.IntRange(1, 3).Draw(t, "rows"), rapid.IntRange(1, 4).Draw(t, "cols"))
		cells := slices.Collect(g.Cells())
		for _, c := range rapid.SliceOfN(rapid.SampledFrom(cells), 0, 3).Draw(t, "walls") {
			g.SetWall(c, true)
		}
		g.Start, g.Exit = rapid.SampledFrom(cells).Draw(t, "start"), rapid.SampledFrom(cells).Draw(t, "exit")
		g.SetWall(g.Start, false)
		g.SetWall(g.Exit, false)
		right := shortestWalks(g)
		slices.Sort(right)
		walk := rapid.StringMatching(`[DLRU]{0,5}`).Draw(t, "walk")
		for _, walk := range append(slices.Clone(right), walk) {
			for _, grammar := range []*Grammar{bare, chatty, moving, ordered, all} {
				want := slices.Contains(right, walk) && (grammar != ordered || walk == right[0])
				output := grammar.format.Answer(&reference.Path{Start: g.Start, Moves: []reference.Move(walk)})
				if got, err := grammar.Check(Maze{g, g.ShortestPath()}, bytes.NewReader(output)); err != nil || (got.Reason == "") != want {
					t.Fatalf("%q: got %+v, error %v; want accepted: %v", output, got, err, want)
				}
			}
		}
	})
}

func TestAPathThatBeatsTheReferenceIsAnError(t *testing.T) {
	maze := draw("SE")
	maze.Best = &reference.Path{Moves: []reference.Move("RLR")}
	if _, err := bare.Check(maze, strings.NewReader("0 0 0 1")); !errors.Is(err, ErrBeatsReference) {
		t.Errorf("got %v", err)
	}
}

type endless string

func (e endless) Read(p []byte) (n int, _ error) {
	for ; n+len(e) <= len(p); n += len(e) {
		copy(p[n:], e)
	}
	return max(n, copy(p, e)), nil
}

func TestMemoryDoesNotGrowWithARunawayOutput(t *testing.T) {
	for _, text := range []endless{"0 0\n0 1\n", "(1,2)(1,1)", "RL", "x", "7", "word\n", "\xff\x00", "7 x\n", "(7 "} {
		for _, grammar := range grammars {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			result, err := grammar.Check(draw("S. .E"), io.LimitReader(text, 1<<20))
			runtime.ReadMemStats(&after)
			if used := after.TotalAlloc - before.TotalAlloc; err != nil || result.Reason == "" || used > 256<<10 || len(result.Message.String()) > 400 {
				t.Errorf("%q in %v: %q, error %v, %d bytes allocated", text, grammar.format.Output.Parts, result.Reason, err, used)
			}
		}
	}
}

func TestUndoFindsTheSimplestSlip(t *testing.T) {
	for _, c := range []struct {
		grammar *Grammar
		output  string
		want    Slip
	}{
		{bare, "3 1\n3 2\n2 2\n2 1\n1 1\n", Slip{}}, // nothing explains it
		{bare, "3 1\n3 2\n2 2\n1 2\n1 1\n", Slip{Shift: 1, Swapped: true, Reversed: true}},
		{bare, "Length\n4\nStep 1: 0 0\nStep 2: 1 0\nStep 3: 1 1\nStep 4: 1 2\nStep 5: 0 2\n-----\n", Slip{Prose: ProsePrompts}},
		{chatty, "From (1,1) to (1,3)\n(2,1)\n(2,2)\n(2,3)\n(1,3)", Slip{Prose: ProseLines}},
		{chatty, "From (1,1) to (1,3): (2,1) (2,2) (2,3) (1,3)", Slip{Prose: ProsePrompts}},
		{chatty, "(2,1)(2,2)(2,3)(1,3)(1,3)", Slip{Exit: EndExtra}},
		{counting, "The answer is 4\n", Slip{Prose: ProsePrompts}},
		{counting, "5", Slip{Start: EndExtra}},
		{moving, "YES 4 URRD", Slip{Reversed: true}},
	} {
		slips, got := c.grammar.Slips(), Slip{}
		if at := slices.Index(c.grammar.Undo(slips, draw("S#E ..."), []byte(c.output)), ""); at >= 0 {
			got = slips[at]
		}
		if got != c.want {
			t.Errorf("%q: got %+v, want %+v", c.output, got, c.want)
		}
	}
}

func FuzzCheck(f *testing.F) {
	maze := draw("S#E ...")
	for i, g := range grammars {
		f.Add(uint8(i), g.format.Answer(maze.Best))
	}
	f.Fuzz(func(t *testing.T, which uint8, output []byte) {
		g := grammars[int(which)%len(grammars)]
		whole, err := g.Check(maze, bytes.NewReader(output))
		if err != nil || !utf8.ValidString(whole.Message.String()) {
			t.Fatalf("%q, error %v", whole.Message.String(), err)
		}
		if trickled, _ := g.Check(maze, iotest.OneByteReader(bytes.NewReader(output))); trickled.Reason != whole.Reason {
			t.Fatalf("%q at once, but %q a byte at a time", whole.Reason, trickled.Reason)
		}
		if route := g.Route(g.Claim(output), maze.Grid.Start); whole.Reason == "" && route != nil && fmt.Sprint(route) != fmt.Sprint(slices.Collect(maze.Best.Cells())) {
			t.Fatalf("accepted %v", route)
		}
		g.Undo(g.Slips(), maze, output)
	})
}

func BenchmarkCheck(b *testing.B) {
	grid := reference.NewGrid(1, 500_000)
	grid.Exit.Col = grid.Cols() - 1
	maze := Maze{grid, grid.ShortestPath()}
	output := chatty.format.Answer(maze.Best)
	b.SetBytes(int64(len(output)))
	for b.Loop() {
		_, _ = chatty.Check(maze, bytes.NewReader(output))
	}
}
