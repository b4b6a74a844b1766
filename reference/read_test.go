package reference

import (
	"bytes"
	"errors"
	"io"
	"reflect"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"example.com/mazejudge/judge/message"
)

func TestReadGridTakesFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "2 3\n3 0 4\n1 1 1\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for name, text := range map[string]string{
		"crlf":            strings.ReplaceAll(clean, "\n", "\r\n"),
		"cr":              strings.ReplaceAll(clean, "\n", "\r"),
		"mark":            "\ufeff" + clean,
		"tabs":            strings.ReplaceAll(clean, " ", "\t"),
		"blank lines":     "\n" + strings.ReplaceAll(clean, "\n", "  \n\n"),
		"utf-16":          utf16,
		"no last newline": strings.TrimSpace(clean),
		"wide spaces":     strings.ReplaceAll(clean, " ", "\u00a0\u3000"),
	} {
		g, err := marked.ReadGrid(strings.NewReader(text))
		if err != nil || string(marked.Text(g)) != clean {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestReadGridNamesTheLineAndTheCause(t *testing.T) {
	for _, test := range []struct {
		format     *Format
		text, want string
	}{
		{marked, "", "line 1: the input ends before the number of rows"},
		{marked, "two 3", `line 1: expected the number of rows, but found "two"`},
		{marked, "2000000000 9", "line 1: the size is 2000000000×9, but this problem allows at most 1000×1000"},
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
		{listed, "1 2\n0 0\n0 0\n0 1",
			"line 3: the start, 0 0, is outside the 1×2 grid; rows and columns count from 1"},
		{packed, "1 2\n1 1\n1 2\n.é", `line 4: "é" is no cell`},
		{corners, "2 1\n0\n-1", "line 3: the exit is on a wall"},
		{marked, "1 2\n3 \xff", `line 2: "\xff" is no cell; cells are 1 (free), 0 (wall), 3 (start), 4 (exit)`},
	} {
		_, err := test.format.ReadGrid(strings.NewReader(test.text))
		fault, isSyntax := errors.AsType[*SyntaxError](err)
		if !isSyntax || !strings.Contains(err.Error(), test.want) || message.KindOf(err) != message.BadInput {
			t.Fatalf("%.30q: got %v, want %s", test.text, err, test.want)
		}
		translated := fault.Message().In(message.Wording{"verbatim": "lost"})
		if translated != err.Error() {
			t.Errorf("%.30q: the cause is no message of ours: %s", test.text, translated)
		}
	}
}

func TestAFailureToReadIsNoFaultOfTheText(t *testing.T) {
	broken := errors.New("broken")
	_, err := marked.ReadGrid(io.MultiReader(strings.NewReader("2 3\n3 0 4\n"), iotest.ErrReader(broken)))
	if !errors.Is(err, broken) || message.KindOf(err) != message.Passing {
		t.Errorf("got %v", err)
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
		back, err := format.ReadGrid(bytes.NewReader(format.Text(g)))
		if err != nil || !reflect.DeepEqual(back, g) {
			t.Fatalf("the clean form reads differently: %v", err)
		}
	})
}
