package lms

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/judge"
	"example.com/mazejudge/judge/message"
)

var (
	twoReadings = message.Define("download.two-readings",
		"the id in the name {file} may be {one} or {other}; give Canvas's gradebook with --roster, or use --same-as")
	namesUnsure = message.Define("download.numbered-names",
		"Canvas may have numbered {files}, so the program may fail for want of a file's real name")
)

var (
	canvasAnonymous = pattern(`^(?i:(?<late>late)_)?(?<name>anon)_(?<id>[[:alnum:]]+)_(?<serial>\d+)_(?<file>.+)$`)
	// canvasWord is part of a student's name, which Canvas writes without capitals.
	canvasWord = pattern(`^[\p{Ll}\p{Lo}\p{Lm}\pM\pN]*$`)
	// canvasSuffix is the number or UUID that Canvas adds to a file's name when it has that name already.
	canvasSuffix = pattern(`-(?:\d{1,2}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})((?:\.tar)?\.[^.]+)$`)
)

// shortestUserID tells a user's number from that of a team or a lab.
const shortestUserID = 3

// readCanvas lets the roster decide where a name such as team_3_1235_987_maze.c can be read in two ways.
func readCanvas(name string, knows func(id string) bool) (label, bool) {
	parts := namedParts(canvasAnonymous(), name)
	if parts != nil {
		late := parts["late"] != ""
		return label{id: parts["id"], name: parts["name"], file: parts["file"], late: late, serial: parts["serial"]}, true
	}
	readings := canvasReadings(name)
	if len(readings) == 0 {
		return label{}, false
	}
	known := slices.DeleteFunc(slices.Clone(readings), func(l label) bool { return !knows(l.id) })
	if len(known) > 0 {
		readings = known
	}
	first := readings[0]
	if len(readings) > 1 {
		first.otherID = readings[1].id
	}
	if first.otherID != "" && (len(known) > 1 || len(first.id) < shortestUserID) {
		first.doubtID(name)
	}
	return first, true
}

func (l *label) doubtID(name string) {
	l.doubt = twoReadings.Text("file", name).Text("one", l.id).Text("other", l.otherID)
	l.id += "_" + l.otherID // so that two senders are not taken for one
}

// doubtNumberedNames finds the likes of group_101 and group_102, which would pass for two namesakes.
func doubtNumberedNames(files []labelledEntry) {
	firstID := map[string]string{}
	isShared := map[string]bool{}
	for _, f := range files {
		if f.otherID != "" {
			firstID[f.name] = cmp.Or(firstID[f.name], f.id)
			isShared[f.name] = isShared[f.name] || firstID[f.name] != f.id
		}
	}
	for i, f := range files {
		if isShared[f.name] && f.otherID != "" && f.doubt.IsZero() {
			files[i].doubtID(f.entry.Path)
		}
	}
}

// canvasReadings returns each way to read NAME[_LATE]_USER_FILE_ORIGINAL, the shortest name first.
func canvasReadings(name string) []label {
	const mostFields = 16
	fields := strings.SplitN(name, "_", mostFields)
	var readings []label
	for at := 1; at < len(fields)-1; at++ {
		isLate := at > 1 && strings.EqualFold(fields[at-1], "late")
		if !isLate && !canvasWord().MatchString(fields[at-1]) {
			break
		}
		l, fits := canvasReading(fields[at:])
		if !fits {
			continue
		}
		l.late = isLate
		if isLate {
			l.name = strings.Join(fields[:at-1], "_")
			return []label{l} // the mark ends the name
		}
		l.name = strings.Join(fields[:at], "_")
		readings = append(readings, l)
	}
	return readings
}

// canvasReading reads the fields that follow the name.
func canvasReading(fields []string) (label, bool) {
	rest := strings.Join(fields[1:], "_")
	switch {
	case !isNumber(fields[0]):
		return label{}, false
	case rest == "text.html", rest == "link.html":
		return label{id: fields[0], file: rest, typed: rest == "text.html"}, true
	}
	file := strings.Join(fields[2:], "_")
	return label{id: fields[0], serial: fields[1], file: file}, isNumber(fields[1]) && file != ""
}

// areReallyCanvas tells Canvas's names from those that only look like them, such as lab_3_1001_maze.cpp.
func (s Sorter) areReallyCanvas(labels []label) bool {
	owners := map[string]string{}
	for _, l := range labels {
		owner, seen := owners[l.id]
		if seen && owner != l.name {
			return false
		}
		owners[l.id] = l.name
	}
	isConvincing := func(l label) bool { return !isNumber(strings.ReplaceAll(l.name, "_", "")) || s.knows(l.id) }
	switch {
	case !slices.ContainsFunc(labels, isConvincing): // such as 20260001_3_1_maze.c
		return false
	case len(owners) > 1 || len(labels) == 1:
		return true
	}
	// All have one id. It is a lone student's if it is too long for a lab's number, and the files are few.
	return len(labels[0].id) >= shortestUserID && len(labels) < 8
}

// restoreNames takes Canvas's suffix off the names of one attempt, where the files then still fit together.
// It returns a doubt if two sources would get one name.
func (s Sorter) restoreNames(files []labelledEntry) message.Message {
	if !slices.ContainsFunc(files, func(f labelledEntry) bool { return canvasSuffix().MatchString(f.file) }) {
		keepApart(files)
		return message.Message{}
	}
	mentioned := s.namesInSources(files)
	restored := make([]string, len(files))
	count := map[string]int{}
	for i, f := range files {
		restored[i] = f.file
		if !mentioned[f.file] && !mentioned[strings.TrimSuffix(f.file, path.Ext(f.file))] {
			restored[i] = canvasSuffix().ReplaceAllString(f.file, "$1")
		}
		count[restored[i]]++
	}
	var clashing []string
	for i := range files {
		switch {
		case count[restored[i]] == 1:
			files[i].file = restored[i]
		case s.IsSource(files[i].file):
			clashing = append(clashing, files[i].file)
		}
	}
	keepApart(files)
	if len(clashing) == 0 {
		return message.Message{}
	}
	return namesUnsure.Part("files", locale.And(clashing[:2]...))
}

// keepApart puts files of one name, as from two downloads in one folder, into folders named by their numbers.
func keepApart(files []labelledEntry) {
	count := map[string]int{}
	for _, f := range files {
		count[f.file]++
	}
	for i, f := range files {
		if count[f.file] > 1 {
			files[i].file = path.Join(f.serial, f.file)
		}
	}
}

// namesInSources returns each text that stands between quotation marks or slashes in the sources, and some more.
func (s Sorter) namesInSources(files []labelledEntry) map[string]bool {
	names := map[string]bool{}
	if len(files) == 1 {
		return names
	}
	left := judge.MaxSourceBytes // more is refused anyway
	for _, f := range files {
		if !s.IsSource(f.file) {
			continue
		}
		text := beginningOf(f.entry, left)
		left -= len(text)
		text = strings.ReplaceAll(text, "\x00", "") // so that ASCII is seen in UTF-16
		for name := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune("\"'<>/\n", r) }) {
			names[name] = true
		}
	}
	return names
}
