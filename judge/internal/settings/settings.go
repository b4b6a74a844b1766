// Package settings reads TOML strictly, with errors that name the file, the line and the key.
package settings

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/dustin/go-humanize"
	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxSize bounds a settings file.
const MaxSize = 1 << 20

// A File is a decoded file, kept so that later faults can be given their line.
type File struct {
	name string
	text []byte
}

// Decode reads data into a struct, refusing unknown keys and format versions after newest.
func Decode[T any](name string, data []byte, newest int, into *T) (*File, error) {
	if len(data) > MaxSize {
		return nil, fmt.Errorf("%s is larger than the limit of 1 MiB", name)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil || !utf8.Valid(text) {
		return nil, fmt.Errorf("%s is not Unicode text; save it as UTF-8", name)
	}
	f := &File{name, text}
	var version struct {
		Number int `toml:"format_version"`
	}
	if err := toml.Unmarshal(text, &version); err != nil {
		return nil, f.explain(err)
	}
	switch {
	case version.Number > newest:
		return nil, f.Fault("format_version", fmt.Sprintf("version %d needs a newer mazejudge; upgrade, since this one reads up to %d", version.Number, newest))
	case version.Number < 1:
		return nil, f.Fault("format_version", fmt.Sprintf("the file must begin with format_version = %d", newest))
	}
	if err := toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(into); err != nil {
		return nil, f.explain(err)
	}
	return f, nil
}

var goType = regexp.MustCompile(`(?:of type|into|stored in|in a) (\S+)$`)

func (f *File) explain(err error) error {
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := unknown.Errors[0].Position()
		return fmt.Errorf("%s:%d: %s: unknown key; check its spelling and its table", f.name, line, strings.Join(unknown.Errors[0].Key(), "."))
	}
	decode, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		return fmt.Errorf("%s: %w", f.name, err)
	}
	line, column := decode.Position()
	cause := cmp.Or(f.lookalikeAt(line, column), strings.TrimPrefix(decode.Error(), "toml: "))
	if match := goType.FindStringSubmatch(cause); match != nil && strings.Contains(cause, "cannot") {
		cause = "must be " + plainType(match[1])
	}
	if key := decode.Key(); len(key) > 0 {
		cause = strings.Join(key, ".") + ": " + cause
	}
	return fmt.Errorf("%s:%d: %s", f.name, line, cause)
}

// lookalikeAt explains a character that passes for TOML's own on the screen. The parser would name only its first byte.
func (f *File) lookalikeAt(line, column int) string {
	lines := bytes.SplitN(f.text, []byte("\n"), line+1)
	if line < 1 || line > len(lines) || column < 1 || column > len(lines[line-1]) {
		return ""
	}
	switch r, _ := utf8.DecodeRune(lines[line-1][column-1:]); {
	case r == '\r' && column < len(lines[line-1]):
		return "the line ends in a bare carriage return; save the file with LF or CRLF line ends"
	case r >= utf8.RuneSelf && r != utf8.RuneError:
		return fmt.Sprintf("%q (%U) is outside quotes; use plain ASCII for spaces, quotes and signs", r, r)
	}
	return ""
}

func plainType(name string) string {
	name = strings.TrimPrefix(name, "*")
	switch {
	case name == "slice", strings.HasPrefix(name, "[]") && strings.HasSuffix(name, "Table"):
		return "a table in double brackets, [[like.this]]"
	case name == "struct", strings.HasSuffix(name, "Table"), strings.HasSuffix(name, "Format"), strings.HasPrefix(name, "map"):
		return "a table in single brackets, [like.this]"
	case strings.HasPrefix(name, "[]"):
		return `a list in brackets, such as ["a", "b"]`
	case strings.HasPrefix(name, "int"):
		return "a whole number, without quotes"
	case strings.HasPrefix(name, "float"):
		return "a number, without quotes"
	case name == "bool":
		return "true or false, without quotes"
	}
	return "text in quotes"
}

var arrayIndex = regexp.MustCompile(`\[\d+\]`)

// Fault returns an error about a key such as "limits.time" or "group[2].generate[0].kind".
// A key that is absent is given the line of its table.
func (f *File) Fault(key, cause string) error {
	lines, line := f.lines(), 1
	for known := key; known != ""; known = known[:max(0, strings.LastIndex(known, "."))] {
		if found, ok := lines[known]; ok {
			line = found
			break
		}
	}
	return fmt.Errorf("%s:%d: %s: %s", f.name, line, arrayIndex.ReplaceAllString(key, ""), cause)
}

func (f *File) lines() map[string]int {
	lines, counts := map[string]int{}, map[string]int{}
	var parser unstable.Parser
	table, line, counted := "", 1, 0
	for parser.Reset(f.text); parser.NextExpression(); {
		node, path := parser.Expression(), ""
		if node.Kind == unstable.KeyValue {
			path = table
		}
		for key := node.Key(); key.Next(); {
			offset := int(key.Node().Raw.Offset)
			line, counted = line+bytes.Count(f.text[counted:offset], []byte("\n")), offset
			path = strings.TrimPrefix(path+"."+string(key.Node().Data), ".")
			if key.IsLast() && node.Kind == unstable.ArrayTable {
				counts[path]++
			}
			if n := counts[path]; n > 0 {
				path += "[" + strconv.Itoa(n-1) + "]"
			}
		}
		if lines[path] = line; node.Kind != unstable.KeyValue {
			table = path
		}
	}
	return lines
}

// Duration reads a time such as "1s" or "500ms".
func (f *File) Duration(key, text string) (time.Duration, error) {
	d, err := time.ParseDuration(strings.ReplaceAll(text, " ", ""))
	if err != nil || d < time.Millisecond || d > 10*time.Minute {
		return 0, f.Fault(key, `must be a time with its unit, from "1ms" to "600s"`)
	}
	return d, nil
}

// Size reads an amount such as "256MiB" that must be at least least.
func (f *File) Size(key, text string, least int64) (int64, error) {
	n, err := humanize.ParseBytes(text)
	if err != nil || n < uint64(least) || n > 64<<30 {
		return 0, f.Fault(key, fmt.Sprintf(`must be a size with its unit, such as "256MiB", from %s to 64 GiB`, humanize.IBytes(uint64(least))))
	}
	return int64(n), nil
}
