package toolchain

import (
	"cmp"
	_ "embed" // for the built-in languages
	"errors"
	"io/fs"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"

	"example.com/mazejudge/judge/internal/settings"
	"example.com/mazejudge/judge/internal/source"
	"example.com/mazejudge/judge/message"
)

//go:embed languages.toml
var builtIn []byte

// languagesFormat is the newest format_version of languages.toml.
const languagesFormat = 1

const defaultBuildSeconds = 20

// LoadLanguages returns the built-in languages, changed and added to by the user's file if it exists.
func LoadLanguages(userFile string) (Languages, error) {
	var languages Languages
	if err := languages.merge("languages.toml", builtIn); err != nil {
		return nil, err
	}
	data, err := os.ReadFile(userFile)
	inClosedFolder := errors.Is(err, fs.ErrPermission) && !exists(userFile)
	switch {
	case errors.Is(err, fs.ErrNotExist), inClosedFolder:
		return languages, nil
	case err != nil:
		return nil, err
	}
	err = languages.merge(userFile, data)
	return languages, err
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
	file, err := settings.Decode(name, data, languagesFormat, &content)
	if err != nil {
		return err
	}
	known := len(*ls)
	for _, id := range modelsFirst(content.Language) {
		if err := ls.mergeOne(file, id, content.Language[id]); err != nil {
			return err
		}
	}
	slices.SortFunc((*ls)[known:], func(a, b *Language) int { return cmp.Compare(a.ID, b.ID) })
	return nil
}

// modelsFirst returns the ids, with the languages that are like another at the end.
func modelsFirst(given map[string]*Language) []string {
	var models, copies []string
	for _, id := range slices.Sorted(maps.Keys(given)) {
		if given[id].Like == "" {
			models = append(models, id)
		} else {
			copies = append(copies, id)
		}
	}
	return append(models, copies...)
}

var defaults = Language{
	Syntax:       source.C,
	TimeFactor:   1,
	MemoryFactor: 1,
	SearchRuns:   600,
	BuildSeconds: defaultBuildSeconds,
}

func (ls *Languages) mergeOne(file *settings.File, id string, given *Language) error {
	table := "language." + id + "."
	language := ls.byID(id)
	if language == nil {
		model := &defaults
		if given.Like != "" {
			model = ls.byID(given.Like)
		}
		if model == nil {
			return file.Refuse(table+"like", ls.lack(given.Like))
		}
		language = new(*model)
		language.ID = id
		language.Name = id
		*ls = append(*ls, language)
	}
	language.overlay(given, func(key string) bool { return file.Has(table + key) })
	key, cause := language.firstFault()
	if key != "" {
		return file.Refuse(table+key, cause)
	}
	return nil
}

// overlay takes each setting that the file gives, a 0 or a false too.
func (l *Language) overlay(given *Language, isGiven func(key string) bool) {
	from := reflect.ValueOf(given).Elem()
	to := reflect.ValueOf(l).Elem()
	for i := range from.NumField() {
		if isGiven(from.Type().Field(i).Tag.Get("toml")) {
			to.Field(i).Set(from.Field(i))
		}
	}
}

var (
	wantExtensions = message.Define("language.want-extensions",
		`must list the endings of its files in lower case, such as [".kt"]`)
	wantTool  = message.Define("language.want-tool", "must list the names that its compiler or interpreter goes by")
	wantRun   = message.Define("language.want-run", "must be the command that runs a program, as a list")
	wantBuild = message.Define("language.want-build",
		"must be a list of commands, each a list, unless interpreted = true")
	wantSyntax  = message.Define("language.want-syntax", "must be c, go, java, javascript, kotlin, php, python or rust")
	wantPattern = message.Define("language.want-pattern", "must be a regular expression")
	wantSpeedup = message.Define("language.want-speedup", "must be none, linker, headers, class-archive or go-packages")
	wantAtMost  = message.Define("language.want-at-most", "must be over 0 and at most {most}")
	wantCount   = message.Define("language.want-count", "must be 0 or more")
)

// firstFault returns a key whose value cannot work, or "".
func (l *Language) firstFault() (key string, cause message.Message) {
	const mostFactor, mostSeconds = 100, 3600
	upTo := func(value, most float64) bool { return value > 0 && value <= most }
	isOdd := func(ending string) bool { return !strings.HasPrefix(ending, ".") || ending != strings.ToLower(ending) }
	hasEmptyStep := slices.ContainsFunc(l.Build, func(step []string) bool { return len(step) == 0 })
	lacksSteps := len(l.Build) == 0 && !l.Interpreted
	switch {
	case len(l.Extensions) == 0, slices.ContainsFunc(l.Extensions, isOdd):
		return "extensions", wantExtensions
	case len(l.Tool) == 0:
		return "tool", wantTool
	case len(l.Run) == 0:
		return "run", wantRun
	case hasEmptyStep, lacksSteps:
		return "build", wantBuild
	case !l.Syntax.Known():
		return "syntax", wantSyntax
	case source.CheckPattern(l.Main) != nil:
		return "main", wantPattern
	case !slices.Contains(speedupKinds, l.Speedup):
		return "speedup", wantSpeedup
	case !upTo(l.TimeFactor, mostFactor):
		return "time_factor", wantAtMost.Int("most", mostFactor)
	case !upTo(l.MemoryFactor, mostFactor):
		return "memory_factor", wantAtMost.Int("most", mostFactor)
	case !upTo(l.BuildSeconds, mostSeconds):
		return "build_seconds", wantAtMost.Int("most", mostSeconds)
	case l.SearchRuns < 0:
		return "search_runs", wantCount
	}
	return "", message.Message{}
}
