package export

import (
	"cmp"
	_ "embed" // for the pieces of C++
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/encoding/htmlindex"

	"example.com/mazejudge/reference"
)

// The pieces of the C++ programs; none compiles alone.
var (
	//go:embed cpp/maze.inc
	sharedCode string
	//go:embed cpp/input.inc
	inputValidator string
	//go:embed cpp/check.inc
	outputValidator string
	//go:embed cpp/solve.inc
	solution string
)

const preamble = `// Written by mazejudge export.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <vector>
using std::string;
using std::vector;

`

// program returns one self-contained C++ file: the format as constants, the shared code, and a main.
func program(format *reference.Format, main string) []byte {
	var text strings.Builder
	text.WriteString(preamble)
	writeConstants(&text, format)
	writeLiterals(&text, &format.Output)
	return []byte(text.String() + "\n" + sharedCode + "\n" + main)
}

func writeConstants(text *strings.Builder, format *reference.Format) {
	in := &format.Input
	out := &format.Output
	fmt.Fprintf(text, "const int MAX_ROWS = %d, MAX_COLS = %d, IN_ORIGIN = %d, OUT_ORIGIN = %d;\n",
		format.MaxRows, format.MaxCols, in.Origin, out.Origin)
	fmt.Fprintf(text, "const bool PACKED = %t, WITH_START = %t, STRICT_TEXT = %t, ALPHABETICAL = %t;\n",
		in.Cells == reference.CellsPacked, out.WithStart, out.OtherText == reference.RejectText, out.Alphabetical)
	noPath := ""
	if len(out.NoPath) > 0 {
		noPath = out.NoPath[0]
	}
	for _, constant := range []struct{ name, value string }{
		{"SIZE_STYLE", string(in.Size)},
		{"ENDS", string(in.Ends)},
		{"WALL", in.Wall},
		{"FREE", in.Free},
		{"START", in.Start},
		{"EXIT", in.Exit},
		{"CELL", out.Cell},
		{"HEADING", out.Heading},
		{"SEPARATOR", out.Separator},
		{"NO_PATH", noPath},
	} {
		fmt.Fprintf(text, "const string %s = %s;\n", constant.name, cString(constant.value))
	}
	text.WriteString("const vector<string> PARTS = {")
	for _, part := range out.Parts {
		fmt.Fprintf(text, "string(%s), ", cString(string(part)))
	}
	text.WriteString("};\n")
}

func writeLiterals(text *strings.Builder, out *reference.OutputFormat) {
	text.WriteString("// Runs of bytes that make one token, longest first: " +
		"N for no path, H for the heading, else the mark that it stands for.\n")
	text.WriteString("const vector<std::pair<string, char>> LITERALS = {\n")
	for _, literal := range literals(out) {
		fmt.Fprintf(text, "    {%s, '%c'},\n", cString(literal.text), literal.token)
	}
	text.WriteString("};\n")
}

// A literal is a fixed run of bytes that makes one token.
type literal struct {
	text  string
	token byte // one of the two below, or the mark that it stands for
}

const (
	noPathToken  = 'N'
	headingToken = 'H'
)

var wideMarks = []literal{
	{"（", '('}, {"）", ')'}, {"，", ','}, {"【", '['}, {"】", ']'},
	{"\u3000", ' '}, {"\u00a0", ' '}, {"\ufeff", ' '},
}

// literals mirrors those of the judge's own checker; a test holds the two together.
func literals(out *reference.OutputFormat) []literal {
	var inUTF8 []literal
	for _, phrase := range out.NoPath {
		inUTF8 = append(inUTF8, literal{text: singleSpaced(phrase), token: noPathToken})
	}
	if out.Heading != "" {
		inUTF8 = append(inUTF8, literal{text: singleSpaced(out.Heading), token: headingToken})
	}
	var all []literal
	for _, plain := range append(inUTF8, wideMarks...) {
		all = append(all, plain)
		for _, name := range out.Encodings {
			encoding, _ := htmlindex.Get(name) // the format is valid
			spelt, err := encoding.NewEncoder().String(plain.text)
			if err == nil && spelt != plain.text {
				all = append(all, literal{text: spelt, token: plain.token})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b literal) int { return cmp.Compare(len(b.text), len(a.text)) })
	return all
}

func singleSpaced(phrase string) string { return strings.Join(strings.Fields(phrase), " ") }

// cString escapes in octal, which cannot run on into the next character as hexadecimal does.
func cString(text string) string {
	quoted := []byte{'"'}
	for _, b := range []byte(text) {
		if b < ' ' || b > '~' || strings.IndexByte(`"\?`, b) >= 0 {
			quoted = fmt.Appendf(quoted, `\%03o`, b)
		} else {
			quoted = append(quoted, b)
		}
	}
	return string(quoted) + `"`
}
