package author

import (
	"bytes"
	"fmt"
	"reflect"
	"strings"
	"testing/fstest"

	"github.com/pelletier/go-toml/v2/unstable"

	"example.com/mazejudge/judge"
)

// secretSettings returns a problem's problem.toml with another seed, and with its graded groups hidden.
// It edits the text, so that the comments stay. Where that does not do, as with groups in inline tables,
// it writes the settings afresh.
func secretSettings(p *judge.Problem, text []byte, seed string) ([]byte, error) {
	want := SettingsOf(p)
	want.Seed = seed
	for i, group := range want.Groups {
		want.Groups[i].Hidden = group.Hidden || isGraded(group)
	}
	edited := editSettings(text, want)
	got, err := LoadSettings(edited, p.Name)
	if err == nil && reflect.DeepEqual(SettingsOf(got), want) {
		return edited, nil
	}
	return want.TOML()
}

func isGraded(group GroupSettings) bool { return group.Points > 0 }

// LoadSettings loads a problem that has only a problem.toml.
func LoadSettings(text []byte, name string) (*judge.Problem, error) {
	return judge.Load(fstest.MapFS{"problem.toml": {Data: text}}, name)
}

// editSettings takes out the lines that set seed and hidden, and puts in new ones.
func editSettings(text []byte, want Settings) []byte {
	newline := "\n"
	if bytes.Contains(text, []byte("\r\n")) {
		newline = "\r\n"
	}
	text = []byte(strings.TrimRight(string(text), "\r\n") + newline)
	var edited []byte
	copied := 0
	for _, a := range assignments(text) {
		edited = append(edited, text[copied:a.start]...)
		copied = a.end
		atTop := a.table == ""
		inGradedGroup := a.table == "group" && a.group < len(want.Groups) && isGraded(want.Groups[a.group])
		if atTop && a.key == "seed" || inGradedGroup && a.key == "hidden" {
			continue
		}
		edited = append(edited, text[a.start:a.end]...)
		switch {
		case atTop && a.key == "format_version":
			edited = fmt.Appendf(edited, "seed = %q # secret: the generated cases follow from it%s", want.Seed, newline)
		case inGradedGroup && a.key == "points":
			edited = append(edited, "hidden = true # students see only verdicts"+newline...)
		}
	}
	return append(edited, text[copied:]...)
}

// An assignment is the whole lines of one "key = value", with the comment at their end.
type assignment struct {
	table, key string // in lower case, since loading ignores case
	group      int    // the index of the last [[group]] above it
	start, end int
}

// assignments reads valid TOML that ends in a newline.
func assignments(text []byte) []assignment {
	var (
		found  []assignment
		parser unstable.Parser
		table  string
	)
	group := -1
	parser.Reset(text)
	for parser.NextExpression() {
		node := parser.Expression()
		if node.Kind != unstable.KeyValue {
			table = dottedKey(node)
			if table == "group" {
				group++
			}
			continue
		}
		start := int(node.Raw.Offset)
		end := start + int(node.Raw.Length)
		found = append(found, assignment{
			table: table,
			key:   dottedKey(node),
			group: group,
			start: bytes.LastIndexByte(text[:start], '\n') + 1,
			end:   end + bytes.IndexByte(text[end:], '\n') + 1,
		})
	}
	return found
}

func dottedKey(node *unstable.Node) string {
	var parts []string
	for key := node.Key(); key.Next(); {
		parts = append(parts, string(key.Node().Data))
	}
	return strings.ToLower(strings.Join(parts, "."))
}
