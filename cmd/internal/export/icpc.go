package export

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/htmlindex"

	"example.com/mazejudge/reference"
)

// The pieces of the C++ programs; none compiles alone.
//
//go:embed cpp/*.inc
var programs embed.FS

var notInName = regexp.MustCompile(`[^A-Za-z0-9_-]+`)

// icpcPackage writes the legacy format, which DOMjudge, Kattis and problemtools all read.
func icpcPackage(a *archive, source Source) (string, error) {
	const mib = 1 << 20
	id := sha256.Sum256([]byte(source.Title + "\n" + source.Seed))
	a.add("problem.yaml", fmt.Appendf(nil, "name: %s\nuuid: %x-%x-%x-%x-%x\nvalidation: custom\nlimits:\n  memory: %d\n  output: %d\n",
		strconv.Quote(source.Title), id[:4], id[4:6], id[6:8], id[8:10], id[10:16], (source.Limits.Memory+mib-1)/mib, (source.Limits.Output+mib-1)/mib))
	// Those judges have one limit for all languages; three times the problem's is what C++ gets here.
	a.add(".timelimit", fmt.Appendf(nil, "%g\n", math.Ceil(3*source.Limits.Time.Seconds())))
	a.add("problem_statement/problem.en.tex", latex(source.Title, source.Statement))
	a.add("input_validators/validate_input.cpp", program(source.Format, "input"))
	a.add("output_validators/check_path/check_path.cpp", program(source.Format, "check"))
	a.add("submissions/accepted/bfs.cpp", program(source.Format, "solve"))
	number, digits, secrets := 0, len(strconv.Itoa(len(source.Cases()))), 0
	for i, group := range source.Groups {
		folder := "secret"
		if !group.Hidden && group.Points == 0 && (secrets > 0 || i < len(source.Groups)-1) {
			folder = "sample"
		} else {
			secrets += len(group.Cases)
		}
		for _, c := range group.Cases {
			number++
			a.addCase(fmt.Sprintf("data/%s/%0*d-%s", folder, digits, number, notInName.ReplaceAllString(c.Name, "-")), source.Problem, c)
		}
	}
	advice := "DOMjudge imports it as it is; for Kattis's tools, unpack it into a folder. It is pass-fail, so the groups' points do not carry over."
	if strings.Trim(a.name, "abcdefghijklmnopqrstuvwxyz0123456789") != "" {
		advice += " Those judges name the problem after the file, and allow only a-z and 0-9: rename it."
	}
	return advice, nil
}

// program returns one self-contained C++ file: the format as constants, the shared code, and the named main.
func program(format *reference.Format, name string) []byte {
	in, out := &format.Input, &format.Output
	var text strings.Builder
	text.WriteString("// Written by mazejudge export.\n#include <algorithm>\n#include <cstdio>\n#include <cstdlib>\n#include <cstring>\n" +
		"#include <string>\n#include <vector>\nusing std::string;\nusing std::vector;\n\n")
	fmt.Fprintf(&text, "const int MAX_ROWS = %d, MAX_COLS = %d, IN_ORIGIN = %d, OUT_ORIGIN = %d;\n", format.MaxRows, format.MaxCols, in.Origin, out.Origin)
	fmt.Fprintf(&text, "const bool PACKED = %t, WITH_START = %t, STRICT_TEXT = %t, ALPHABETICAL = %t;\n",
		in.Cells == reference.CellsPacked, out.WithStart, out.OtherText == reference.RejectText, out.Alphabetical)
	for _, constant := range [][2]string{
		{"SIZE_STYLE", string(in.Size)}, {"ENDS", string(in.Ends)}, {"WALL", in.Wall}, {"FREE", in.Free}, {"START", in.Start}, {"EXIT", in.Exit},
		{"CELL", out.Cell}, {"HEADING", out.Heading}, {"SEPARATOR", out.Separator}, {"NO_PATH", append(slices.Clone(out.NoPath), "")[0]},
	} {
		fmt.Fprintf(&text, "const string %s = %s;\n", constant[0], cString(constant[1]))
	}
	text.WriteString("const vector<string> PARTS = {")
	for _, part := range out.Parts {
		fmt.Fprintf(&text, "string(%s), ", cString(string(part)))
	}
	text.WriteString("};\n// Runs of bytes that make one token, longest first: N for no path, H for the heading, else the mark that it stands for.\n" +
		"const vector<std::pair<string, char>> LITERALS = {\n")
	for _, literal := range literals(out) {
		fmt.Fprintf(&text, "    {%s, '%s'},\n", cString(literal[0]), literal[1])
	}
	shared, _ := programs.ReadFile("cpp/maze.inc") // they are embedded
	main, _ := programs.ReadFile("cpp/" + name + ".inc")
	return fmt.Appendf(nil, "%s};\n\n%s\n%s", &text, shared, main)
}

// literals mirrors those of the judge's own checker; a test holds the two together.
func literals(out *reference.OutputFormat) (all [][2]string) {
	var wanted [][2]string
	for _, phrase := range out.NoPath {
		wanted = append(wanted, [2]string{strings.Join(strings.Fields(phrase), " "), "N"})
	}
	if out.Heading != "" {
		wanted = append(wanted, [2]string{strings.Join(strings.Fields(out.Heading), " "), "H"})
	}
	wanted = append(wanted, [][2]string{{"（", "("}, {"）", ")"}, {"，", ","}, {"【", "["}, {"】", "]"}, {"\u3000", " "}, {"\u00a0", " "}, {"\ufeff", " "}}...)
	for _, literal := range wanted {
		all = append(all, literal)
		for _, name := range out.Encodings {
			encoding, _ := htmlindex.Get(name) // the format is valid
			if spelt, err := encoding.NewEncoder().String(literal[0]); err == nil && spelt != literal[0] {
				all = append(all, [2]string{spelt, literal[1]})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b [2]string) int { return len(b[0]) - len(a[0]) })
	return all
}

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
