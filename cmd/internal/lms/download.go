// Package lms reads what a course platform gives a teacher, and writes what goes back to it.
package lms

import (
	"cmp"
	"io"
	"path"
	"slices"
	"strings"

	"example.com/mazejudge/cmd/internal/tree"
	"example.com/mazejudge/judge/message"
)

// Why no grade uses a file.
var (
	unusedSystemFile = message.Define("download.system-file", "{file} (made by the system)")
	unusedBeside     = message.Define("download.beside-the-class", "{file} (beside the class's folder)")
	unusedListing    = message.Define("download.listing", "{file} (the platform's own listing)")
	unusedReceipt    = message.Define("download.receipt", "{file} (a receipt)")
	unusedAttempt    = message.Define("download.earlier-attempt", "{file} (an earlier attempt)")
)

// What a student's row says of the hand-in.
var (
	handInReplaced = message.Define("download.replaced-file",
		"{file} was uploaded more than once, and the last attempt counts")
	handInAttempts = message.Define("download.several-attempts", "the last of {count} attempts counts ({date})")
	handInUndated  = message.Define("download.undated-attempts",
		"there are several attempts, and their dates cannot be read; remove all but the last from the download")
)

var garbledNames = message.Define("download.garbled-names",
	"some file names are not UTF-8, and are shown as %XX; name their encoding, as in --encoding gbk")

// A HandIn is what one student submitted, as far as it counts.
type HandIn struct {
	ID, Name string
	Late     bool
	Entries  []tree.Entry // with their original names
	Notes    []message.Message
	Doubt    message.Message // why a person must decide; zero if none must
}

// A Download is the submissions of a class.
type Download struct {
	Layout   layout
	HandIns  []*HandIn
	Unused   []message.Message // one for each file that no grade uses
	Warnings []message.Message
}

func (d *Download) passOver(why message.Message) { d.Unused = append(d.Unused, why) }

// A labelledEntry is a file or folder of the download, with what its name says.
type labelledEntry struct {
	label
	entry tree.Entry
}

// SortOut gives each file of a download to its student. known says whether an id is on the roster.
func SortOut(entries []tree.Entry, layoutName string, isSource, known func(string) bool) (*Download, error) {
	d := &Download{}
	entries = d.withoutJunk(entries)
	entries = d.unwrap(entries, isSource, known)
	var err error
	d.Layout, err = chooseLayout(entries, layout(layoutName))
	if err != nil {
		return nil, err
	}
	files := make([]labelledEntry, len(entries))
	for i, entry := range entries {
		files[i] = labelledEntry{label: d.labelOf(entry), entry: entry}
	}
	if d.Layout == blackboard {
		findUsernames(files)
	}
	if slices.ContainsFunc(entries, func(e tree.Entry) bool { return e.Garbled }) {
		d.Warnings = append(d.Warnings, garbledNames)
	}
	d.gather(files)
	return d, nil
}

func (d *Download) labelOf(entry tree.Entry) label {
	first, rest, inFolder := strings.Cut(entry.Path, "/")
	l, recognised := d.Layout.read(first)
	if !recognised {
		l = plainLabel(first, inFolder || entry.Folder)
		l.listing = !inFolder && d.Layout != plain && strings.EqualFold(first, "index.html")
	}
	l.file = path.Join(l.file, rest)
	return l
}

func (d *Download) withoutJunk(entries []tree.Entry) []tree.Entry {
	kept := make([]tree.Entry, 0, len(entries))
	for _, entry := range entries {
		switch {
		case !isJunk(entry):
			kept = append(kept, entry)
		case !entry.Folder:
			d.passOver(unusedSystemFile.Text("file", entry.Path))
		}
	}
	return kept
}

var junkNames = []string{".ds_store", "thumbs.db", "desktop.ini", "submission_metadata.yml"}

func isJunk(entry tree.Entry) bool {
	base := strings.ToLower(path.Base(entry.Path))
	fromMacOS := strings.HasPrefix(base, "._") || slices.Contains(strings.Split(entry.Path, "/"), "__MACOSX")
	isHidden := strings.HasPrefix(entry.Path, ".") && entry.Fault == nil // "../a.c" is a fault, and no junk
	return fromMacOS || isHidden || slices.Contains(junkNames, base)
}

// unwrap takes off each folder that holds the whole class, as opposed to the work of its only student.
func (d *Download) unwrap(entries []tree.Entry, isSource, known func(string) bool) []tree.Entry {
	for {
		top, isAlone := onlyFolder(entries)
		if !isAlone || top.isOneStudents(isSource, known) {
			return entries
		}
		for _, entry := range top.beside {
			d.passOver(unusedBeside.Text("file", entry.Path))
		}
		entries = d.withoutJunk(top.inside)
	}
}

// A topFolder is the only folder at the top of a download.
type topFolder struct {
	name   string
	inside []tree.Entry // with paths that begin inside it
	beside []tree.Entry
}

// onlyFolder reports false unless there is just one folder, with nothing but paperwork beside it.
func onlyFolder(entries []tree.Entry) (topFolder, bool) {
	var top topFolder
	for _, entry := range entries {
		folder, rest, inFolder := strings.Cut(entry.Path, "/")
		isSecondFolder := len(top.inside) > 0 && folder != top.name
		switch {
		case inFolder && !isSecondFolder:
			entry.Path = rest
			top.name = folder
			top.inside = append(top.inside, entry)
		case !inFolder && isPaperwork(entry.Path):
			top.beside = append(top.beside, entry)
		default:
			return topFolder{}, false
		}
	}
	return top, len(top.inside) > 0
}

// programNames are what students call their files, and never themselves.
var programNames = pattern(`(?i)^(main|maze|grid|bfs|solution|src|source)(\.\w+)?$|\.(h|hpp)$`)

func (top topFolder) isOneStudents(isSource, known func(string) bool) bool {
	if known(top.name) || fromPlatform(top.name) {
		return true
	}
	return slices.ContainsFunc(top.inside, func(entry tree.Entry) bool {
		child, _, isFolder := strings.Cut(entry.Path, "/")
		isLoneProgram := len(top.inside) == 1 && !isFolder && isSource(child)
		if !isLoneProgram && !programNames().MatchString(child) {
			return false
		}
		namesAStudent := known(plainLabel(child, false).id) || fromPlatform(child)
		return !namesAStudent
	})
}

var paperworkExtensions = []string{".csv", ".xlsx", ".xls", ".html", ".md", ".json", ".log"}

func isPaperwork(name string) bool {
	name = strings.ToLower(name)
	return slices.Contains(paperworkExtensions, path.Ext(name)) || strings.HasPrefix(name, "readme")
}

// gather makes one handIn for each id, in the order in which the ids first come.
func (d *Download) gather(files []labelledEntry) {
	byID := map[string][]labelledEntry{}
	var ids []string
	for _, f := range files {
		if f.listing {
			d.passOver(unusedListing.Text("file", f.entry.Path))
			continue
		}
		if byID[f.id] == nil {
			ids = append(ids, f.id)
		}
		byID[f.id] = append(byID[f.id], f)
	}
	for _, id := range ids {
		d.HandIns = append(d.HandIns, d.lastAttempt(byID[id]))
	}
}

// A history says how often one student handed in, and what came last.
type history struct {
	attempts    map[string]bool
	lastAttempt string
	undated     bool             // some attempt's date could not be read
	lastSerial  map[string]int64 // for each original name
}

func historyOf(files []labelledEntry) history {
	past := history{attempts: map[string]bool{}, lastSerial: map[string]int64{}}
	for _, f := range files {
		past.attempts[f.attempt] = true
		past.lastAttempt = max(past.lastAttempt, f.attempt)
		past.undated = past.undated || f.undated
		past.lastSerial[f.file] = max(past.lastSerial[f.file], f.serial)
	}
	return past
}

// lastAttempt takes all the files of one student, and passes over those that do not count.
func (d *Download) lastAttempt(files []labelledEntry) *HandIn {
	h := &HandIn{ID: files[0].id}
	past := historyOf(files)
	var replaced []string
	for _, f := range files {
		h.Name = cmp.Or(h.Name, f.name)
		switch {
		case f.receipt:
			d.passOver(unusedReceipt.Text("file", f.entry.Path))
		case f.attempt != past.lastAttempt:
			d.passOver(unusedAttempt.Text("file", f.entry.Path))
		case f.serial != past.lastSerial[f.file]:
			d.passOver(unusedAttempt.Text("file", f.entry.Path))
			replaced = append(replaced, f.file)
		default:
			f.entry.Path = cmp.Or(f.file, f.entry.Path)
			h.Entries = append(h.Entries, f.entry)
			h.Late = h.Late || f.late
		}
	}
	for _, file := range slices.Compact(replaced) {
		h.Notes = append(h.Notes, handInReplaced.Text("file", file))
	}
	attempts := len(past.attempts)
	switch {
	case attempts > 1 && past.undated:
		h.Doubt = handInUndated
	case attempts > 1:
		h.Notes = append(h.Notes, handInAttempts.Int("count", attempts).Text("date", past.lastAttempt))
	}
	return h
}

// A signature is who a receipt of Blackboard's says that a student is.
type signature struct{ username, name string }

// findUsernames cuts the assignment's title off Blackboard's ids, though both may hold underscores.
// A receipt gives the username; without one, the title is what all the ids begin with.
func findUsernames(files []labelledEntry) {
	var ids []string
	signatures := map[string]signature{}
	for _, f := range files {
		if f.attempt == "" { // Blackboard did not name it
			continue
		}
		ids = append(ids, f.id)
		signed, ok := f.signature()
		if ok {
			signatures[f.id] = signed
		}
	}
	title := sharedTitle(ids)
	for id, signed := range signatures {
		given := strings.TrimSuffix(id, signed.username)
		if len(given) < len(title) {
			title = given
		}
	}
	for i, f := range files {
		if f.attempt == "" {
			continue
		}
		signed := signatures[f.id]
		files[i].id = cmp.Or(signed.username, strings.TrimPrefix(f.id, title))
		files[i].name = signed.name
	}
}

// sharedTitle returns the longest beginning of all the ids that ends in an underscore.
func sharedTitle(ids []string) string {
	if len(ids) == 0 {
		return ""
	}
	shared := ids[0]
	for _, id := range ids {
		for !strings.HasPrefix(id, shared) {
			shared = shared[:len(shared)-1]
		}
	}
	return shared[:strings.LastIndex(shared, "_")+1]
}

var receiptName = pattern(`(?m)^\x{FEFF}?Name:\s*(?<name>.*?)\s*\((?<username>[^()\s]+)\)\s*$`)

// signature reports false unless the file is a receipt that agrees with its own name.
func (f labelledEntry) signature() (signature, bool) {
	if !f.receipt || f.entry.Fault != nil {
		return signature{}, false
	}
	parts := namedParts(receiptName(), receiptText(f.entry))
	agrees := parts != nil && strings.HasSuffix(f.id, "_"+parts["username"])
	return signature{username: parts["username"], name: parts["name"]}, agrees
}

// receiptText returns what it can read: a damaged receipt only costs the name.
func receiptText(entry tree.Entry) string {
	file, err := entry.Open()
	if err != nil {
		return ""
	}
	defer file.Close()
	text, _ := io.ReadAll(io.LimitReader(file, 4<<10))
	return strings.ToValidUTF8(string(text), "\ufffd")
}
