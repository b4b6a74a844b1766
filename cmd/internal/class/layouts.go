package class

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
)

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

type layout struct {
	name string
	read func(name string) (label, bool)
}

// layouts has the most distinctive first.
var layouts = []layout{{"moodle", readMoodle}, {"blackboard", readBlackboard}, {"brightspace", readBrightspace}, {"canvas", readCanvas}}

var plain = layout{"plain", func(string) (label, bool) { return label{}, false }}

func fromPlatform(name string) bool {
	return slices.ContainsFunc(layouts, func(l layout) bool {
		_, recognised := l.read(name)
		return recognised
	})
}

// chooseLayout takes the named layout, or else the first that at least half of the names fit.
func chooseLayout(entries []tree.Entry, name string) (layout, error) {
	if name != "" {
		for _, l := range append(slices.Clone(layouts), plain) {
			if l.name == name {
				return l, nil
			}
		}
		return plain, refuse("there is no layout %q; there are plain, moodle, canvas, blackboard and brightspace", name)
	}
	names := map[string]bool{}
	for _, entry := range entries {
		first, _, _ := strings.Cut(entry.Path, "/")
		names[first] = true
	}
	for _, l := range layouts {
		fitting, owners, consistent, longID := 0, map[string]string{}, true, false
		for name := range names {
			if found, recognised := l.read(name); recognised {
				fitting++
				// Names such as lab_3_1001_maze.cpp only look like Canvas's.
				consistent = consistent && cmp.Or(owners[found.id], found.name) == found.name
				owners[found.id], longID = found.name, len(found.id) > 2
			}
		}
		if fitting > 0 && 2*fitting >= len(names) && (l.name != "canvas" || consistent && (len(owners) > 1 || fitting == 1 || longID && fitting < 8)) {
			return l, nil
		}
	}
	return plain, nil
}

func plainLabel(name string, isFolder bool) label {
	if isFolder {
		return label{id: name}
	}
	id := strings.TrimSuffix(strings.TrimSuffix(name, path.Ext(name)), ".tar")
	return label{id: cmp.Or(id, name), file: name}
}

func pattern(text string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(text) })
}

var moodleName = pattern(`^(.*?)_(?:(\d+)_)?assignsubmission_(?:file|onlinetext)(?:_(.*))?$`)

func readMoodle(name string) (label, bool) {
	m := moodleName().FindStringSubmatch(name)
	if m == nil {
		return label{}, false
	}
	return label{id: cmp.Or(m[2], m[1]), name: m[1], file: m[3]}, true
}

var (
	canvasAnonymous = pattern(`^(?i:(late)_)?(anon)_([[:alnum:]]+)_(\d+)_(.+)$`)
	canvasName      = pattern(`^([\p{Ll}\p{Lo}\p{Lm}\pM\pN_]*?\pL[\p{Ll}\p{Lo}\p{Lm}\pM\pN_]*?)(?i:_(late))?_(\d+)_(?:(\d+)_(.+)|((?:text|link)\.html))$`)
	canvasSuffix    = pattern(`-(?:\d{1,2}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})((?:\.tar)?\.[^.]+)$`)
)

func readCanvas(name string) (label, bool) {
	var l label
	var serial string
	if m := canvasAnonymous().FindStringSubmatch(name); m != nil {
		l, serial = label{id: m[3], name: m[2], late: m[1] != "", file: m[5]}, m[4]
	} else if m := canvasName().FindStringSubmatch(name); m != nil {
		l, serial = label{id: m[3], name: m[1], late: m[2] != "", file: m[5] + m[6]}, m[4]
	} else {
		return l, false
	}
	l.serial, _ = strconv.ParseInt(serial, 10, 64) // typed text has none
	l.file = canvasSuffix().ReplaceAllString(l.file, "$1")
	return l, true
}

var blackboardName = pattern(`^(.+?)_attempt_(\d{4}-\d\d-\d\d)-(\d\d)-(\d\d)-(\d\d)(?:_(.+)|\.txt)$`)

// readBlackboard leaves the assignment's title in the id, for findUsernames.
func readBlackboard(name string) (label, bool) {
	m := blackboardName().FindStringSubmatch(name)
	if m == nil {
		return label{}, false
	}
	return label{id: m[1], attempt: m[2] + " " + strings.Join(m[3:6], ":"), file: m[6], receipt: m[6] == ""}, true
}

var (
	brightspaceName = pattern(`^(\d+)-\d+ - (.+?) - ([^-]*\b20\d\d\b.*?)(?: - (.+))?$`)
	clockTime       = pattern(` (\d{1,2})[_:]?(\d\d)( [AP]M)?$`)
)

func readBrightspace(name string) (label, bool) {
	m := brightspaceName().FindStringSubmatch(name)
	if m == nil {
		return label{}, false
	}
	l := label{id: m[1], name: m[2], attempt: m[3], undated: true, file: m[4]}
	date := clockTime().ReplaceAllString(strings.Join(strings.Fields(strings.ReplaceAll(m[3], ",", " ")), " "), " $1:$2$3")
	for _, day := range []string{"Jan 2 2006", "January 2 2006", "2 Jan 2006", "2 January 2006", "2006-01-02"} {
		for _, clock := range []string{" 3:04 PM", " 15:04"} {
			if when, err := time.Parse(day+clock, date); err == nil {
				l.attempt, l.undated = when.Format("2006-01-02 15:04"), false
			}
		}
	}
	return l, true
}
