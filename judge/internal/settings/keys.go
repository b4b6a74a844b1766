package settings

import (
	"bytes"
	"cmp"
	"fmt"
	"reflect"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// Has reports whether the file gives a key such as "language.c.interpreted" or "group[0].points", whatever its value.
// As in decoding, the file may write a struct's field in any letter case, while the keys of a map are exact.
// It is not for several goroutines at once.
func (f *File) Has(key string) bool {
	if f.given == nil {
		f.given = map[string]bool{}
		var document map[string]any
		_ = toml.Unmarshal(f.text, &document) // Decode has accepted it
		f.noteKeys("", document, f.shape)
	}
	return f.given[key]
}

// noteKeys records the key of a value that was decoded into shape, and the keys inside it.
func (f *File) noteKeys(key string, value any, shape reflect.Type) {
	f.given[key] = true
	for shape.Kind() == reflect.Pointer {
		shape = shape.Elem()
	}
	switch value := value.(type) {
	case []any:
		for i, element := range value {
			f.noteKeys(indexed(key, i), element, elementOf(shape))
		}
	case map[string]any:
		for written, inner := range value {
			name, innerShape := memberOf(shape, written)
			f.noteKeys(dotted(key, name), inner, innerShape)
		}
	}
}

func elementOf(shape reflect.Type) reflect.Type {
	switch shape.Kind() {
	case reflect.Map, reflect.Slice, reflect.Array:
		return shape.Elem()
	default:
		return reflect.TypeFor[any]()
	}
}

// memberOf returns the proper name and the type of what a key of a table was decoded into.
func memberOf(table reflect.Type, written string) (string, reflect.Type) {
	if table.Kind() == reflect.Struct {
		for _, field := range reflect.VisibleFields(table) {
			tag, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
			name := cmp.Or(tag, strings.ToLower(field.Name))
			if field.IsExported() && fold(name) == fold(written) {
				return name, field.Type
			}
		}
	}
	return written, elementOf(table)
}

// fold is the decoder's rule for letter case, which is not that of strings.EqualFold.
func fold(key string) string { return strings.ToLower(key) }

func dotted(table, name string) string {
	if table == "" {
		return name
	}
	return table + "." + name
}

func indexed(key string, index int) string { return fmt.Sprintf("%s[%d]", key, index) }

// lineOf returns the line of a key, or else of the nearest table round it.
func (f *File) lineOf(key string) int {
	lines := f.lines()
	key = fold(key)
	for key != "" {
		if line, ok := lines[key]; ok {
			return line
		}
		key = key[:max(0, strings.LastIndex(key, "."))]
	}
	return 1
}

// lines maps the folded keys that begin a line to its number.
func (f *File) lines() map[string]int {
	var (
		lines   = map[string]int{}
		lengths = map[string]int{} // of the arrays of tables so far
		table   string
		line    = 1
		counted int // the offset up to which line has been counted
		parser  unstable.Parser
	)
	parser.Reset(f.text)
	for parser.NextExpression() {
		node := parser.Expression()
		key := ""
		if node.Kind == unstable.KeyValue {
			key = table
		}
		parts := node.Key()
		for parts.Next() {
			offset := int(parts.Node().Raw.Offset)
			line += bytes.Count(f.text[counted:offset], []byte("\n"))
			counted = offset
			key = dotted(key, fold(string(parts.Node().Data)))
			if parts.IsLast() && node.Kind == unstable.ArrayTable {
				lengths[key]++
			}
			if lengths[key] > 0 {
				key = indexed(key, lengths[key]-1)
			}
		}
		lines[key] = line
		if node.Kind != unstable.KeyValue {
			table = key
		}
	}
	return lines
}
