// Package toolchain knows the languages, finds their compilers, and builds programs in the sandbox.
package toolchain

import (
	"cmp"
	_ "embed" // for the built-in languages
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"

	"example.com/mazejudge/judge/internal/settings"
	"example.com/mazejudge/judge/internal/source"
)

//go:embed languages.toml
var builtIn []byte

// A Language is one table of languages.toml.
type Language struct {
	ID           string            `toml:"-"`
	Like         string            `toml:"like"`
	Name         string            `toml:"name"`
	Syntax       source.Syntax     `toml:"syntax"`
	Extensions   []string          `toml:"extensions"`
	Also         []string          `toml:"also"`
	Support      []string          `toml:"support"`
	Main         string            `toml:"main"`
	Tool         []string          `toml:"tool"`
	Locate       []string          `toml:"locate"`
	Located      string            `toml:"located"`
	Version      []string          `toml:"version"`
	Expose       []string          `toml:"expose"`
	Flags        []string          `toml:"flags"`
	Env          []string          `toml:"env"`
	Build        [][]string        `toml:"build"`
	BuildSeconds float64           `toml:"build_seconds"`
	Run          []string          `toml:"run"`
	Interpreted  bool              `toml:"interpreted"`
	Speedup      speedupKind       `toml:"speedup"`
	Sanitize     []string          `toml:"sanitize"`
	TimeFactor   float64           `toml:"time_factor"`
	MemoryFactor float64           `toml:"memory_factor"`
	SearchRuns   int               `toml:"search_runs"`
	Install      map[string]string `toml:"install"`
	Sample       string            `toml:"sample"`
}

// Languages are in order of precedence: an extension belongs to the first that lists it.
type Languages []*Language

// LoadLanguages returns the built-in languages, changed and added to by the user's file if it exists.
func LoadLanguages(userFile string) (Languages, error) {
	var languages Languages
	if err := languages.merge("languages.toml", builtIn); err != nil {
		return nil, err
	}
	data, err := os.ReadFile(userFile)
	switch {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, fs.ErrPermission) && !exists(userFile):
		return languages, nil
	case err != nil:
		return nil, err
	}
	return languages, languages.merge(userFile, data)
}

func exists(name string) bool {
	_, err := os.Stat(name)
	return err == nil
}

func (ls *Languages) merge(name string, data []byte) error {
	var content struct {
		FormatVersion int                  `toml:"format_version"`
		Language      map[string]*Language `toml:"language"`
	}
	file, err := settings.Decode(name, data, 1, &content)
	if err != nil {
		return err
	}
	// A language that is like another comes after it.
	ids := slices.SortedFunc(maps.Keys(content.Language), func(a, b string) int {
		return cmp.Or(cmp.Compare(min(1, len(content.Language[a].Like)), min(1, len(content.Language[b].Like))), cmp.Compare(a, b))
	})
	known := len(*ls)
	for _, id := range ids {
		given, key := content.Language[id], "language."+id
		language := ls.byID(id)
		if language == nil {
			language = &Language{Name: id, Syntax: source.C, TimeFactor: 1, MemoryFactor: 1, SearchRuns: 600, BuildSeconds: 20}
			if given.Like != "" {
				model := ls.byID(given.Like)
				if model == nil {
					return file.Fault(key+".like", fmt.Sprintf("there is no language %q; there are %s", given.Like, ls.ids()))
				}
				*language = *model
				language.Name = id
			}
			*ls = append(*ls, language)
		}
		language.overlay(given)
		language.ID = id
		if field, cause := language.fault(); cause != "" {
			return file.Fault(key+"."+field, cause)
		}
	}
	slices.SortFunc((*ls)[known:], func(a, b *Language) int { return cmp.Compare(a.ID, b.ID) })
	return nil
}

// overlay takes every setting that the other language gives.
func (l *Language) overlay(given *Language) {
	from, to := reflect.ValueOf(given).Elem(), reflect.ValueOf(l).Elem()
	for i := range from.NumField() {
		if !from.Field(i).IsZero() {
			to.Field(i).Set(from.Field(i))
		}
	}
}

func (l *Language) fault() (field, cause string) {
	isEmpty := func(command []string) bool { return len(command) == 0 }
	switch {
	case len(l.Extensions) == 0 || slices.ContainsFunc(l.Extensions, func(e string) bool { return !strings.HasPrefix(e, ".") || e != strings.ToLower(e) }):
		return "extensions", `must list the endings of its files in lower case, such as [".kt"]`
	case len(l.Tool) == 0:
		return "tool", "must list the names that its compiler or interpreter goes by"
	case len(l.Run) == 0:
		return "run", "must be the command that runs a program, as a list"
	case slices.ContainsFunc(l.Build, isEmpty) || len(l.Build) == 0 && !l.Interpreted:
		return "build", "must be a list of commands, each a list, unless interpreted = true"
	case !l.Syntax.Known():
		return "syntax", "must be c, go, java, javascript, kotlin, php, python or rust"
	case source.CheckPattern(l.Main) != nil:
		return "main", "must be a regular expression"
	case !slices.Contains(speedupKinds, l.Speedup):
		return "speedup", "must be none, linker, headers, class-archive or go-packages"
	case !(l.TimeFactor > 0 && l.TimeFactor <= 100):
		return "time_factor", "must be over 0 and at most 100"
	case !(l.MemoryFactor > 0 && l.MemoryFactor <= 100):
		return "memory_factor", "must be over 0 and at most 100"
	case !(l.BuildSeconds > 0 && l.BuildSeconds <= 3600):
		return "build_seconds", "must be over 0 and at most 3600"
	}
	return "", ""
}

func (ls Languages) byID(id string) *Language {
	for _, l := range ls {
		if l.ID == id {
			return l
		}
	}
	return nil
}

// Named returns the language with this id, name or extension.
func (ls Languages) Named(name string) (*Language, error) {
	lower := strings.ToLower(name)
	if l := ls.byID(name); l != nil {
		return l, nil
	}
	for _, l := range ls {
		if strings.ToLower(l.Name) == lower || slices.Contains(l.Extensions, "."+lower) {
			return l, nil
		}
	}
	return nil, fmt.Errorf("there is no language %q; there are %s", name, ls.ids())
}

func (ls Languages) ids() string {
	ids := make([]string, len(ls))
	for i, l := range ls {
		ids[i] = l.ID
	}
	return strings.Join(ids, ", ")
}

// Kinds describes the languages' files.
func (ls Languages) Kinds() []source.Kind {
	kinds := make([]source.Kind, len(ls))
	for i, l := range ls {
		kinds[i] = source.Kind{Language: l.ID, Syntax: l.Syntax, Extensions: l.Extensions, Also: l.Also, Support: l.Support, Main: l.Main}
	}
	return kinds
}
