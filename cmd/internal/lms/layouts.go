package lms

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/mazejudge/cmd/internal/sheet"
	"example.com/mazejudge/cmd/internal/tree"
	"example.com/mazejudge/judge/message"
)

var noSuchLayout = message.Define("download.no-such-layout",
	"there is no layout {layout:quoted}; there are plain, moodle, canvas, blackboard and brightspace")

// A label is what a platform wrote into the name of a file or folder.
type label struct {
	id, name string
	otherID  string          // by another reading of the name
	doubt    message.Message // of the id
	file     string          // the original name
	late     bool
	stamp    string // sorts by time, if the clock could be read
	clock    time.Time
	serial   string // Canvas's number for the file
	word     string // Blackboard's word for an attempt
	typed    bool   // into the browser
	receipt  bool
	listing  bool
}

// A Layout is a way to name the files of a download.
type Layout string

// The layouts.
const (
	Unknown     Layout = ""
	Plain       Layout = "plain"
	Moodle      Layout = "moodle"
	Canvas      Layout = "canvas"
	Blackboard  Layout = "blackboard"
	Brightspace Layout = "brightspace"
)

// platforms has the most distinctive first.
var platforms = []Layout{Moodle, Blackboard, Brightspace, Canvas}

// read reports false for a name that the platform did not write.
func (l Layout) read(name string, knows func(id string) bool) (label, bool) {
	switch l {
	case Moodle:
		return readMoodle(name)
	case Canvas:
		return readCanvas(name, knows)
	case Blackboard:
		return readBlackboard(name)
	case Brightspace:
		return readBrightspace(name)
	default:
		return label{}, false
	}
}

// IsFromPlatform reports whether some platform may have written a name.
func IsFromPlatform(name string) bool {
	return slices.ContainsFunc(platforms, func(l Layout) bool {
		found, recognised := l.read(name, func(string) bool { return false })
		return recognised && !isNumber(found.name)
	})
}

// chooseLayout takes the named layout, or else the first that fits.
func (s Sorter) chooseLayout(entries []tree.Entry) (Layout, error) {
	if s.Layout == Plain || slices.Contains(platforms, s.Layout) {
		return s.Layout, nil
	}
	if s.Layout != Unknown {
		return Plain, noSuchLayout.Text("layout", string(s.Layout)).Err(message.BadInput)
	}
	names := map[string]bool{}
	for _, entry := range entries {
		first, _, _ := strings.Cut(entry.Path, "/")
		names[first] = true
	}
	for _, l := range platforms {
		if s.fits(l, names) {
			return l, nil
		}
	}
	return Plain, nil
}

// fits reports whether the platform wrote at least half of the names.
func (s Sorter) fits(l Layout, names map[string]bool) bool {
	var labels []label
	for name := range names {
		found, recognised := l.read(name, s.knows)
		if recognised {
			labels = append(labels, found)
		}
	}
	switch {
	case len(labels) == 0 || 2*len(labels) < len(names):
		return false
	case l == Canvas:
		return s.areReallyCanvas(labels)
	case l == Blackboard:
		return areReallyBlackboard(labels)
	}
	return true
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

var moodleName = pattern(
	`^(?<name>.*?)_(?:(?<id>\d+)_)?assignsubmission_(?<kind>file|onlinetext)(?:_(?<file>.*))?$`)

func readMoodle(name string) (label, bool) {
	parts := namedParts(moodleName(), name)
	if parts == nil {
		return label{}, false
	}
	return label{
		id:    cmp.Or(parts["id"], parts["name"]),
		name:  parts["name"],
		file:  parts["file"],
		typed: parts["kind"] == "onlinetext",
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
	l := label{id: parts["id"], name: parts["name"], file: parts["file"], stamp: parts["date"]}
	l.clock = readDate(l.stamp)
	if !l.clock.IsZero() {
		l.stamp = l.clock.Format("2006-01-02 15:04")
	}
	return l, true
}

// readDate reads, for example, "Oct 9, 2025 1122 PM". It returns the zero time if it cannot.
func readDate(written string) time.Time {
	tidy := sheet.Clean(strings.NewReplacer(",", " ", "Sept ", "Sep ").Replace(written))
	tidy = clockTime().ReplaceAllString(tidy, " $1:$2$3")
	for _, day := range []string{"Jan 2 2006", "January 2 2006", "2 Jan 2006", "2 January 2006", "2006-01-02"} {
		for _, clock := range []string{" 3:04 PM", " 15:04"} {
			when, err := time.Parse(day+clock, tidy)
			if err == nil {
				return when
			}
		}
	}
	return time.Time{}
}
