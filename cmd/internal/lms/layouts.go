package lms

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"example.com/mazejudge/cmd/internal/tree"
	"example.com/mazejudge/judge/message"
)

var noSuchLayout = message.Define("download.no-such-layout",
	"there is no layout {layout:quoted}; there are plain, moodle, canvas, blackboard and brightspace")

// A label is what a platform wrote into the name of a file or folder.
type label struct {
	id, name string
	file     string // the original name
	late     bool
	attempt  string // sorts by time
	undated  bool   // the attempt's date could not be read
	serial   int64  // grows with each upload of a file
	receipt  bool
	listing  bool
}

// A layout is a way to name the files of a download.
type layout string

const (
	plain       layout = "plain"
	moodle      layout = "moodle"
	canvas      layout = "canvas"
	blackboard  layout = "blackboard"
	brightspace layout = "brightspace"
)

// platforms has the most distinctive first.
var platforms = []layout{moodle, blackboard, brightspace, canvas}

// read reports false for a name that the platform did not write.
func (l layout) read(name string) (label, bool) {
	switch l {
	case moodle:
		return readMoodle(name)
	case canvas:
		return readCanvas(name)
	case blackboard:
		return readBlackboard(name)
	case brightspace:
		return readBrightspace(name)
	default:
		return label{}, false
	}
}

// hasTypedIDs reports whether the ids come from people, as opposed to being the platform's own numbers.
func (l layout) hasTypedIDs() bool { return l == plain || l == blackboard }

func fromPlatform(name string) bool {
	return slices.ContainsFunc(platforms, func(l layout) bool {
		_, recognised := l.read(name)
		return recognised
	})
}

// chooseLayout takes the named layout, or else the first that fits.
func chooseLayout(entries []tree.Entry, named layout) (layout, error) {
	if named == plain || slices.Contains(platforms, named) {
		return named, nil
	}
	if named != "" {
		return plain, noSuchLayout.Text("layout", string(named)).Err(message.BadInput)
	}
	names := map[string]bool{}
	for _, entry := range entries {
		first, _, _ := strings.Cut(entry.Path, "/")
		names[first] = true
	}
	for _, l := range platforms {
		if l.fits(names) {
			return l, nil
		}
	}
	return plain, nil
}

// fits reports whether the platform wrote at least half of the names.
func (l layout) fits(names map[string]bool) bool {
	var labels []label
	for name := range names {
		found, recognised := l.read(name)
		if recognised {
			labels = append(labels, found)
		}
	}
	if len(labels) == 0 || 2*len(labels) < len(names) {
		return false
	}
	return l != canvas || areReallyCanvas(labels)
}

// areReallyCanvas tells Canvas's names from those that only look like them, such as lab_3_1001_maze.cpp.
func areReallyCanvas(labels []label) bool {
	owners := map[string]string{}
	for _, l := range labels {
		if owner, seen := owners[l.id]; seen && owner != l.name {
			return false
		}
		owners[l.id] = l.name
	}
	if len(owners) > 1 || len(labels) == 1 {
		return true
	}
	// All have one id. It is a lone student's if it is too long for a lab's number, and the files are few.
	return len(labels[0].id) > 2 && len(labels) < 8
}

func plainLabel(name string, isFolder bool) label {
	if isFolder {
		return label{id: name}
	}
	stem := strings.TrimSuffix(name, path.Ext(name))
	stem = strings.TrimSuffix(stem, ".tar")
	return label{id: cmp.Or(stem, name), file: name}
}

// pattern compiles an expression on its first use, so that other commands do not pay for it.
func pattern(text string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(text) })
}

// namedParts returns what each named group of an expression matched, or nil if the text does not match.
func namedParts(expression *regexp.Regexp, text string) map[string]string {
	match := expression.FindStringSubmatch(text)
	if match == nil {
		return nil
	}
	parts := map[string]string{}
	for i, name := range expression.SubexpNames() {
		parts[name] = match[i]
	}
	return parts
}

var moodleName = pattern(`^(?<name>.*?)_(?:(?<id>\d+)_)?assignsubmission_(?:file|onlinetext)(?:_(?<file>.*))?$`)

func readMoodle(name string) (label, bool) {
	parts := namedParts(moodleName(), name)
	if parts == nil {
		return label{}, false
	}
	return label{id: cmp.Or(parts["id"], parts["name"]), name: parts["name"], file: parts["file"]}, true
}

// canvasLetters are those of a student's name, which Canvas writes without capitals.
const canvasLetters = `[\p{Ll}\p{Lo}\p{Lm}\pM\pN_]*?`

var (
	canvasAnonymous = pattern(`^(?i:(?<late>late)_)?(?<name>anon)_(?<id>[[:alnum:]]+)_(?<serial>\d+)_(?<file>.+)$`)
	canvasName      = pattern(`^(?<name>` + canvasLetters + `\pL` + canvasLetters + `)(?i:_(?<late>late))?` +
		`_(?<id>\d+)_(?:(?<serial>\d+)_(?<file>.+)|(?<typed>(?:text|link)\.html))$`)
	// canvasSuffix is the number or UUID that Canvas adds to a file's name when it has that name already.
	canvasSuffix = pattern(`-(?:\d{1,2}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})((?:\.tar)?\.[^.]+)$`)
)

func readCanvas(name string) (label, bool) {
	parts := namedParts(canvasAnonymous(), name)
	if parts == nil {
		parts = namedParts(canvasName(), name)
	}
	if parts == nil {
		return label{}, false
	}
	serial, _ := strconv.ParseInt(parts["serial"], 10, 64) // typed text has none
	file := cmp.Or(parts["file"], parts["typed"])
	return label{
		id:     parts["id"],
		name:   parts["name"],
		file:   canvasSuffix().ReplaceAllString(file, "$1"),
		late:   parts["late"] != "",
		serial: serial,
	}, true
}

var blackboardName = pattern(
	`^(?<id>.+?)_attempt_(?<day>\d{4}-\d\d-\d\d)-(?<time>\d\d-\d\d-\d\d)(?:_(?<file>.+)|\.txt)$`)

// readBlackboard leaves the assignment's title in the id, for findUsernames.
func readBlackboard(name string) (label, bool) {
	parts := namedParts(blackboardName(), name)
	if parts == nil {
		return label{}, false
	}
	return label{
		id:      parts["id"],
		file:    parts["file"],
		attempt: parts["day"] + " " + strings.ReplaceAll(parts["time"], "-", ":"),
		receipt: parts["file"] == "",
	}, true
}

var (
	brightspaceName = pattern(`^(?<id>\d+)-\d+ - (?<name>.+?) - (?<date>[^-]*\b20\d\d\b.*?)(?: - (?<file>.+))?$`)
	clockTime       = pattern(` (\d{1,2})[_:]?(\d\d)( [AP]M)?$`)
)

func readBrightspace(name string) (label, bool) {
	parts := namedParts(brightspaceName(), name)
	if parts == nil {
		return label{}, false
	}
	attempt, dated := sortableDate(parts["date"])
	return label{id: parts["id"], name: parts["name"], file: parts["file"], attempt: attempt, undated: !dated}, true
}

// sortableDate rewrites a date such as "Oct 9, 2025 1122 PM". One that it cannot read stays as it is.
func sortableDate(written string) (date string, ok bool) {
	tidy := clean(strings.ReplaceAll(written, ",", " "))
	tidy = clockTime().ReplaceAllString(tidy, " $1:$2$3")
	for _, day := range []string{"Jan 2 2006", "January 2 2006", "2 Jan 2006", "2 January 2006", "2006-01-02"} {
		for _, clock := range []string{" 3:04 PM", " 15:04"} {
			when, err := time.Parse(day+clock, tidy)
			if err == nil {
				return when.Format("2006-01-02 15:04"), true
			}
		}
	}
	return written, false
}
