// Package settings reads TOML strictly, with errors that name the file, the line and the key.
// All of them are of the kind [message.BadInput].
package settings

import (
	"bytes"
	"reflect"
	"regexp"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/dustin/go-humanize"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/mazejudge/judge/message"
)

var (
	tooLarge   = message.Define("settings.too-large", "{file} is larger than the limit of 1 MiB")
	notUnicode = message.Define("settings.not-unicode", "{file} is not Unicode text; save it as UTF-8")
	atKey      = message.Define("settings.at-key", "{file}:{line}: {key}: {cause}")
	tooNew     = message.Define("settings.too-new",
		"version {version} needs a newer mazejudge; upgrade, since this one reads up to {newest}")
	noVersion = message.Define("settings.no-version", "the file must begin with format_version = {newest}")
	wantTime  = message.Define("settings.want-time", `must be a time with its unit, from "1ms" to "600s"`)
	wantSize  = message.Define("settings.want-size",
		`must be a size with its unit, such as "256MiB", from {least} to 64 GiB`)
)

// MaxSize bounds a settings file.
const MaxSize = 1 << 20

// A File is a decoded file, kept so that later faults can be given their line.
type File struct {
	name  string
	text  []byte
	shape reflect.Type    // what it was decoded into
	given map[string]bool // its keys, once Has has needed them
}

// Decode reads data into a struct, refusing unknown keys and format versions after newest.
func Decode[T any](name string, data []byte, newest int, into *T) (*File, error) {
	if len(data) > MaxSize {
		return nil, tooLarge.Text("file", name).Err(message.BadInput)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil || !utf8.Valid(text) {
		return nil, notUnicode.Text("file", name).Err(message.BadInput)
	}
	f := &File{name: name, text: text, shape: reflect.TypeFor[T]()}
	if err := f.checkVersion(newest); err != nil {
		return nil, err
	}
	decoder := toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return nil, f.explain(err)
	}
	return f, nil
}

// checkVersion comes first, since a newer file has keys that would be called unknown.
func (f *File) checkVersion(newest int) error {
	var version struct {
		Number int `toml:"format_version"`
	}
	if err := toml.Unmarshal(f.text, &version); err != nil {
		return f.explain(err)
	}
	switch {
	case version.Number > newest:
		return f.Refuse("format_version", tooNew.Int("version", version.Number).Int("newest", newest))
	case version.Number < 1:
		return f.Refuse("format_version", noVersion.Int("newest", newest))
	}
	return nil
}

var arrayIndex = regexp.MustCompile(`\[\d+\]`)

// Refuse returns an error about a key such as "limits.time" or "group[2].generate[0].kind".
// A key that is absent is given the line of its table.
func (f *File) Refuse(key string, cause message.Message) error {
	return f.refuseAt(f.lineOf(key), arrayIndex.ReplaceAllString(key, ""), cause)
}

func (f *File) refuseAt(line int, key string, cause message.Message) error {
	return atKey.Text("file", f.name).Int("line", line).Text("key", key).Part("cause", cause).Err(message.BadInput)
}

// Duration reads a time such as "1s" or "500ms".
func (f *File) Duration(key, text string) (time.Duration, error) {
	d, err := time.ParseDuration(strings.ReplaceAll(text, " ", ""))
	if err != nil || d < time.Millisecond || d > 10*time.Minute {
		return 0, f.Refuse(key, wantTime)
	}
	return d, nil
}

// Size reads an amount such as "256MiB" that must be at least least.
func (f *File) Size(key, text string, least int64) (int64, error) {
	n, err := humanize.ParseBytes(text)
	if err != nil || n < uint64(least) || n > 64<<30 {
		return 0, f.Refuse(key, wantSize.Text("least", humanize.IBytes(uint64(least))))
	}
	return int64(n), nil
}
